//! Reading games in every notation that players bring, and writing records and QF codes.
//!
//! Text becomes tokens once (`tokens`, or `qtp` for a log). `replay` then plays those tokens under
//! each set-up and notation that `read` proposes, until one fits.

mod dialect;
mod error;
mod points;
mod qf;
mod qtp;
mod qtp_move;
mod read;
mod replay;
mod setup_tags;
mod text;
mod title;
mod tokens;
mod words;
mod write;

pub use dialect::Notation;
pub use error::{MoveFault, ReadError};
pub use qf::QfError;
pub use read::Reading;
pub use text::decode_text;

pub(crate) use setup_tags::SetupTags;
