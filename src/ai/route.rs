//! One player's way to the goal, and the fences that threaten it.

use crate::rules::{FenceSet, Player, Position, Rings, Square, SquareSet};

const LONG_DELAY: u8 = 3;
const HUGE_DELAY: u8 = 7;

/// A player's shortest routes, and the fences that threaten them.
pub(super) struct Route {
    pub(super) pawn: Square,
    pub(super) distance: u8,
    /// The squares of all the shortest routes.
    pub(super) corridor: SquareSet,
    /// The squares that every shortest route passes.
    narrows: SquareSet,
}

impl Default for Route {
    /// The route of a player who is out.
    fn default() -> Self {
        let (corridor, narrows) = Default::default();
        Self { pawn: Square::at(0, 0), distance: 0, corridor, narrows }
    }
}

/// The free fences that cross a corridor, in nested sets by the harm that they do.
#[derive(Default)]
pub(super) struct Threats {
    pub(super) across: FenceSet,
    /// Those that cross where the corridor is one square wide, or are known to delay.
    pub(super) delaying: FenceSet,
    pub(super) long: FenceSet,
    pub(super) huge: FenceSet,
    /// Those that would leave no path, and so are not legal.
    pub(super) sealing: FenceSet,
    /// The most steps that a fence adds by closing a loop.
    pub(super) worst_delay: u8,
}

impl Route {
    pub(super) fn of(position: &Position, player: Player) -> Self {
        let maze = position.board().maze();
        let pawn = position.pawn(player).unwrap_or(Square::at(0, 0));
        let mut rings = Rings::new();
        maze.fill_rings(&mut rings, position.goal(player), pawn.into());
        let mut front = SquareSet::from(pawn);
        let (mut corridor, mut narrows) = (front, front);
        for &ring in rings.iter().rev().skip(1) {
            front = maze.neighbours(front) & ring;
            corridor |= front;
            narrows |=
                if front.0 & front.0.wrapping_sub(1) == 0 { front } else { SquareSet::EMPTY };
        }
        Self { pawn, distance: rings.len() as u8 - 1, corridor, narrows }
    }

    /// Only a fence that closes a loop can force a long way round, so only those are measured.
    pub(super) fn threats(&self, position: &Position, player: Player) -> Threats {
        let board = position.board();
        let (maze, goal) = (board.maze(), position.goal(player));
        let across = maze.fences_across(self.corridor) & board.free_slots();
        let delaying = maze.fences_across(self.narrows) & across;
        let mut threats = Threats { across, delaying, ..Threats::default() };
        for fence in across & board.closing_slots() {
            let Some(distance) = maze.with(fence).distance(self.pawn, goal) else {
                threats.sealing |= fence.into();
                continue;
            };
            let delay = distance - self.distance;
            let at_least = |steps| if delay >= steps { fence.into() } else { FenceSet::EMPTY };
            threats.delaying |= at_least(1);
            threats.long |= at_least(LONG_DELAY);
            threats.huge |= at_least(HUGE_DELAY);
            threats.worst_delay = threats.worst_delay.max(delay);
        }
        threats
    }
}
