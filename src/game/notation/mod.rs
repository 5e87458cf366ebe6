//! Reading games in every notation that players bring, and writing records and QF codes.
//!
//! `read` finds out what a text is. Each game in it becomes a `script` once, by `scanner`, or by
//! `qtp` for a log. `replay` then plays that script under each set-up and notation that `search`
//! proposes, until one fits. `foreign` first unwraps what other sites keep their games in.

#![cfg_attr(
    not(feature = "import"),
    allow(dead_code, reason = "some of it serves `foreign` alone")
)]

mod dialect;
mod error;
#[cfg(feature = "import")]
mod foreign;
mod foreign_tag;
mod list;
mod points;
mod qf;
mod qtp;
mod qtp_move;
mod read;
mod reading;
mod replay;
mod resignation;
mod rounds;
mod scanner;
mod script;
mod search;
mod setup_tags;
mod tag_text;
mod text;
mod title;
mod words;
mod write;

pub use dialect::Notation;
pub use error::{MoveFault, ReadError, RoundFault};
pub use qf::QfError;
pub use reading::{Notice, Reading};
pub use text::decode_text;

pub(crate) use setup_tags::SetupTags;
