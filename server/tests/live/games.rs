//! Setting up, joining and playing.

use quoridor::{Game, Position, Setup};
use serde_json::{Value, json};

use crate::support::{Server, history, of_players, record, some_move, turn};

#[test]
fn whole_games_follow_the_rules_on_every_board() {
    let server = Server::start("");
    let random = &mut fastrand::Rng::with_seed(1);
    for (players, size) in [2, 3, 4].into_iter().flat_map(|n| [3, 5, 7, 9].map(|size| (n, size))) {
        let seats = server.start_game(json!({ "players": players, "size": size }), "");
        let mut socket = server.socket(&seats, None).unwrap();
        let mut ours = Game::new(Setup::start(size, players).unwrap().position().unwrap());
        let mut game = socket.next();
        while ours.outcome().is_none() {
            assert_eq!(game["status"], "playing");
            assert_eq!(turn(&game), usize::from(ours.position().turn().number()));
            let mv = some_move(&game, random);
            game = server.play(&seats, turn(&game), ours.moves().len(), &mv).expect(200);
            ours.play(mv.parse().unwrap()).unwrap();
            assert_eq!(game["position"], ours.position().to_string());
            assert_eq!(socket.next(), game);
        }
        let winner = ours.outcome().unwrap().winner.unwrap().number();
        assert_eq!(game["result"], json!({ "winner": winner, "reason": "goal" }));
        assert_eq!((&game["status"], &game["turn"]), (&json!("over"), &Value::Null));
        assert_eq!(
            (record(&game).moves(), record(&game).outcome()),
            (ours.moves(), ours.outcome())
        );
    }
}

#[test]
fn a_game_with_no_set_up_is_the_classic_one() {
    let server = Server::start("");
    let game = server.request("POST /api/games", "", b"").expect(201);
    assert_eq!(game["status"], "waiting");
    assert_eq!(game["players"], json!([null, null]));
    assert_eq!(game["position"], Position::default().to_string());
    assert_eq!((&game["clocks"], &game["result"]), (&Value::Null, &Value::Null));
    let setup = json!({
        "players": 2, "size": 9, "fences": [10, 10], "edition": "classic", "clock": null, "open": false
    });
    assert_eq!(game["setup"], setup);
}

#[test]
fn the_record_names_the_players_the_edition_the_clock_and_itself() {
    let server = Server::start("");
    let seats = server
        .start_game(json!({ "edition": "Junior", "fences": [8, 5], "clock": " 2.5 + 3" }), "");
    let game = server.game(&seats);
    assert_eq!(game["position"], "/  / d1 d7 / 8 5 / 1 / 7");
    assert_eq!(
        (&game["setup"]["edition"], &game["setup"]["clock"]),
        (&json!("junior"), &json!("2.5+3"))
    );
    let read = record(&game);
    let tags = ["Player1", "Player2", "Edition", "TimeControl"].map(|name| read.tag(name).unwrap());
    assert_eq!(tags, ["Ana", "Bo", "Junior", "150+3"]);
    assert_eq!(read.tag("Date").unwrap().split('.').map(str::len).collect::<Vec<_>>(), [4, 2, 2]);
    let id = read.tag("Id").unwrap();
    assert!((12..=32).contains(&id.len()));
    assert!(id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()));
    assert!(!game["record"].as_str().unwrap().to_uppercase().contains(&seats.code));

    let twin = server.post("/api/games", &game["setup"]).expect(201);
    assert_eq!(twin["setup"], game["setup"]);
    assert_ne!(record(&twin).tag("Id"), Some(id));
}

#[test]
fn an_impossible_set_up_is_refused_by_name() {
    let server = Server::start("");
    for (setup, code) in [
        (json!({ "players": 5 }), "bad-players"),
        (json!({ "players": 258 }), "bad-players"),
        (json!({ "size": 8 }), "bad-size"),
        (json!({ "size": -9 }), "bad-size"),
        (json!({ "fences": 11 }), "bad-fences"),
        (json!({ "players": 4, "fences": [5, 5] }), "bad-fences"),
        (json!({ "edition": "deluxe" }), "bad-edition"),
        (json!({ "edition": "junior", "size": 9 }), "bad-edition"),
        (json!({ "clock": "0+3" }), "bad-clock"),
    ] {
        server.post("/api/games", &setup).refused(422, code);
    }
    for body in [json!([]), json!(null), json!({ "players": "two" }), json!({ "clock": 5 })] {
        server.post("/api/games", &body).refused(400, "bad-request");
    }
}

