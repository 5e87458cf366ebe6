//! Plays games between the engine's levels, and writes the puzzles in them as the page's collection.

mod puzzle;

use std::collections::HashSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use indicatif::ProgressBar;
use quoridor::{Engine, Level, Move, Position, Request, Setup};
use serde_json::json;

use puzzle::{Puzzle, Theme};

/// For variety, one of every few opening moves is drawn by lot.
const OPENING_PLIES: usize = 14;
const ONE_IN: u8 = 5;
/// With smaller racks, the last fences more often fall while the race is still open.
const RACKS: RangeInclusive<u8> = 4..=10;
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
    #[arg(default_value = "www/screens/puzzles/collection.js")]
    output: PathBuf,
    /// The most of one theme
    #[arg(long, default_value_t = 100)]
    each: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 6000)]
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
        let ending =
            close_ending(&mut players, seed, &wanted).filter(|&ending| seen.insert(ending));
        let puzzle = ending.and_then(|ending| Puzzle::in_ending(&mut solver, ending, &wanted));
        // Different endings can lead to one position.
        let is_new = |new: &Puzzle| puzzles.iter().all(|old| old.position != new.position);
        puzzles.extend(puzzle.filter(is_new));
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
fn close_ending(engine: &mut Engine, seed: u64, wanted: &[Theme]) -> Option<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let start = Setup { fences_left: vec![rng.u8(RACKS); 2], ..Setup::from(&Position::default()) };
    let mut game = Request::new(start.position().ok()?);
    (game.level, game.seed, game.nodes) = (Level::new(6), seed, Some(NODES));
    for ply in 0..LONGEST_GAME {
        let line = engine.search(&game).lines.pop()?;
        let position = *game.position();
        let fences_left: u8 = position.players().map(|player| position.fences_left(player)).sum();
        // Two fences take fifty times as long to solve as one, so the search must suspect something.
        let is_promising = || match Theme::of(&position, line.moves[0]) {
            Theme::Race => false,
            theme => wanted.contains(&theme) && line.chance > Some(0.5),
        };
        if fences_left <= 1 && wanted != [Theme::Guard] || fences_left == 2 && is_promising() {
            return Some(position);
        }
        let by_lot = ply < OPENING_PLIES && rng.u8(..ONE_IN) == 0;
        game.play(if by_lot { rng.choice(position.legal_moves())? } else { line.moves[0] }).ok()?;
    }
    None
}
