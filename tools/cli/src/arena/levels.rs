//! `quoridor levels`: the nodes at which each level plays as well as the same level of another build.
//!
//! Players' ratings rest on the levels, so a change to the search or a network must not move them.

use std::io::{self, Write};
use std::num::NonZero;

use anyhow::{Context, Result};
use clap::Args;
use quoridor::{Level, NetworkKind, Setup};

use super::score::Score;
use super::{MatchArgs, play};

/// About what twice the nodes are worth. It only sets the size of a step towards the fit.
const ELO_A_DOUBLING: f64 = 150.0;
const MOST_MATCHES: usize = 5;

#[derive(Args)]
pub struct LevelsArgs {
    /// The `quoridor` program whose levels are to be matched
    reference: String,
    /// The levels to fit. The lower ones use no network, and the top one has no limit of nodes
    #[arg(long, num_args = 1.., default_values_t = [4, 5, 6, 7], value_parser = clap::value_parser!(u8).range(4..=7))]
    levels: Vec<u8>,
    /// The games of each match
    #[arg(long, default_value_t = 600)]
    games: usize,
    /// How many games to play at once
    #[arg(long, default_value = "1")]
    jobs: NonZero<u8>,
}

pub fn fit_levels(args: &LevelsArgs) -> Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "| Level | Network | Nodes now | Fitted | With those |\n| --- | --- | --- | --- | --- |"
    )?;
    for &number in &args.levels {
        for kind in NetworkKind::ALL {
            let now = Level::new(number).context("no such level")?.nodes(Some(kind));
            let (nodes, score) = fit(now, |nodes| contest(args, number, kind, nodes))?;
            let (name, elo) = (kind.name(), score.elo());
            writeln!(out, "| {number} | {name} | {now} | {nodes} | {score}, {elo} |")?;
        }
    }
    Ok(())
}

/// Moves the nodes until a match cannot tell the two apart, or as near to that as it gets.
fn fit(mut nodes: u64, mut contest: impl FnMut(u64) -> Result<Score>) -> Result<(u64, Score)> {
    let mut tried: Vec<(u64, Score)> = Vec::new();
    while tried.len() < MOST_MATCHES && tried.iter().all(|&(earlier, _)| earlier != nodes) {
        let score = contest(nodes)?;
        let [least, elo, most] = score.elo_interval();
        if least <= 0.0 && most >= 0.0 {
            return Ok((nodes, score));
        }
        tried.push((nodes, score));
        let scaled = nodes as f64 * (-elo / ELO_A_DOUBLING).clamp(-2.0, 2.0).exp2();
        nodes = if elo < 0.0 { scaled.ceil() } else { scaled.floor().max(1.0) } as u64;
    }
    let gap = |(_, score): &(u64, Score)| score.elo_interval()[1].abs();
    tried.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).context("no match was played")
}

/// From the usual start, since a level's own variety is part of its strength.
fn contest(args: &LevelsArgs, level: u8, kind: NetworkKind, nodes: u64) -> Result<Score> {
    let (size, players) = match kind {
        NetworkKind::Classic => (9, 2),
        NetworkKind::Junior => (7, 2),
        _ => (9, 4),
    };
    let engine = |program: &str| format!("{} uci --level {level}", shell_words::quote(program));
    let own = engine(&std::env::current_exe()?.to_string_lossy());
    let (tally, _) = play(&MatchArgs {
        first: format!("{own} --level-nodes {nodes}"),
        second: engine(&args.reference),
        games: args.games,
        position: Some(Setup::start(size, players)?.position()?),
        jobs: args.jobs,
        adjudicate: true,
        opening: 0,
        seed: 0,
        habits: false,
        movetime: None,
        nodes: None,
        clock: None,
        seat: None,
        sprt: None,
        save: None,
    })?;
    Ok(tally.score)
}

#[cfg(test)]
mod tests {
    use super::super::score::Ending;
    use super::*;

    /// A match of 1,000 games that is even at 400 nodes, with 110 Elo to a doubling.
    fn even_at_400(nodes: u64) -> Result<Score> {
        let wins = 1000.0 / (1.0 + 10_f64.powf(-110.0 * (nodes as f64 / 400.0).log2() / 400.0));
        let mut score = Score::new(2);
        for game in 0..1000 {
            score.add_round(&[if f64::from(game) < wins { Ending::Win } else { Ending::Loss }]);
        }
        Ok(score)
    }

    #[test]
    fn the_fit_comes_from_either_side_and_leaves_what_is_even_alone() {
        for start in [30, 3000] {
            let (nodes, _) = fit(start, even_at_400).unwrap();
            assert!((340..470).contains(&nodes), "{nodes} from {start}");
        }
        assert_eq!(fit(390, even_at_400).unwrap().0, 390);
    }
}
