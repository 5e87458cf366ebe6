//! Seeded nonsense for all that the server parses. `FUZZ_SECONDS` makes each test run that long.
//! A panic or a fault reaches the server's log, which fails the test when the server is dropped.

use std::io::{Read, Write};
use std::net::Shutdown;
use std::time::Instant;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::{Folder, Seats, Server, history, record, some_move, turn};

const NO_LIMITS: &str = "--crowd 1000000 --lobby --proxy 127.0.0.1";
const ACTIONS: [&str; 9] = [
    "ask-takeback",
    "accept-takeback",
    "decline-takeback",
    "claim-draw",
    "leave",
    "ask-rematch",
    "accept-rematch",
    "decline-rematch",
    "resign",
];

fn fuzz(quick_rounds: u64, mut round: impl FnMut(&mut Rng)) {
    let seconds: u64 = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let start = Instant::now();
    let seeds =
        (0..).take_while(|&seed| seed < quick_rounds || start.elapsed().as_secs() < seconds);
    let rounds = seeds.map(|seed| round(&mut Rng::with_seed(seed))).count();
    println!("{rounds} rounds");
}

fn odd_text(random: &mut Rng) -> String {
    let pieces = [
        "e2",
        "a1h",
        "out",
        "junior",
        "resign",
        "5",
        "+",
        ".",
        "-",
        " ",
        "\"",
        "\\",
        "]",
        "[",
        "{",
        "}",
        "\n",
        "\0",
        "”",
        "é",
        "🐭",
        "\u{2028}",
        "\u{feff}",
        "1-0",
        "99999999999999999999",
    ];
    (0..random.usize(..6)).map(|_| random.choice(pieces).unwrap()).collect()
}

fn odd_value(random: &mut Rng) -> Value {
    match random.u8(..8) {
        0 => random
            .choice([json!(null), json!(true), json!({}), json!(2.5), json!(u64::MAX)])
            .unwrap(),
        1 => (0..random.usize(..6)).map(|_| json!(random.i64(-1..12))).collect(),
        2..5 => json!(random.i64(-1..12)),
        _ => json!(odd_text(random)),
    }
}

fn mangle(bytes: &mut Vec<u8>, random: &mut Rng) {
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..=bytes.len());
        let end = bytes.len().min(at + random.usize(..4));
        let new = if random.bool() { vec![random.u8(..)] } else { odd_text(random).into_bytes() };
        bytes.splice(at..end, new);
    }
}

/// What must hold of any game that the server shows.
fn check(game: &Value) {
    let read = record(game);
    assert_eq!(read.moves().iter().map(ToString::to_string).collect::<Vec<_>>(), history(game));
    assert_eq!(game["position"], read.position().to_string());
    assert_eq!(game["status"] == "over", read.outcome().is_some());
    if game["status"] != "waiting" {
        for (number, player) in (1..).zip(game["players"].as_array().unwrap()) {
            assert_eq!(player["name"], read.tag(&format!("Player{number}")).unwrap_or(""));
        }
    }
    if game["status"] == "playing" {
        assert_eq!(game["players"][turn(game) - 1]["resigned"], false);
    }
    let is_timed = game["clocks"].is_array() && !history(game).is_empty();
    assert_eq!(game["running"], if is_timed { game["turn"].clone() } else { Value::Null });
}

