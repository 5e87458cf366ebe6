//! The board with its fences: which steps are open, and where another fence fits.

use super::loops::{Loops, Rim};
use super::{Direction, Fence, FenceSet, Orientation, Square, SquareSet};

/// The open steps between squares. An edge of the board and a fence look alike here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Maze {
    /// Squares with an open step to the north.
    north: SquareSet,
    /// Squares with an open step to the east.
    east: SquareSet,
}

impl Maze {
    pub(crate) fn with(mut self, fence: Fence) -> Self {
        let corner = SquareSet::from(fence.square());
        match fence.orientation() {
            Orientation::Horizontal => {
                self.north = self.north - corner - corner.shifted(Direction::East)
            }
            Orientation::Vertical => {
                self.east = self.east - corner - corner.shifted(Direction::North)
            }
        }
        self
    }

    /// Where these squares lead in one direction.
    pub(crate) fn step(self, from: SquareSet, direction: Direction) -> SquareSet {
        match direction {
            Direction::North => (from & self.north).shifted(direction),
            Direction::East => (from & self.east).shifted(direction),
            Direction::South => from.shifted(direction) & self.north,
            Direction::West => from.shifted(direction) & self.east,
        }
    }

    /// Where these squares lead in one step.
    pub(crate) fn neighbours(self, from: SquareSet) -> SquareSet {
        SquareSet::north_and_east_of(from & self.north, from & self.east)
            | self.step(from, Direction::South)
            | self.step(from, Direction::West)
    }

    /// Where a pawn may land, among the other pawns: steps, jumps and side-steps.
    pub(crate) fn pawn_moves(self, from: Square, others: SquareSet) -> SquareSet {
        let steps = self.neighbours(from.into());
        if !steps.meets(others) {
            return steps;
        }
        let mut landings = steps;
        for direction in Direction::ALL {
            let jumped = self.step(from.into(), direction) & others;
            let behind = self.step(jumped, direction) - others;
            let [left, right] = direction.sideways();
            landings |= if behind.is_empty() {
                self.step(jumped, left) | self.step(jumped, right)
            } else {
                behind
            };
        }
        landings - others
    }

    /// The fences that would close an open step between two of these squares.
    pub(crate) fn fences_across(self, squares: SquareSet) -> FenceSet {
        FenceSet::blocking(
            self.step(squares, Direction::South) & squares,
            self.step(squares, Direction::West) & squares,
        )
    }
}

/// A board of some size, and the fences that stand on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    maze: Maze,
    fences: FenceSet,
    loops: Loops,
    size: u8,
}

impl Board {
    pub(crate) const fn empty(size: u8) -> Self {
        let maze = Maze {
            north: SquareSet::rectangle(size, size - 1),
            east: SquareSet::rectangle(size - 1, size),
        };
        Self { maze, fences: FenceSet::EMPTY, loops: Loops::NONE, size }
    }

    pub(crate) const fn size(&self) -> u8 {
        self.size
    }

    pub(crate) const fn maze(&self) -> Maze {
        self.maze
    }

    pub(crate) const fn fences(&self) -> FenceSet {
        self.fences
    }

    pub(crate) const fn holds_square(&self, square: Square) -> bool {
        square.file() < self.size && square.row() < self.size
    }

    /// Every fence that lies wholly on a board of this size.
    pub(crate) fn slots(&self) -> FenceSet {
        let posts = Rim::of(self.size).inside;
        FenceSet { horizontal: posts, vertical: posts }
    }

    /// The fences that neither overlap nor cross one that stands.
    pub(crate) fn free_slots(&self) -> FenceSet {
        self.slots() - self.fences.overlapping() - self.fences.crossing()
    }

    /// The fences that would enclose some squares. No other can seal a pawn in.
    pub(crate) const fn closing_slots(&self) -> FenceSet {
        self.loops.closing()
    }

    #[inline]
    pub(crate) fn place(&mut self, fence: Fence) {
        self.maze = self.maze.with(fence);
        self.fences |= fence.into();
        self.loops.add(fence, self.fences, Rim::of(self.size));
    }
}
