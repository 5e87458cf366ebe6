//! The limits of a `go` command.

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use quoridor::{Move, Position, Request};

use crate::lines::quoted;

/// The search has no fixed depth, so each step of `depth` doubles its nodes instead.
const NODES_AT_DEPTH_0: u64 = 32;
const DEEPEST: u64 = 15;
/// Kept back from a clock, for the move to reach whoever keeps it.
const CLOCK_RESERVE_MS: u64 = 30;

#[derive(Default)]
pub struct Limits {
    movetime: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
    /// For player 1 ("white"), and for any other player.
    times: [Option<u64>; 2],
    increments: [u64; 2],
    moves_to_go: Option<u64>,
    infinite: bool,
    /// The other limits count only from a `ponderhit` on.
    pub ponder: bool,
    /// The moves to choose from, if not all.
    pub moves: Vec<Move>,
    /// What could not be used, and was left out.
    pub faults: Vec<Error>,
}

impl Limits {
    pub fn parse(mut words: &[&str]) -> Self {
        let mut limits = Self::default();
        while let Some((&name, rest)) = words.split_first() {
            let is_value = |word: &&&str| match name {
                "searchmoves" => word.parse::<Move>().is_ok(),
                _ => !word.starts_with(char::is_alphabetic),
            };
            let values;
            (values, words) = rest.split_at(rest.iter().take_while(is_value).count());
            if let Err(fault) = limits.set(name, values) {
                limits.faults.push(fault);
            }
        }
        limits
    }

    fn set(&mut self, name: &str, values: &[&str]) -> Result<()> {
        let number = || {
            let number: Option<i64> = values.first().and_then(|word| word.parse().ok());
            let number = number.with_context(|| format!("{name} needs a number"))?;
            // A clock that has run over is sent as a negative time, and a move is still wanted.
            ensure!(number >= 0 || matches!(name, "wtime" | "btime"), "{name} cannot be negative");
            Ok(number.max(0) as u64)
        };
        match name {
            "movetime" => self.movetime = Some(number()?),
            "nodes" => self.nodes = Some(number()?),
            "depth" => self.depth = Some(number()?),
            "mate" => self.depth = Some(2 * number()?),
            "wtime" => self.times[0] = Some(number()?),
            "btime" => self.times[1] = Some(number()?),
            "winc" => self.increments[0] = number()?,
            "binc" => self.increments[1] = number()?,
            "movestogo" => self.moves_to_go = Some(number()?).filter(|&moves| moves > 0),
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            "searchmoves" => self.moves.extend(values.iter().flat_map(|word| word.parse::<Move>())),
            _ => bail!("unknown limit {}", quoted(name)),
        }
        Ok(())
    }

    pub fn keep_legal_moves(&mut self, position: &Position) {
        let legal = position.legal_moves();
        let illegal = self.moves.extract_if(.., |mv| !legal.contains(mv));
        self.faults.extend(illegal.map(|mv| anyhow!("searchmoves: {mv} is not a legal move")));
    }

    /// Whether the answer must wait for a command.
    pub const fn is_endless(&self) -> bool {
        self.infinite || self.ponder
    }

    pub fn apply(&self, request: &mut Request) {
        request.infinite = self.is_endless();
        if self.ponder {
            return;
        }
        let side = request.position().turn().index().min(1);
        let clock = self.times[side].map(|left| (left, self.increments[side]));
        let share = clock.zip(self.moves_to_go).map(|((left, increment), moves)| {
            let usable = left.saturating_sub(CLOCK_RESERVE_MS);
            (usable / (moves + 1) + increment).min(usable / 2)
        });
        let for_depth = self.depth.map(|depth| NODES_AT_DEPTH_0 << depth.min(DEEPEST));
        request.clock = clock.filter(|_| share.is_none());
        request.movetime = self.movetime.into_iter().chain(share).min();
        request.nodes = self.nodes.into_iter().chain(for_depth).min();
    }
}
