//! The computer player.
//!
//! [`Engine`] chooses among three methods: `endgame` solves positions with few fences left, `puct`
//! searches the games that a network of `net` knows, and `alpha_beta` plays all the rest.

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
mod search;
mod style;
#[cfg(feature = "training")]
pub mod training;
mod value;
mod walk;
mod yardstick;

pub use engine::Engine;
pub use level::Level;
pub use net::{Network, NetworkError, NetworkKind};
#[cfg(feature = "web-engine")]
pub(crate) use reason::Reason;
pub use report::{Line, Proof, Report};
pub use request::Request;
pub use review::{JudgedMove, Judgement, Review};
pub use yardstick::Yardstick;
