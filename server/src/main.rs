//! `quoridor-server`: referees live games and tournaments, and serves the site. docs/server.md is its manual.
//!
//! A request goes from `http` to a worker in `work`, which runs it as one transaction of the `database`.
//! What it does there is up to `games`, `players`, `seeks`, `tournaments` or `owner`.

mod allowance;
mod app;
mod calendar;
mod database;
mod games;
mod http;
mod limits;
mod live_game;
mod log;
mod names;
mod network;
mod options;
mod owner;
mod players;
mod refusal;
mod secrets;
mod seeks;
mod tournaments;
mod visitors;
mod welcome;
mod work;

use std::process::ExitCode;
use std::{future, io, thread};

use anyhow::{Context, Result};
use clap::Parser;
use tokio::sync::oneshot;

use app::App;
use database::{Opened, copies};
use options::Options;
use work::{Computers, Queue};

fn main() -> ExitCode {
    run(Options::parse()).inspect_err(log::fault).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(options: Options) -> Result<()> {
    let (data, task) = (&options.data, &options.task);
    if let Some(copy) = &task.backup {
        options.require_outside_site(copy)?;
        copies::back_up(data, copy).with_context(|| format!("cannot back up {data}"))?;
    } else if let Some(backup) = &task.restore {
        let kept = copies::restore(data, backup)
            .with_context(|| format!("cannot restore {} to {data}", backup.display()))?;
        println!("Restored {data}.");
        kept.inspect(|kept| println!("What it held before is in {}.", kept.display()));
    } else if let Some(file) = &task.import {
        copies::import(data, file).with_context(|| format!("cannot import {}", file.display()))?;
        println!("Added {} to {data}.", file.display());
    } else if task.owner {
        let secret = data.visit().and_then(|mut db| owner::new_secret(&mut *db));
        println!("{}", secret.with_context(|| format!("cannot use the database {data}"))?);
        eprintln!(
            "That is the owner's secret, in the place of any earlier one. Give it at the site's #owner page."
        );
    } else {
        serve(options)?;
    }
    Ok(())
}

fn serve(options: Options) -> Result<()> {
    let (site, address) = (options.site()?, options.address());
    let has_site = !matches!(site, http::Site::None);
    let runtime = tokio::runtime::Runtime::new()?;
    let listener = runtime.block_on(async { http::listen(address) });
    let listener = listener.with_context(|| {
        format!("cannot listen on {address}; is a server running there already?")
    })?;
    let opened =
        options.data.open().with_context(|| format!("cannot use the database {}", options.data));
    let Opened { mut connections, is_new } = opened?;
    let lately = if options.offers_network() {
        network::remembered(&mut *connections[0])?
    } else {
        Vec::new()
    };
    let (queue, lanes) = Queue::new(connections.len());
    let app = App::new(options, queue, &mut *connections[0])?;
    let workers = Queue::start(&app, lanes, connections);
    Computers::start(&app);
    work::hear_others(&app);

    runtime.block_on(async {
        let stop = stop_signal(app.options.until_input_ends)?;
        let door = http::door(app.clone(), site);
        door.open(listener)?;
        for ip in lately {
            door.open(http::listen((ip, address.port()).into())?)?;
        }
        // Whoever started the server may have read all that they wanted.
        let _ = welcome::greet(&app.options, &door.addresses(), has_site, is_new);
        stop.await;
        io::Result::Ok(())
    })?;
    // Nothing would be lost without this, but it leaves the database as one file.
    app.queue.close();
    workers.into_iter().try_for_each(|worker| worker.join().ok().context("a worker failed"))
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
