//! Turning stored positions into the trainer's input.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use quoridor::NetworkKind;
use quoridor::training::{Outputs, Sample};

use crate::read_network;

/// Openings come up again and again. Only a position's newest few samples are kept.
const MOST_COPIES: u8 = 3;

type Stored = [u8; Sample::STORED];

#[derive(clap::Args)]
pub struct Args {
    /// Files of positions, newest first
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Follow each sample with this network's outputs, as the engine works them out
    #[arg(long, value_name = "FILE")]
    outputs_of: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut stored = read(&args.files)?;
    let kind_of = |sample: &Sample| NetworkKind::of(sample.position());
    let kind = kind_of(&load(stored.first().context("the files hold no positions")?)?);
    let network = args.outputs_of.as_deref().map(read_network).transpose()?;
    ensure!(network.iter().all(|n| Some(n.kind()) == kind), "the network is for other games");
    let mut outputs = network.map(Outputs::new);
    let mut bytes = Vec::new();
    loop {
        fastrand::shuffle(&mut stored);
        for chunk in stored.chunks(256) {
            bytes.clear();
            for sample in chunk {
                let sample = load(sample)?;
                ensure!(kind_of(&sample) == kind, "the files mix the games of several networks");
                sample.feed(&mut bytes);
                if let Some(outputs) = &mut outputs {
                    bytes.extend(outputs.of(&sample).iter().flat_map(|value| value.to_le_bytes()));
                }
            }
            if io::stdout().write_all(&bytes).is_err() {
                // The trainer has had enough.
                return Ok(());
            }
        }
    }
}

fn load(stored: &Stored) -> Result<Sample> {
    Sample::load(stored).context("a sample is damaged, or of another version")
}

fn read(files: &[PathBuf]) -> Result<Vec<Stored>> {
    let mut copies = HashMap::<[u8; Sample::POSITION], u8>::new();
    let mut stored = Vec::new();
    for file in files {
        let bytes = fs::read(file).with_context(|| file.display().to_string())?;
        for sample in bytes.as_chunks::<{ Sample::STORED }>().0 {
            let count = copies.entry(*sample.first_chunk().context("a short sample")?).or_default();
            if *count < MOST_COPIES {
                *count += 1;
                stored.push(*sample);
            }
        }
    }
    Ok(stored)
}
