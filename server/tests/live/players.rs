//! Players, their devices and their socket.

use serde_json::{Value, json};

use crate::support::{Server, each, of_players, on_each_database, race, text};

const SOCKET: &str = "/api/players/me/socket";

fn code_for(server: &Server, token: &str, body: Value) -> String {
    text(&server.call("POST /api/players/me/codes", token, body).expect(201)["code"])
}

#[test]
fn a_code_brings_every_seat_to_one_other_device() {
    on_each_database("", |server| {
        let (phone, bo) = (server.new_player("Ana"), server.new_player("Bo"));
        let mut seats = server.seat(json!({}), &[&phone, &bo]);
        let typed = code_for(server, &phone, json!({})).to_lowercase();
        let replies =
            race(4, |_| server.post("/api/devices", &json!({ "code": typed, "device": "Tablet" })));
        let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 201);
        assert_eq!(won.len(), 1);
        lost[0].refused(404, "no-such-code");
        let tablet = text(&won[0].json()["token"]);
        assert_eq!(server.me(&tablet), server.me(&phone));
        seats.tokens[0].clone_from(&tablet);
        assert_eq!(of_players(&server.play_all(&seats, "e2"), "name"), json!(["Ana", "Bo"]));

        let mut socket = server.follow(SOCKET, Some(&phone)).unwrap();
        let devices = server.call("GET /api/players/me/devices", &tablet, Value::Null).expect(200);
        let other =
            devices.as_array().unwrap().iter().find(|device| device["current"] == false).unwrap();
        server
            .call(
                &format!("DELETE /api/players/me/devices/{}", text(&other["id"])),
                &tablet,
                Value::Null,
            )
            .expect(200);
        assert_eq!(socket.end(), "bad-token");
        server.call("GET /api/players/me", &phone, Value::Null).refused(401, "bad-token");
    });
}

#[test]
fn a_code_expires_but_a_recovery_code_lasts_until_the_next() {
    let server = Server::start("");
    let ana = server.new_player("Ana");
    let [old, recovery] = [(); 2].map(|()| code_for(&server, &ana, json!({ "recovery": true })));
    let short = code_for(&server, &ana, json!({}));
    server.sql("UPDATE codes SET expires = expires - 601");
    let enter = |code: &str| server.post("/api/devices", &json!({ "code": code }));
    enter(&short).refused(404, "no-such-code");
    enter(&old).refused(404, "no-such-code");
    // More often than a player may have devices.
    for _ in 0..21 {
        assert_eq!(enter(&recovery).expect(201)["name"], "Ana");
    }
    assert_eq!(server.sql("SELECT count(*) FROM devices"), Some(20));
    assert!([&ana, &recovery].iter().all(|secret| !server.folder.contents().contains(*secret)));
}

#[test]
fn guessing_codes_and_making_players_are_limited() {
    let server = Server::start("--crowd 1");
    let tokens = ["A", "B", "C", "D"].map(|name| server.new_player(name));
    server.post("/api/players", &json!({})).refused(429, "too-many-players");
    server.post("/api/devices", &json!({ "code": "BBBBBBBB" })).refused(404, "no-such-code");
    let right = code_for(&server, &tokens[0], json!({}));
    server.post("/api/devices", &json!({ "code": right })).refused(429, "too-many-guesses");
    Server::start("--max-players 0").post("/api/players", &json!({})).refused(503, "server-full");
}

#[test]
fn one_socket_tells_of_every_game_a_rematch_and_each_result() {
    on_each_database("", |server| {
        let [ana, bo] = ["Ana", "Bo"].map(|name| server.new_player(name));
        let mut socket = server.follow(SOCKET, Some(&ana)).unwrap();
        let [first, second] = [(); 2].map(|()| server.seat(json!({ "size": 3 }), &[&bo, &ana]));
        assert_eq!(of_players(&server.play_all(&second, "b2"), "connected"), json!([false, true]));
        let me = socket.until(|me| me["games"][0]["awaits"] == "move");
        assert_eq!(each(&me["games"], "code"), json!([second.code, first.code]));

        server.play_all(&second, "a3 b3");
        server.act(&second, 1, "ask-rematch").expect(200);
        let me = socket.until(|me| me["rematches"] != json!([]));
        assert_eq!((each(&me["games"], "code"), &me["finished"]), (json!([first.code]), &json!(1)));
        let record = server.game(&second)["record"].clone();
        server.sql("UPDATE games SET expires = 0");
        socket.until(|me| me["games"] == json!([]) && me["rematches"] == json!([]));
        let results = server.call("GET /api/players/me/results", &ana, Value::Null).expect(200);
        let read = |record: &Value| quoridor::Game::read(&text(record), None).unwrap().0;
        for tag in ["Id", "Player1", "Player2", "Date"] {
            assert_eq!(read(&results[0]["record"]).tag(tag), read(&record).tag(tag));
        }
        assert_eq!(
            (&results[0]["player"], read(&results[0]["record"]).outcome()),
            (&json!(2), read(&record).outcome())
        );
        assert_eq!(
            server.call("GET /api/players/me/results?after=1", &ana, Value::Null).expect(200),
            json!([])
        );
    });
}

#[test]
fn a_guests_seats_can_be_handed_to_a_player() {
    let server = Server::start("");
    let ana = server.new_player("Ana");
    let [mut playing, over] =
        ["", "b2 a3 b3"].map(|moves| server.start_game(json!({ "size": 3 }), moves));
    for seats in [&playing, &over] {
        let handed =
            server.call("POST /api/players/me/seats", &ana, json!({ "token": seats.tokens[0] }));
        assert_eq!(handed.expect(200)["seats"], 1);
    }
    assert_eq!(server.me(&ana)["finished"], 1);
    playing.tokens[0] = ana;
    server.play_all(&playing, "b2");
}

#[test]
fn an_erased_player_leaves_no_name_and_their_rivals_keep_their_results() {
    on_each_database("", |server| {
        let (gone, bo) = (server.new_player("Zebedee"), server.new_player("Bo"));
        let [over, playing] = [(); 2].map(|()| server.seat(json!({ "size": 3 }), &[&gone, &bo]));
        server.play_all(&over, "b2 a3 b3");
        server.play_all(&playing, "a1 a3");
        server.seat(json!({}), &[&gone]);
        let tournament = text(&server.post("/api/tournaments", &json!({})).expect(201)["code"]);
        server
            .post(&format!("/api/tournaments/{tournament}/players"), &json!({ "token": gone }))
            .expect(201);
        let mut socket = server.follow(SOCKET, Some(&gone)).unwrap();

        server.call("DELETE /api/players/me", &gone, Value::Null).expect(200);
        assert_eq!(socket.end(), "bad-token");
        assert_eq!(server.game(&playing)["result"], json!({ "winner": 2, "reason": "resign" }));
        let results = server.call("GET /api/players/me/results", &bo, Value::Null);
        assert_eq!(each(&results.json(), "code"), json!([over.code, playing.code]));
        let rematch = format!("POST /api/games/{}/actions", over.code);
        let asked = server.call(&rematch, &bo, json!({ "action": "ask-rematch" })).expect(200);
        assert_eq!(asked["rematch"]["declined"], 1);
        server.folder.success(&format!("--backup copy.db {}", server.data()));
        let seen = (server.folder.contents() + &results.text).to_lowercase();
        assert!(seen.contains("player2 \\\"bo") && !seen.contains("zebedee"));
    });
}
