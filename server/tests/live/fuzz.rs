//! Seeded nonsense for all that the server parses. `FUZZ_SECONDS` makes each test run that long.
//! A panic or a fault reaches the server's log, which fails the test when the server is dropped.

use std::io::{Read, Write};
use std::net::Shutdown;
use std::time::Instant;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::support::{
    Folder, Seats, Server, history, on_each_database, record, some_move, text, turn,
};

const NO_LIMITS: &str = "--crowd 1000000 --lobby --proxy 127.0.0.1";
const ACTIONS: [&str; 13] = [
    "ask-takeback",
    "accept-takeback",
    "decline-takeback",
    "claim-draw",
    "leave",
    "ask-rematch",
    "accept-rematch",
    "decline-rematch",
    "resign",
    "abort",
    "claim-absence",
    "replace-absent",
    "say-hello",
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
    assert_eq!(
        game["status"] == "over",
        read.outcome().is_some() || game["result"]["reason"] == "aborted"
    );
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
                        &[
                            "players", "size", "fences", "edition", "clock", "open", "seats",
                            "position",
                        ][..],
                    ),
                    (waiting.path("/players"), &["name", "name", "name", "player", "token"]),
                    (playing.path("/moves"), &["ply", "move", "thought"]),
                    (playing.path("/actions"), &["action", "ply"]),
                ])
                .unwrap();
            let usual = json!({ "ply": 0, "move": "e2", "action": "claim-draw" });
            let mut body = if path == "/api/games" { json!({}) } else { usual };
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
fn any_request_of_a_player_a_host_or_the_owner_gets_an_answer_or_a_coded_refusal() {
    on_each_database(NO_LIMITS, |server| {
        let owner = server.folder.success(&format!("--owner {}", server.data())).trim().to_owned();
        fuzz(6, |random| {
            let tokens = ["Ana", "Bo", "Cy"].map(|name| server.new_player(name));
            let ids = tokens.each_ref().map(|token| server.me(token)["id"].clone());
            let made = server
                .post("/api/tournaments", &json!({ "token": tokens[0], "setup": { "size": 3 } }));
            let code = text(&made.expect(201)["code"]);
            let path = format!("/api/tournaments/{code}");
            let host = [
                "start-round",
                "start-round",
                "end-round",
                "decide",
                "pause",
                "resume",
                "rename",
                "withdraw",
                "readmit",
                "free-place",
                "finish",
            ];
            let mut game = json!(code);
            for _ in 0..100 {
                let (token, player) = (random.choice(&tokens).unwrap(), random.u8(1..5));
                let hosting = json!({ "action": random.choice(host), "player": player, "name": "Di", "game": game, "winner": player });
                let owning = json!({
                    "action": random.choice(["rename", "bar", "unbar", "unbar", "close", "host"]),
                    "player": random.choice(&ids), "name": "Ed", "code": game, "token": tokens[0],
                });
                let search = random.choice(["a", "%00", "%25", "%ff", "'"]).unwrap();
                let (line, token, mut body) = match random.u8(..24) {
                    0 => (
                        "POST /api/players".into(),
                        token,
                        json!({ "name": "Ana", "token": token, "device": "Phone" }),
                    ),
                    1 => (
                        "POST /api/players/me".into(),
                        token,
                        json!({ "name": "Ana", "showsName": true }),
                    ),
                    2 => (
                        "POST /api/players/me/codes".into(),
                        token,
                        json!({ "recovery": false, "site": "http://a/" }),
                    ),
                    3 => (
                        "POST /api/devices".into(),
                        token,
                        json!({ "code": code, "token": token, "device": "" }),
                    ),
                    4 => (
                        "POST /api/players/me/seats".into(),
                        token,
                        json!({ "token": random.choice(&tokens) }),
                    ),
                    5 | 6 => (
                        "POST /api/seeks".into(),
                        token,
                        json!({ "clock": "3+2", "edition": "junior" }),
                    ),
                    7 => (format!("DELETE /api/players/me/devices/{search}"), token, json!({})),
                    8 => (format!("GET /api/owner?find={search}"), &owner, json!({})),
                    9 => (format!("GET /api/players/me/results?after={player}"), token, json!({})),
                    10 => (
                        format!(
                            "GET {path}/{}",
                            random.choice(["results.csv", "games.txt"]).unwrap()
                        ),
                        token,
                        json!({}),
                    ),
                    11 => (
                        "POST /api/tournaments".into(),
                        token,
                        json!({ "name": "", "format": "swiss", "setup": {} }),
                    ),
                    12 => ("POST /api/owner/actions".into(), &owner, owning),
                    13 if random.u8(..8) == 0 => {
                        ("DELETE /api/players/me".into(), token, json!({}))
                    }
                    13..17 => (
                        format!("POST {path}/players"),
                        token,
                        json!({ "name": "Ana", "token": token, "player": null }),
                    ),
                    _ => (format!("POST {path}/actions"), &tokens[0], hosting),
                };
                if let Some(field) = random
                    .choice(body.as_object_mut().unwrap().values_mut())
                    .filter(|_| random.u8(..3) == 0)
                {
                    *field = odd_value(random);
                }
                let reply = server.call(&line, token, body.clone());
                assert!(
                    reply.status < 300 || (reply.status < 500 && reply.json()["code"].is_string()),
                    "{line} {body}: {reply:?}"
                );
                let tournament = server.get(&path).expect(200);
                game = Some(&tournament["games"][0]["code"])
                    .filter(|code| code.is_string())
                    .unwrap_or(&game)
                    .clone();
            }
        });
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
                for field in ["clocks", "absentIn"] {
                    after[field] = game[field].clone();
                }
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
