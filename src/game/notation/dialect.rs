//! The notations, and how each one's names for squares and fences become modern ones.

use std::fmt;

use super::MoveFault;
use crate::{Fence, IllegalMove, Move, Orientation, Square};

/// A way of writing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `e2 e8 d3h`: the one that this crate writes.
    Modern,
    /// `e2,e8,hd3`: a fence's letter comes first.
    Barricade,
    /// `e8 e2 d6h`: the first player starts on the last row.
    Glendenning,
    /// `e2 e8 d4h`: a fence is named by its upper square. It is never guessed.
    Upper,
    /// A log of the Quoridor Text Protocol.
    Qtp,
    /// A QF code: a whole game in base 64.
    Qf,
    /// `e8,e2,hd6`: as [`Notation::Glendenning`], with a fence's letter first.
    BarricadeFlipped,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[
        Self::Modern,
        Self::Barricade,
        Self::Glendenning,
        Self::BarricadeFlipped,
        Self::Upper,
        Self::Qtp,
        Self::Qf,
    ];

    /// The name that users choose it by.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Modern => "modern",
            Self::Barricade => "barricade",
            Self::Glendenning => "glendenning",
            Self::BarricadeFlipped => "barricade-flipped",
            Self::Upper => "upper",
            Self::Qtp => "qtp",
            Self::Qf => "qf",
        }
    }

    /// The notation of that name, in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// Whether it is a way to write the moves of a record, and not a kind of text of its own.
    pub(super) const fn spells_moves(self) -> bool {
        !matches!(self, Self::Qtp | Self::Qf)
    }

    pub(super) const fn is_upside_down(self) -> bool {
        matches!(self, Self::Glendenning | Self::BarricadeFlipped | Self::Qtp)
    }

    /// The move that a spelling means on a board of this size.
    pub(super) fn to_move(self, spelling: Spelling, size: u8) -> Result<Move, MoveFault> {
        let flipped = |square: Square, top: u8| top.checked_sub(square.row());
        let mv = match spelling {
            Spelling::Word(mv) => Some(mv),
            Spelling::Pawn(square) => match self {
                _ if self.is_upside_down() => flipped(square, size - 1),
                _ => Some(square.row()),
            }
            .map(|row| Move::Pawn(Square::at(square.file(), row))),
            Spelling::Fence { letter_first, .. }
                if self != Self::Upper
                    && letter_first != matches!(self, Self::Barricade | Self::BarricadeFlipped) =>
            {
                return Err(MoveFault::Mixed);
            }
            Spelling::Fence { square, orientation, .. } => match self {
                Self::Glendenning | Self::BarricadeFlipped => flipped(square, size - 2),
                Self::Qtp => flipped(square, size - 1),
                Self::Upper => square.row().checked_sub(1),
                _ => Some(square.row()),
            }
            .and_then(|row| Fence::new(square.file(), row, orientation))
            .map(Move::Fence),
        };
        mv.ok_or(MoveFault::Illegal(IllegalMove::OffBoard))
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A move as it is written, before the notation says what its square means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    /// `pass` or `out`.
    Word(Move),
    Pawn(Square),
    Fence {
        square: Square,
        orientation: Orientation,
        letter_first: bool,
    },
}

impl Spelling {
    pub(super) fn parse(word: &str) -> Option<Self> {
        let fence = |file, row, letter, letter_first| {
            let (square, orientation) = (Square::from_ascii(file, row)?, orientation(letter)?);
            Some(Self::Fence { square, orientation, letter_first })
        };
        match (word.parse(), word.as_bytes()) {
            (Ok(Move::Pawn(square)), _) => Some(Self::Pawn(square)),
            (Ok(mv @ (Move::Pass | Move::Out)), _) => Some(Self::Word(mv)),
            (_, &[file, row @ b'1'..=b'9', letter]) => fence(file, row, letter, false),
            (_, &[letter, file, row]) => fence(file, row, letter, true),
            _ => None,
        }
    }
}

const fn orientation(letter: u8) -> Option<Orientation> {
    match letter.to_ascii_lowercase() {
        b'h' => Some(Orientation::Horizontal),
        b'v' => Some(Orientation::Vertical),
        _ => None,
    }
}
