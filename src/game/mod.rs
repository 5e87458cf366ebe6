//! Games: the moves played and their variations, results, clocks, and the notations that hold them.

#![cfg_attr(
    not(feature = "web-game"),
    allow(dead_code, reason = "only the page edits and times games")
)]

mod clocks;
mod edit;
mod error;
mod notation;
mod opening;
mod outcome;
mod play;
mod tags;
mod tree;

#[cfg(test)]
mod tests;

pub use error::{GameError, Limit};
pub use notation::{MoveFault, Notation, QfError, ReadError, Reading, decode_text};
pub use outcome::{Outcome, Termination};
pub use play::Game;

#[cfg(feature = "web-game")]
pub(crate) use {
    clocks::Clocks,
    notation::SetupTags,
    tree::{Mark, NodeId},
};
