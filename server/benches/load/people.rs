//! What the devices do: play one another, play the computer, and look for rivals.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use quoridor::{Move, Position};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::client::{Device, text};

pub const BETWEEN_MOVES: Duration = Duration::from_secs(5);
/// Games are timed from a random move up to this one, since each update holds the whole game.
const LATEST_START: usize = 40;
const GIVING_UP: Duration = Duration::from_secs(60);

/// When a move was sent, and how long it took to reach the other player's socket.
pub type Timing = (Instant, Duration);

pub struct Game {
    pub path: String,
    players: Vec<Device>,
    /// For each player, when their socket learnt of how many moves.
    heard: Vec<mpsc::UnboundedReceiver<(usize, Instant)>>,
    position: Position,
    pub ply: usize,
    random: fastrand::Rng,
}

impl Game {
    /// Each of its people is a player with a socket on the game, and the first has their own socket too.
    /// With both for everyone, the crowd would need more open files than systems usually allow.
    pub async fn set_up(servers: &[SocketAddr], seed: u64, level: Option<u64>) -> Result<Self> {
        let rival = level.map_or("human".to_owned(), |level| format!("ai:{level}"));
        let setup = json!({ "clock": "60+5", "seats": ["human", rival] });
        let path = format!(
            "/api/games/{}",
            text(&Device::new(servers).post("/api/games", setup).await?["code"])?
        );
        let (position, random) = (Position::default(), fastrand::Rng::with_seed(seed));
        let mut game =
            Self { path, players: Vec::new(), heard: Vec::new(), position, ply: 0, random };
        for _ in 0..if level.is_some() { 1 } else { 2 } {
            let mut player = Device::of_player(servers).await?;
            player
                .post(&format!("{}/players", game.path), json!({ "token": player.token }))
                .await?;
            game.players.push(player);
        }
        for _ in 0..if level.is_some() { 0 } else { game.random.usize(..=LATEST_START) } {
            game.make_move().await?;
        }
        for player in &mut game.players {
            #[derive(Deserialize)]
            struct Update {
                history: Vec<IgnoredAny>,
            }
            let (hear, heard) = mpsc::unbounded_channel();
            let note = move |text: &str| {
                let _ = serde_json::from_str(text)
                    .map(|Update { history }| hear.send((history.len(), Instant::now())));
            };
            player.hang_up();
            if game.heard.is_empty() {
                player.listen_as_player().await?;
            }
            player.listen(&format!("{}/socket", game.path), note).await?;
            game.heard.push(heard);
        }
        Ok(game)
    }

    /// A random legal move that does not end the game. The server refuses it if it has lost an earlier one.
    pub async fn make_move(&mut self) -> Result<()> {
        let (before, mut moves) = (self.position, self.position.legal_moves());
        moves.retain(|&mut mv: &mut Move| {
            let mut after = before;
            after.play(mv).is_ok() && after.winner().is_none()
        });
        let mv = self.random.choice(moves).context("every move wins")?;
        self.position.play(mv)?;
        let body = json!({ "ply": self.ply, "move": mv.to_string() }).to_string();
        self.ply += 1;
        self.players[before.turn().index()]
            .send(&format!("POST {}/moves", self.path), &body)
            .await
            .map(drop)
    }

    pub async fn time_moves(mut self, start: Instant, moves: u32) -> Result<(Self, Vec<Timing>)> {
        let first = start + BETWEEN_MOVES.mul_f64(self.random.f64());
        let mut timings = Vec::new();
        for round in 0..moves {
            sleep_until(first + BETWEEN_MOVES * round).await;
            let sent = Instant::now();
            self.make_move().await?;
            timings.push((sent, self.arrival(self.position.turn().index()).await? - sent));
        }
        Ok((self, timings))
    }

    /// How long the computer took to answer.
    pub async fn time_answers(mut self, start: Instant, moves: u32) -> Result<(Self, Vec<Timing>)> {
        let first = start + BETWEEN_MOVES.mul_f64(self.random.f64());
        let mut timings = Vec::new();
        // The computer could win with any more.
        for round in 0..moves.min(6) {
            sleep_until(first + BETWEEN_MOVES * round).await;
            let sent = Instant::now();
            self.make_move().await?;
            self.ply += 1;
            timings.push((sent, self.arrival(0).await? - sent));
            let game: Value = serde_json::from_slice(
                &self.players[0].send(&format!("GET {}", self.path), "").await?,
            )?;
            self.position = text(&game["position"])?.parse()?;
        }
        Ok((self, timings))
    }

    async fn arrival(&mut self, at: usize) -> Result<Instant> {
        loop {
            let update =
                timeout(GIVING_UP, self.heard[at].recv()).await.context("a move never arrived")?;
            let (moves, when) = update.context("a socket was closed")?;
            if moves == self.ply {
                return Ok(when);
            }
        }
    }
}

/// Asks for a rival every few seconds, and calls off each game that comes of it. Returns how many did.
pub async fn seek(mut player: Device, until: Instant) -> Result<usize> {
    let (clock, mut games) = (fastrand::choice(["3+2", "5+3", "10+0"]), 0);
    sleep(BETWEEN_MOVES.mul_f64(fastrand::f64())).await;
    while Instant::now() < until {
        let paired = player.post("/api/seeks", json!({ "clock": clock })).await?;
        sleep(BETWEEN_MOVES).await;
        if let Ok(code) = text(&paired["game"]) {
            player
                .post(&format!("/api/games/{code}/actions"), json!({ "action": "abort" }))
                .await?;
            games += 1;
        }
    }
    Ok(games)
}
