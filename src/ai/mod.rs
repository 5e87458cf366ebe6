//! The computer player.
//!
//! [`Engine`] chooses among three methods: `endgame` solves positions with few fences left, `puct`
//! searches the games that a network of `net` knows, and `alpha_beta` plays all the rest.

mod alpha_beta;
mod endgame;
mod engine;
pub(crate) mod key;
mod level;
mod net;
mod puct;
mod quad;
mod random;
mod ranking;
mod reason;
mod report;
mod request;
mod review;
mod route;
mod search;
mod style;
#[cfg(feature = "training")]
pub mod training;
mod value;
mod variety;
mod walk;
mod yardstick;

pub use engine::Engine;
pub use level::Level;
pub use net::{Network, NetworkError, NetworkKind};
pub use reason::Reason;
pub use report::{Line, Proof, Report};
pub use request::Request;
pub use review::{Flaw, JudgedMove, Judgement, Phase, Review};
pub use yardstick::Yardstick;
