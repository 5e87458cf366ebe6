//! The computer player.
//!
//! [`Engine`] chooses among three methods: `endgame` solves positions with few fences left, `puct`
//! searches the classic game for two with the network of `net`, and `alpha_beta` plays all the rest.

mod alpha_beta;
mod endgame;
mod engine;
mod key;
mod level;
mod net;
mod puct;
mod random;
mod ranking;
#[cfg(any(test, feature = "web-engine"))]
mod reason;
mod report;
mod request;
mod review;
mod route;
#[cfg(feature = "training")]
pub mod training;
mod value;
mod walk;

pub use engine::Engine;
pub use level::Level;
pub use net::{Network, NetworkError};
#[cfg(feature = "web-engine")]
pub(crate) use reason::Reason;
pub use report::{Line, Proof, Report};
pub use request::Request;
pub use review::{JudgedMove, Judgement, Review};