#[test]
fn seats_are_chosen_or_filled_in_order_and_play_waits_for_the_last() {
    let server = Server::start("");
    let mut seats = server.create(json!({ "players": 3 }));
    assert_eq!(server.join(&seats, json!({ "name": "Bo", "player": 2 })).expect(201)["player"], 2);
    server.join(&seats, json!({ "player": 2 })).refused(409, "seat-taken");
    server.join(&seats, json!({ "player": 4 })).refused(422, "bad-player");
    let first = server.join(&seats, json!({ "name": "Ana" })).expect(201);
    seats.tokens.push(first["token"].as_str().unwrap().to_owned());
    assert_eq!(of_players(&server.game(&seats), "name"), json!(["Ana", "Bo", null]));
    server.play(&seats, 1, 0, "e2").refused(409, "not-started");
    server.act(&seats, 1, "resign").refused(409, "not-started");

    assert_eq!(server.join(&seats, json!({})).expect(201)["player"], 3);
    server.join(&seats, json!({ "name": "Di" })).refused(409, "full");
    server.act(&seats, 1, "leave").refused(409, "started");
    assert_eq!(record(&server.play(&seats, 1, 0, "e2").expect(200)).tag("Player3"), None);
}

#[test]
fn a_join_whose_reply_was_lost_is_sent_again_and_gets_the_same_seat() {
    let server = Server::start("");
    let seats = server.create(json!({}));
    server.join(&seats, json!({ "name": "Ana" })).expect(201);
    let join = json!({ "name": "Bo", "token": "0123456789abcdef0123456789abcdef" });
    let seat = server.join(&seats, join.clone()).expect(201);
    let game = server.game(&seats);
    assert_eq!(seat, json!({ "player": 2, "token": join["token"] }));
    assert_eq!(server.join(&seats, join).expect(201), seat);
    assert_eq!(server.game(&seats), game);
    server.join(&seats, json!({ "token": "secret" })).refused(422, "weak-token");
}

#[test]
fn leaving_before_the_start_frees_the_seat_and_ends_the_token() {
    let server = Server::start("");
    let mut seats = server.create(json!({}));
    seats
        .tokens
        .push(server.join(&seats, json!({})).expect(201)["token"].as_str().unwrap().to_owned());
    assert_eq!(server.act(&seats, 1, "leave").expect(200)["players"], json!([null, null]));
    assert_eq!(server.join(&seats, json!({})).expect(201)["player"], 1);
    server.act(&seats, 1, "leave").refused(401, "bad-token");
}

#[test]
fn a_bad_move_is_refused_with_its_cause_and_changes_nothing() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "e2 e2h");
    let before = server.game(&seats);
    for (player, ply, mv, status, code) in [
        (2, 2, "e8", 409, "out-of-turn"),
        (1, 3, "d2", 409, "wrong-ply"),
        (1, 0, "d1", 409, "wrong-ply"),
        (2, 0, "e2", 409, "wrong-ply"),
        (1, 2, "e3", 422, "blocked"),
        (1, 2, "e2v", 422, "crosses"),
        (1, 2, "pass", 422, "cannot-pass"),
        (1, 2, "out", 422, "cannot-go-out"),
        (1, 2, "north", 422, "unreadable"),
    ] {
        server.play(&seats, player, ply, mv).refused(status, code);
    }
    assert_eq!(server.game(&seats), before);
    let legal = server.get(&seats.path("/moves")).expect(200);
    let has = |mv| legal.as_array().unwrap().contains(&json!(mv));
    assert_eq!([has("d2"), has("a1h"), has("e3"), has("e2v")], [true, true, false, false]);
}

#[test]
fn the_same_move_again_succeeds_and_changes_nothing_even_after_the_end() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "size": 3 }), "b2 a3");
    let game = server.game(&seats);
    assert_eq!(server.play(&seats, 1, 0, " B2 ").expect(200), game);
    let won = server.play(&seats, 1, 2, "b3").expect(200);
    assert_eq!(server.play(&seats, 1, 2, "b3").expect(200), won);
    server.play(&seats, 2, 3, "a2").refused(409, "game-over");
}

