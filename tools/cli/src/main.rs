//! The `quoridor` program: reads the command line and hands over to a subcommand.

mod arena;
mod bench;
mod convert;
mod games;
mod lines;
mod moves;
mod player;
mod qtp;
mod review;
mod uci;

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
    /// Read games or positions in any notation, and write them in another form
    Convert(convert::ConvertArgs),
    /// Judge each move of a game
    Review(review::ReviewArgs),
    /// Run the engine, in the shape of the chess protocol UCI
    Uci(player::PlayerArgs),
    /// Run the engine, in the Quoridor Text Protocol
    Qtp(qtp::QtpArgs),
    /// Play engines against each other
    Match(Box<arena::MatchArgs>),
    /// Find the nodes at which each level plays as well as another build's
    Levels(arena::LevelsArgs),
    /// Search fixed positions, and print the nodes and the speed
    Bench(bench::BenchArgs),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Moves(args) => moves::moves(&args),
        Command::Perft(args) => moves::perft(&args),
        Command::Convert(args) => convert::convert(&args),
        Command::Review(args) => review::review(&args),
        Command::Uci(args) => uci::uci(&args),
        Command::Qtp(args) => qtp::qtp(&args),
        Command::Match(args) => arena::play_match(&args),
        Command::Levels(args) => arena::fit_levels(&args),
        Command::Bench(args) => bench::bench(&args),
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
