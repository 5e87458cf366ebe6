//! The three parts of a game.

use crate::rules::Position;

const OPENING_ROUNDS: usize = 6;

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first six rounds.
    Opening,
    /// What lies between the other two.
    Middle,
    /// From when at most one player has a fence left.
    Ending,
}

impl Phase {
    /// In the order of a game.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Ending];

    /// The phase of a position, so many moves into its game.
    pub fn of(position: &Position, ply: usize) -> Self {
        match position.pawns().filter(|&(player, _)| position.fences_left(player) > 0).count() {
            ..=1 => Self::Ending,
            _ if ply < OPENING_ROUNDS * position.player_count() => Self::Opening,
            _ => Self::Middle,
        }
    }
}
