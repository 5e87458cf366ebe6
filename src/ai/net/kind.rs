//! The networks that there are, and the games that each of them knows.

use crate::rules::{MAX_PLAYERS, Position};

/// The games that a network has learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NetworkKind {
    /// Two players on 9×9.
    Classic,
    /// Two players on 7×7.
    Junior,
    /// Three or four players, on either board.
    Multiplayer,
}

impl NetworkKind {
    /// In the order of their numbers in a file.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Junior, Self::Multiplayer];

    /// The kind that knows a position's game, if any does.
    pub fn of(position: &Position) -> Option<Self> {
        match (position.size(), position.player_count()) {
            (9, 2) => Some(Self::Classic),
            (7, 2) => Some(Self::Junior),
            (7 | 9, _) => Some(Self::Multiplayer),
            _ => None,
        }
    }

    /// The word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Junior => "junior",
            Self::Multiplayer => "multiplayer",
        }
    }

    pub(super) const fn seats(self) -> usize {
        if matches!(self, Self::Multiplayer) { MAX_PLAYERS } else { 2 }
    }
}
