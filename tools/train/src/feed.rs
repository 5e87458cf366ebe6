//! Turning stored positions into the trainer's input.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use quoridor::training::Sample;

/// Openings come up again and again. Only a position's newest few samples are kept.
const MOST_COPIES: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Files of positions, newest first
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut stored = read(&args.files)?;
    ensure!(!stored.is_empty(), "the files hold no positions");
    let mut bytes = Vec::new();
    loop {
        fastrand::shuffle(&mut stored);
        for chunk in stored.chunks(256) {
            bytes.clear();
            let samples = chunk.iter().filter_map(|sample| Sample::load(sample, fastrand::bool()));
            samples.for_each(|sample| sample.feed(&mut bytes));
            if io::stdout().write_all(&bytes).is_err() {
                // The trainer has had enough.
                return Ok(());
            }
        }
    }
}

fn read(files: &[PathBuf]) -> Result<Vec<[u8; Sample::STORED]>> {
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
