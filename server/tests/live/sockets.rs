//! Updates, who is connected, and sockets that misbehave.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Seats, Server, eventually, history, of_players};

#[test]
fn a_player_is_connected_while_any_of_their_sockets_is_open() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "");
    let mut watcher = server.socket(&seats, None).unwrap();
    let mut version = 0;
    let mut expect = |connected, moves: usize| {
        let game = watcher.next();
        assert_eq!((of_players(&game, "connected"), history(&game).len()), (connected, moves));
        assert!(game["version"].as_u64().unwrap() > version);
        version = game["version"].as_u64().unwrap();
    };
    expect(json!([false, false]), 0);
    let mut tab = server.socket(&seats, Some(2)).unwrap();
    assert_eq!(of_players(&tab.next(), "connected"), json!([false, true]));
    expect(json!([false, true]), 0);

    // Neither a second tab nor another watcher is a change.
    let mut second_tab = server.socket(&seats, Some(2)).unwrap();
    let _other_watcher = server.socket(&seats, None).unwrap();
    drop(tab);
    server.play_all(&seats, "e2");
    expect(json!([false, true]), 1);
    second_tab.0.close(None).unwrap();
    expect(json!([false, false]), 1);
}

#[test]
fn a_socket_needs_a_game_and_a_token_must_be_of_that_game() {
    let server = Server::start("");
    let (seats, other) = (server.start_game(json!({}), ""), server.start_game(json!({}), ""));
    assert_eq!(
        server.socket(&Seats { code: other.code, ..seats.clone() }, Some(1)).err(),
        Some(401)
    );
    assert_eq!(
        server.socket(&Seats { code: "BBBBBBBB".into(), ..seats.clone() }, None).err(),
        Some(404)
    );
    server.get(&seats.path("/socket")).refused(400, "bad-request");
}

#[test]
fn a_ping_is_answered_and_anything_else_closes_the_socket() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "");
    for message in
        [Message::text("hello"), Message::binary(vec![0; 4]), Message::text("x".repeat(257))]
    {
        let mut socket = server.socket(&seats, None).unwrap();
        socket.next();
        socket.0.send(Message::text("ping")).unwrap();
        assert_eq!(socket.text(), Ok("pong".into()));
        socket.0.send(message).unwrap();
        assert_eq!(socket.text(), Err("bad-message".into()));
    }
}

#[test]
fn a_flood_of_pings_closes_the_socket() {
    let server = Server::start("");
    let mut socket = server.socket(&server.create(json!({})), None).unwrap();
    socket.next();
    let closed = (0..10_000).find_map(|_| {
        socket.0.send(Message::text("ping")).unwrap();
        socket.text().err()
    });
    assert_eq!(closed.unwrap(), "too-many-messages");
}

#[test]
fn a_player_whose_socket_went_silent_is_no_longer_connected() {
    let server = Server::start("--patience 2");
    let seats = server.start_game(json!({}), "");
    let mut silent = server.socket(&seats, Some(1)).unwrap();
    assert_eq!(silent.next()["players"][0]["connected"], true);
    eventually(|| (server.game(&seats)["players"][0]["connected"] == false).then_some(()));
}
