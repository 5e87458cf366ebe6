//! Reading one line of UCI.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quoridor::{Move, Position, Request};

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

#[derive(Default)]
pub struct Limits {
    pub movetime: Option<u64>,
    pub nodes: Option<u64>,
    /// For player 1 ("white"), and for any other player.
    pub times: [Option<u64>; 2],
    pub increments: [u64; 2],
    pub infinite: bool,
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
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["setoption", "name", name, "value", value] => Self::Set(setting(name, value)?),
            ["setoption", ..] => bail!("expected setoption name NAME value NUMBER"),
            ["position", ref rest @ ..] => Self::Position(Box::new(game(rest)?)),
            ["go", ref rest @ ..] => Self::Go(limits(rest)?),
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

fn limits(words: &[&str]) -> Result<Limits> {
    let mut limits = Limits::default();
    let mut words = words.iter().copied();
    while let Some(name) = words.next() {
        let mut number = || {
            let number: Option<i64> = words.next().and_then(|word| word.parse().ok());
            let number = number.ok_or_else(|| anyhow!("{name} needs a number"))?;
            // A clock that has run over is sent as a negative time, and a move is still wanted.
            ensure!(number >= 0 || matches!(name, "wtime" | "btime"), "{name} cannot be negative");
            Ok(number.max(0) as u64)
        };
        match name {
            "movetime" => limits.movetime = Some(number()?),
            "nodes" => limits.nodes = Some(number()?),
            "wtime" => limits.times[0] = Some(number()?),
            "btime" => limits.times[1] = Some(number()?),
            "winc" => limits.increments[0] = number()?,
            "binc" => limits.increments[1] = number()?,
            "infinite" => limits.infinite = true,
            _ => bail!("unknown limit {}", quoted(name)),
        }
    }
    Ok(limits)
}
