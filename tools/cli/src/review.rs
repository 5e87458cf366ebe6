//! `quoridor review`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use quoridor::{Engine, JudgedMove, Judgement, Review};
use serde::Serialize;

use crate::convert::read_game;

#[derive(Args)]
pub struct ReviewArgs {
    /// A game in any notation [default: standard input]
    file: Option<PathBuf>,
    /// The time for each move [default: 350]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Table {
    moves: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    r#move: String,
    best: String,
    before: Option<f32>,
    after: Option<f32>,
    judgement: Option<&'static str>,
}

impl From<&JudgedMove> for Row {
    fn from(judged: &JudgedMove) -> Self {
        let rounded = |chance: f32| (chance * 1000.0).round() / 1000.0;
        Self {
            r#move: judged.played.to_string(),
            best: judged.best_line[0].to_string(),
            before: judged.before.map(rounded),
            after: judged.after.map(rounded),
            judgement: judged.judgement.map(Judgement::name),
        }
    }
}

pub fn review(args: &ReviewArgs) -> Result<()> {
    let game = read_game(args.file.as_deref(), None)?;
    let mut review = Review::new(*game.start(), game.moves(), 0, args.movetime)?;
    let (mut engine, progress) = (Engine::new(), ProgressBar::new(review.total() as u64));
    while !review.step(&mut engine, 100.0) {
        progress.set_position(review.judged().len() as u64);
    }
    progress.finish_and_clear();

    let table = Table { moves: review.judged().map(Row::from).collect() };
    let mut out = io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&table)?)?);
    }
    writeln!(out, "   #  move  best  before  after")?;
    let percent = |chance: Option<f32>| chance.map_or("-".into(), |c| format!("{:.0}%", 100.0 * c));
    for (number, Row { r#move: played, best, before, after, judgement }) in (1..).zip(table.moves) {
        let (before, after, judgement) = (percent(before), percent(after), judgement.unwrap_or(""));
        let row =
            format!("{number:>4}  {played:<4}  {best:<4}  {before:>6}  {after:>5}  {judgement}");
        writeln!(out, "{}", row.trim_end())?;
    }
    if let Some(JudgedMove { ply, played, best_line, .. }) = review.turning_point() {
        writeln!(
            out,
            "The game turned at move {}, {played}. Better was {}.",
            ply + 1,
            best_line[0]
        )?;
    } else if game.start().player_count() > 2 {
        writeln!(out, "With three or four players there is no chance to win to judge moves by.")?;
    }
    Ok(())
}
