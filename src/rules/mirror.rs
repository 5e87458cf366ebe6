//! Mirror images, left to right.

use super::{Fence, Move, Position, Setup, Square};

impl Move {
    /// Its mirror image on a board of a size. `None` if it lies off that board.
    pub fn mirrored(self, size: u8) -> Option<Self> {
        match self {
            Self::Pawn(to) => square(to, size).map(Self::Pawn),
            Self::Fence(placed) => fence(placed, size).map(Self::Fence),
            Self::Pass | Self::Out => Some(self),
        }
    }
}

impl Position {
    /// Its mirror image. Three or four players have none: it would reverse their order.
    ///
    /// ```
    /// let position: quoridor::Position = "d3 / / e4 c6 / 9 10 / 2".parse()?;
    /// assert_eq!(position.mirrored(), Some("e3 / / e4 g6 / 9 10 / 2".parse()?));
    /// # Ok::<(), quoridor::PositionError>(())
    /// ```
    pub fn mirrored(&self) -> Option<Self> {
        if self.player_count() != 2 {
            return None;
        }
        let (mut setup, size) = (Setup::from(self), self.size());
        setup.fences = setup.fences.into_iter().map(|at| fence(at, size)).collect::<Option<_>>()?;
        setup.pawns.iter_mut().for_each(|pawn| *pawn = pawn.and_then(|at| square(at, size)));
        setup.position().ok()
    }
}

fn square(at: Square, size: u8) -> Option<Square> {
    Square::new(size.checked_sub(at.file() + 1)?, at.row())
}

fn fence(at: Fence, size: u8) -> Option<Fence> {
    Fence::new(size.checked_sub(at.file() + 2)?, at.row(), at.orientation())
}
