//! Two servers on one PostgreSQL database.

use std::collections::HashSet;

use serde_json::json;

use crate::pairing::{paired, seek};
use crate::postgresql;
use crate::support::{Folder, Server, eventually, history, of_players, race, text};

fn two(flags: &str) -> Option<[Server; 2]> {
    let flags = format!("{flags} --data {}", postgresql::new_database()?);
    race(2, |_| Server::start(&flags)).try_into().ok()
}

#[test]
fn either_answers_any_request_and_when_one_is_killed_the_other_takes_over() {
    let Some([mut a, b]) = two("") else { return };
    let seats = a.start_game(json!({ "clock": "30+0" }), "");
    let (_lost, mut kept) =
        (a.socket(&seats, Some(1)).unwrap(), b.socket(&seats, Some(2)).unwrap());
    a.play_all(&seats, "e2");
    kept.until(|game| {
        history(game) == ["e2"] && of_players(game, "connected") == json!([true, true])
    });
    b.play_all(&seats, "e8");
    a.play(&seats, 1, 2, "e3").expect(200);
    a.kill();
    assert_eq!(history(&b.play_all(&seats, "e7")), ["e2", "e8", "e3", "e7"]);
    b.pass(10);
    kept.until(|game| game["players"][0]["connected"] == false);
    b.pass(1800);
    assert_eq!(
        kept.until(|game| game["status"] == "over")["result"],
        json!({ "winner": 2, "reason": "time" })
    );
}

#[test]
fn on_a_new_database_no_server_is_taken_for_dead_before_its_time() {
    let Some([a, _b]) = two("") else { return };
    let now = || a.sql("SELECT coalesce(max(milliseconds), 0) FROM uptime").unwrap();
    let is_kept = || a.sql("SELECT count(*) FROM uptime WHERE server = 'young'") == Some(1);
    a.sql("INSERT INTO uptime VALUES ('young', 0)");
    let start = now();
    eventually(|| (now() > start + 300).then_some(()));
    assert!(is_kept() || now() >= 6000);
    a.pass(6);
    eventually(|| (!is_kept()).then_some(()));
}

#[test]
fn rival_requests_on_the_two_come_out_as_if_one_after_another() {
    let Some(servers) = two("--lobby") else { return };
    let tokens = Vec::from_iter((0..8).map(|_| servers[0].new_player("")));
    race(16, |index| seek(&servers[index / 8], &tokens[index % 8], "5+3"));
    let codes: HashSet<_> =
        tokens.iter().map(|token| text(&seek(&servers[0], token, "5+3"))).collect();
    assert_eq!((codes.len(), servers[0].sql("SELECT count(*) FROM games")), (4, Some(4)));

    for _ in 0..5 {
        let [ana, bo] = ["Ana", "Bo"].map(|name| servers[1].new_player(name));
        let seats = paired(&servers[0], &ana, &bo);
        let moves =
            race(4, |index| servers[index % 2].play(&seats, 1, 0, ["e2", "d1"][index % 2]).status);
        assert!(moves == [200, 409, 200, 409] || moves == [409, 200, 409, 200], "{moves:?}");
        race(4, |index| servers[index % 2].act(&seats, 1 + index / 2, "resign"));
        let [ana, bo] = [&ana, &bo].map(|token| servers[1].me(token));
        assert_eq!([&ana["rated"], &bo["rated"], &ana["finished"]], [1, 1, 1]);
        assert_eq!(ana["rating"].as_i64().unwrap() + bo["rating"].as_i64().unwrap(), 3000);
    }
}

#[test]
fn a_server_whose_connections_are_cut_makes_new_ones() {
    let Some([a, b]) = two("") else { return };
    let seats = a.start_game(json!({}), "e2");
    let mut watcher = b.socket(&seats, None).unwrap();
    a.sql("SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()");
    eventually(|| (a.play(&seats, 2, 1, "e8").status == 200).then_some(()));
    watcher.until(|game| history(game).len() == 2);
    for mut server in [a, b] {
        server.restart();
        std::fs::write(server.folder.0.join("log"), "").unwrap();
    }
}

#[test]
fn a_database_of_another_program_is_refused_without_its_password() {
    let Some(data) = postgresql::new_database() else { return };
    postgresql::connect(&data).batch_execute("CREATE TABLE recipes (name TEXT)").unwrap();
    let said = Folder::new().failure(&format!("--data {}", data.replace('@', ":sesame@")));
    assert!(said.contains("another program") && !said.contains("sesame"), "{said}");
}
