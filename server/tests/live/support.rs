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

use crate::postgresql;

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
        command.env_remove("QUORIDOR_DATA").args(flags.split_whitespace());
        command
    }

    /// What a server that must not start says.
    pub fn failure(&self, flags: &str) -> String {
        let output = self.command(flags).output().unwrap();
        assert!(!output.status.success(), "it started with {flags}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// What a task such as `--backup` prints, having succeeded.
    pub fn success(&self, flags: &str) -> String {
        let output = self.command(flags).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Everything in its files, as text.
    pub fn contents(&self) -> String {
        // The lock is empty, and on Windows cannot be read.
        let files = fs::read_dir(&self.0)
            .unwrap()
            .map(|file| fs::read(file.unwrap().path()).unwrap_or_default());
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect()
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

/// Runs a test on SQLite, and then on PostgreSQL.
pub fn on_each_database(flags: &str, test: impl Fn(&mut Server)) {
    test(&mut Server::start(flags));
    if let Some(data) = postgresql::new_database() {
        eprintln!("Now on PostgreSQL.");
        test(&mut Server::start(&format!("{flags} --data {data}")));
    }
}

/// Runs `request` on `count` threads at once.
pub fn race<T: Send>(count: usize, request: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let start = std::sync::Barrier::new(count);
    let run = |index| {
        start.wait();
        request(index)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|index| scope.spawn(move || run(index))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

impl Server {
    /// The flag that names its database, for a task that is run in its folder.
    pub fn data(&self) -> String {
        self.flags
            .split_once("--data")
            .map_or_else(String::new, |(_, data)| format!("--data{data}"))
    }

    /// Runs statements on its database, and gives the first value of the last, if that is a number.
    pub fn sql(&self, sql: &str) -> Option<i64> {
        if let Some(data) = self.flags.split(' ').find(|flag| flag.starts_with("postgres://")) {
            return postgresql::connect(data)
                .query(sql, &[])
                .unwrap()
                .first()
                .map(|row| row.get(0));
        }
        let db = self.folder.database();
        db.prepare(sql).unwrap().query([]).unwrap().next().unwrap().map(|row| row.get(0).unwrap())
    }

    /// Lets time pass at once, as if another server had seen it pass.
    pub fn pass(&self, seconds: u64) {
        let furthest = "SELECT coalesce(max(milliseconds), 0) FROM uptime";
        let target = self.sql(furthest).unwrap() + 1000 * seconds as i64;
        let name = format!("ahead-{target}");
        self.sql(&format!("INSERT INTO uptime VALUES ('{name}', {target})"));
        let caught_up = format!(
            "SELECT count(*) FROM uptime WHERE server NOT LIKE 'ahead%' AND milliseconds >= {target}"
        );
        eventually(|| self.sql(&caught_up).filter(|&count| count > 0));
    }

    /// A request such as `GET /api/players/me`, with a token.
    pub fn call(&self, line: &str, token: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.request(line, &format!("Authorization: Bearer {token}\r\n"), body.as_bytes())
    }

    /// Gives the token of their first device.
    pub fn new_player(&self, name: &str) -> String {
        text(&self.post("/api/players", &json!({ "name": name })).expect(201)["token"])
    }

    pub fn me(&self, token: &str) -> Value {
        self.call("GET /api/players/me", token, Value::Null).expect(200)
    }

    /// A game in which these tokens have taken the first seats, under their own names.
    pub fn seat(&self, setup: Value, tokens: &[&String]) -> Seats {
        let seats =
            Seats { tokens: tokens.iter().copied().cloned().collect(), ..self.create(setup) };
        for token in tokens {
            self.join(&seats, json!({ "token": token })).expect(201);
        }
        seats
    }

    /// A game with its players' tokens in seat order.
    pub fn seats_in(&self, code: &str, tokens: &[&String]) -> Seats {
        let mut seats =
            Seats { code: code.to_owned(), tokens: tokens.iter().copied().cloned().collect() };
        let own = format!("GET {}", seats.path("/players/me"));
        seats.tokens.sort_by_cached_key(|token| {
            self.call(&own, token, Value::Null).expect(200)["player"].as_u64()
        });
        seats
    }

    /// The game as a player fetches it, which shows that they are there.
    pub fn look(&self, seats: &Seats, player: usize) -> Value {
        self.request(&format!("GET {}", seats.path("")), &seats.bearer(player), b"").expect(200)
    }

    pub fn start(flags: &str) -> Self {
        Self::start_in(Folder::new(), flags)
    }

    pub fn start_in(folder: Folder, flags: &str) -> Self {
        let (process, address) = launch(&folder, flags);
        Self { address, process, folder, flags: flags.to_owned() }
    }

    /// As `kill -9`.
    pub fn kill(&mut self) {
        let _ = self.process.kill();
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
        for player in 1..count {
            self.look(&seats, player);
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
        self.follow(&seats.path("/socket"), player.map(|player| &*seats.tokens[player - 1]))
    }

    pub fn follow(&self, path: &str, token: Option<&str>) -> Result<Socket, u16> {
        let mut request =
            ClientRequestBuilder::new(format!("ws://{}{path}", self.address).parse().unwrap());
        if let Some(token) = token {
            request = request.with_sub_protocol("quoridor").with_sub_protocol(token);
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
        reply.text = String::from_utf8_lossy(&body).into_owned();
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
        let start = Instant::now();
        loop {
            // Pings would keep it waiting for ever.
            assert!(start.elapsed() < HANG, "nothing was sent");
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

    /// The first update of which this holds.
    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        std::iter::repeat_with(|| self.next()).find(holds).unwrap()
    }

    /// Why the server closes it, after any updates.
    pub fn end(&mut self) -> String {
        std::iter::repeat_with(|| self.text()).find_map(Result::err).unwrap()
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// One field of every item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn history(game: &Value) -> Vec<&str> {
    game["history"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect()
}

pub fn turn(game: &Value) -> usize {
    game["turn"].as_u64().unwrap() as usize
}

/// One field of every player.
pub fn of_players(game: &Value, field: &str) -> Value {
    each(&game["players"], field)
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
