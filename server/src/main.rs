//! `quoridor-server`: referees live games, and serves the site. docs/server.md is its manual.
//!
//! A request goes from `http` to `games`, which loads its `live_game` from the `store`, lets the
//! game decide, saves it and tells the game's sockets.

mod allowance;
mod games;
mod http;
mod limits;
mod live_game;
mod log;
mod network;
mod options;
mod refusal;
mod secrets;
mod store;
mod visitors;

use std::process::ExitCode;
use std::{future, io, thread};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::sync::oneshot;

use games::{Games, Queue};
use options::Options;
use store::Store;
use visitors::Visitors;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match &options.backup {
        Some(copy) => store::back_up(&options.data, copy)
            .with_context(|| format!("cannot back up {}", options.data.display())),
        None => serve(&options).await,
    };
    outcome.inspect_err(log::fault).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

async fn serve(options: &Options) -> Result<()> {
    let site = options.site()?;
    let listener = http::listen(options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let store = Store::open(&options.data)
        .with_context(|| format!("cannot use the database {}", options.data.display()))?;
    let visitors = Visitors::new(options.limits);
    let (queue, games_thread) = Queue::open(Games::new(store, visitors.clone(), options)?);
    let listening = listener.local_addr()?;
    let stop = stop_signal(options.until_input_ends)?;
    // Whoever started the server may have read all that they wanted.
    let _ = network::announce(listening, site.is_some(), options.qr);

    let app = http::App::new(options, listening, queue.clone(), visitors);
    tokio::select! {
        () = http::serve(listener, app, site) => {}
        () = stop => {}
    }
    // Nothing would be lost without this, but it leaves the database as one file.
    queue.close();
    games_thread.join().ok().context("the games' thread failed")
}

fn stop_signal(when_input_ends: bool) -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let input_ends = async move {
        if !when_input_ends {
            return future::pending().await;
        }
        let (ended, wait) = oneshot::channel();
        thread::spawn(|| ended.send(io::copy(&mut io::stdin(), &mut io::sink())));
        let _ = wait.await;
    };
    Ok(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
            () = input_ends => {}
        }
    })
}
