//! Plays games between the engine's levels, and writes the puzzles in them as the page's collection.

mod puzzle;

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use indicatif::ProgressBar;
use quoridor::{Engine, Level, Move, Position, Request};
use serde_json::json;

use puzzle::{Puzzle, Theme};

/// Solving with two fences left takes fifty times as long as with one, so few games get it.
const GAMES_A_DEEP_LOOK: u64 = 25;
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
    /// How many of each theme
    #[arg(long, default_value_t = 55)]
    each: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 10_000)]
    games: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut players, mut solver, mut puzzles) =
        (Engine::new(), Engine::new(), Vec::<Puzzle>::new());
    let progress = ProgressBar::new((args.each * Theme::ALL.len()) as u64);
    for seed in 0..args.games {
        let is_short =
            |&theme: &Theme| puzzles.iter().filter(|p| p.theme == theme).count() < args.each;
        let wanted: Vec<Theme> = Theme::ALL.into_iter().filter(is_short).collect();
        if wanted.is_empty() {
            break;
        }
        // One a game, since the positions of an ending are much alike.
        let ending = close_ending(&mut players, seed);
        puzzles.extend(
            ending.iter().find_map(|position| Puzzle::find(&mut solver, position, &wanted)),
        );
        progress.set_position(puzzles.len() as u64);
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

/// The positions of one game in which few fences are left and the race is close.
fn close_ending(engine: &mut Engine, seed: u64) -> Vec<Position> {
    let mut game = Request::new(Position::default());
    (game.level, game.seed) = (Level::new(4), seed);
    let most_fences = if seed.is_multiple_of(GAMES_A_DEEP_LOOK) { 2 } else { 1 };
    let mut ending = Vec::new();
    for _ in 0..LONGEST_GAME {
        let Some(best) = engine.search(&game).best() else { break };
        let position = *game.position();
        let fences_left: u8 = position.players().map(|player| position.fences_left(player)).sum();
        let steps: Vec<u8> =
            position.players().filter_map(|player| position.distance(player)).collect();
        if fences_left <= most_fences && steps[0].abs_diff(steps[1]) <= 2 + 4 * fences_left {
            ending.push(position);
        }
        game.play(best).expect("the engine's moves are legal");
    }
    ending
}
