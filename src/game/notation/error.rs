//! Why a text is not a game.

use thiserror::Error;

use super::{Notation, QfError};
use crate::{IllegalMove, Limit, ParseMoveError, Player, PositionError};

/// An error quotes no more of the text than this many characters.
pub(super) const LONGEST_QUOTE: usize = 40;

/// What is wrong with one move of a record.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveFault {
    /// The word is not a move.
    #[error("{}", ParseMoveError)]
    Unreadable,
    /// A fence is written in the way of another notation.
    #[error("it is not in the same notation as the rest")]
    Mixed,
    /// It breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A log gives the move to someone other than this player.
    #[error("it is the turn of {0}")]
    OutOfTurn(Player),
}

impl MoveFault {
    /// A stable name for the fault.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Mixed => "mixed-notation",
            Self::Illegal(rule) => rule.code(),
            Self::OutOfTurn(_) => "out-of-turn",
        }
    }
}

/// How the moves of a record disagree with its round numbers.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoundFault {
    /// The first move has the number of this round, and no position is given to start from.
    #[error("is where the text starts: the earlier moves or a Position tag must come first")]
    LateStart,
    /// The round has too few moves.
    #[error("has a move missing")]
    MissingMove,
    /// The round has too many moves.
    #[error("has too many moves")]
    ExtraMove,
    /// Another number stands where this round is due.
    #[error("is missing, or has the wrong number")]
    MissingRound,
}

impl RoundFault {
    /// A stable name for the fault.
    pub const fn code(self) -> &'static str {
        match self {
            Self::LateStart => "late-start",
            Self::MissingMove => "missing-move",
            Self::ExtraMove => "extra-move",
            Self::MissingRound => "missing-round",
        }
    }
}

/// Why a text is not a game or a position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// There is no move, tag or comment.
    #[error("there is no game or position in the text")]
    Empty,
    /// It is past a limit.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// A move cannot be read or played.
    #[error("move {number} (round {round}), \"{text}\": {fault}{}", advice(*.suggestion))]
    #[non_exhaustive]
    Move {
        /// Its place in its line, counting every player's moves from 1.
        number: usize,
        /// The round that it belongs to.
        round: usize,
        /// The move as it is written.
        text: String,
        /// What is wrong with it.
        fault: MoveFault,
        /// A notation that is never guessed, but in which the whole record would replay.
        suggestion: Option<Notation>,
    },
    /// The moves do not fit their round numbers.
    #[error("round {round} {fault}")]
    #[non_exhaustive]
    Round {
        /// The round at fault, as the text counts them.
        round: usize,
        /// What is wrong with it.
        fault: RoundFault,
    },
    /// A position string or a set-up is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A QF code is damaged.
    #[error(transparent)]
    Qf(#[from] QfError),
    /// This tag is malformed, comes twice, or contradicts another.
    #[error("cannot use the tag {0}")]
    Tag(String),
    /// The bracket that begins this text has no partner, or no move to belong to.
    #[error("the bracket at \"{0}\" is unmatched or out of place")]
    Bracket(String),
    /// This stated result does not fit the moves, the players, or another stated result.
    #[error("the result {0} does not fit the game")]
    Result(String),
    /// This text follows the end of a game.
    #[error("\"{0}\" follows the end of the game: open one game at a time")]
    SecondGame(String),
    /// This address holds no moves, though it may name a game on its site.
    #[error("no game can be read from the link \"{0}\": copy the moves from that site")]
    Link(String),
}

impl ReadError {
    /// A stable name for the error. For a bad move, it is that of the broken rule.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Limit(limit) => limit.code(),
            Self::Move { fault, .. } => fault.code(),
            Self::Round { fault, .. } => fault.code(),
            Self::Position(error) => error.code(),
            Self::Qf(error) => error.code(),
            Self::Tag(_) => "bad-tag",
            Self::Bracket(_) => "bad-bracket",
            Self::Result(_) => "bad-result",
            Self::SecondGame(_) => "second-game",
            Self::Link(_) => "foreign-link",
        }
    }
}

fn advice(suggestion: Option<Notation>) -> String {
    suggestion.map_or_else(String::new, |name| format!(" (it replays in the notation \"{name}\")"))
}

/// The start of a text's first line, safe to print.
pub(super) fn quote(text: &str) -> String {
    let line = text.chars().take_while(|&c| c != '\n' && c != '\r').take(LONGEST_QUOTE);
    line.map(|c| if c.is_control() && c != '\t' { char::REPLACEMENT_CHARACTER } else { c })
        .collect()
}
