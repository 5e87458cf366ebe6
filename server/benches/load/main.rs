//! The real server under load, on loopback: `cargo bench -p quoridor-server -- [CASE]...`
//!
//! docs/figures.md describes the cases. It reads `/proc`, so it needs Linux.

mod client;
mod people;
#[path = "../../tests/live/postgresql.rs"]
mod postgresql;
mod server;

use std::net::SocketAddr;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::json;
use tokio::time::{Instant, sleep};

use client::{Device, text};
use people::{BETWEEN_MOVES, Game, Timing};
use server::Server;

const CASES: [&str; 5] = ["crowd", "failover", "watchers", "archive", "tournament"];

fn main() -> Result<()> {
    let asked = Vec::from_iter(env::args().filter(|arg| CASES.contains(&&**arg)));
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = runtime()?;
    let mut missed = Vec::new();
    for case in
        CASES.into_iter().filter(|case| asked.is_empty() || asked.iter().any(|one| one == case))
    {
        println!("{case}, with the machine's load at {:.4}:", fs::read_to_string("/proc/loadavg")?);
        let is_met = match case {
            "crowd" => runtime.block_on(crowd()),
            "failover" => runtime
                .block_on(failover(postgresql::new_database().context("it needs PostgreSQL")?)),
            "watchers" => runtime.block_on(watchers()),
            "archive" => runtime.block_on(archive()),
            _ => runtime.block_on(tournament()),
        };
        missed.extend((!is_met?).then_some(case));
    }
    ensure!(missed.is_empty(), "over the budget: {}", missed.join(", "));
    Ok(())
}

fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()
}

/// Prints a line, and returns the median, the 99th percentile and the slowest, in milliseconds.
fn report(what: &str, delays: impl IntoIterator<Item = Duration>) -> [f64; 3] {
    let mut delays = Vec::from_iter(delays);
    delays.sort();
    let [median, p99, slowest] = [50, 99, 100]
        .map(|share| delays[(delays.len() * share).div_ceil(100) - 1].as_secs_f64() * 1e3);
    println!(
        "  {} {what}: median {median:.2} ms, 99th percentile {p99:.1} ms, slowest {slowest:.1} ms",
        delays.len()
    );
    [median, p99, slowest]
}

async fn set_up<T>(count: u64, one: impl AsyncFn(u64) -> Result<T>) -> Result<Vec<T>> {
    stream::iter(0..count).map(|seed| one(seed)).buffer_unordered(32).try_collect().await
}

/// Everyone stays connected until the last has finished.
async fn finish(
    playing: Vec<impl Future<Output = Result<(Game, Vec<Timing>)>> + Send + 'static>,
) -> Result<(Vec<Game>, Vec<Timing>)> {
    let played = try_join_all(playing.into_iter().map(tokio::spawn))
        .await?
        .into_iter()
        .collect::<Result<Vec<_>>>()?;
    let (games, timings): (_, Vec<_>) = played.into_iter().unzip();
    Ok((games, timings.concat()))
}

async fn play(games: Vec<Game>, moves: u32) -> Result<(Vec<Game>, Vec<Timing>)> {
    let start = Instant::now();
    finish(games.into_iter().map(|game| game.time_moves(start, moves)).collect()).await
}

async fn games_on(servers: &[SocketAddr], count: u64) -> Result<Vec<Game>> {
    set_up(count, async |seed| Game::set_up(servers, seed, None).await).await
}

async fn crowd() -> Result<bool> {
    const MOVES: u32 = 8;
    let server = Server::start(&[])?;
    let at = &[server.address];
    let games = games_on(at, 5000).await?;
    let duels = set_up(200, async |seed| Game::set_up(at, seed, Some(1 + seed % 8)).await).await?;
    let seekers = set_up(1000, async |_| {
        let mut player = Device::of_player(at).await?;
        player.listen_as_player().await.map(|()| player)
    });
    let (seekers, start) = (seekers.await?, Instant::now());
    let seeking = seekers
        .into_iter()
        .map(|player| tokio::spawn(people::seek(player, start + BETWEEN_MOVES * MOVES)));
    let answering = finish(duels.into_iter().map(|game| game.time_answers(start, MOVES)).collect());
    let (pairings, moves, answers) =
        tokio::join!(try_join_all(seeking), play(games, MOVES), answering);
    let [_, p99, _] = report("moves", moves?.1.into_iter().map(|(_, delay)| delay));
    report("answers of computers", answers?.1.into_iter().map(|(_, delay)| delay));
    let (pairings, megabytes) =
        (pairings?.into_iter().sum::<Result<usize>>()?, server.peak_megabytes()?);
    println!("  {pairings} times a seeker was given a game; peak memory {megabytes:.0} MB");
    Ok(p99 < 50.0 && megabytes < 300.0)
}