#[test]
fn any_body_gets_a_game_or_a_coded_refusal() {
    let server = Server::start(NO_LIMITS);
    fuzz(40, |random| {
        let playing = server.start_game(json!({ "players": 3 }), "");
        let waiting = Seats { tokens: playing.tokens.clone(), ..server.create(json!({})) };
        for _ in 0..30 {
            let (path, fields) = random
                .choice([
                    (
                        "/api/games".to_owned(),
                        &["players", "size", "fences", "edition", "clock", "open"][..],
                    ),
                    (waiting.path("/players"), &["name", "name", "name", "player", "token"]),
                    (playing.path("/moves"), &["ply", "move"]),
                    (playing.path("/actions"), &["action", "ply"]),
                ])
                .unwrap();
            let mut body = json!({ "ply": 0, "move": "e2", "action": "claim-draw" });
            for _ in 0..random.usize(1..3) {
                body[random.choice(fields).unwrap()] = odd_value(random);
            }
            let mut body = body.to_string().into_bytes();
            if random.u8(..4) == 0 {
                mangle(&mut body, random);
            }
            let reply = server.request(&format!("POST {path}"), &playing.bearer(1), &body);
            let json = reply.json();
            match reply.status {
                200 | 201 if json["token"].is_string() => {}
                200 | 201 => check(&json),
                400 | 409 | 422 => assert!(json["code"].is_string() && json["message"].is_string()),
                _ => panic!("{reply:?} for {}", String::from_utf8_lossy(&body)),
            }
        }
        check(&server.game(&waiting));
    });
}

#[test]
fn any_order_of_moves_and_actions_leaves_a_sound_game() {
    let server = Server::start(NO_LIMITS);
    fuzz(25, |random| {
        let players = random.usize(2..=4);
        let setup = json!({ "players": players, "size": random.choice([3, 5]), "clock": "600+1" });
        let seats = server.start_game(setup, "");
        let mut game = server.game(&seats);
        for _ in 0..60 {
            let reply = if game["status"] == "playing" && random.u8(..3) == 0 {
                server.play(&seats, turn(&game), history(&game).len(), &some_move(&game, random))
            } else {
                let some = if random.bool() { &ACTIONS[..2] } else { &ACTIONS };
                server.act(&seats, random.usize(1..=players), random.choice(some).unwrap())
            };
            let mut after = server.game(&seats);
            check(&after);
            assert!(matches!(reply.status, 200 | 409), "{reply:?}");
            if reply.status == 409 || after["version"] == game["version"] {
                after["clocks"] = game["clocks"].clone();
                assert_eq!(after, game);
            }
            game = after;
        }
    });
}

#[test]
fn mangled_requests_and_frames_harm_no_other_game() {
    let server = Server::start_in(Folder::with_site(), NO_LIMITS);
    let (seats, bystander) = (server.start_game(json!({}), ""), server.start_game(json!({}), "e2"));
    let before = server.game(&bystander);
    let (path, bearer, token) = (seats.path(""), seats.bearer(1), &seats.tokens[0]);
    let requests = [
        format!(
            "GET {path}/qr?site=http%3A%2F%2Fa%2F HTTP/1.1\r\nX-Forwarded-For: ::1, 192.0.2.1\r\n\r\n"
        ),
        format!(
            "POST {path}/moves HTTP/1.1\r\n{bearer}Transfer-Encoding: chunked\r\n\r\n2\r\n{{}}\r\n0\r\n\r\n"
        ),
        "GET /game.wasm HTTP/1.1\r\nRange: bytes=1-2\r\n\r\n".to_owned(),
        format!(
            "GET {path}/socket HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Key: a\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: quoridor, {token}\r\n\r\n"
        ),
    ];
    fuzz(400, |random| {
        let mut request = random.choice(&requests).unwrap().clone().into_bytes();
        mangle(&mut request, random);
        // An empty line ends whatever head is still open, so that a reply is due.
        request.extend(b"\r\n\r\n");
        let mut stream = server.connect();
        stream.write_all(&request).unwrap();
        stream.set_read_timeout(Some(std::time::Duration::from_millis(200))).unwrap();
        let mut status = [0; 10];
        if stream.read_exact(&mut status).is_ok() {
            assert_ne!(status[9], b'5', "{}", String::from_utf8_lossy(&request));
        }

        let mut stream = server.socket(&seats, None).unwrap().0.into_inner();
        let mut frame = b"\x81\x84\0\0\0\0ping".to_vec();
        mangle(&mut frame, random);
        let _ = stream.write_all(&frame).and_then(|()| stream.shutdown(Shutdown::Write));
        let _ = stream.read_to_end(&mut Vec::new());
    });
    assert_eq!(server.game(&bystander), before);
}
