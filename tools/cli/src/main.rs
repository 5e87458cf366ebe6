//! The `quoridor` program: reads the command line and hands over to a subcommand.

mod convert;
mod moves;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Quoridor on the command line
#[derive(Parser)]
#[command(name = "quoridor", version)]
enum Command {
    /// Print the legal moves of a position
    Moves(moves::MovesArgs),
    /// Count the move sequences of a given length
    Perft(moves::PerftArgs),
    /// Read a game or position in any notation, and write it in another form
    Convert(convert::ConvertArgs),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Moves(args) => moves::moves(&args),
        Command::Perft(args) => moves::perft(&args),
        Command::Convert(args) => convert::convert(&args),
    };
    match outcome {
        Err(error) if !reader_has_left(&error) => {
            eprintln!("quoridor: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// As with `quoridor moves - | head`, which is no failure.
fn reader_has_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
