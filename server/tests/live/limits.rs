//! Each limit refuses clearly, and a class behind one address meets none.

use std::io::{Read, Write};

use serde_json::json;

use crate::support::{Reply, Server, eventually, history, of_players, text};

#[test]
fn a_class_of_forty_behind_one_address_meets_no_limit() {
    let server = Server::start("");
    let _kept_alive: Vec<_> = (0..40 * 6).map(|_| server.connect()).collect();
    let mut sockets = Vec::new();
    for _ in 0..40 {
        server.get("/api/games/BCDFGHJK").refused(404, "no-such-game");
        let seats = server.start_game(json!({ "size": 3 }), "b2 a3 b3");
        for player in [1, 2] {
            sockets.push(server.socket(&seats, Some(player)).unwrap());
            server.act(&seats, player, "ask-rematch").expect(200);
        }
    }
}

#[test]
fn a_body_or_a_head_that_is_too_large_is_refused_at_once() {
    let server = Server::start("");
    let padded = |length: usize| format!("{{}}{}", " ".repeat(length - 2)).into_bytes();
    server.request("POST /api/games", "", &padded(4096)).expect(201);
    server.request("POST /api/games", "", &padded(4097)).refused(413, "too-large");
    let chunks = format!("1001\r\n{}\r\n", " ".repeat(4097));
    for (header, start) in
        [("Content-Length: 9000000000", ""), ("Transfer-Encoding: chunked", &chunks)]
    {
        let mut stream = server.connect();
        write!(stream, "POST /api/games HTTP/1.1\r\n{header}\r\n\r\n{start}").unwrap();
        Reply::read(stream).unwrap().refused(413, "too-large");
    }
    let mut stream = server.connect();
    stream.write_all(format!("{:a<16384}", "GET / HTTP/1.1\r\nCookie: ").as_bytes()).unwrap();
    assert_eq!(Reply::read(stream).unwrap().status, 431);
}

#[test]
fn too_many_requests_are_refused_until_the_client_has_waited() {
    let server = Server::start("--crowd 1");
    let mut replies = (0..10_000).map(|_| server.get("/api/server")).enumerate();
    let (passed, refusal) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    assert!(passed >= 50);
    refusal.refused(429, "too-many-requests");
    assert_eq!(refusal.header("access-control-allow-origin"), Some("*"));
    eventually(|| (server.get("/api/server").status == 200).then_some(()));
}

#[test]
fn new_games_are_counted_by_the_address_that_a_trusted_proxy_saw() {
    let create = |server: &Server, forwarded: &str| {
        server.request("POST /api/games", &format!("X-Forwarded-For: {forwarded}\r\n"), b"")
    };
    let (direct, proxied) =
        (Server::start("--crowd 1"), Server::start("--crowd 1 --proxy 127.0.0.1"));
    for n in 1..=4 {
        create(&direct, &format!("192.0.2.{n}")).expect(201);
        create(&proxied, &format!("192.0.2.{n}, 198.51.100.1")).expect(201);
        create(&proxied, &format!("2001:db8::{n}")).expect(201);
    }
    create(&direct, "192.0.2.5").refused(429, "too-many-games");
    create(&proxied, "::ffff:198.51.100.1").refused(429, "too-many-games");
    create(&proxied, "2001:db8::5").refused(429, "too-many-games");
    create(&proxied, "2001:db8:0:1::5").expect(201);
}

