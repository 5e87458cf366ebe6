//! Starts a server, and speaks to it as a bot would.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use quoridor::{Move, Position};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, Message, WebSocket};

/// Only a server that hangs takes this long.
const HANG: Duration = Duration::from_secs(120);

/// A folder that is deleted afterwards.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name =
            format!("server-{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn with_site() -> Self {
        let folder = Self::new();
        fs::create_dir(folder.0.join("dist")).unwrap();
        fs::write(folder.0.join("dist/index.html"), "<h1>Quoridor</h1>").unwrap();
        fs::write(folder.0.join("dist/game.wasm"), "\0asm").unwrap();
        folder
    }

    /// The server, with this as its working folder.
    pub fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quoridor-server"));
        command.current_dir(&self.0).args(["--listen", "127.0.0.1:0", "--until-input-ends"]);
        command.args(flags.split_whitespace());
        command
    }

    /// What a server that must not start says.
    pub fn failure(&self, flags: &str) -> String {
        let output = self.command(flags).output().unwrap();
        assert!(!output.status.success(), "it started with {flags}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        let db = rusqlite::Connection::open(self.0.join("quoridor.db")).unwrap();
        db.busy_timeout(HANG).unwrap();
        db
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub struct Server {
    pub address: SocketAddr,
    pub process: Child,
    pub folder: Folder,
    flags: String,
}

fn launch(folder: &Folder, flags: &str) -> (Child, SocketAddr) {
    let log = fs::File::options().append(true).create(true).open(folder.0.join("log")).unwrap();
    let mut command = folder.command(flags);
    let mut process =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
    let (_, address) = line.split_once("http://").expect("the server starts");
    (process, address.trim_end().trim_end_matches('/').parse().unwrap())
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::start_in(Folder::new(), flags)
    }

    pub fn start_in(folder: Folder, flags: &str) -> Self {
        let (process, address) = launch(&folder, flags);
        Self { address, process, folder, flags: flags.to_owned() }
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.address) = launch(&self.folder, &self.flags);
    }

    /// The faults that it has written, panics included.
    pub fn faults(&self) -> Vec<String> {
        let log = fs::read_to_string(self.folder.0.join("log")).unwrap();
        log.lines()
            .filter(|line| !line.contains("limit on open files"))
            .map(str::to_owned)
            .collect()
    }

    pub fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(HANG)).unwrap();
        stream
    }

    /// Sends a request, such as `GET /api/games`, without waiting for the reply.
    pub fn send(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let mut stream = self.connect();
        let length = body.len();
        let head = format!(
            "{line} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n"
        );
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn request(&self, line: &str, headers: &str, body: &[u8]) -> Reply {
        Reply::read(self.send(line, headers, body)).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request(&format!("GET {path}"), "", b"")
    }

    pub fn post(&self, path: &str, body: &Value) -> Reply {
        self.request(&format!("POST {path}"), "", body.to_string().as_bytes())
    }

    pub fn create(&self, setup: Value) -> Seats {
        let game = self.post("/api/games", &setup).expect(201);
        Seats { code: game["code"].as_str().unwrap().to_owned(), tokens: Vec::new() }
    }

    /// A game with every seat taken, in which these moves have been played.
    pub fn start_game(&self, setup: Value, moves: &str) -> Seats {
        let count = setup["players"].as_u64().unwrap_or(2) as usize;
        let mut seats = self.create(setup);
        for name in &["Ana", "Bo", "Cy", "Di"][..count] {
            let seat = self.join(&seats, json!({ "name": name })).expect(201);
            seats.tokens.push(seat["token"].as_str().unwrap().to_owned());
        }
        self.play_all(&seats, moves);
        seats
    }

    pub fn join(&self, seats: &Seats, body: Value) -> Reply {
        self.post(&seats.path("/players"), &body)
    }

    pub fn game(&self, seats: &Seats) -> Value {
        self.get(&seats.path("")).expect(200)
    }

    pub fn send_as(&self, seats: &Seats, player: usize, route: &str, body: &Value) -> TcpStream {
        self.send(
            &format!("POST {}", seats.path(route)),
            &seats.bearer(player),
            body.to_string().as_bytes(),
        )
    }

    pub fn play(&self, seats: &Seats, player: usize, ply: usize, mv: &str) -> Reply {
        Reply::read(self.send_as(seats, player, "/moves", &json!({ "ply": ply, "move": mv })))
            .unwrap()
    }

    /// Plays each move for whoever is to move, and returns the game.
    pub fn play_all(&self, seats: &Seats, moves: &str) -> Value {
        moves.split_whitespace().fold(self.game(seats), |game, mv| {
            self.play(seats, turn(&game), history(&game).len(), mv).expect(200)
        })
    }

    pub fn act(&self, seats: &Seats, player: usize, action: &str) -> Reply {
        Reply::read(self.send_as(seats, player, "/actions", &json!({ "action": action }))).unwrap()
    }

    /// A player's socket, or with `None` a watcher's. The error is the status that refused it.
    pub fn socket(&self, seats: &Seats, player: Option<usize>) -> Result<Socket, u16> {
        let url = format!("ws://{}{}", self.address, seats.path("/socket"));
        let mut request = ClientRequestBuilder::new(url.parse().unwrap());
        if let Some(player) = player {
            request =
                request.with_sub_protocol("quoridor").with_sub_protocol(&seats.tokens[player - 1]);
        }
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(reply))) => {
                Err(reply.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if !thread::panicking() {
            assert_eq!(self.faults(), [""; 0]);
        }
    }
}

