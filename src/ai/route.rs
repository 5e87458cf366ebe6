//! One player's shortest routes to the goal.

use crate::rules::{Player, Position, Rings, Square, SquareSet};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Route {
    pub(super) pawn: Square,
    pub(super) distance: u8,
    /// The squares of all the shortest routes.
    pub(super) corridor: SquareSet,
}

impl Route {
    /// The route of a player who is out.
    pub(super) const NONE: Self =
        Self { pawn: Square::at(0, 0), distance: 0, corridor: SquareSet::EMPTY };

    pub(super) fn of(position: &Position, player: Player) -> Self {
        let (maze, mut rings) = (position.board().maze(), Rings::new());
        let pawn = position.pawn(player).unwrap_or(Square::at(0, 0));
        maze.fill_rings(&mut rings, position.goal(player), pawn.into());
        let mut front = SquareSet::from(pawn);
        let mut corridor = front;
        for &ring in rings.iter().rev().skip(1) {
            front = maze.neighbours(front) & ring;
            corridor |= front;
        }
        Self { pawn, distance: rings.len() as u8 - 1, corridor }
    }
}
