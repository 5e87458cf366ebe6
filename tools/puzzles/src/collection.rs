//! The page's collection: a module with one puzzle on each line.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use quoridor::Move;
use serde::{Deserialize, Serialize};

use crate::puzzle::{Grade, Puzzle};
use crate::theme::Theme;

const DIFFICULTIES: usize = 5;
const HEADING: &str = "\
// Written by tools/puzzles from the engine's own games, easiest first.

/** @type {import('./puzzles.js').Listed[]} */
";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    position: String,
    theme: Theme,
    difficulty: usize,
    level: f32,
    to_find: usize,
    wins: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f32>,
    trap: String,
}

pub fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let puzzle = |line: &str| -> Result<Puzzle> {
        let row: Row = serde_json::from_str(line.trim_end_matches(','))?;
        let trap = row.trap.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Puzzle {
            position: row.position.parse()?,
            theme: row.theme,
            wins: row.wins.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
            to_find: row.to_find,
            chance: row.chance,
            grade: Grade { level: row.level, trap },
        })
    };
    text.lines().filter(|line| line.starts_with("  {")).map(puzzle).collect()
}

pub fn write(path: &Path, puzzles: &mut [Puzzle]) -> Result<()> {
    let names = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
    let in_hundredths = |number: f32| (number * 100.0).round() / 100.0;
    puzzles.sort_by(|a, b| a.grade.level.total_cmp(&b.grade.level));
    let mut rows = String::new();
    for (rank, puzzle) in puzzles.iter().enumerate() {
        let row = Row {
            position: puzzle.position.to_string(),
            theme: puzzle.theme,
            difficulty: 1 + rank * DIFFICULTIES / puzzles.len(),
            level: in_hundredths(puzzle.grade.level),
            to_find: puzzle.to_find,
            wins: names(&puzzle.wins),
            chance: puzzle.chance.map(in_hundredths),
            trap: names(&puzzle.grade.trap).join(" "),
        };
        rows += &format!("  {},\n", serde_json::to_string(&row)?);
    }
    Ok(fs::write(path, format!("{HEADING}export default [\n{rows}];\n"))?)
}
