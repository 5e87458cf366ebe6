//! The fast half of training: `loop.py` calls this to play games and to turn them into batches.

mod feed;
mod self_play;

use anyhow::Result;
use clap::Parser;

/// Self-play games and training batches for the engine's network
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
