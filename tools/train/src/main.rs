//! The fast half of training: `loop.py` calls this to play games and to turn them into batches.

mod feed;
mod self_play;
mod studies;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;
use quoridor::Network;

/// Self-play games and training batches for the engine's networks
#[derive(Parser)]
enum Command {
    /// Play games and store their positions
    SelfPlay(self_play::Args),
    /// Write stored positions to standard output for ever, shuffled, as the trainer reads them
    Feed(feed::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::SelfPlay(args) => self_play::run(&args),
        Command::Feed(args) => feed::run(&args),
    }
}

fn read_network(path: &Path) -> Result<Network> {
    let read = || -> Result<Network> { Ok(Network::from_bytes(&fs::read(path)?)?) };
    read().with_context(|| path.display().to_string())
}
