//! Plays games between the engine's levels, and adds the puzzles in them to the page's collection.
//!
//! No puzzle is ever taken out, since players' ticks and links name them.

mod collection;
mod ending;
mod games;
mod middle;
mod puzzle;
mod theme;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use indicatif::ProgressBar;
use quoridor::Engine;

use puzzle::Puzzle;
use theme::Theme;

/// Finds puzzles in the engine's games. Stop it at any time: it saves each as it is found
#[derive(Parser)]
struct Args {
    #[arg(default_value = "www/progress/puzzle-collection.js")]
    collection: PathBuf,
    /// How many puzzles the collection should have
    #[arg(long, default_value_t = 1010)]
    total: usize,
    /// The fewest of one theme
    #[arg(long, default_value_t = 105)]
    least: usize,
    /// Look for proven wins in endings, and not for best moves in the middle game
    #[arg(long)]
    endings: bool,
    /// First have the levels try every puzzle again, as they should after a change of network
    #[arg(long)]
    regrade: bool,
}

impl Args {
    /// The themes that are short, and the others while that leaves room for them.
    fn wanted(&self, puzzles: &[Puzzle]) -> Vec<Theme> {
        let count = |theme| puzzles.iter().filter(|puzzle| puzzle.theme == theme).count();
        let missing = |theme| self.least.saturating_sub(count(theme));
        let has_room = puzzles.len() + Theme::ALL.map(missing).iter().sum::<usize>() < self.total;
        Theme::ALL.into_iter().filter(|&theme| has_room || missing(theme) > 0).collect()
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut puzzles = collection::read(&args.collection)?;
    if args.regrade {
        puzzles = puzzles.into_iter().map(Puzzle::graded).collect();
        collection::write(&args.collection, &mut puzzles)?;
    }
    let find = if args.endings { ending::find } else { middle::find };
    let (mut engine, progress) = (Engine::new(), ProgressBar::new(args.total as u64));
    while let wanted @ [_, ..] = args.wanted(&puzzles).as_slice() {
        let is_new = |new: &Puzzle| {
            let images = [Some(new.position), new.position.mirrored()];
            puzzles.iter().all(|old| !images.contains(&Some(old.position)))
        };
        if let Some(puzzle) = find(&mut engine, fastrand::u64(..), wanted).filter(is_new) {
            puzzles.push(puzzle.graded());
            collection::write(&args.collection, &mut puzzles)?;
            progress.set_position(puzzles.len() as u64);
        }
    }
    progress.finish_and_clear();
    Ok(())
}
