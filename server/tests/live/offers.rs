//! Take-backs and rematches.

use serde_json::{Value, json};

use crate::support::{Reply, Seats, Server, history, of_players, record, turn};

#[test]
fn a_take_back_needs_consent_and_returns_to_the_askers_move() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "");
    server.act(&seats, 1, "ask-takeback").refused(409, "nothing-to-take-back");
    server.play_all(&seats, "e2 e8 e3h e7");
    server.act(&seats, 2, "accept-takeback").refused(409, "no-offer");

    let asked = server.act(&seats, 1, "ask-takeback").expect(200);
    assert_eq!(asked["takeback"], json!({ "by": 1, "agreed": [1], "declined": null, "ply": 2 }));
    assert_eq!(server.act(&seats, 1, "ask-takeback").expect(200), asked);
    assert_eq!(server.act(&seats, 1, "accept-takeback").expect(200), asked);
    server.act(&seats, 2, "ask-takeback").refused(409, "offer-pending");

    let game = server.act(&seats, 2, "accept-takeback").expect(200);
    assert_eq!(
        (history(&game), turn(&game), &game["takeback"]),
        (vec!["e2", "e8"], 1, &Value::Null)
    );
    server.act(&seats, 2, "accept-takeback").refused(409, "no-offer");
    let game = server.play_all(&seats, "e3");
    assert!(game["record"].as_str().unwrap().ends_with("1. e2 e8 2. e3 *\n"));
}

#[test]
fn a_move_ends_the_offer_and_a_no_holds_until_the_next_one() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "e2");
    server.act(&seats, 1, "ask-takeback").expect(200);
    assert_eq!(server.act(&seats, 1, "decline-takeback").expect(200)["takeback"]["declined"], 1);
    server.act(&seats, 1, "ask-takeback").expect(200);
    assert_eq!(server.act(&seats, 2, "decline-takeback").expect(200)["takeback"]["declined"], 2);
    server.act(&seats, 1, "ask-takeback").refused(409, "declined");
    server.act(&seats, 2, "accept-takeback").refused(409, "no-offer");

    server.play_all(&seats, "e8");
    server.act(&seats, 1, "ask-takeback").expect(200);
    assert_eq!(server.play_all(&seats, "e3")["takeback"], Value::Null);
    server.act(&seats, 1, "ask-takeback").expect(200);
    let late =
        server.send_as(&seats, 2, "/actions", &json!({ "action": "accept-takeback", "ply": 2 }));
    Reply::read(late).unwrap().refused(409, "wrong-ply");
}

#[test]
fn of_four_all_who_are_still_in_must_agree_and_going_out_is_final() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 4 }), "e2 out e8 h5");
    server.act(&seats, 1, "ask-takeback").refused(409, "nothing-to-take-back");
    server.act(&seats, 3, "ask-takeback").expect(200);
    server.act(&seats, 2, "accept-takeback").refused(409, "player-out");
    assert_eq!(history(&server.act(&seats, 4, "accept-takeback").expect(200)).len(), 4);
    assert_eq!(history(&server.act(&seats, 1, "accept-takeback").expect(200)), ["e2", "out"]);
}

/// The game that follows, with the tokens in the seats that the server gives them.
fn next_table(server: &Server, seats: &Seats) -> Seats {
    let code = server.game(seats)["next"].as_str().unwrap().to_owned();
    let mut next = Seats { code, ..seats.clone() };
    for player in 1..=seats.tokens.len() {
        let line = format!("GET {}", next.path("/players/me"));
        let seat = server.request(&line, &seats.bearer(player), b"").expect(200);
        next.tokens[seat["player"].as_u64().unwrap() as usize - 1] =
            seats.tokens[player - 1].clone();
    }
    next
}

#[test]
fn a_rematch_changes_sides_and_keeps_the_tokens_the_handicap_and_the_score() {
    let server = Server::start("");
    let first =
        server.start_game(json!({ "edition": "junior", "fences": [8, 5], "clock": "60+1" }), "d2");
    server.act(&first, 1, "ask-rematch").refused(409, "not-over");
    assert_eq!(of_players(&server.act(&first, 2, "resign").expect(200), "score"), json!([1, 0]));
    server.act(&first, 1, "accept-rematch").refused(409, "no-offer");
    assert_eq!(server.act(&first, 2, "ask-rematch").expect(200)["next"], Value::Null);
    let mut watcher = server.socket(&first, None).unwrap();
    watcher.next();
    let agreed = server.act(&first, 1, "accept-rematch").expect(200);
    assert_eq!(watcher.next(), agreed);
    assert_eq!(server.act(&first, 1, "accept-rematch").expect(200), agreed);
    server.act(&first, 2, "decline-rematch").refused(409, "started");

    let second = next_table(&server, &first);
    let game = server.game(&second);
    assert_eq!(second.tokens, [first.tokens[1].clone(), first.tokens[0].clone()]);
    assert_eq!(of_players(&game, "name"), json!(["Bo", "Ana"]));
    assert_eq!(game["position"], "/  / d1 d7 / 5 8 / 1 / 7");
    assert_eq!((&game["round"], &game["clocks"]), (&json!(2), &json!([3_600_000, 3_600_000])));
    assert_eq!(
        ["Edition", "Player1"].map(|tag| record(&game).tag(tag).unwrap().to_owned()),
        ["Junior", "Bo"]
    );
    assert_ne!(record(&game).tag("Id"), record(&agreed).tag("Id"));

    server.act(&second, 1, "resign").expect(200);
    for player in [1, 2] {
        server.act(&second, player, "ask-rematch").expect(200);
    }
    assert_eq!(of_players(&server.game(&next_table(&server, &second)), "score"), json!([2, 0]));
}

#[test]
fn one_no_of_three_stops_a_rematch_until_it_is_asked_for_again() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 3 }), "out out");
    server.act(&seats, 1, "ask-rematch").expect(200);
    server.act(&seats, 2, "accept-rematch").expect(200);
    assert_eq!(server.act(&seats, 2, "decline-rematch").expect(200)["rematch"]["declined"], 2);
    server.act(&seats, 3, "accept-rematch").refused(409, "no-offer");
    for player in [3, 2, 1] {
        assert_eq!(server.game(&seats)["next"], Value::Null);
        server.act(&seats, player, "ask-rematch").expect(200);
    }
    let next = server.game(&next_table(&server, &seats));
    assert_eq!(of_players(&next, "name"), json!(["Bo", "Cy", "Ana"]));
    assert_eq!(of_players(&next, "score"), json!([0, 1, 0]));
}
