//! `quoridor uci`: the engine, in the shape of the chess protocol.

mod command;
mod inbox;
mod limits;

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Error, Result, anyhow};
use quoridor::{Level, Line, Position, Proof, Report, Request};

use crate::player::{Player, PlayerArgs};
use command::{Command, HASH_MEGABYTES, LEVELS, LINES, NO_SEED, Setting, THREADS};
use inbox::{Inbox, News};
use limits::Limits;

/// How long the engine thinks before it looks for a `stop`.
const SLICE_MS: f64 = 5.0;
const INFO_EVERY: Duration = Duration::from_millis(500);
/// What a search needs beside its table.
const SPARE_MEGABYTES: usize = 32;

struct Session {
    player: Player,
    /// `None` after a position was refused.
    game: Option<Request>,
    lines: usize,
    /// Whether `bestmove` names the reply to ponder on.
    ponders: bool,
    inbox: Inbox,
}

pub fn uci(args: &PlayerArgs) -> Result<()> {
    let (player, game) = (Player::new(args)?, Some(Request::new(Position::default())));
    let mut session = Session { player, game, lines: 1, ponders: false, inbox: Inbox::new() };
    while let Some(command) = session.inbox.next() {
        match command {
            Ok(Command::Quit) => break,
            Ok(command) => session.obey(command)?,
            Err(error) => complain(&error)?,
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
            Command::Set(Setting::Hash(megabytes)) => self.set_hash(megabytes)?,
            Command::Set(Setting::Seed(seed)) => self.player.seed = seed,
            Command::Set(Setting::Ponder(ponders)) => self.ponders = ponders,
            Command::Set(Setting::Threads(threads)) => {
                self.player.engine.set_threads(threads);
                self.player.engine.new_game();
            }
            Command::Position(Ok(game)) => self.game = Some(*game),
            Command::Position(Err(error)) => {
                self.game = None;
                complain(&error)?;
            }
            Command::Go(limits) => self.go(limits)?,
            Command::PonderHit | Command::Stop | Command::Quit | Command::Nothing => {}
        }
        Ok(())
    }

    fn set_hash(&mut self, megabytes: usize) -> Result<()> {
        // The engine would abort without the memory, so see first that it can be had.
        let mut trial = Vec::<u8>::new();
        if trial.try_reserve_exact((megabytes + SPARE_MEGABYTES) << 20).is_err() {
            return complain(&anyhow!("there is no room for a hash of {megabytes} MB"));
        }
        drop(black_box(trial));
        self.player.engine.set_hash(megabytes);
        self.player.engine.new_game();
        Ok(())
    }

    /// Every `go` gets a `bestmove`, whatever is wrong with it, or its sender would wait for ever.
    fn go(&mut self, mut limits: Limits) -> Result<()> {
        let Some(game) = self.game.clone() else {
            complain(&anyhow!("there is no position, since the last one was refused"))?;
            return say("bestmove (none)");
        };
        limits.keep_legal_moves(game.position());
        limits.faults.iter().try_for_each(complain)?;
        while self.think(&game, &limits)? == Some(News::PonderHit) {
            limits.ponder = false;
        }
        let report = self.report(&limits);
        inform(&report)?;
        match report.lines.first().map_or(&[][..], |line| &line.moves) {
            [] => say("bestmove (none)"),
            [best, reply, ..] if self.ponders => say(&format!("bestmove {best} ponder {reply}")),
            [best, ..] => say(&format!("bestmove {best}")),
        }
    }

    /// Searches until the limits are reached, or until the news that it returns.
    fn think(&mut self, game: &Request, limits: &Limits) -> Result<Option<News>> {
        self.player.engine.start(&self.request(game, limits));
        let (mut finished, mut last_info) = (false, Instant::now());
        while !finished || limits.is_endless() {
            match self.inbox.news(finished) {
                Some(News::IsReady) => say("readyok")?,
                news @ Some(News::Stop) => return Ok(news),
                news @ Some(News::PonderHit) if limits.ponder => return Ok(news),
                news @ Some(News::InputEnded) if limits.is_endless() => return Ok(news),
                Some(News::PonderHit) => {}
                Some(News::InputEnded) | None => {
                    finished = self.player.engine.step(SLICE_MS);
                    if last_info.elapsed() > INFO_EVERY || finished && limits.is_endless() {
                        inform(&self.report(limits))?;
                        last_info = Instant::now();
                    }
                }
            }
        }
        Ok(None)
    }

    fn request(&self, game: &Request, limits: &Limits) -> Request {
        let mut request = self.player.request(game);
        limits.apply(&mut request);
        request.lines = self.lines;
        if !limits.moves.is_empty() {
            // The engine rates every move, and the others are then struck out.
            (request.lines, request.level) = (*LINES.end() as usize, None);
        }
        if request.level == Some(Level::TOP) && (request.infinite || self.lines > 1) {
            request.level = None;
        }
        request
    }

    fn report(&self, limits: &Limits) -> Report {
        let mut report = self.player.engine.report();
        if !limits.moves.is_empty() {
            report.lines.retain(|line| limits.moves.contains(&line.moves[0]));
            report.lines.truncate(self.lines);
        }
        report
    }
}

fn introduce() -> Result<()> {
    say(concat!("id name Quoridor ", env!("CARGO_PKG_VERSION")))?;
    say("id author The Quoridor project's authors")?;
    let options = [
        ("Level", 8, LEVELS),
        ("MultiPV", 1, LINES),
        ("Hash", 32, HASH_MEGABYTES),
        ("Threads", 1, THREADS),
    ];
    for (name, default, range) in options {
        let (min, max) = range.into_inner();
        say(&format!("option name {name} type spin default {default} min {min} max {max}"))?;
    }
    say(&format!("option name Seed type spin default {NO_SEED} min {NO_SEED} max {}", i32::MAX))?;
    say("option name Ponder type check default false")?;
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

fn complain(error: &Error) -> Result<()> {
    say(&format!("info string error: {error:#}"))
}

fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}