async fn failover(data: String) -> Result<bool> {
    let [doomed, survivor] =
        [Server::start(&["--data", &data])?, Server::start(&["--data", &data])?];
    let games = games_on(&[doomed.address, survivor.address], 2000).await?;
    let kill = async {
        sleep(BETWEEN_MOVES * 4).await;
        drop(doomed);
        Instant::now()
    };
    let (played, killed) = tokio::join!(play(games, 8), kill);
    let (before, after): (Vec<_>, Vec<_>) =
        played?.1.into_iter().partition(|&(sent, delay)| sent + delay < killed);
    let [_, p99, _] = report("moves before the kill", before.into_iter().map(|(_, delay)| delay));
    let slow = after.iter().filter(|(_, delay)| *delay > Duration::from_millis(100));
    let settled = slow.map(|&(sent, delay)| sent + delay - killed).max().unwrap_or_default();
    let [_, _, slowest] = report("moves after it", after.into_iter().map(|(_, delay)| delay));
    println!(
        "  none was lost, and the last that took over 100 ms arrived {settled:.1?} after the kill"
    );
    Ok(p99 < 100.0 && slowest < 5000.0)
}

async fn watchers() -> Result<bool> {
    let server = Server::start(&[])?;
    let at = &[server.address];
    let (mut long, others) = (Game::set_up(at, 0, None).await?, games_on(at, 1000).await?);
    while long.ply < 2000 {
        long.make_move().await?;
    }
    // On a thread of their own, or they would hold up the other devices of this benchmark.
    let (address, path) = (server.address, long.path.clone());
    let arrive = tokio::task::spawn_blocking(move || {
        runtime()?.block_on(async {
            sleep(BETWEEN_MOVES / 2).await;
            let start = Instant::now();
            let watch = async |_| {
                let mut watcher = Device::new(&[address]);
                watcher.send(&format!("GET {path}"), "").await?;
                watcher.listen(&format!("{path}/socket"), |_| ()).await.map(|()| watcher)
            };
            let gallery = try_join_all((0..500).map(watch)).await?;
            let end = Instant::now();
            sleep(BETWEEN_MOVES / 2).await;
            anyhow::Ok((gallery.len(), start, end))
        })
    });
    let (played, arrived) = tokio::join!(play(others, 1), arrive);
    let (gallery, start, end) = arrived??;
    println!("  {gallery} watchers had arrived after {:.0?}", end - start);
    let meanwhile = played?
        .1
        .into_iter()
        .filter(|&(sent, delay)| sent + delay > start && sent < end + (end - start));
    Ok(report("moves of other games meanwhile", meanwhile.map(|(_, delay)| delay))[2] < 50.0)
}

/// One player has a hundred of the finished games, and the others have twenty each.
async fn archive() -> Result<bool> {
    let mut servers = Vec::new();
    for games in [100_000, 1_000_000] {
        let server = Server::start(&[])?;
        let mut player = Device::of_player(&[server.address]).await?;
        let db = rusqlite::Connection::open(server.database())?;
        let fill = include_str!("archive.sql").replace("GAMES", &games.to_string());
        db.execute_batch(&fill)?;
        // A server that has been locked out says so, and needs a moment.
        sleep(Duration::from_secs(3)).await;
        for _ in 0..10 {
            let code = text(&player.post("/api/games", json!({})).await?["code"])?;
            player
                .post(&format!("/api/games/{code}/players"), json!({ "token": player.token }))
                .await?;
        }
        servers.push((server, player));
    }
    let mut is_met = true;
    for route in ["players/me", "players/me/results", "ratings"] {
        let mut delays = [Vec::new(), Vec::new()];
        for _ in 0..300 {
            for ((_, player), delays) in servers.iter_mut().zip(&mut delays) {
                let sent = Instant::now();
                ensure!(
                    player.send(&format!("GET /api/{route}"), "").await?.len() > 1000,
                    "{route} is empty"
                );
                delays.push(sent.elapsed());
            }
        }
        let [few, many] = delays;
        let few = report(&format!("times {route} with 100,000 games"), few)[0];
        is_met &= report(&format!("times {route} with a million"), many)[0] <= 2.0 * few;
    }
    Ok(is_met)
}

async fn tournament() -> Result<bool> {
    let server = Server::start(&[])?;
    let mut host = Device::new(&[server.address]);
    let made = host.post("/api/tournaments", json!({})).await?;
    host.token = text(&made["token"])?;
    let path = format!("/api/tournaments/{}", text(&made["code"])?);
    for number in 0..200 {
        host.post(&format!("{path}/players"), json!({ "name": format!("Child {number}") })).await?;
    }
    let mut delays = Vec::new();
    for _ in 0..9 {
        let sent = Instant::now();
        let round =
            host.post(&format!("{path}/actions"), json!({ "action": "start-round" })).await?;
        delays.push(sent.elapsed());
        for game in round["games"].as_array().context("no games")? {
            let winner = &game["players"][fastrand::usize(..2)];
            host.post(
                &format!("{path}/actions"),
                json!({ "action": "decide", "game": game["code"], "winner": winner }),
            )
            .await?;
        }
    }
    Ok(report("rounds of 200 players started", delays)[2] < 1000.0)
}
