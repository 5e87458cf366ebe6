//! Many games at once against the real server, on loopback: `cargo bench -p quoridor-server -- [GAMES]...`
//!
//! Each game has a clock, two sockets, and a move every five seconds. As a browser would, each player
//! keeps an HTTP connection of their own for as long as the server lets them. It reads `/proc`, so it needs Linux.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use quoridor::Position;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

const USUAL_COUNTS: [u64; 4] = [500, 1000, 2000, 5000];
const BETWEEN_MOVES: Duration = Duration::from_secs(5);
const TIMED_MOVES: u32 = 8;
/// Games are timed from a random move up to this one, since each update holds the whole game.
const LATEST_START: usize = 40;
/// A connection that has been idle for longer may be closed by the server at any moment.
const LONGEST_IDLE: Duration = Duration::from_secs(15);
const SLOWEST_P99: Duration = Duration::from_millis(50);
const MOST_MEGABYTES: f64 = 300.0;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let asked: Vec<u64> = env::args().filter_map(|arg| arg.parse().ok()).collect();
    rlimit::increase_nofile_limit(u64::MAX)?;
    println!("| Games | Median | 99th percentile | Slowest | Peak memory | CPU a move | Load |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    let mut all_met = true;
    for &count in if asked.is_empty() { &USUAL_COUNTS[..] } else { &asked } {
        all_met &= measure(count).await?;
    }
    ensure!(all_met, "over {SLOWEST_P99:?} at the 99th percentile, or over {MOST_MEGABYTES} MB");
    Ok(())
}

/// Prints one row, and returns whether it is within the budgets.
async fn measure(count: u64) -> Result<bool> {
    let server = Server::start()?;
    let setups = stream::iter(0..count).map(|seed| Game::set_up(server.address, seed));
    let games: Vec<Game> = setups.buffer_unordered(32).try_collect().await?;

    let (start, cpu_before) = (Instant::now(), server.cpu()?);
    let playing: Vec<_> =
        games.into_iter().map(|game| tokio::spawn(game.time_moves(start))).collect();
    let (mut delays, mut still_connected) = (Vec::new(), Vec::new());
    for task in playing {
        let (game, times) = task.await??;
        delays.extend(times);
        still_connected.push(game);
    }
    let cpu = (server.cpu()? - cpu_before) / delays.len() as u32;
    let (megabytes, load) = (server.peak_megabytes()?, fs::read_to_string("/proc/loadavg")?);

    delays.sort();
    let percentile = |share: usize| delays[(delays.len() * share).div_ceil(100) - 1];
    let [median, p99, slowest] =
        [50, 99, 100].map(|share| percentile(share).as_secs_f64() * 1000.0);
    println!(
        "| {count} | {median:.1} ms | {p99:.1} ms | {slowest:.0} ms | {megabytes:.0} MB | {} µs | {} |",
        cpu.as_micros(),
        load.split(' ').next().unwrap_or_default(),
    );
    Ok(percentile(99) < SLOWEST_P99 && megabytes < MOST_MEGABYTES)
}

struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start() -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("load");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder)?;
        let mut process = Command::new(env!("CARGO_BIN_EXE_quoridor-server"))
            .args(["--listen", "127.0.0.1:0", "--until-input-ends"])
            .current_dir(folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        Ok(Self { process, address: address.trim_end().trim_end_matches('/').parse()? })
    }

    fn proc(&self, file: &str) -> Result<String> {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).context("it needs Linux")
    }

    /// In user and system mode, which are counted in hundredths of a second.
    fn cpu(&self) -> Result<Duration> {
        let stat = self.proc("stat")?;
        let ticks: Result<u64, _> = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(ticks? * 10))
    }

    fn peak_megabytes(&self) -> Result<f64> {
        let status = self.proc("status")?;
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(peak.context("no peak memory")?.parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

struct Game {
    path: String,
    players: [Player; 2],
    /// For each player, when their socket learnt of how many moves.
    heard: Vec<mpsc::UnboundedReceiver<(usize, Instant)>>,
    position: Position,
    ply: usize,
    random: fastrand::Rng,
}

impl Game {
    async fn set_up(server: SocketAddr, seed: u64) -> Result<Self> {
        // Each game has a loopback address of its own: one would run out of ports.
        let home = Ipv4Addr::from_bits(0x7f01_0001 + seed as u32);
        let mut players =
            [(); 2].map(|()| Player { server, home, token: String::new(), connection: None });
        let text = |reply: Vec<u8>, field: &str| -> Result<String> {
            Ok(serde_json::from_slice::<Value>(&reply)?[field]
                .as_str()
                .context("odd reply")?
                .into())
        };
        let code = text(players[0].post("/api/games", json!({ "clock": "60+5" })).await?, "code")?;
        let path = format!("/api/games/{code}");
        for player in &mut players {
            let seat =
                player.post(&format!("{path}/players"), json!({ "name": "Someone" })).await?;
            player.token = text(seat, "token")?;
        }
        let (position, random) = (Position::default(), fastrand::Rng::with_seed(seed));
        let mut game = Self { path, players, heard: Vec::new(), position, ply: 0, random };
        for _ in 0..game.random.usize(..=LATEST_START) {
            game.make_move().await?;
        }
        for player in &mut game.players {
            player.connection = None;
            game.heard.push(player.listen(&game.path).await?);
        }
        Ok(game)
    }

    /// A random legal move that does not end the game.
    async fn make_move(&mut self) -> Result<()> {
        let (before, mut moves) = (self.position, self.position.legal_moves());
        moves.retain(|&mut mv| {
            let mut after = before;
            after.play(mv).is_ok() && after.winner().is_none()
        });
        let mv = self.random.choice(moves).context("every move wins")?;
        self.position.play(mv)?;
        let body = json!({ "ply": self.ply, "move": mv.to_string() });
        self.ply += 1;
        self.players[before.turn().index()]
            .post(&format!("{}/moves", self.path), body)
            .await
            .map(drop)
    }

    /// How long each move took, from before its request to its arrival at the other player.
    async fn time_moves(mut self, start: Instant) -> Result<(Self, Vec<Duration>)> {
        let first = start + BETWEEN_MOVES.mul_f64(self.random.f64());
        let mut delays = Vec::new();
        for round in 0..TIMED_MOVES {
            sleep_until(first + BETWEEN_MOVES * round).await;
            let sent = Instant::now();
            self.make_move().await?;
            let other = &mut self.heard[self.position.turn().index()];
            delays.push(loop {
                let update =
                    timeout(BETWEEN_MOVES, other.recv()).await.context("a move never arrived")?;
                let (moves, at) = update.context("a socket was closed")?;
                if moves == self.ply {
                    break at - sent;
                }
            });
        }
        Ok((self, delays))
    }
}

struct Player {
    server: SocketAddr,
    home: Ipv4Addr,
    token: String,
    /// With when it was last used.
    connection: Option<(tokio::io::BufReader<TcpStream>, Instant)>,
}

impl Player {
    async fn connect(&self) -> Result<TcpStream> {
        let socket = TcpSocket::new_v4()?;
        socket.bind((self.home, 0).into())?;
        Ok(socket.connect(self.server).await?)
    }

    async fn post(&mut self, path: &str, body: Value) -> Result<Vec<u8>> {
        let used = Instant::now();
        let mut connection = match self.connection.take() {
            Some((kept, last_used)) if used - last_used < LONGEST_IDLE => kept,
            _ => tokio::io::BufReader::with_capacity(2048, self.connect().await?),
        };
        let (token, body) = (&self.token, body.to_string());
        let request = format!(
            "POST {path} HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer {token}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        connection.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(connection.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut reply = vec![0; length.context("no length")?.parse()?];
        connection.read_exact(&mut reply).await?;
        ensure!(head.starts_with("HTTP/1.1 20"), "refused: {}", String::from_utf8_lossy(&reply));
        self.connection = (!head.contains("connection: close")).then_some((connection, used));
        Ok(reply)
    }

    async fn listen(&self, path: &str) -> Result<mpsc::UnboundedReceiver<(usize, Instant)>> {
        #[derive(Deserialize)]
        struct Update {
            history: Vec<IgnoredAny>,
        }
        let request =
            ClientRequestBuilder::new(format!("ws://{}{path}/socket", self.server).parse()?)
                .with_sub_protocol("quoridor")
                .with_sub_protocol(&self.token);
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let stream = self.connect().await?;
        let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let (hear, heard) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            while let Some(Ok(message)) = socket.next().await {
                if let Message::Text(text) = message
                    && let Ok(Update { history }) = serde_json::from_str(&text)
                {
                    let _ = hear.send((history.len(), Instant::now()));
                }
            }
        });
        Ok(heard)
    }
}
