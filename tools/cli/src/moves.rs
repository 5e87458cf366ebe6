//! `quoridor moves` and `quoridor perft`.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use quoridor::{Move, Position};

use crate::lines::lines;

#[derive(Args)]
pub struct MovesArgs {
    /// A position string, or - to read one a line from standard input [default: the classic start]
    position: Option<String>,
}

#[derive(Args)]
pub struct PerftArgs {
    /// The number of moves in a sequence
    #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
    depth: u32,
    /// A position string [default: the classic start]
    position: Option<String>,
}

pub fn moves(args: &MovesArgs) -> Result<()> {
    if args.position.as_deref() != Some("-") {
        return print_moves(&read_position(args.position.as_deref())?);
    }
    for (number, line) in (1..).zip(lines()) {
        let text = line.with_context(|| format!("line {number}"))?;
        if !text.is_empty() {
            print_moves(&text.parse().with_context(|| format!("line {number}"))?)?;
        }
    }
    Ok(())
}

pub fn perft(args: &PerftArgs) -> Result<()> {
    let position = read_position(args.position.as_deref())?;
    Ok(writeln!(io::stdout(), "{}", quoridor::perft(&position, args.depth))?)
}

fn read_position(text: Option<&str>) -> Result<Position> {
    Ok(text.map(str::parse).transpose()?.unwrap_or_default())
}

fn print_moves(position: &Position) -> Result<()> {
    let mut names: Vec<String> = position.legal_moves().iter().map(Move::to_string).collect();
    names.sort();
    Ok(writeln!(io::stdout(), "{}", names.join(" "))?)
}

/// Moves as a line of text.
pub fn joined(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
