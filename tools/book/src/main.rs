//! Makes the opening explorer's book: the lines that people play, and then the likeliest of the
//! engine's own, each position from a deep search.

mod book;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use indicatif::ProgressBar;

use book::Book;

const PEOPLE: &str = include_str!("../people.txt");
const HEADING: &str = "\
// Written by tools/book. For the position after some moves: each book move, and the mover's chance after it in percent.

/** @type {Record<string, string>} */
";

/// Makes the book of the classic game for two
#[derive(Parser)]
struct Args {
    #[arg(default_value = "www/screens/analysis/openings/book.js")]
    output: PathBuf,
    /// How many positions to search
    #[arg(long, default_value_t = 400)]
    positions: usize,
    /// Nodes for each
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut book, progress) = (Book::new(args.nodes), ProgressBar::new(args.positions as u64));
    for line in PEOPLE.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let moves = line.split(' ').map(str::parse).collect::<Result<Vec<_>, _>>();
        book.follow(&moves.context(line)?).context(line)?;
    }
    while book.len() < args.positions && book.grow() {
        progress.set_position(book.len() as u64);
    }
    progress.finish_and_clear();

    let mut rows = Vec::new();
    for (path, choices) in book.rows() {
        let path: Vec<_> = path.iter().map(ToString::to_string).collect();
        let choices: Vec<_> =
            choices.iter().map(|(mv, chance)| format!("{mv} {:.0}", 100.0 * chance)).collect();
        rows.push(format!("  '{}': '{}',\n", path.join(" "), choices.join(", ")));
    }
    rows.sort();
    Ok(fs::write(&args.output, format!("{HEADING}export default {{\n{}}};\n", rows.concat()))?)
}
