//! Reading one line of UCI.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail};
use quoridor::{Move, Position, Request};

use super::limits::Limits;
use crate::lines::quoted;

pub const LEVELS: RangeInclusive<u64> = 1..=8;
pub const LINES: RangeInclusive<u64> = 1..=134;
pub const HASH_MEGABYTES: RangeInclusive<u64> = 1..=1024;

pub enum Command {
    Uci,
    IsReady,
    NewGame,
    Set(Setting),
    Position(Box<Request>),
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
    Seed(u64),
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = line.split_whitespace().collect();
        Ok(match words[..] {
            [] => Self::Nothing,
            ["uci"] => Self::Uci,
            ["isready"] => Self::IsReady,
            ["ucinewgame"] => Self::NewGame,
            ["ponderhit"] => Self::PonderHit,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["setoption", "name", name, "value", value] => Self::Set(setting(name, value)?),
            ["setoption", ..] => bail!("expected setoption name NAME value NUMBER"),
            ["position", ref rest @ ..] => Self::Position(Box::new(game(rest)?)),
            ["go", ref rest @ ..] => Self::Go(Limits::parse(rest)),
            _ => bail!("unknown command {}", quoted(&line)),
        })
    }
}

fn setting(name: &str, value: &str) -> Result<Setting> {
    let within = |range: RangeInclusive<u64>| {
        let number = value.parse().ok().filter(|number| range.contains(number));
        number.with_context(|| format!("{name} must be from {} to {}", range.start(), range.end()))
    };
    Ok(match name {
        "level" => Setting::Level(within(LEVELS)? as u8),
        "multipv" => Setting::MultiPv(within(LINES)? as usize),
        "hash" => Setting::Hash(within(HASH_MEGABYTES)? as usize),
        "seed" => Setting::Seed(within(0..=u64::MAX)?),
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
