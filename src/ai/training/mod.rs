//! What the training tools need of the engine. For contributors: any of it may change.

mod sample;
mod self_play;

pub use sample::Sample;
pub use self_play::SelfPlay;
