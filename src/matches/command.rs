//! What can be asked of a match, and why it may refuse.

use thiserror::Error;

use super::Seat;
use crate::{GameError, Move, ParseTimeControlError, Player};

/// Everything that changes a match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// A player's move, which is refused unless it is their turn.
    Move(Player, Move),
    /// A move for whoever is to move, as people at one screen make them.
    Play(Move),
    /// Anything else that a player does.
    Act(Player, Action),
    /// Takes moves back, without asking, until a person at this screen has a choice.
    Undo,
    /// Brings back what the last `Undo` took.
    Redo,
    /// Changes who plays.
    Seat(Vec<Seat>),
    /// Holds the clocks, or lets them run again.
    Pause(bool),
    /// Holds the clocks until the next move, for a player who is not there to make it.
    StopClocks,
    /// Time has passed. It puts out the player to move if theirs is up.
    Tick,
    /// Puts out the player to move, who has left.
    Absent,
    /// Ends the game by a referee's decision: as a win for this player, or as a draw.
    Adjudicate(Option<Player>),
}

/// What a player can do besides moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "wire", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "web-game", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Action {
    /// Gives up. Among three or four, the pawn leaves when its turn comes.
    Resign,
    /// Ends the game when a position stands for the third time.
    ClaimDraw,
    /// Asks to return to before one's own last move.
    AskTakeback,
    /// Agrees to that. It needs all who can still win.
    AcceptTakeback,
    /// Says no to it, or withdraws it.
    DeclineTakeback,
    /// Asks for another game. Two who ask at once have agreed.
    AskRematch,
    /// Agrees to that. It needs everyone.
    AcceptRematch,
    /// Says no to it, or withdraws it.
    DeclineRematch,
}

impl Action {
    /// Every action.
    pub const ALL: &[Self] = &[
        Self::Resign,
        Self::ClaimDraw,
        Self::AskTakeback,
        Self::AcceptTakeback,
        Self::DeclineTakeback,
        Self::AskRematch,
        Self::AcceptRematch,
        Self::DeclineRematch,
    ];
}

/// What a command that was not refused did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The match is to be saved and shown again.
    Changed,
    /// It had been done already, or there was nothing to do.
    Nothing,
}

/// Why a match refuses a command.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchError {
    /// The game itself refuses it.
    #[error(transparent)]
    Game(#[from] GameError),
    /// A stored clock has no possible time control.
    #[error(transparent)]
    Clock(#[from] ParseTimeControlError),
    /// Text that names no seat.
    #[error("a seat is human, far, or ai:1 to ai:8")]
    BadSeat,
    /// It is this other player's turn.
    #[error("it is the turn of {0}")]
    OutOfTurn(Player),
    /// A flag has fallen, which [`Command::Tick`] must deal with first.
    #[error("the time has run out")]
    OutOfTime,
    /// There is no offer to answer.
    #[error("nobody is asking for that")]
    NoOffer,
    /// Someone else is asking for a take-back.
    #[error("another take-back awaits an answer")]
    OfferPending,
    /// The player has been told no since the last move.
    #[error("that take-back has been declined")]
    Declined,
    /// The player has not moved, or someone has gone out since.
    #[error("the player has no move that can be taken back")]
    NothingToTakeBack,
    /// A rematch is asked for or answered during the game.
    #[error("a rematch follows the end of the game")]
    NotOver,
    /// A rematch is declined after everyone has agreed to it.
    #[error("the rematch has begun")]
    Started,
}

impl MatchError {
    /// A stable name for the error.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Game(error) => error.code(),
            Self::Clock(error) => error.code(),
            Self::BadSeat => "bad-seats",
            Self::OutOfTurn(_) => "out-of-turn",
            Self::OutOfTime => "out-of-time",
            Self::NoOffer => "no-offer",
            Self::OfferPending => "offer-pending",
            Self::Declined => "declined",
            Self::NothingToTakeBack => "nothing-to-take-back",
            Self::NotOver => "not-over",
            Self::Started => "started",
        }
    }
}
