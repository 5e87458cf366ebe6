//! Playing games on every core, into one file.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use quoridor::Network;
use quoridor::training::{Sample, SelfPlay};

#[derive(clap::Args)]
pub struct Args {
    network: PathBuf,
    /// The file to fill. One that is partly full is continued
    output: PathBuf,
    #[arg(long)]
    positions: u64,
    /// Playouts a move
    #[arg(long)]
    playouts: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let bytes = fs::read(&args.network).with_context(|| args.network.display().to_string())?;
    let network = Arc::new(Network::from_bytes(&bytes)?);
    let file = File::options().create(true).append(true).open(&args.output)?;
    let stored = file.metadata()?.len() / Sample::STORED as u64;
    file.set_len(stored * Sample::STORED as u64)?;
    let file = Mutex::new(file);
    let progress = ProgressBar::new(args.positions).with_position(stored);

    let play = || -> Result<()> {
        let mut player = SelfPlay::new(network.clone(), args.playouts, fastrand::u64(..));
        while progress.position() < args.positions {
            let (samples, mut bytes) = (player.game(), Vec::new());
            samples.iter().for_each(|sample| sample.store(&mut bytes));
            file.lock().expect("no writer panics").write_all(&bytes)?;
            progress.inc(samples.len() as u64);
        }
        Ok(())
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| {
        let players: Vec<_> = (0..cores).map(|_| scope.spawn(play)).collect();
        players.into_iter().try_for_each(|player| player.join().expect("no player panics"))
    })?;
    progress.finish_and_clear();
    Ok(())
}
