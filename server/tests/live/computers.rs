//! Seats that the server plays, and games from a position.

use serde_json::json;

use crate::support::{Server, eventually, history, on_each_database};

#[test]
fn a_computer_moves_also_after_a_crash_and_agrees_to_what_it_is_asked() {
    on_each_database("", |server| {
        let ana = server.new_player("Ana");
        let mut seats = server.seat(json!({ "seats": ["ai:2", "human"], "size": 5 }), &[&ana]);
        seats.tokens.push(ana);
        server.restart();
        let after = |plies| {
            eventually(|| Some(server.game(&seats)).filter(|game| history(game).len() == plies))
        };
        after(1);
        server.play(&seats, 2, 1, "b5").expect(200);
        after(3);
        assert_eq!(history(&server.act(&seats, 2, "ask-takeback").expect(200)).len(), 1);
        server.act(&seats, 2, "resign").expect(200);
        let next = server.act(&seats, 2, "ask-rematch").expect(200)["next"].clone();
        let own = &server.me(&seats.tokens[0])["games"][0];
        assert_eq!(
            (&own["code"], &own["setup"]["seats"], &own["awaits"]),
            (&next, &json!(["human", "ai:2"]), &json!("move"))
        );
    });
}

#[test]
fn a_game_starts_from_a_position_that_can_be_played() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "position": "/ / e8 a2 / 0 0 / 2" }), "");
    let game = server.game(&seats);
    assert_eq!((&game["setup"]["position"], &game["turn"]), (&game["position"], &json!(2)));
    assert_eq!(server.play_all(&seats, "a1")["result"]["winner"], 2);
    for (setup, status, code) in [
        (json!({ "position": "/ / e9 a2 / 0 0 / 2" }), 422, "bad-position"),
        (json!({ "position": "/ / e8 a2 / 0 0 / 2", "players": 4 }), 422, "bad-position"),
        (json!({ "seats": ["ai:1", "ai:2"] }), 422, "bad-seats"),
        (json!({ "seats": ["human", "ai:9"] }), 422, "bad-seats"),
        (json!({ "seats": ["human", "human"], "players": 3 }), 422, "bad-seats"),
        (json!({ "clocks": "5+3" }), 400, "bad-request"),
    ] {
        server.post("/api/games", &setup).refused(status, code);
    }
}
