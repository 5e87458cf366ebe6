//! Play now, and the ratings that come of it.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::{Seats, Server, each, eventually, of_players, on_each_database, race, text};

pub fn seek(server: &Server, token: &str, clock: &str) -> Value {
    server.call("POST /api/seeks", token, json!({ "clock": clock })).expect(200)["game"].clone()
}

pub fn paired(server: &Server, a: &String, b: &String) -> Seats {
    assert_eq!(seek(server, a, "3+2"), Value::Null);
    let code = eventually(|| {
        seek(server, b, "3+2")
            .as_str()
            .map(str::to_owned)
            .or_else(|| (server.pass(2), seek(server, a, "3+2"), None).2)
    });
    assert_eq!(seek(server, a, "3+2"), code);
    server.seats_in(&code, &[a, b])
}

#[test]
fn without_a_lobby_there_is_no_pairing_and_no_list() {
    let server = Server::start("");
    let ana = server.new_player("Ana");
    for line in ["POST /api/seeks", "DELETE /api/seeks", "GET /api/ratings"] {
        server.call(line, &ana, Value::Null).refused(404, "no-lobby");
    }
}

#[test]
fn strangers_meet_under_nicknames_and_one_result_is_rated_once() {
    on_each_database("--lobby", |server| {
        let [ana, bo, cy] = ["Ana", "Bo", "Cy"].map(|name| server.new_player(name));
        server.call("POST /api/seeks", &cy, json!({ "clock": "7+7" })).refused(422, "bad-clock");
        server.call("POST /api/players/me", &bo, json!({ "showsName": true })).expect(200);
        assert_eq!(seek(server, &cy, "10+0"), Value::Null);
        let seats = paired(server, &ana, &bo);
        let names = of_players(&server.play_all(&seats, "e2 e8"), "name");
        assert!(
            [json!("Bo"), server.me(&ana)["nickname"].clone()]
                .iter()
                .all(|name| names.as_array().unwrap().contains(name))
        );

        race(8, |index| server.act(&seats, 1 + index % 2, "resign"));
        let game = server.game(&seats);
        let winner = game["result"]["winner"].as_u64().unwrap() as usize;
        let [won, lost] = [winner, 3 - winner].map(|player| server.me(&seats.tokens[player - 1]));
        // Glicko-2 for two newcomers.
        assert_eq!(
            [&won["rating"], &lost["rating"], &won["rated"], &lost["rated"]],
            [1662, 1338, 1, 1]
        );
        assert_eq!(game["players"][winner - 1]["change"], 162);

        server.act(&seats, 1, "ask-rematch").expect(200);
        let next = text(&server.act(&seats, 2, "accept-rematch").expect(200)["next"]);
        assert_eq!(server.get(&format!("/api/games/{next}")).expect(200)["rated"], false);
    });
}

#[test]
fn a_game_that_is_called_off_or_was_never_seen_is_not_rated() {
    let server = Server::start("--lobby");
    let [ana, bo] = ["Ana", "Bo"].map(|name| server.new_player(name));
    server.act(&paired(&server, &ana, &bo), 1, "abort").expect(200);
    seek(&server, &ana, "5+3");
    let seats =
        Seats { code: text(&seek(&server, &bo, "5+3")), tokens: vec![bo.clone(), bo.clone()] };
    if server.me(&bo)["games"][0]["awaits"] == "move" {
        server.play_all(&seats, "e2");
    }
    server.pass(80);
    assert_eq!(server.act(&seats, 1, "claim-absence").expect(200)["rated"], false);
    assert_eq!([&server.me(&ana)["rated"], &server.me(&bo)["rated"]], [0, 0]);
}

#[test]
fn a_crowd_is_paired_with_each_player_in_one_game() {
    on_each_database("--lobby", |server| {
        let tokens = Vec::from_iter((0..12).map(|_| server.new_player("")));
        race(24, |index| seek(server, &tokens[index % 12], "5+3"));
        let mut games = HashMap::new();
        for token in &tokens {
            *games.entry(text(&seek(server, token, "5+3"))).or_insert(0) += 1;
        }
        assert_eq!(Vec::from_iter(games.into_values()), [2; 6]);
        assert_eq!(server.sql("SELECT count(*) FROM games"), Some(6));
    });
}

#[test]
fn a_place_is_lost_in_ten_silent_seconds_but_a_socket_keeps_it() {
    let server = Server::start("--lobby");
    let [silent, waiting, late] = ["A", "B", "C"].map(|name| server.new_player(name));
    let mut socket = server.follow("/api/players/me/socket", Some(&waiting)).unwrap();
    seek(&server, &silent, "3+2");
    seek(&server, &waiting, "5+3");
    server.pass(21);
    assert_eq!(seek(&server, &late, "3+2"), Value::Null);
    let code = seek(&server, &late, "5+3");
    socket.until(|me| me["games"][0]["code"] == code && me["seek"].is_null());
    assert_eq!(server.call("DELETE /api/seeks", &waiting, Value::Null).expect(200)["game"], code);
}

#[test]
fn the_nearest_rating_is_taken_and_a_far_one_only_after_a_wait() {
    let server = Server::start("--lobby");
    let rated = |rating: u32| {
        let token = server.new_player("");
        let id = text(&server.me(&token)["id"]);
        server.sql(&format!("UPDATE players SET state = json_set(state, '$.rating.rating', {rating}) WHERE id = '{id}'"));
        token
    };
    let [low, high, near, lowest] = [3000, 30_000, 29_900, 100].map(rated);
    let _sockets =
        [&low, &lowest].map(|token| server.follow("/api/players/me/socket", Some(token)).unwrap());
    assert!([&low, &high].iter().all(|token| seek(&server, token, "3+2").is_null()));
    assert_eq!(seek(&server, &near, "3+2"), server.me(&high)["games"][0]["code"]);
    seek(&server, &lowest, "3+2");
    server.pass(70);
    eventually(|| server.me(&low)["games"].get(0).cloned());
}

#[test]
fn greetings_are_few_and_someone_who_is_avoided_is_not_met_again() {
    let server = Server::start("--lobby");
    let [ana, bo] = ["Ana", "Bo"].map(|name| server.new_player(name));
    let seats = paired(&server, &ana, &bo);
    for greeting in ["say-hello", "say-thanks"].repeat(3) {
        server.act(&seats, 1, greeting).expect(200);
    }
    server.act(&seats, 1, "say-hello").refused(409, "too-many-greetings");
    server.act(&seats, 2, "say-anything").refused(400, "bad-request");
    server.act(&seats, 2, "avoid").expect(200);
    server.act(&seats, 2, "abort").expect(200);
    assert!([&ana, &bo, &ana].iter().all(|token| seek(&server, token, "3+2").is_null()));
}

#[test]
fn the_list_has_those_with_ten_rated_games() {
    let server = Server::start("--lobby");
    let [ana, bo] = ["Ana", "Bo"].map(|name| server.new_player(name));
    for game in 0..10 {
        assert_eq!(server.get("/api/ratings").expect(200), json!([]));
        let seats = paired(&server, &ana, &bo);
        let loser = if game % 2 == 0 { &ana } else { &bo };
        server
            .call(&format!("POST {}", seats.path("/actions")), loser, json!({ "action": "resign" }))
            .expect(200);
    }
    let (list, mut both) =
        (server.get("/api/ratings").expect(200), [server.me(&ana), server.me(&bo)]);
    both.sort_by_key(|me| -me["rating"].as_i64().unwrap());
    assert_eq!(
        (each(&list, "name"), each(&list, "rating")),
        (each(&json!(both), "nickname"), each(&json!(both), "rating"))
    );
}
