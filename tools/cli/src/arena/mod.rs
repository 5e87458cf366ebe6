//! `quoridor match`: engines against each other, each opening played from every seat.

mod contender;
mod openings;
mod referee;
mod score;
mod yardstick;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use quoridor::{Engine, Game, Position};

use contender::Contender;
use openings::Openings;
use referee::{Conduct, Pace, Referee, Verdict};
use score::{SPRT_BOUND, Score};

#[derive(Args)]
pub struct MatchArgs {
    /// The engine to measure: a UCI command, or "walker" or "blocker"
    first: String,
    /// Its opponent, in every other seat
    second: String,
    /// The number of games, rounded up to whole rounds of the seats
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Milliseconds a move
    #[arg(long, value_name = "MS", group = "pace")]
    movetime: Option<u64>,
    /// Nodes a move
    #[arg(long, group = "pace")]
    nodes: Option<u64>,
    /// Seconds for the game and for each move, as 10+0.1
    #[arg(long, group = "pace", value_parser = clock)]
    clock: Option<Pace>,
    /// Where games start [default: the classic start]
    #[arg(long)]
    position: Option<Position>,
    /// The most moves in an opening
    #[arg(long, value_name = "MOVES", default_value_t = 8)]
    opening: usize,
    /// Chooses the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Stop once the first engine is shown to be nearer one of these Elo differences
    #[arg(long, num_args = 2, value_names = ["WORSE", "BETTER"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// End a game once its result is proven
    #[arg(long)]
    adjudicate: bool,
    /// Append the games to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn clock(text: &str) -> Result<Pace> {
    let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds =
        |text: &str| -> Result<Duration> { Ok(Duration::try_from_secs_f32(text.parse()?)?) };
    Ok(Pace::Clock { start: seconds(start)?, increment: seconds(increment)? })
}

pub fn play_match(args: &MatchArgs) -> Result<()> {
    let start = args.position.unwrap_or_default();
    let open = |path: &PathBuf| {
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .with_context(|| path.display().to_string())
    };
    let mut saved = args.save.as_ref().map(open).transpose()?;
    let pace = args.movetime.map(Pace::Movetime).or(args.nodes.map(Pace::Nodes)).or(args.clock);
    let mut referee = Referee {
        pace: pace.unwrap_or(Pace::Free),
        contenders: [Contender::start(&args.first)?, Contender::start(&args.second)?],
        conduct: Default::default(),
        adjudicator: args.adjudicate.then(Engine::new),
    };
    let mut openings = Openings::new(start, args.opening, args.seed);
    let mut score = Score::default();
    let evidence = |score: &Score| args.sprt.as_ref().map(|elo| score.evidence(elo[0], elo[1]));

    let rounds = args.games.div_ceil(start.player_count());
    let style = ProgressStyle::with_template("{bar:30} round {pos}/{len}, {eta} left  {msg}")?;
    let progress = ProgressBar::new(rounds as u64).with_style(style);
    for _ in 0..rounds {
        score.add_round(&play_round(args, &mut referee, &openings.next(), saved.as_mut())?);
        progress.set_message(score.to_string());
        progress.inc(1);
        if progress.is_hidden() && progress.position().is_multiple_of(10) {
            eprintln!("round {}/{rounds}: {score}", progress.position());
        }
        if evidence(&score).is_some_and(|evidence| evidence.abs() > SPRT_BOUND) {
            break;
        }
    }
    progress.finish_and_clear();

    let mut out = io::stdout();
    for (name, conduct) in [&args.first, &args.second].iter().zip(&referee.conduct) {
        writeln!(out, "{name}: {}", describe(conduct))?;
    }
    if let Some(evidence) = evidence(&score) {
        let verdict = match evidence {
            SPRT_BOUND.. => "passed",
            _ if evidence <= -SPRT_BOUND => "failed",
            _ => "undecided",
        };
        writeln!(out, "SPRT {verdict}: log-likelihood ratio {evidence:.2}, bounds ±{SPRT_BOUND}")?;
    }
    let elo = if start.player_count() == 2 { format!(", {}", score.elo()) } else { String::new() };
    Ok(writeln!(out, "{score}{elo}")?)
}

/// Plays an opening with the first engine in each seat, and returns its points.
fn play_round(
    args: &MatchArgs,
    referee: &mut Referee,
    opening: &Game,
    mut saved: Option<&mut File>,
) -> Result<Vec<f64>> {
    let mut points = Vec::new();
    for seat in opening.start().players() {
        let mut game = opening.clone();
        for player in opening.start().players() {
            let name = if player == seat { &args.first } else { &args.second };
            game.set_tag(&format!("Player{}", player.number()), Some(name))?;
        }
        match referee.play(&mut game, seat)? {
            Verdict::Winner(winner) => points.push(f64::from(winner == seat)),
            Verdict::Draw => points.push(0.5),
            Verdict::Void => {}
        }
        if let Some(file) = &mut saved {
            writeln!(file, "{game}")?;
        }
    }
    Ok(points)
}

fn describe(conduct: &Conduct) -> String {
    let Conduct { moves, nodes, time, longest, illegal_moves, flags_fallen } = conduct;
    format!(
        "{} ms a move (longest {}), {:.0} nodes/s, {illegal_moves} illegal moves, {flags_fallen} losses on time",
        time.as_millis() / u128::from(*moves.max(&1)),
        longest.as_millis(),
        *nodes as f64 / time.as_secs_f64().max(1e-9),
    )
}
