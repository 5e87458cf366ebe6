//! What the training tools need of the engine. For contributors: any of it may change.

mod exploiter;
mod feed;
mod sample;
mod self_play;
mod side_lines;
mod start;
mod targets;

pub use feed::Outputs;
pub use sample::Sample;
pub use self_play::SelfPlay;
pub use start::{Start, teacher_game};
