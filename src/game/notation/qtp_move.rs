//! One move in the Quoridor Text Protocol, for an engine that speaks it.

use super::qtp::spell;
use super::{MoveFault, Notation};
use crate::{Move, Orientation, Square};

impl Move {
    /// Reads a QTP move in lower case, as `["e8"]` or `["e4", "horizontal"]`, on a board of this size.
    ///
    /// # Errors
    ///
    /// The words name no move on that board.
    pub fn from_qtp(words: &[&str], size: u8) -> Result<Self, MoveFault> {
        Notation::Qtp.to_move(spell(words).ok_or(MoveFault::Unreadable)?, size.clamp(3, 9))
    }

    /// Writes the move as QTP does, on a board of this size.
    pub fn to_qtp(self, size: u8) -> String {
        let flipped =
            |square: Square| Square::at(square.file(), size.saturating_sub(square.row() + 1));
        match self {
            Self::Pawn(square) => flipped(square).to_string(),
            Self::Fence(fence) => match fence.orientation() {
                Orientation::Horizontal => format!("{} horizontal", flipped(fence.square())),
                Orientation::Vertical => format!("{} vertical", flipped(fence.square())),
            },
            Self::Pass | Self::Out => self.to_string(),
        }
    }
}
