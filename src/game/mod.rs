//! Games: the moves played and their variations, results, clocks, and the notations that hold them.

#![cfg_attr(not(feature = "web-game"), allow(dead_code, reason = "only the page edits games"))]

mod clocks;
mod edit;
mod edition;
mod error;
mod merge;
mod node;
mod notation;
mod opening;
mod outcome;
mod play;
mod tags;
mod time_control;
mod tree;

#[cfg(test)]
mod tests;

pub use clocks::Clocks;
pub use edition::Edition;
pub use error::{GameError, Limit};
pub use node::GameNode;
pub use notation::{
    MoveFault, Notation, Notice, QfError, ReadError, Reading, RoundFault, decode_text,
};
pub use outcome::{Outcome, Termination};
pub use play::Game;
pub use time_control::{ParseTimeControlError, TimeControl};

pub(crate) use notation::SetupTags;
#[cfg(feature = "web-game")]
pub(crate) use tree::{Mark, NodeId};
