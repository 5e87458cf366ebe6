//! The exact result of every placing of two pawns, among fences that stand still.
//!
//! The results form a grid, with a row for each square of player 1 and a column for each of player
//! 2's, so a whole row is updated with a few vector operations. It starts from the plain count of
//! steps, and rows are redone until none changes. Every move takes a result one closer to 0, so
//! there is only one such fixed point, and in it endless play is a draw.

use std::array::from_fn;

use arrayvec::ArrayVec;

use crate::ai::value::Value;
use crate::rules::{Direction, Maze, Player, Position, Rings, Square, SquareSet};

/// Player 1 has arrived. A win in `n` more moves of theirs is `WON - n`; player 2's are negative.
const WON: i8 = i8::MAX;
const COLUMNS: usize = 96;
/// Room on both sides of a row, to read it one square further in any direction.
const MARGIN: usize = 16;
const STEPS: [isize; 4] = [9, 1, -9, -1];

type Row = [i8; COLUMNS];

/// The results for one layout of fences and one pair of racks.
pub(super) struct Race {
    /// By who is to move, player 1's square, and player 2's square.
    results: [[Row; Square::COUNT]; 2],
    /// The squares from which player 1's goal can be reached, and a mask of player 2's.
    rows: SquareSet,
    columns: Row,
}

impl Race {
    /// Results to collect fence moves in: so far, the worst that could happen to the mover.
    pub(super) fn unsolved() -> Box<Self> {
        Box::new(Self {
            results: [[[-WON; COLUMNS]; Square::COUNT], [[WON; COLUMNS]; Square::COUNT]],
            rows: SquareSet::EMPTY,
            columns: [0; COLUMNS],
        })
    }

    /// Lets `placer` place the fence that leads to `next`, wherever that seals nobody in.
    pub(super) fn allow_fence(&mut self, placer: Player, next: &Self) {
        let mover = placer.index() % 2;
        for square in next.rows {
            let outcomes = next.results[1 - mover][square.index()].iter().zip(&next.columns);
            for (best, (&outcome, &legal)) in
                self.results[mover][square.index()].iter_mut().zip(outcomes)
            {
                let better = if mover == 0 { outcome.max(*best) } else { outcome.min(*best) };
                *best = better & legal | *best & !legal;
            }
        }
    }

    /// The value to the player to move of a position with these results' fences and racks.
    pub(super) fn value(&self, position: &Position) -> Value {
        let pawn = |player| position.pawn(player).map_or(0, Square::index);
        let mover = position.turn().index() % 2;
        let result = self.results[mover][pawn(Player::FIRST)][pawn(Player::FIRST.next(2))];
        let moves = u16::from((WON - result.abs()) as u8);
        match if mover == 0 { result } else { -result } {
            0 => Value::DRAW,
            1.. => Value::win_in((2 * moves).saturating_sub(1)),
            _ => Value::loss_in(2 * moves),
        }
    }

    /// Solves the layout of `position`, given what placing a fence would lead to.
    pub(super) fn solve(&mut self, position: &Position, fence_moves: &Self) {
        let maze = position.board().maze();
        let [first, second] = [Player::FIRST, Player::FIRST.next(2)].map(|player| {
            let mut rings = Rings::new();
            maze.fill_rings(&mut rings, position.goal(player), SquareSet::rectangle(9, 9));
            rings
        });
        let ground = Ground::new(maze, &second);
        self.rows = first.iter().fold(SquareSet::EMPTY, |all, &ring| all | ring);
        self.columns = from_fn(|column| if ground.distances[column] < WON { -1 } else { 0 });
        for (distance, &ring) in (0..).zip(&first) {
            let rows = ground.plain_race(distance);
            for square in ring {
                (0..2).for_each(|mover| self.results[mover][square.index()] = rows[mover]);
            }
        }

        let mut stale = self.rows - first[0];
        while !stale.is_empty() {
            for &ring in &first[1..] {
                for square in ring & stale {
                    stale = stale - square.into();
                    if self.redo_row(square, &ground, fence_moves) {
                        let near = maze.neighbours(square.into());
                        stale |= (near | maze.neighbours(near)) - first[0] - square.into();
                    }
                }
            }
        }
    }

