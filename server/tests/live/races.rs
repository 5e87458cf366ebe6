//! Rival requests at one moment: each game must come out as if they had come one after another.

use serde_json::{Value, json};

use crate::support::{Reply, Server, history, race};

fn with_status(replies: &[Reply], status: u16) -> Vec<Value> {
    replies.iter().filter(|reply| reply.status == status).map(Reply::json).collect()
}

#[test]
fn each_seat_goes_to_one_of_many() {
    let server = Server::start("");
    for _ in 0..5 {
        let seats = server.create(json!({ "players": 4 }));
        let replies = race(16, |index| server.join(&seats, json!({ "name": index.to_string() })));
        assert_eq!((with_status(&replies, 201).len(), with_status(&replies, 409).len()), (4, 12));
        let game = server.game(&seats);
        for (index, reply) in replies.iter().enumerate().filter(|(_, reply)| reply.status == 201) {
            let seat = reply.json()["player"].as_u64().unwrap() as usize;
            assert_eq!(game["players"][seat - 1]["name"], index.to_string());
        }
    }
}

#[test]
fn of_rival_moves_one_is_played_and_its_copies_succeed() {
    let server = Server::start("");
    let moves = ["e2", "d1", "f1", "a1h"];
    for _ in 0..10 {
        let seats = server.start_game(json!({}), "");
        let replies = race(12, |index| server.play(&seats, 1, 0, moves[index % 4]));
        let game = server.game(&seats);
        assert_eq!(history(&game).len(), 1);
        assert_eq!(with_status(&replies, 200), vec![game; 3]);
        assert_eq!(with_status(&replies, 409).len(), 9);
    }
}

#[test]
fn of_two_resignations_one_counts_and_two_requests_make_one_rematch() {
    let server = Server::start("");
    for _ in 0..10 {
        let seats = server.start_game(json!({}), "e2");
        let replies = race(2, |index| server.act(&seats, index + 1, "resign"));
        let winner = replies.iter().position(|reply| reply.status == 409).unwrap() + 1;
        assert_eq!(server.game(&seats)["result"]["winner"], winner);
        let replies = race(8, |index| server.act(&seats, index % 2 + 1, "ask-rematch"));
        assert_eq!(with_status(&replies, 200).len(), 8);
    }
    let count =
        server.folder.database().query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!(count, Ok(20));
}

#[test]
fn a_take_back_and_a_move_never_both_happen() {
    let server = Server::start("");
    for _ in 0..10 {
        let seats = server.start_game(json!({}), "e2");
        server.act(&seats, 1, "ask-takeback").expect(200);
        let replies = race(2, |index| match index {
            0 => server.act(&seats, 2, "accept-takeback"),
            _ => server.play(&seats, 2, 1, "e8"),
        });
        let outcome = (replies[0].status, replies[1].status, history(&server.game(&seats)).len());
        assert!(matches!(outcome, (200, 409, 0) | (409, 200, 2)), "{outcome:?}");
    }
}
