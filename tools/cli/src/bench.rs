//! `quoridor bench`: the same searches every time, to compare speed and to notice a change in play.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use quoridor::{Engine, Request};

/// Classic games for two, from the start to the last few fences.
const POSITIONS: [&str; 6] = [
    "/  / e1 e9 / 10 10 / 1",
    "/  / e4 e6 / 10 10 / 1",
    "d3f3c6 / d4 / e4 e6 / 8 8 / 1",
    "h5a7 / g3f7g8 / e5 d5 / 7 8 / 1",
    "a3d6d8 / d1a2f2e3f4d5a7 / f6 e4 / 5 5 / 1",
    "e3a6c6f6h6 / d1d3g4 / e4 e6 / 6 6 / 1",
];

#[derive(Args)]
pub struct BenchArgs {
    /// The nodes to search in each position
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

pub fn bench(args: &BenchArgs) -> Result<()> {
    let (mut engine, mut out) = (Engine::new(), io::stdout());
    let (mut nodes, mut millis) = (0, 0);
    for position in POSITIONS {
        let mut request = Request::new(position.parse()?);
        request.nodes = Some(args.nodes);
        engine.new_game();
        let report = engine.search(&request);
        writeln!(out, "{position}: {}", crate::moves::joined(&report.lines[0].moves))?;
        (nodes, millis) = (nodes + report.nodes, millis + report.millis);
    }
    Ok(writeln!(out, "{nodes} nodes {} nps", nodes * 1000 / millis.max(1))?)
}
