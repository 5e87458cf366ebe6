//! `cargo xtask`: the project's chores, in the one language that every contributor has installed.

mod archive;
mod live;
mod setup;
mod shell;
mod site;
mod tasks;

use std::process::ExitCode;

use shell::Shell;

const USAGE: &str = "\
Usage: cargo xtask TASK

  serve [ARGS]  Play: runs `trunk serve ARGS`, and the server for live games beside it
  host [ARGS]   Serve the release to the local network: runs `quoridor-server ARGS`
  test          Run every check and test, browsers included
  test quick    Run the checks and tests that start no server and no browser
  build         Write the site to dist/ and the programs to target/release/
  package       Write the server's archive, the npm tarball and a zip of the site to target/package/
  bench         Measure the built site: download, start, frame rate, engine, review and limits; and the server

Each task first installs the tools that it needs and cannot find.";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let shell = &mut Shell::new();
    let outcome = match args[..] {
        ["serve", ref trunk_args @ ..] => tasks::serve(shell, trunk_args),
        ["host", ref server_args @ ..] => tasks::host(shell, server_args),
        ["test"] => tasks::test(shell),
        ["test", "quick"] => tasks::quick_test(shell),
        ["build"] => tasks::build(shell),
        ["package"] => tasks::package(shell),
        ["bench"] => tasks::bench(shell),
        ["trunk-hook"] => site::finish_trunk_build(),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
