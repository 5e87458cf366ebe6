//! Reading one line of UCI.

use std::num::NonZero;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use quoridor::{Move, Position, Request};

use super::limits::Limits;
use crate::lines::quoted;

pub const LEVELS: RangeInclusive<u64> = 1..=8;
pub const LINES: RangeInclusive<u64> = 1..=134;
pub const HASH_MEGABYTES: RangeInclusive<u64> = 1..=1024;
pub const THREADS: RangeInclusive<u64> = 1..=64;
/// The default of `Seed`. A program that sets every option to its default must still get new games.
pub const NO_SEED: &str = "-1";

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    /// An error too replaces the game, so that no later answer is for the one before.
    Position(Result<Box<Request>>),
    Go(Limits),
    PonderHit,
    Stop,
    Quit,
    Nothing,
}

pub enum Setting {
    Level(u8),
    MultiPv(usize),
    Hash(usize),
    Threads(NonZero<usize>),
    Ponder(bool),
    /// Without one, games vary.
    Seed(Option<u64>),
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        // As the protocol asks, unknown words before a command are passed over.
        match (0..words.len()).find_map(|start| Self::starting(&words[start..])) {
            None if words.is_empty() => Ok(Self::Nothing),
            None => bail!("unknown command {}", quoted(&line)),
            Some(command) => command,
        }
    }

    /// The command that the first word names, if it does.
    fn starting(words: &[&str]) -> Option<Result<Self>> {
        Some(Ok(match words {
            ["uci", ..] => Self::Uci,
            ["isready", ..] => Self::IsReady,
            ["ucinewgame", ..] => Self::NewGame,
            ["ponderhit", ..] => Self::PonderHit,
            ["stop", ..] => Self::Stop,
            ["quit", ..] => Self::Quit,
            // There is nothing more to tell, and nothing to register.
            ["debug" | "register", ..] => Self::Nothing,
            ["setoption", rest @ ..] => return Some(setting(rest).map(Self::Set)),
            ["position", rest @ ..] => Self::Position(game(rest).map(Box::new)),
            ["go", rest @ ..] => Self::Go(Limits::parse(rest)),
            _ => return None,
        }))
    }
}

fn setting(words: &[&str]) -> Result<Setting> {
    let &["name", name, "value", value] = words else {
        bail!("expected setoption name NAME value VALUE")
    };
    let within = |range: RangeInclusive<u64>| {
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| format!("{name} must be from {} to {}", range.start(), range.end()))
    };
    Ok(match name {
        "level" => Setting::Level(within(LEVELS)? as u8),
        "multipv" => Setting::MultiPv(within(LINES)? as usize),
        "hash" => Setting::Hash(within(HASH_MEGABYTES)? as usize),
        "threads" => Setting::Threads((within(THREADS)? as usize).try_into()?),
        "ponder" => Setting::Ponder(value.parse().ok().context("ponder must be true or false")?),
        "seed" if value == NO_SEED => Setting::Seed(None),
        "seed" => Setting::Seed(Some(within(0..=u64::MAX)?)),
        _ => bail!("unknown option {}", quoted(name)),
    })
}

fn game(words: &[&str]) -> Result<Request> {
    let (start, moves) = words.split_at(words.iter().take_while(|&&word| word != "moves").count());
    let mut game = Request::new(match start {
        ["startpos"] => Position::default(),
        ["fen", fields @ ..] => fields.join(" ").parse()?,
        _ => bail!("expected position startpos or position fen POSITION"),
    });
    for (number, word) in moves.iter().enumerate().skip(1) {
        let mut play = || -> Result<()> { Ok(game.play(word.parse::<Move>()?)?) };
        play().with_context(|| format!("move {number}, {}", quoted(word)))?;
    }
    Ok(game)
}
