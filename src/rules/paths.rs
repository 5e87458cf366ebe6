//! Paths through the fences, found by flooding whole bitboards. Pawns never block a path.

use arrayvec::ArrayVec;

use super::{Maze, Square, SquareSet};

/// The squares at each distance from a goal, nearest first.
pub(crate) type Rings = ArrayVec<SquareSet, { Square::COUNT }>;

impl Maze {
    /// Every square that can be reached from `from`.
    pub(crate) fn region(self, from: Square) -> SquareSet {
        let mut reached = SquareSet::from(from);
        loop {
            let grown = reached | self.neighbours(reached);
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }

    /// The fewest steps from `from` to the goal, if there is a way.
    pub(crate) fn distance(self, from: Square, goal: SquareSet) -> Option<u8> {
        self.distance_between(from.into(), goal)
    }

    /// The fewest steps from any of some squares to any of others, if there is a way.
    #[inline]
    pub(crate) fn distance_between(self, from: SquareSet, goal: SquareSet) -> Option<u8> {
        let (mut reached, mut steps) = (from, 0);
        while !reached.meets(goal) {
            let grown = reached | self.neighbours(reached);
            if grown == reached {
                return None;
            }
            reached = grown;
            steps += 1;
        }
        Some(steps)
    }

    /// Fills `rings` outward from the goal until they hold all of `until`, or can grow no more.
    pub(crate) fn fill_rings(self, rings: &mut Rings, goal: SquareSet, until: SquareSet) {
        let (mut ring, mut seen) = (goal, goal);
        while !ring.is_empty() {
            rings.push(ring);
            if (until - seen).is_empty() {
                break;
            }
            ring = self.neighbours(ring) - seen;
            seen |= ring;
        }
    }

    /// Visits the squares of one shortest route, from the first step to the goal.
    pub(crate) fn walk_route(self, from: Square, goal: SquareSet, mut visit: impl FnMut(Square)) {
        let mut rings = Rings::new();
        self.fill_rings(&mut rings, goal, from.into());
        let mut here = from;
        for &ring in rings.iter().rev().skip(1) {
            let Some(next) = (self.neighbours(here.into()) & ring).first() else { return };
            visit(next);
            here = next;
        }
    }
}
