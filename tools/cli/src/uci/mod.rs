//! `quoridor uci`: the engine, in the shape of the chess protocol.

mod command;

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use quoridor::{Level, Line, Position, Proof, Report, Request};

use crate::lines::lines;
use crate::player::{Player, PlayerArgs};
use command::{Command, HASH_MEGABYTES, LEVELS, LINES, Limits, Setting};

/// How long the engine thinks before it looks for a `stop`.
const SLICE_MS: f64 = 5.0;
const INFO_EVERY: Duration = Duration::from_millis(500);

struct Session {
    player: Player,
    game: Request,
    lines: usize,
    input: Receiver<Result<Command>>,
    /// Commands that came during a search, and wait for its end.
    waiting: VecDeque<Result<Command>>,
}

pub fn uci(args: &PlayerArgs) -> Result<()> {
    let (sender, input) = mpsc::channel();
    thread::spawn(move || {
        lines().try_for_each(|line| sender.send(line.and_then(|line| Command::parse(&line))).ok())
    });
    let (player, game) = (Player::new(args)?, Request::new(Position::default()));
    let mut session = Session { player, game, lines: 1, input, waiting: VecDeque::new() };
    while let Some(command) = session.waiting.pop_front().or_else(|| session.input.recv().ok()) {
        match command {
            Ok(Command::Quit) => break,
            Ok(command) => session.obey(command)?,
            Err(error) => say(&format!("info string error: {error:#}"))?,
        }
    }
    Ok(())
}

impl Session {
    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Uci => introduce()?,
            Command::IsReady => say("readyok")?,
            Command::NewGame => self.player.new_game(),
            Command::Set(Setting::Level(level)) => self.player.level = Level::new(level),
            Command::Set(Setting::MultiPv(lines)) => self.lines = lines,
            Command::Set(Setting::Hash(megabytes)) => {
                self.player.engine.set_hash(megabytes);
                self.player.engine.new_game();
            }
            Command::Set(Setting::Seed(seed)) => self.player.seed = Some(seed),
            Command::Position(game) => self.game = *game,
            Command::Go(limits) => self.go(&limits)?,
            Command::Stop | Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn go(&mut self, limits: &Limits) -> Result<()> {
        self.player.engine.start(&self.request(limits));
        let (mut finished, mut last_info) = (false, Instant::now());
        while !finished || limits.infinite {
            let arrival = if finished {
                self.input.recv().map_err(|_| TryRecvError::Disconnected)
            } else {
                self.input.try_recv()
            };
            match arrival {
                Ok(Ok(Command::IsReady)) if self.waiting.is_empty() => say("readyok")?,
                Ok(command) => self.waiting.push_back(command),
                Err(TryRecvError::Disconnected) if limits.infinite => break,
                Err(_) => finished = self.player.engine.step(SLICE_MS),
            }
            if self.is_stopped() {
                break;
            }
            if last_info.elapsed() > INFO_EVERY || finished && limits.infinite {
                inform(&self.player.engine.report())?;
                last_info = Instant::now();
            }
        }
        let report = self.player.engine.report();
        inform(&report)?;
        say(&format!("bestmove {}", report.best().map_or("(none)".into(), |mv| mv.to_string())))
    }

    /// A `stop` or `quit` that waits behind another `go` is meant for that search.
    fn is_stopped(&self) -> bool {
        let commands = self.waiting.iter().flatten();
        commands
            .take_while(|command| !matches!(command, Command::Go(_)))
            .any(|command| matches!(command, Command::Stop | Command::Quit))
    }

    fn request(&self, limits: &Limits) -> Request {
        let mut request = self.player.request(&self.game);
        let side = request.position().turn().index().min(1);
        request.clock = limits.times[side].map(|left| (left, limits.increments[side]));
        (request.movetime, request.nodes) = (limits.movetime, limits.nodes);
        (request.infinite, request.lines) = (limits.infinite, self.lines);
        if request.level == Some(Level::TOP) && (limits.infinite || self.lines > 1) {
            request.level = None;
        }
        request
    }
}

fn introduce() -> Result<()> {
    say(concat!("id name Quoridor ", env!("CARGO_PKG_VERSION")))?;
    say("id author The Quoridor project's authors")?;
    let seeds = 0..=u64::from(u32::MAX);
    let options = [
        ("Level", 8, LEVELS),
        ("MultiPV", 1, LINES),
        ("Hash", 32, HASH_MEGABYTES),
        ("Seed", 0, seeds),
    ];
    for (name, default, range) in options {
        let (min, max) = range.into_inner();
        say(&format!("option name {name} type spin default {default} min {min} max {max}"))?;
    }
    say("uciok")
}

fn inform(report: &Report) -> Result<()> {
    let Report { nodes, millis, .. } = report;
    let speed = nodes * 1000 / millis.max(&1);
    for (rank, line) in (1..).zip(&report.lines) {
        let (score, moves) = (score(line), crate::moves::joined(&line.moves));
        say(&format!(
            "info multipv {rank} nodes {nodes} nps {speed} time {millis} score {score} pv {moves}"
        ))?;
    }
    Ok(())
}

fn score(line: &Line) -> String {
    match line.proof {
        Some(Proof::Win(plies)) => format!("mate {}", plies.div_ceil(2)),
        Some(Proof::Loss(plies)) => format!("mate -{}", plies / 2),
        Some(Proof::Draw) | None => format!("cp {}", line.lead),
    }
}

fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
