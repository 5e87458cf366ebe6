//! The flags that set up the engine, for every protocol.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use quoridor::{Engine, Level, Network, Request};

#[derive(Args)]
pub struct PlayerArgs {
    /// The strength, from 1 to 8
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u8).range(1..=8))]
    level: u8,
    /// Nodes a move, in place of the level's own
    #[arg(long, value_name = "NODES")]
    level_nodes: Option<u64>,
    /// Makes the engine repeat its games [default: games vary]
    #[arg(long)]
    seed: Option<u64>,
    /// How many threads search, at level 8
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: u8,
    /// A network file to use instead of the built-in one of its kind. May be given for each kind
    #[arg(long, value_name = "FILE")]
    network: Vec<PathBuf>,
}

/// The engine, and the settings that last from one move to the next.
pub struct Player {
    pub engine: Engine,
    pub level: Option<Level>,
    level_nodes: Option<u64>,
    pub seed: Option<u64>,
    /// Stands in for a seed, and changes with each game.
    luck: u64,
}

impl Player {
    pub fn new(args: &PlayerArgs) -> Result<Self> {
        let mut engine = Engine::new();
        engine.set_threads(usize::from(args.threads).try_into()?);
        for path in &args.network {
            let read = || -> Result<Network> { Ok(Network::from_bytes(&fs::read(path)?)?) };
            engine.set_network(read().with_context(|| path.display().to_string())?);
        }
        let (level, level_nodes) = (Level::new(args.level), args.level_nodes);
        let mut player = Self { engine, level, level_nodes, seed: args.seed, luck: 0 };
        player.new_game();
        Ok(player)
    }

    pub fn new_game(&mut self) {
        self.engine.new_game();
        self.luck = fastrand::u64(..);
    }

    /// A request for this player's move in a game.
    pub fn request(&self, game: &Request) -> Request {
        let mut request = game.clone();
        (request.level, request.seed) = (self.level, self.seed.unwrap_or(self.luck));
        request.level_nodes = self.level_nodes;
        request
    }
}
