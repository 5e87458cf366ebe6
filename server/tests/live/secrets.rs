//! Tokens and codes.

use std::collections::HashSet;

use serde_json::json;

use crate::support::{Seats, Server};

#[test]
fn only_a_seats_token_moves_for_it() {
    let server = Server::start("");
    let (seats, other) = (server.start_game(json!({}), ""), server.start_game(json!({}), ""));
    let token = &seats.tokens[0];
    let state: String =
        (server.folder.database().query_row("SELECT state FROM games", [], |row| row.get(0)))
            .unwrap();
    let hash = &state.split_once("\"holder\":\"").unwrap().1[..64];
    let before = server.game(&seats);
    for headers in [
        String::new(),
        other.bearer(1),
        "Authorization: Bearer \r\n".to_owned(),
        format!("Authorization: Bearer {}\r\n", &token[1..]),
        format!("Authorization: Bearer {hash}\r\n"),
        format!("Authorization: Basic {token}\r\n"),
    ] {
        for route in ["/moves", "/actions"] {
            let line = format!("POST {}?token={token}", seats.path(route));
            let body = br#"{"ply": 0, "move": "e2", "action": "resign"}"#;
            server.request(&line, &headers, body).refused(401, "bad-token");
        }
    }
    assert_eq!(server.game(&seats), before);
}

#[test]
fn tokens_differ_and_appear_in_no_view_and_no_file() {
    let server = Server::start("");
    let all_seats: Vec<_> =
        (0..5).map(|_| server.start_game(json!({ "players": 4 }), "e2")).collect();
    let tokens: HashSet<_> = all_seats.iter().flat_map(|seats| &seats.tokens).collect();
    assert_eq!(tokens.len(), 20);
    let seen =
        server.socket(&all_seats[0], Some(1)).unwrap().text().unwrap() + &server.folder.contents();
    assert!(seen.contains(&all_seats[4].code));
    assert!(tokens.iter().all(|token| token.len() >= 32 && !seen.contains(*token)));
}

#[test]
fn a_code_is_read_as_people_type_it() {
    let server = Server::start("");
    let seats = server.create(json!({}));
    let (front, back) = seats.code.split_at(4);
    for typed in
        [seats.code.to_lowercase(), format!("{front}-{back}"), format!("%20{front}%20{back}")]
    {
        assert_eq!(server.get(&format!("/api/games/{typed}")).expect(200)["code"], seats.code);
    }
    for wrong in ["BBBBBBBB", "x", "%ff"] {
        server.get(&format!("/api/games/{wrong}")).refused(404, "no-such-game");
    }
}

#[test]
fn a_guesser_learns_nothing_and_stops_nobody_who_has_a_game() {
    let server = Server::start("--crowd 1 --proxy 127.0.0.1");
    let [watched, played, target] = [(); 3].map(|()| server.start_game(json!({}), ""));
    let from_school = |seats: &Seats, route: &str, headers: &str| {
        let headers = format!("X-Forwarded-For: 192.0.2.1\r\n{headers}");
        server.request(&format!("GET {}", seats.path(route)), &headers, b"")
    };
    let wrong = Seats { code: "BBBBBBBB".into(), tokens: Vec::new() };
    from_school(&watched, "", "").expect(200);
    from_school(&wrong, "", "").refused(404, "no-such-game");

    for route in ["", "/moves", "/players/me", "/qr?site=http://a/"] {
        for seats in [&wrong, &target] {
            from_school(seats, route, "").refused(429, "too-many-guesses");
            from_school(seats, route, &played.bearer(1)).refused(429, "too-many-guesses");
        }
    }
    from_school(&watched, "", "").expect(200);
    from_school(&played, "", &played.bearer(1)).expect(200);
    server.get(&wrong.path("")).refused(404, "no-such-game");
}
