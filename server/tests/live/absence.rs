//! The ways out when someone has left.

use serde_json::{Value, json};

use crate::support::{Server, eventually, history, of_players, on_each_database, race, record};

#[test]
fn a_game_can_be_called_off_until_everyone_has_moved_and_then_counts_nowhere() {
    let server = Server::start("");
    let [ana, bo] = ["Ana", "Bo"].map(|name| server.new_player(name));
    let seats = server.seat(json!({ "clock": "5+0" }), &[&ana, &bo]);
    server.play_all(&seats, "e2");
    let game = server.act(&seats, 1, "abort").expect(200);
    assert_eq!(game["result"], json!({ "winner": null, "reason": "aborted" }));
    assert_eq!(
        (&game["status"], &game["running"], record(&game).outcome()),
        (&json!("over"), &Value::Null, None)
    );
    assert_eq!(server.act(&seats, 2, "abort").expect(200), game);
    server.play(&seats, 2, 1, "e8").refused(409, "game-over");
    server.act(&seats, 2, "resign").refused(409, "game-over");
    assert_eq!((&server.me(&ana)["games"], &server.me(&ana)["finished"]), (&json!([]), &json!(0)));

    let three = server.start_game(json!({ "players": 3 }), "e2 b5");
    assert_eq!(server.game(&three)["abortable"], true);
    server.play_all(&three, "e8");
    server.act(&three, 1, "abort").refused(409, "started");
}

#[test]
fn absence_counts_from_the_turn_the_last_request_or_the_last_socket() {
    on_each_database("--absence 600", |server| {
        let seats = server.start_game(json!({ "clock": "600+0" }), "e2");
        let claim = || server.act(&seats, 1, "claim-absence");
        server.pass(500);
        assert!(server.game(&seats)["absentIn"].as_u64().unwrap() <= 110_000);
        server.look(&seats, 2);
        server.pass(500);
        claim().refused(409, "not-absent");
        let socket = server.socket(&seats, Some(2)).unwrap();
        server.pass(5000);
        assert_eq!(server.game(&seats)["absentIn"], Value::Null);
        drop(socket);
        eventually(|| server.game(&seats)["absentIn"].as_u64());
        claim().refused(409, "not-absent");
        server.pass(620);
        server.act(&seats, 2, "claim-absence").refused(409, "not-absent");
        let game = claim().expect(200);
        assert_eq!(game["result"], json!({ "winner": 1, "reason": "absent" }));
        assert_eq!(record(&game).outcome().unwrap().reason, Some(quoridor::Termination::Absent));
        assert_eq!(claim().expect(200), game);
    });
}

#[test]
fn without_a_clock_strangers_wait_ten_times_as_long_and_friends_a_week() {
    let server = Server::start("");
    let [strangers, friends] =
        [true, false].map(|open| server.start_game(json!({ "open": open }), "e2"));
    let _idle = server.socket(&strangers, Some(2)).unwrap();
    for (seats, too_soon, then) in [(strangers, 400, 220), (friends, 6 * 86_400, 86_400)] {
        server.pass(too_soon);
        server.act(&seats, 1, "claim-absence").refused(409, "not-absent");
        server.pass(then);
        assert_eq!(server.act(&seats, 1, "claim-absence").expect(200)["result"]["winner"], 1);
    }
}

#[test]
fn of_four_rival_claims_put_out_only_the_absent_one() {
    on_each_database("", |server| {
        let seats = server.start_game(json!({ "players": 4, "clock": "600+0" }), "e2");
        server.pass(80);
        let statuses =
            race(6, |index| server.act(&seats, [1, 3, 4][index % 3], "claim-absence").status);
        assert_eq!(statuses.iter().filter(|&&status| status == 200).count(), 1);
        assert_eq!(history(&server.game(&seats)), ["e2", "out"]);
    });
}

#[test]
fn a_computer_takes_the_seat_once_all_the_others_agree() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "players": 3, "size": 5, "clock": "600+0" }), "c2");
    server.act(&seats, 1, "replace-absent").refused(409, "not-absent");
    server.pass(80);
    assert_eq!(server.act(&seats, 1, "replace-absent").expect(200)["replacing"], json!([1]));
    let game = server.act(&seats, 3, "replace-absent").expect(200);
    assert_eq!(game["setup"]["seats"], json!(["human", "ai:4", "human"]));
    assert_eq!(of_players(&game, "name"), json!(["Ana", "", "Cy"]));
    assert_eq!(of_players(&game, "standIn"), json!([null, true, null]));
    eventually(|| (server.game(&seats)["turn"] == 3).then_some(()));
    server.act(&seats, 2, "resign").refused(401, "bad-token");
}
