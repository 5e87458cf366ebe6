//! The board game Quoridor: its rules, its notations and a strong computer player.
//!
//! ```
//! use quoridor::{IllegalMove, Position};
//!
//! let mut position = Position::default();
//! position.play("e2".parse()?)?;
//! position.play("e2h".parse()?)?;
//! assert_eq!(position.to_string(), "e2 /  / e2 e9 / 10 9 / 1");
//!
//! let refusal = position.play("e3".parse()?).unwrap_err();
//! assert_eq!(refusal, IllegalMove::Blocked);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ai;
mod game;
mod matches;
mod rules;
#[cfg(feature = "web")]
mod wasm;

#[cfg(feature = "training")]
#[doc(hidden)]
pub use ai::training;
pub use ai::{
    Engine, Flaw, JudgedMove, Judgement, Level, Line, Network, NetworkError, NetworkKind, Phase,
    Proof, Reason, Report, Request, Review, Yardstick,
};
pub use game::{
    Clocks, Edition, Game, GameError, GameNode, Limit, MoveFault, Notation, Notice, Outcome,
    ParseTimeControlError, QfError, ReadError, Reading, RoundFault, Termination, TimeControl,
    decode_text,
};
#[cfg(feature = "wire")]
pub use matches::wire;
pub use matches::{
    Action, ClockState, Command, Effect, Encounter, Match, MatchError, MatchState, Offer, Rating,
    Seat,
};
pub use rules::{
    Fence, IllegalMove, Move, MoveList, Orientation, ParseMoveError, Player, Position,
    PositionError, Setup, Side, Square, SquareSet, perft,
};