#[test]
fn either_of_two_may_resign_at_any_time_and_twice() {
    let server = Server::start("");
    for (loser, winner) in [(1, 2), (2, 1)] {
        let seats = server.start_game(json!({}), "e2");
        let game = server.act(&seats, loser, "resign").expect(200);
        assert_eq!(game["result"], json!({ "winner": winner, "reason": "resign" }));
        assert_eq!(server.act(&seats, loser, "resign").expect(200), game);
        server.act(&seats, winner, "resign").refused(409, "game-over");
    }
}

#[test]
fn one_of_four_who_resigns_out_of_turn_goes_out_when_the_turn_comes() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 4 }), "");
    let game = server.act(&seats, 3, "resign").expect(200);
    assert_eq!(of_players(&game, "resigned"), json!([false, false, true, false]));
    server.act(&seats, 3, "claim-draw").refused(409, "player-out");
    server.act(&seats, 2, "resign").expect(200);
    let game = server.play_all(&seats, "e2");
    assert_eq!((history(&game), turn(&game)), (vec!["e2", "out", "out"], 4));
    let game = server.play(&seats, 4, 3, "out").expect(200);
    assert_eq!(game["result"], json!({ "winner": 1, "reason": "resign" }));
}

#[test]
fn the_last_one_who_has_not_resigned_wins_without_moving() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 3 }), "");
    server.act(&seats, 2, "resign").expect(200);
    let game = server.act(&seats, 3, "resign").expect(200);
    assert_eq!(game["result"], json!({ "winner": 1, "reason": "resign" }));
    assert_eq!(server.game(&seats), game);
}

#[test]
fn a_draw_is_claimed_only_when_a_position_stands_for_the_third_time() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "d1 d9 e1 e9 d1 d9 e1");
    assert_eq!(server.game(&seats)["repeated"], false);
    server.act(&seats, 2, "claim-draw").refused(409, "not-repeated");
    assert_eq!(server.play_all(&seats, "e9")["repeated"], true);
    let game = server.act(&seats, 2, "claim-draw").expect(200);
    assert_eq!(game["result"], json!({ "winner": null, "reason": "repetition" }));
    assert_eq!(server.act(&seats, 2, "claim-draw").expect(200), game);
}

#[test]
fn names_stay_text_in_the_game_and_in_its_record() {
    let server = Server::start("");
    let longest = "🐭".repeat(40);
    for (given, kept) in [
        ("<img src=x onerror=alert(1)>", None),
        ("\"] [Result \"0-1\"] \\", None),
        ("'); DROP TABLE games; --", None),
        ("“미나” {1. e2}", None),
        (&longest, None),
        (" A\r\n\u{0}na\u{202e} ", Some("A na")),
    ] {
        let seats = server.create(json!({}));
        for _ in 0..2 {
            server.join(&seats, json!({ "name": given })).expect(201);
        }
        let (game, kept) = (server.game(&seats), kept.unwrap_or(given));
        assert_eq!(game["players"][0]["name"], kept);
        assert_eq!((record(&game).tag("Player2"), record(&game).outcome()), (Some(kept), None));
    }
    let seats = server.create(json!({}));
    server.join(&seats, json!({ "name": "x".repeat(41) })).refused(422, "bad-name");
}

#[test]
fn the_lobby_lists_open_games_that_wait_for_players() {
    Server::start("").get("/api/games").refused(404, "no-lobby");
    let server = Server::start("--lobby");
    let listed = || -> Vec<Value> {
        let games = server.get("/api/games").expect(200);
        games.as_array().unwrap().iter().map(|game| game["code"].clone()).collect()
    };
    server.create(json!({}));
    server.start_game(json!({ "open": true }), "");
    let mut seats = server.create(json!({ "open": true }));
    seats
        .tokens
        .push(server.join(&seats, json!({})).expect(201)["token"].as_str().unwrap().to_owned());
    assert_eq!(listed(), [seats.code.as_str()]);

    let _waiting = server.socket(&seats, Some(1)).unwrap();
    let _abandoned = server.create(json!({ "open": true }));
    let gone = server.create(json!({ "open": true }));
    server.join(&gone, json!({})).expect(201);
    assert_eq!(listed().len(), 3);
    server.pass(61);
    assert_eq!(listed(), [seats.code.as_str()]);
    server.act(&seats, 1, "leave").expect(200);
    assert_eq!(listed(), [""; 0]);
}
