//! Why a game refuses a change, and how large a game may grow.

use std::fmt;

use thiserror::Error;

use crate::IllegalMove;

/// A bound on what a game or record may hold. Each is far above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The bytes of a text or file.
    Bytes,
    /// The moves of a game, variations included.
    Moves,
    /// Variations within variations.
    Depth,
    /// The bytes of all tags and comments, as written. With it, any game fits [`Limit::Bytes`].
    Notes,
    /// The games of one text.
    Games,
}

impl Limit {
    /// The largest amount that is allowed.
    pub const fn max(self) -> usize {
        match self {
            Self::Bytes => 1 << 20,
            Self::Moves | Self::Games => 10_000,
            Self::Depth => 100,
            Self::Notes => 800_000,
        }
    }

    /// A stable name for passing the limit.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Bytes => "too-large",
            Self::Moves => "too-many-moves",
            Self::Depth => "too-deep",
            Self::Notes => "too-many-notes",
            Self::Games => "too-many-games",
        }
    }

    pub(crate) const fn check(self, amount: usize) -> Result<(), Self> {
        if amount > self.max() { Err(self) } else { Ok(()) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = match self {
            Self::Bytes => "bytes",
            Self::Moves => "moves",
            Self::Depth => "variations one within another",
            Self::Notes => "bytes of tags and comments",
            Self::Games => "games",
        };
        write!(f, "a record may hold at most {} {unit}", self.max())
    }
}

impl std::error::Error for Limit {}

/// Why a game refuses a change. The game is then as it was.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The game would grow too large to be read back.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A draw is claimed in a position that has not stood three times.
    #[error("the position has not stood three times")]
    NotRepeated,
    /// With three or four players, someone resigns out of turn.
    #[error("only the player to move can leave the game")]
    OutOfTurn,
    /// The player is out, or has no seat.
    #[error("that player is not in the game")]
    PlayerOut,
    /// The tag's name is not a word, or the game writes that tag itself.
    #[error("that tag cannot be set")]
    ReservedTag,
    /// A player is retired for a reason other than resigning or running out of time.
    #[error("a player leaves a game only by resigning or on time")]
    BadReason,
    /// Two games that are merged start from different positions.
    #[error("the two games start from different positions")]
    OtherStart,
}

impl GameError {
    /// A stable name for the error.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Illegal(rule) => rule.code(),
            Self::Limit(limit) => limit.code(),
            Self::NotRepeated => "not-repeated",
            Self::OutOfTurn => "out-of-turn",
            Self::PlayerOut => "player-out",
            Self::ReservedTag => "reserved-tag",
            Self::BadReason => "bad-reason",
            Self::OtherStart => "other-start",
        }
    }
}
