//! `quoridor match`: engines against each other, each opening played from every seat.

mod contender;
mod habits;
mod levels;
mod openings;
mod referee;
mod score;

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use quoridor::{Engine, Game, Player, Position};

use contender::Contender;
use habits::Habits;
pub use levels::{LevelsArgs, fit_levels};
use openings::Openings;
use referee::{Conduct, Pace, Referee, Verdict};
use score::{Ending, SPRT_BOUND, Score};

#[derive(Args)]
pub struct MatchArgs {
    /// The engine to measure: a UCI command, or a script: walker, blocker, ambusher or copier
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
    /// Keep the first engine in this seat, counted from 1 [default: each seat in turn]
    #[arg(long)]
    seat: Option<u8>,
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
    /// Describe the first engine's style, bad habits and variety
    #[arg(long)]
    habits: bool,
    /// How many games to play at once
    #[arg(long, default_value = "1")]
    jobs: NonZero<u8>,
}

fn clock(text: &str) -> Result<Pace> {
    let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds =
        |text: &str| -> Result<Duration> { Ok(Duration::try_from_secs_f32(text.parse()?)?) };
    Ok(Pace::Clock { start: seconds(start)?, increment: seconds(increment)? })
}

/// What the games of a match share.
struct Tally {
    openings: Openings,
    rounds_left: usize,
    score: Score,
    by_seat: Vec<Score>,
    habits: Habits,
    conduct: [Conduct; 2],
    saved: Option<File>,
    progress: ProgressBar,
}

/// A game that has been played, and the first engine's seat in it.
struct Played {
    game: Game,
    seat: Player,
    verdict: Verdict,
}

pub fn play_match(args: &MatchArgs) -> Result<()> {
    let (tally, seats) = play(args)?;
    tally.report(args, &seats)
}

/// Also returns the seats that the first engine had.
fn play(args: &MatchArgs) -> Result<(Tally, Vec<Player>)> {
    let start = args.position.unwrap_or_default();
    let is_wanted = |seat: &Player| args.seat.is_none_or(|number| number == seat.number());
    let seats: Vec<Player> = start.players().filter(is_wanted).collect();
    ensure!(!seats.is_empty(), "the seats are 1 to {}", start.player_count());
    let tally = Mutex::new(Tally::new(args, start, args.games.div_ceil(seats.len()))?);
    thread::scope(|scope| {
        let job = || {
            let outcome = play_rounds(args, &seats, &tally);
            // After an error, the other jobs must stop too.
            tally.lock().expect("no job panics").rounds_left = 0;
            outcome
        };
        let jobs: Vec<_> = (0..args.jobs.get()).map(|_| scope.spawn(job)).collect();
        jobs.into_iter().try_for_each(|job| job.join().expect("no job panics"))
    })?;
    let tally = tally.into_inner().expect("no job panics");
    tally.progress.finish_and_clear();
    Ok((tally, seats))
}

/// Plays one opening after another, with the first engine in each of the seats.
fn play_rounds(args: &MatchArgs, seats: &[Player], tally: &Mutex<Tally>) -> Result<()> {
    let tally = || tally.lock().expect("no job panics");
    let pace = args.movetime.map(Pace::Movetime).or(args.nodes.map(Pace::Nodes)).or(args.clock);
    let mut referee = Referee {
        pace: pace.unwrap_or(Pace::Free),
        contenders: [Contender::start(&args.first)?, Contender::start(&args.second)?],
        conduct: Default::default(),
        adjudicator: args.adjudicate.then(Engine::new),
    };
    for opening in std::iter::from_fn(|| tally().next_opening()) {
        let mut round = Vec::new();
        for &seat in seats {
            let mut game = opening.clone();
            for player in opening.start().players() {
                let name = if player == seat { &args.first } else { &args.second };
                game.set_tag(&format!("Player{}", player.number()), Some(name))?;
            }
            let verdict = referee.play(&mut game, seat)?;
            round.push(Played { game, seat, verdict });
        }
        tally().add_round(args, &round)?;
    }
    tally().conduct.iter_mut().zip(&referee.conduct).for_each(|(all, own)| all.add(own));
    Ok(())
}

impl Tally {
    fn new(args: &MatchArgs, start: Position, rounds: usize) -> Result<Self> {
        let open = |path: &PathBuf| {
            let file = File::options().create(true).append(true).open(path);
            file.with_context(|| path.display().to_string())
        };
        let style = ProgressStyle::with_template("{bar:30} round {pos}/{len}, {eta} left  {msg}")?;
        let score = Score::new(start.player_count());
        Ok(Self {
            openings: Openings::new(start, args.opening, args.seed),
            rounds_left: rounds,
            by_seat: vec![score.clone(); start.player_count()],
            score,
            habits: Habits::default(),
            conduct: Default::default(),
            saved: args.save.as_ref().map(open).transpose()?,
            progress: ProgressBar::new(rounds as u64).with_style(style),
        })
    }

    fn next_opening(&mut self) -> Option<Game> {
        self.rounds_left = self.rounds_left.checked_sub(1)?;
        Some(self.openings.next())
    }

    fn add_round(&mut self, args: &MatchArgs, round: &[Played]) -> Result<()> {
        let mut endings = Vec::new();
        for Played { game, seat, verdict } in round {
            if let Some(file) = &mut self.saved {
                writeln!(file, "{game}")?;
            }
            let ending = match verdict {
                Verdict::Winner(winner) if winner == seat => Ending::Win,
                Verdict::Winner(_) => Ending::Loss,
                Verdict::Draw => Ending::Draw,
                Verdict::Void => continue,
            };
            self.habits.add(game, *seat, ending == Ending::Loss);
            self.by_seat[seat.index()].add_round(&[ending]);
            endings.push(ending);
        }
        self.score.add_round(&endings);
        if self.evidence(args).is_some_and(|evidence| evidence.abs() > SPRT_BOUND) {
            self.rounds_left = 0;
        }

        let Self { progress, score, .. } = self;
        progress.set_message(score.to_string());
        progress.inc(1);
        if progress.is_hidden() && progress.position().is_multiple_of(10) {
            eprintln!("round {}/{}: {score}", progress.position(), progress.length().unwrap_or(0));
        }
        Ok(())
    }

    fn evidence(&self, args: &MatchArgs) -> Option<f64> {
        args.sprt.as_ref().map(|elo| self.score.evidence(elo[0], elo[1]))
    }

    fn report(&self, args: &MatchArgs, seats: &[Player]) -> Result<()> {
        let mut out = io::stdout();
        for (name, conduct) in [&args.first, &args.second].iter().zip(&self.conduct) {
            writeln!(out, "{name}: {}", describe(conduct))?;
        }
        if args.habits {
            writeln!(out, "{}", self.habits)?;
        }
        for seat in seats {
            writeln!(out, "as {seat}: {}", self.by_seat[seat.index()])?;
        }
        if let Some(evidence) = self.evidence(args) {
            let verdict = match evidence {
                SPRT_BOUND.. => "passed",
                _ if evidence <= -SPRT_BOUND => "failed",
                _ => "undecided",
            };
            writeln!(
                out,
                "SPRT {verdict}: log-likelihood ratio {evidence:.2}, bounds ±{SPRT_BOUND}"
            )?;
        }
        Ok(writeln!(out, "{}, {}", self.score, self.score.elo())?)
    }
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
