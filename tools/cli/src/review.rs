//! `quoridor review`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use quoridor::{Engine, Game, JudgedMove, Judgement, Notation, Review};
use serde::Serialize;

use crate::convert::notation_parser;
use crate::games::{Source, answer_each};

/// Each thread has a table of its own, so more would cost memory and gain little on one game.
const USUAL_MOST_THREADS: usize = 8;

#[derive(Args)]
pub struct ReviewArgs {
    /// Games in any notation [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The notation of the input [default: found by replaying]
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = notation_parser())]
    from: Option<Notation>,
    /// The depth, as a browser's time for a doubtful move. It is counted in nodes [default: 70]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
    /// How many threads share the work. The verdict is the same [default: the cores, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    threads: Option<u8>,
    /// Print a line of JSON for each game instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    moves: Vec<Row>,
    accuracy: Vec<Option<f32>>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
struct Row {
    r#move: String,
    best: String,
    before: Option<f32>,
    after: Option<f32>,
    /// Only with three or four players.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chances: Vec<f32>,
    judgement: Option<&'static str>,
    #[serde(flatten)]
    why: Option<Why>,
}

#[derive(Serialize)]
struct Why {
    kind: &'static str,
    reason: String,
    refutation: Vec<String>,
}

impl From<&JudgedMove> for Row {
    fn from(judged: &JudgedMove) -> Self {
        let rounded = |chance: f32| (chance * 1000.0).round() / 1000.0;
        let best = judged.best_line[0];
        Self {
            r#move: judged.played.to_string(),
            best: best.to_string(),
            before: judged.before.map(rounded),
            after: judged.after.map(rounded),
            chances: judged
                .chances
                .iter()
                .filter(|_| judged.before.is_none())
                .copied()
                .map(rounded)
                .collect(),
            judgement: judged.judgement.map(Judgement::name),
            why: judged.flaw.map(|flaw| Why {
                kind: flaw.name(),
                reason: flaw.sentence(best, judged.refutation[0]),
                refutation: judged.refutation.iter().map(ToString::to_string).collect(),
            }),
        }
    }
}

pub fn review(args: &ReviewArgs) -> Result<()> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let threads = args.threads.map_or(cores.min(USUAL_MOST_THREADS), usize::from);
    answer_each(&args.files, args.from, |game, source| {
        let review = judge(game, args.movetime, threads)?;
        let table = Table {
            moves: review.judged().map(Row::from).collect(),
            accuracy: review.accuracy(),
            turning_point: review
                .turning_point_if_won_by(game.outcome().and_then(|outcome| outcome.winner))
                .map(|judged| judged.ply),
        };
        if args.json {
            Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&table)?)?)
        } else {
            print(&table, game, source)
        }
    })
}

fn judge(game: &Game, movetime: Option<u64>, threads: usize) -> Result<Review> {
    let mut review = Review::new(*game.start(), game.moves(), 0, movetime)?;
    let progress = ProgressBar::new(review.total() as u64);
    let mut parts: Vec<Review> = (0..threads).map(|index| review.part(index, threads)).collect();
    thread::scope(|scope| {
        for part in &mut parts {
            scope.spawn(|| {
                let (mut engine, mut counted) = (Engine::new(), 0);
                while !part.step(&mut engine, 100.0) {
                    let judged = part.judged().len() as u64;
                    progress.inc(judged - std::mem::replace(&mut counted, judged));
                }
            });
        }
    });
    progress.finish_and_clear();
    parts.iter().flat_map(Review::judged).for_each(|judged| review.adopt(judged.clone()));
    Ok(review)
}

fn print(table: &Table, game: &Game, source: &Source) -> Result<()> {
    let mut out = io::stdout().lock();
    if source.is_among_others {
        writeln!(out, "== {}", source.place.join(", "))?;
    }
    writeln!(out, "   #  move  best  before  after")?;
    let percent = |chance: Option<f32>| chance.map_or("-".into(), |c| format!("{:.0}%", 100.0 * c));
    for (number, Row { r#move: played, best, before, after, chances, judgement, .. }) in
        (1..).zip(&table.moves)
    {
        let (before, after) = (percent(*before), percent(*after));
        let chances: Vec<_> = chances.iter().map(|&chance| percent(Some(chance))).collect();
        let remark = judgement.map_or_else(|| chances.join(" "), Into::into);
        let row = format!("{number:>4}  {played:<4}  {best:<4}  {before:>6}  {after:>5}  {remark}");
        writeln!(out, "{}", row.trim_end())?;
    }
    for (number, row) in (1..).zip(&table.moves) {
        if let Some(Why { reason, refutation, .. }) = &row.why {
            writeln!(
                out,
                "Move {number}, {}: {reason} Refutation: {}",
                row.r#move,
                refutation.join(" ")
            )?;
        }
    }
    for (number, accuracy) in (1..).zip(&table.accuracy) {
        let name =
            game.tag(&format!("Player{number}")).map_or(format!("player {number}"), Into::into);
        if let Some(accuracy) = accuracy {
            writeln!(out, "Accuracy of {name}: {accuracy:.0}%")?;
        }
    }
    if let Some(ply) = table.turning_point {
        let Row { r#move: played, best, .. } = &table.moves[ply];
        writeln!(out, "The game turned at move {}, {played}. Better was {best}.", ply + 1)?;
    } else if game.start().player_count() > 2 {
        writeln!(
            out,
            "With three or four players no move is marked. Each row ends with every player's chance before it."
        )?;
    }
    Ok(())
}