#[test]
fn seeks_and_a_tournaments_rounds_cannot_make_games_without_end() {
    let server = Server::start("--crowd 1 --lobby");
    let ana = server.new_player("Ana");
    let seek = |clock| server.call("POST /api/seeks", &ana, json!({ "clock": clock }));
    for clock in ["3+2", "3+2", "5+3", "10+0", "3+2"] {
        seek(clock).expect(200);
    }
    seek("5+3").refused(429, "too-many-games");

    let server = Server::start("--crowd 1 --proxy 127.0.0.1");
    let made = server.post("/api/tournaments", &json!({})).expect(201);
    server.post("/api/tournaments", &json!({})).refused(429, "too-many-tournaments");
    let path = format!("POST /api/tournaments/{}", text(&made["code"]));
    for number in 1..=102 {
        let from = format!("X-Forwarded-For: 192.0.2.{number}\r\n");
        server.request(&format!("{path}/players"), &from, br#"{"name": "Bot"}"#).expect(201);
    }
    let start = server.call(
        &format!("{path}/actions"),
        &text(&made["token"]),
        json!({ "action": "start-round" }),
    );
    start.refused(429, "too-many-games");
}

#[test]
fn a_rematch_counts_as_a_new_game() {
    let server = Server::start("--max-games 1");
    let seats = server.start_game(json!({ "size": 3 }), "b2 a3 b3");
    let asked = server.act(&seats, 1, "ask-rematch").expect(200);
    server.act(&seats, 2, "accept-rematch").refused(503, "server-full");
    assert_eq!(server.game(&seats), asked);
}

#[test]
fn connections_past_a_limit_are_told_so_and_get_in_when_others_have_left() {
    for (flags, status, code) in
        [("--crowd 1", 429, "too-many-connections"), ("--max-connections 12", 503, "server-full")]
    {
        let server = Server::start(&format!("{flags} --patience 3600"));
        let open: Vec<_> = (0..12).map(|_| server.connect()).collect();
        server.get("/api/server").refused(status, code);
        drop(open);
        eventually(|| (server.get("/api/server").status == 200).then_some(()));
    }
}

#[test]
fn sockets_are_limited_by_address_and_still_count_as_connections() {
    for (flags, status) in [("--crowd 1", 429), ("--max-connections 5", 503)] {
        let server = Server::start(flags);
        let seats = server.create(json!({}));
        let open = || eventually(|| server.socket(&seats, None).ok());
        let mut sockets: Vec<_> = (0..5).map(|_| open()).collect();
        assert_eq!(server.socket(&seats, None).err(), Some(status));
        sockets.pop();
        open();
    }
}

#[test]
fn a_full_gallery_keeps_no_player_out() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::start("--crowd 200 --patience 3600");
    let seats = server.start_game(json!({}), "");
    let mut sockets = Vec::new();
    for (player, most) in [(None, 500), (Some(1), 20)] {
        sockets.extend((0..most).map(|_| server.socket(&seats, player).unwrap().0.into_inner()));
        assert_eq!(server.socket(&seats, player).err(), Some(429));
    }
    let game = server.socket(&seats, Some(2)).unwrap().next();
    assert_eq!(of_players(&game, "connected"), json!([true, true]));
}

#[test]
fn a_client_that_never_finishes_its_request_is_cut_off() {
    let server = Server::start("--patience 2");
    let [silent, mut in_head, mut in_body] = [(); 3].map(|()| server.connect());
    in_head.write_all(b"GET /api/server HTTP/1.1\r\nHo").unwrap();
    in_body.write_all(b"POST /api/games HTTP/1.1\r\nContent-Length: 9\r\n\r\n{").unwrap();
    Reply::read(in_body).unwrap().refused(408, "too-slow");
    for mut stream in [silent, in_head] {
        stream.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}

#[test]
fn the_longest_game_can_still_end_and_a_socket_that_reads_nothing_holds_nobody_up() {
    let server = Server::start("--patience 3600");
    let seats = server.start_game(json!({}), "");
    // Playing the first 1,900 moves as well would only take time.
    let lengthen = "UPDATE games SET state = replace(state, '\\n\\n*', '\\n\\n' || ? || '*')";
    server.folder.database().execute(lengthen, ["d1 d9 e1 e9 ".repeat(475)]).unwrap();
    let mut stalled = server.socket(&seats, None).unwrap();
    assert_eq!(history(&server.play_all(&seats, &"d1 d9 e1 e9 ".repeat(25))).len(), 2000);
    server.play(&seats, 1, 2000, "e2").refused(422, "too-many-moves");
    server.act(&seats, 1, "claim-draw").expect(200);

    let kept = (1..).find(|_| stalled.next()["status"] == "over").unwrap();
    assert!(kept < 100, "all {kept} updates were kept for it");
}
