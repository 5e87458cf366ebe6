//! Playing games on every core, into one file.

use std::fs::File;
use std::io::Write;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use quoridor::NetworkKind;
use quoridor::training::{Sample, SelfPlay, teacher_game};

use crate::{read_network, studies};

#[derive(clap::Args)]
pub struct Args {
    /// The games to play: classic, junior or multiplayer
    #[arg(value_parser = kind)]
    kind: NetworkKind,
    /// The file to fill. One that is partly full is continued
    output: PathBuf,
    /// Who plays [default: the alpha-beta search, for a new network to imitate]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[arg(long)]
    positions: u64,
    /// Playouts a move
    #[arg(long, default_value_t = 320)]
    playouts: u32,
    /// The share of games in which a script holds one seat
    #[arg(long, value_name = "SHARE", default_value_t = 0.0)]
    exploiters: f32,
    /// Games that `quoridor match --save` wrote. Some games start within those that a script did not lose
    #[arg(long, value_name = "FILE")]
    study: Option<PathBuf>,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn kind(name: &str) -> Result<NetworkKind> {
    NetworkKind::ALL.into_iter().find(|kind| kind.name() == name).context("no such network")
}

pub fn run(args: &Args) -> Result<()> {
    let network = args.network.as_deref().map(read_network).transpose()?.map(Arc::new);
    let fits = network.as_ref().is_none_or(|network| network.kind() == args.kind);
    ensure!(fits, "the network is not a {} one", args.kind.name());
    let studies = args.study.as_deref().map(studies::read).transpose()?.unwrap_or_default();

    let file = File::options().create(true).append(true).open(&args.output)?;
    let stored = file.metadata()?.len() / Sample::STORED as u64;
    file.set_len(stored * Sample::STORED as u64)?;
    let file = Mutex::new(file);
    let progress = ProgressBar::new(args.positions).with_position(stored);

    let play = || -> Result<()> {
        let mut player = network.clone().map(|network| {
            let mut player = SelfPlay::new(network, args.playouts, fastrand::u64(..));
            (player.exploiter_share, player.studies) = (args.exploiters, studies.clone());
            player
        });
        while progress.position() < args.positions {
            let samples = match &mut player {
                Some(player) => player.game(),
                None => teacher_game(args.kind, fastrand::u64(..)),
            };
            let mut bytes = Vec::new();
            samples.iter().for_each(|sample| sample.store(&mut bytes));
            file.lock().expect("no writer panics").write_all(&bytes)?;
            progress.inc(samples.len() as u64);
        }
        Ok(())
    };
    let threads = args.threads.map_or_else(thread::available_parallelism, Ok)?.get();
    thread::scope(|scope| {
        let players: Vec<_> = (0..threads).map(|_| scope.spawn(play)).collect();
        players.into_iter().try_for_each(|player| player.join().expect("no player panics"))
    })?;
    progress.finish_and_clear();
    Ok(())
}
