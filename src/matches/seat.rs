//! Who plays for a player.

use std::fmt;
use std::str::FromStr;

use super::MatchError;
use crate::Level;

/// Who makes a player's moves. It is written `human`, `far` or `ai:LEVEL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wire", serde(into = "String", try_from = "String"))]
pub enum Seat {
    /// A person at this screen.
    Here,
    /// A person on another device. To a server, everyone is.
    Far,
    /// The computer.
    Computer(Level),
}

impl Seat {
    pub(super) const fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Here => f.write_str("human"),
            Self::Far => f.write_str("far"),
            Self::Computer(level) => write!(f, "ai:{}", level.number()),
        }
    }
}

impl FromStr for Seat {
    type Err = MatchError;

    fn from_str(text: &str) -> Result<Self, MatchError> {
        let level = || Level::new(text.strip_prefix("ai:")?.parse().ok()?);
        match text {
            "human" => Ok(Self::Here),
            "far" => Ok(Self::Far),
            _ => level().map(Self::Computer).ok_or(MatchError::BadSeat),
        }
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        seat.to_string()
    }
}

impl TryFrom<String> for Seat {
    type Error = MatchError;

    fn try_from(text: String) -> Result<Self, MatchError> {
        text.parse()
    }
}