    /// Works out a row from the rows that player 1 can move to. True if that changed what they read.
    fn redo_row(&mut self, square: Square, ground: &Ground, fence_moves: &Self) -> bool {
        let (maze, row) = (ground.maze, square.index());
        let steps = maze.neighbours(square.into());
        let beside: ArrayVec<Square, 4> = steps.collect();
        let [fence_first, fence_second] = [0, 1].map(|mover| &fence_moves.results[mover][row]);

        let mut best = *fence_first;
        for to in &beside {
            let outcomes = &self.results[1][to.index()];
            (0..COLUMNS).for_each(|column| best[column] = best[column].max(outcomes[column]));
        }
        for &other in &beside {
            let outcome = |to: Square| self.results[1][to.index()][other.index()];
            let landings = maze.pawn_moves(square, other.into());
            best[other.index()] = landings.map(outcome).fold(fence_first[other.index()], i8::max);
        }
        let mut first = [0; COLUMNS + 2 * MARGIN];
        for column in 0..COLUMNS {
            first[MARGIN + column] =
                ground.settle(column, best[column] - i8::from(best[column] > 0));
        }
        self.results[0][row].copy_from_slice(&first[MARGIN..MARGIN + COLUMNS]);

        let mut best = *fence_second;
        for (step, closed) in STEPS.iter().zip(&ground.closed) {
            let outcomes = &first[MARGIN.wrapping_add_signed(*step)..][..COLUMNS];
            (0..COLUMNS).for_each(|c| best[c] = best[c].min(outcomes[c].max(closed[c])));
        }
        for &other in &beside {
            let outcome = |to: Square| first[MARGIN + to.index()];
            let landings = maze.pawn_moves(other, square.into());
            best[other.index()] = landings.map(outcome).fold(fence_second[other.index()], i8::min);
        }
        let mut changes = 0;
        best[row] = 0;
        for (column, result) in self.results[1][row].iter_mut().enumerate() {
            let new = ground.settle(column, best[column] + i8::from(best[column] < 0));
            changes |= new ^ std::mem::replace(result, new);
        }
        changes != 0
    }
}

/// Player 2's view of a layout, as rows.
struct Ground {
    maze: Maze,
    /// Steps to the goal, or `WON` where there is no way.
    distances: Row,
    /// For each direction: `WON` where the step is closed, so that player 2 never chooses it.
    closed: [Row; 4],
    /// A mask of the columns still in play, and the results of the rest.
    in_play: Row,
    decided: Row,
}

impl Ground {
    fn new(maze: Maze, rings: &Rings) -> Self {
        let mut distances = [WON; COLUMNS];
        for (distance, &ring) in (0..).zip(rings) {
            ring.for_each(|square| distances[square.index()] = distance);
        }
        let closed =
            [Direction::South, Direction::West, Direction::North, Direction::East].map(|back| {
                let open = maze.step(SquareSet::rectangle(9, 9), back).bits().to_le_bytes();
                from_fn(|column| if open[column / 8] & 1 << (column % 8) == 0 { WON } else { -WON })
            });
        let in_play = distances.map(|distance| if matches!(distance, 0 | WON) { 0 } else { -1 });
        let decided = distances.map(|distance| if distance == 0 { -WON } else { 0 });
        Self { maze, distances, closed, in_play, decided }
    }

    fn settle(&self, column: usize, result: i8) -> i8 {
        result & self.in_play[column] | self.decided[column]
    }

    /// Both movers' rows if pawns never met, with player 1 so far from the goal.
    fn plain_race(&self, first: i8) -> [Row; 2] {
        [0, 1].map(|mover| {
            from_fn(|column| {
                let second = self.distances[column];
                self.settle(
                    column,
                    if first <= second - mover { WON - first } else { second - WON },
                )
            })
        })
    }
}
