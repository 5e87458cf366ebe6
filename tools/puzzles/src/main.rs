//! Plays games between the engine's levels, and writes the puzzles in them as the page's collection.

mod puzzle;

use std::collections::HashSet;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use indicatif::ProgressBar;
use quoridor::{Engine, Level, Move, Position, Request};
use serde_json::json;

use puzzle::{Puzzle, Theme};

/// For variety, one of every few opening moves is drawn by lot.
const OPENING_PLIES: usize = 14;
const ONE_IN: u8 = 5;
const NODES: u64 = 48;
const LONGEST_GAME: usize = 150;
const DIFFICULTIES: usize = 5;
const HEADING: &str = "\
// Written by tools/puzzles from the engine's own games, easiest first. The player to move has a proven win.

/** @type {{ position: string, theme: 'fence' | 'guard' | 'tempo' | 'race', difficulty: number, toFind: number, wins: string[] }[]} */
";

/// Finds puzzles in the engine's games, and proves them
#[derive(Parser)]
struct Args {
    #[arg(default_value = "www/coach/puzzles/collection.js")]
    output: PathBuf,
    /// The most of one theme
    #[arg(long, default_value_t = 90)]
    each: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 4000)]
    games: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut players, mut solver, mut puzzles) =
        (Engine::new(), Engine::new(), Vec::<Puzzle>::new());
    let mut seen = HashSet::new();
    let progress = ProgressBar::new(args.games);
    for seed in 0..args.games {
        let is_short =
            |&theme: &Theme| puzzles.iter().filter(|p| p.theme == theme).count() < args.each;
        let wanted: Vec<Theme> = Theme::ALL.into_iter().filter(is_short).collect();
        if wanted.is_empty() {
            break;
        }
        let most_fences = if wanted.contains(&Theme::Guard) { 2 } else { 1 };
        let ending =
            close_ending(&mut players, seed, most_fences).filter(|&ending| seen.insert(ending));
        puzzles.extend(ending.and_then(|ending| Puzzle::in_ending(&mut solver, ending, &wanted)));
        progress.inc(1);
    }
    progress.finish_and_clear();

    puzzles.sort_by_key(|puzzle| puzzle.misses + 2 * puzzle.to_find);
    let row = |(rank, puzzle): (usize, &Puzzle)| {
        let fields = json!({
            "position": puzzle.position.to_string(),
            "theme": puzzle.theme.name(),
            "difficulty": 1 + rank * DIFFICULTIES / puzzles.len(),
            "toFind": puzzle.to_find,
            "wins": puzzle.wins.iter().map(Move::to_string).collect::<Vec<_>>(),
        });
        format!("  {fields},\n")
    };
    let rows: String = puzzles.iter().enumerate().map(row).collect();
    Ok(fs::write(&args.output, format!("{HEADING}export default [\n{rows}];\n"))?)
}

/// Plays a game until few fences are left. `None` if it is decided before that.
fn close_ending(engine: &mut Engine, seed: u64, most_fences: u8) -> Option<Position> {
    let mut game = Request::new(Position::default());
    (game.level, game.seed, game.nodes) = (Level::new(6), seed, Some(NODES));
    let mut rng = fastrand::Rng::with_seed(seed);
    for ply in 0..LONGEST_GAME {
        let line = engine.search(&game).lines.pop()?;
        let position = *game.position();
        let fences_left: u8 = position.players().map(|player| position.fences_left(player)).sum();
        // Two fences take fifty times as long to solve as one, so the game must still be open.
        let is_open = line.chance.is_some_and(|chance| (0.1..0.9).contains(&chance));
        if fences_left <= 1 || fences_left <= most_fences && is_open {
            return Some(position);
        }
        let by_lot = ply < OPENING_PLIES && rng.u8(..ONE_IN) == 0;
        game.play(if by_lot { rng.choice(position.legal_moves())? } else { line.moves[0] }).ok()?;
    }
    None
}
