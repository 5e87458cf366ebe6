//! The server keeps the clocks. Each bound here holds however slow the machine is.

use std::time::Instant;

use serde_json::{Value, json};

use crate::support::{Seats, Server, eventually, history};

const HOUR: u64 = 3_600_000;

fn left(game: &Value, player: usize) -> u64 {
    game["clocks"][player - 1].as_u64().unwrap()
}

/// Waits until a player's clock shows less than this, and returns what it shows.
fn run_down(server: &Server, seats: &Seats, player: usize, below: u64) -> u64 {
    eventually(|| Some(left(&server.game(seats), player)).filter(|&left| left < below))
}

#[test]
fn clocks_start_after_the_first_move_and_a_move_earns_the_increment() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "60+600" }), "");
    server.pass(2);
    assert_eq!(server.game(&seats)["running"], Value::Null);
    let game = server.play_all(&seats, "e2");
    assert_eq!((left(&game, 1), &game["running"]), (HOUR, &json!(2)));
    let before = run_down(&server, &seats, 2, HOUR - 50);
    let game = server.play_all(&seats, "e8");
    assert!((HOUR..=before + 600_000).contains(&left(&game, 2)));

    let over = server.act(&seats, 2, "resign").expect(200);
    server.pass(2);
    assert_eq!((&server.game(&seats), &over["running"]), (&over, &Value::Null));
}

#[test]
fn a_flag_falls_with_nobody_asking() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "0.005+60" }), "");
    let mut socket = server.socket(&seats, None).unwrap();
    server.play_all(&seats, "e2");
    let game = socket.until(|game| game["status"] == "over");
    assert_eq!(game["result"], json!({ "winner": 1, "reason": "time" }));
    assert_eq!(game["clocks"], json!([300, 0]));
    server.play(&seats, 2, 1, "e8").refused(409, "game-over");
}

#[test]
fn of_four_each_goes_out_as_their_flag_falls() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 4, "clock": "0.002" }), "");
    server.act(&seats, 3, "resign").expect(200);
    server.play_all(&seats, "e2");
    let game = eventually(|| Some(server.game(&seats)).filter(|game| game["status"] == "over"));
    assert_eq!(history(&game), ["e2", "out", "out", "out"]);
    assert_eq!(game["result"], json!({ "winner": 1, "reason": "time" }));
    assert_eq!(game["clocks"], json!([120, 0, 120, 0]));
}

#[test]
fn a_take_back_winds_the_clocks_back() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "60+600" }), "e2");
    let after_two = server.play_all(&seats, "e8");
    server.play_all(&seats, "e3 e7");
    let take_back = || {
        server.act(&seats, 1, "ask-takeback").expect(200);
        server.act(&seats, 2, "accept-takeback").expect(200)
    };
    let game = take_back();
    assert_eq!((left(&game, 2), &game["running"]), (left(&after_two, 2), &json!(1)));
    assert!(left(&game, 1) <= HOUR);
    let game = take_back();
    assert_eq!((&game["clocks"], &game["running"]), (&json!([HOUR, HOUR]), &Value::Null));
}

#[test]
fn no_clock_runs_for_a_player_who_has_not_seen_the_game_begin() {
    let server = Server::start("");
    let [host, guest] = ["Ana", "Bo"].map(|name| server.new_player(name));
    let mut seats = server.create(json!({ "clock": "1+0" }));
    server.join(&seats, json!({ "token": host, "player": 2 })).expect(201);
    let _asleep = server.follow("/api/players/me/socket", Some(&host)).unwrap();
    server.join(&seats, json!({ "token": guest })).expect(201);
    seats.tokens = vec![guest, host];
    server.play_all(&seats, "e2");
    server.pass(3600);
    let game = server.game(&seats);
    assert_eq!(
        (&game["running"], &game["unseen"], left(&game, 2)),
        (&Value::Null, &json!([2]), 60_000)
    );
    assert_eq!(server.look(&seats, 2)["running"], 2);
    server.pass(62);
    let game = eventually(|| Some(server.game(&seats)).filter(|game| game["status"] == "over"));
    assert_eq!(game["result"], json!({ "winner": 1, "reason": "time" }));
}

#[test]
fn each_move_has_its_days_and_none_are_saved_up() {
    const DAY: u64 = 24 * HOUR;
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "3d" }), "e2 e8");
    server.pass(2 * 86_400);
    server.act(&seats, 2, "claim-absence").refused(409, "not-absent");
    assert!(left(&server.game(&seats), 1) <= DAY + 60_000);
    let game = server.play_all(&seats, "e3");
    assert_eq!((left(&game, 1), &game["setup"]["clock"]), (3 * DAY, &json!("3d")));
    server.pass(3 * 86_400 + 60);
    eventually(|| {
        (server.game(&seats)["result"] == json!({ "winner": 1, "reason": "time" })).then_some(())
    });
    server.post("/api/games", &json!({ "clock": "15d" })).refused(422, "bad-clock");
}

#[test]
fn travel_is_not_charged_up_to_half_a_second_and_an_allowance() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "60+0" }), "e2");
    let mut spent = Vec::new();
    for (index, pair) in ["d9 d2", "e9 e2"].iter().cycle().take(6).enumerate() {
        let (own, reply) = pair.split_once(' ').unwrap();
        server.pass(2);
        let body = json!({ "ply": 1 + 2 * index, "move": own, "thought": 0 });
        let game = crate::support::Reply::read(server.send_as(&seats, 2, "/moves", &body))
            .unwrap()
            .expect(200);
        assert!(left(&game, 2) < HOUR - 1000 * index as u64, "a liar has gained time");
        let state: String = server
            .folder
            .database()
            .query_row("SELECT state FROM games", [], |row| row.get(0))
            .unwrap();
        spent
            .push(serde_json::from_str::<Value>(&state).unwrap()["occupants"][1]["travel"].clone());
        server.play_all(&seats, reply);
    }
    // Each move earns a tenth of a second back, which is then all that can be had.
    assert_eq!(spent, [400, 800, 1200, 1600, 1900, 1900]);
}

/// What the one running clock would have, by the database alone.
fn left_after_a_crash(server: &Server) -> u64 {
    const TRAVEL: u64 = 500;
    server.sql("SELECT min(deadline - milliseconds) FROM games, uptime").unwrap() as u64 - TRAVEL
}

#[test]
fn after_a_crash_a_clock_goes_on_from_the_database_alone() {
    let mut server = Server::start("");
    let seats = server.start_game(json!({ "clock": "60" }), "e2");
    let thought = run_down(&server, &seats, 2, HOUR - 200);
    eventually(|| (left_after_a_crash(&server) <= thought).then_some(()));
    server.kill();
    // No other measure of time, such as the calendar's, knows of these ten minutes.
    server.sql("UPDATE uptime SET milliseconds = milliseconds + 600000");
    let (stored, start) = (left_after_a_crash(&server), Instant::now());
    server.restart();
    let after = left(&server.game(&seats), 2);
    assert!(after <= stored && u128::from(stored - after) <= start.elapsed().as_millis() + 1);
    run_down(&server, &seats, 2, after);
}