#[derive(Clone)]
pub struct Seats {
    pub code: String,
    pub tokens: Vec<String>,
}

impl Seats {
    pub fn path(&self, route: &str) -> String {
        format!("/api/games/{}{route}", self.code)
    }

    pub fn bearer(&self, player: usize) -> String {
        format!("Authorization: Bearer {}\r\n", self.tokens[player - 1])
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    head: String,
    pub text: String,
}

impl Reply {
    pub fn read(stream: TcpStream) -> io::Result<Self> {
        let mut stream = BufReader::new(stream);
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if stream.read_line(&mut head)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let mut reply = Self { status: head[9..12].parse().unwrap(), head, text: String::new() };
        let mut body = vec![0; reply.header("content-length").map_or(0, |n| n.parse().unwrap())];
        stream.read_exact(&mut body)?;
        reply.text = String::from_utf8(body).unwrap();
        Ok(reply)
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("no JSON in {self:?}"))
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, code: &str) {
        let error = self.expect(status);
        assert_eq!(error["code"], code, "{error}");
        assert!(!error["message"].as_str().unwrap().is_empty());
        if matches!(status, 429 | 503) {
            assert!(self.header("retry-after").unwrap().parse::<u32>().unwrap() > 0);
        }
    }
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Socket {
    /// The next text, or else the reason that the server gave for closing.
    pub fn text(&mut self) -> Result<String, String> {
        loop {
            match self.0.read().map_err(|error| error.to_string())? {
                Message::Text(text) => return Ok(text.to_string()),
                Message::Close(frame) => return Err(frame.unwrap().reason.to_string()),
                _ => {}
            }
        }
    }

    pub fn next(&mut self) -> Value {
        serde_json::from_str(&self.text().unwrap()).unwrap()
    }
}

pub fn history(game: &Value) -> Vec<&str> {
    game["history"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect()
}

pub fn turn(game: &Value) -> usize {
    game["turn"].as_u64().unwrap() as usize
}

/// One field of every player.
pub fn of_players(game: &Value, field: &str) -> Value {
    game["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
}

pub fn record(game: &Value) -> quoridor::Game {
    quoridor::Game::read(game["record"].as_str().unwrap(), None).unwrap().0
}

/// A legal move, which nears the goal often enough for a game to end.
pub fn some_move(game: &Value, random: &mut fastrand::Rng) -> String {
    let position: Position = game["position"].as_str().unwrap().parse().unwrap();
    let step = Move::Pawn(position.route(position.turn())[0]);
    let legal = position.legal_moves();
    let walks = legal.contains(&step) && random.u8(..4) > 0;
    if walks { step } else { legal[random.usize(..legal.len())] }.to_string()
}

/// Asks until there is an answer.
#[track_caller]
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < HANG, "it never happened");
        thread::sleep(Duration::from_millis(20));
    }
}
