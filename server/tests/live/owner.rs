//! The owner's routes, health, metrics and the log of requests.

use serde_json::{Value, json};

use crate::support::{Server, each, of_players, on_each_database, text};

fn secret(server: &Server) -> String {
    server.folder.success(&format!("--owner {}", server.data())).trim().to_owned()
}

#[test]
fn only_the_latest_secret_gets_in_wherever_a_request_seems_to_come_from() {
    let server = Server::start("--proxy 127.0.0.1");
    let lines = ["GET /api/owner", "GET /metrics", "POST /api/owner/actions"];
    let try_with = |token: &str| {
        let headers = format!("Authorization: Bearer {token}\r\nX-Forwarded-For: 127.0.0.1\r\n");
        lines.map(|line| {
            server.request(line, &headers, br#"{"action": "bar", "player": "nobody"}"#).status
        })
    };
    assert_eq!(try_with(""), [401; 3]);
    let (old, new) = (secret(&server), secret(&server));
    for wrong in ["", &old, &server.new_player("Ana")] {
        assert_eq!(try_with(wrong), [401; 3]);
    }
    assert_eq!(try_with(&new), [200, 200, 404]);
    assert!(!server.folder.contents().contains(&new));
    server
        .post("/api/server/network", &json!({ "address": "127.0.0.2" }))
        .refused(403, "not-offered");
}

#[test]
fn the_owner_sees_the_load_and_renames_bars_and_closes() {
    on_each_database("--lobby", |server| {
        let (owner, [rude, bo]) =
            (secret(server), ["Rüde 100%", "Bo"].map(|name| server.new_player(name)));
        let seats = server.seat(json!({}), &[&rude, &bo]);
        let tournament =
            text(&server.post("/api/tournaments", &json!({ "name": "4B" })).expect(201)["code"]);
        let overview =
            server.call("GET /api/owner?find=R%C3%9CDE%20100%25", &owner, Value::Null).expect(200);
        assert_eq!(
            (each(&overview["found"], "name"), &overview["playing"]),
            (json!(["Rüde 100%"]), &json!(1))
        );
        assert!(
            server
                .call("GET /metrics", &owner, Value::Null)
                .text
                .contains("quoridor_games_playing 1\n")
        );

        let act = |body| server.call("POST /api/owner/actions", &owner, body).expect(200);
        let id = &overview["found"][0]["id"];
        act(json!({ "action": "rename", "player": id, "name": "Polite" }));
        assert_eq!(server.me(&rude)["name"], "Polite");
        assert_eq!(of_players(&server.game(&seats), "name"), json!(["Polite", "Bo"]));
        act(json!({ "action": "bar", "player": id }));
        server.join(&server.create(json!({})), json!({ "token": rude })).refused(403, "barred");
        server.call("POST /api/seeks", &rude, json!({ "clock": "3+2" })).refused(403, "barred");
        server
            .call("POST /api/players/me", &rude, json!({ "name": "Rude" }))
            .refused(403, "barred");
        act(json!({ "action": "close", "code": seats.code }));
        assert_eq!(server.game(&seats)["result"]["reason"], "aborted");

        act(json!({ "action": "host", "code": tournament, "token": bo }));
        assert_eq!(server.me(&bo)["tournaments"][0]["host"], true);
        act(json!({ "action": "close", "code": tournament }));
        assert_eq!(
            server.get(&format!("/api/tournaments/{tournament}")).expect(200)["status"],
            "over"
        );
    });
}

#[test]
fn the_log_of_requests_has_routes_and_no_code_name_or_token() {
    let server = Server::start("--log-requests");
    let seats = server.start_game(json!({}), "e2");
    let log = server.faults().join("\n");
    std::fs::write(server.folder.0.join("log"), "").unwrap();
    assert!(log.contains("method=POST route=/api/games/{code}/moves status=200"), "{log}");
    assert!([&*seats.code, &seats.tokens[0], "Ana"].iter().all(|secret| !log.contains(secret)));
}
