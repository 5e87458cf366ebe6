//! Moves, and their modern algebraic names.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use thiserror::Error;

use super::{Fence, Orientation, Square};

/// One turn.
///
/// ```
/// use quoridor::Move;
///
/// assert!(matches!("E3H".parse(), Ok(Move::Fence(_))));
/// assert!("e3g".parse::<Move>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The pawn goes to a square, by step, jump or side-step.
    Pawn(Square),
    /// A fence is placed.
    Fence(Fence),
    /// The forced pass of a player with no other move.
    Pass,
    /// The player to move leaves a game of three or four. Never listed as a legal move.
    Out,
}

impl Move {
    const FIRST_PAWN_CODE: u8 = 128;

    /// The move in one byte, to store it or index a table by it.
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Fence(fence) => fence.index() as u8,
            Self::Pawn(square) => Self::FIRST_PAWN_CODE + square.index() as u8,
            Self::Pass => 254,
            Self::Out => 255,
        }
    }

    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            ..Self::FIRST_PAWN_CODE => Self::Fence(Fence::from_index(code as usize)),
            254 => Self::Pass,
            255 => Self::Out,
            _ => Self::Pawn(Square::from_index((code - Self::FIRST_PAWN_CODE) as usize)),
        }
    }
}

/// The legal moves of a position, held without allocation: at most 128 fences and 6 squares.
pub type MoveList = ArrayVec<Move, 134>;

/// Text that names no move.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("it is not a move such as e2 or e3h")]
pub struct ParseMoveError;

impl ParseMoveError {
    /// A stable name for the error.
    pub const fn code(self) -> &'static str {
        "unreadable"
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let fence = |file, row, letter: u8| {
            let square = Square::from_ascii(file, row)?;
            let orientation = match letter.to_ascii_lowercase() {
                b'h' => Orientation::Horizontal,
                b'v' => Orientation::Vertical,
                _ => return None,
            };
            Fence::new(square.file(), square.row(), orientation)
        };
        match *text.as_bytes() {
            _ if text.eq_ignore_ascii_case("pass") => Some(Self::Pass),
            _ if text.eq_ignore_ascii_case("out") => Some(Self::Out),
            [file, row] => Square::from_ascii(file, row).map(Self::Pawn),
            [file, row, letter] => fence(file, row, letter).map(Self::Fence),
            _ => None,
        }
        .ok_or(ParseMoveError)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pawn(square) => square.fmt(f),
            Self::Fence(fence) => fence.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Out => f.write_str("out"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
