//! Crashes, backups, expiry, and databases that must be opened or refused.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Folder, Reply, Seats, Server, eventually, history, some_move, turn};

#[test]
fn kill_9_at_random_moves_loses_none_that_was_acknowledged() {
    let mut server = Server::start("");
    let random = &mut fastrand::Rng::with_seed(9);
    let mut kills = 0;
    for setup in [json!({}), json!({ "players": 4, "clock": "60+1" })] {
        let seats = server.start_game(setup, "");
        let mut game = server.game(&seats);
        while game["status"] == "playing" {
            let (player, mv) = (turn(&game), some_move(&game, random));
            let mut expected: Vec<String> = history(&game).into_iter().map(str::to_owned).collect();
            let ply = expected.len();
            expected.push(mv.clone());
            let sent = server.send_as(&seats, player, "/moves", &json!({ "ply": ply, "move": mv }));
            match random.u8(..6) {
                // Straight after the reply.
                0 => {
                    Reply::read(sent).unwrap().expect(200);
                    server.restart();
                    kills += 1;
                    assert_eq!(history(&server.game(&seats)), expected);
                }
                // At some moment while the move is under way.
                1 => {
                    sleep(Duration::from_micros(random.u64(..3000)));
                    server.restart();
                    kills += 1;
                    let found = server.game(&seats);
                    let acknowledged = Reply::read(sent).is_ok_and(|reply| reply.status == 200);
                    assert!(
                        history(&found) == expected
                            || !acknowledged && history(&found) == expected[..ply]
                    );
                }
                // The client's connection is cut instead.
                _ => drop(sent),
            }
            game = server.play(&seats, player, ply, &mv).expect(200);
            assert_eq!(history(&game), expected);
        }
    }
    assert!(kills >= 20, "only {kills} kills");
    let check = server.folder.database().query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
}

#[test]
fn seats_offers_and_results_outlive_a_crash() {
    let mut server = Server::start("");
    let all_seats = [
        server.create(json!({ "edition": "junior", "players": 4, "clock": "1+1" })),
        server.start_game(json!({ "players": 4 }), "e2"),
        server.start_game(json!({ "size": 3 }), "b2 a3 b3"),
    ];
    server.join(&all_seats[0], json!({ "name": "Cy", "player": 3 })).expect(201);
    server.act(&all_seats[1], 4, "resign").expect(200);
    server.act(&all_seats[1], 1, "ask-takeback").expect(200);
    server.act(&all_seats[2], 2, "ask-rematch").expect(200);
    let before = all_seats.each_ref().map(|seats| server.game(seats));
    server.restart();
    assert_eq!(all_seats.each_ref().map(|seats| server.game(seats)), before);
}

#[test]
fn a_server_that_is_asked_to_stop_leaves_all_in_one_file() {
    let mut server = Server::start("--data deep/down/games.db");
    server.start_game(json!({}), "e2");
    let log = server.folder.0.join("deep/down/games.db-wal");
    assert!(log.exists());
    drop(server.process.stdin.take());
    assert!(server.process.wait().unwrap().success());
    assert!(!log.exists());
}

#[test]
fn a_database_that_is_in_use_newer_or_foreign_is_refused_untouched() {
    let mut server = Server::start("");
    assert!(server.folder.failure("").contains("another server is using it"));
    server.kill();
    server.folder.database().pragma_update(None, "user_version", 99).unwrap();
    assert!(server.folder.failure("").contains("version 99"));

    let (foreign, text) = (Folder::new(), Folder::new());
    foreign.database().execute("CREATE TABLE recipes (name)", []).unwrap();
    fs::write(text.0.join("quoridor.db"), "1. e2 e8 ".repeat(99)).unwrap();
    for (folder, cause) in [(foreign, "another program"), (text, "not a database")] {
        let before = fs::read(folder.0.join("quoridor.db")).unwrap();
        assert!(folder.failure("").contains(cause));
        assert_eq!(fs::read(folder.0.join("quoridor.db")).unwrap(), before);
    }
}

#[test]
fn games_expire_by_their_status_and_free_their_place() {
    let server = Server::start("--max-games 4");
    let all_seats = [
        (server.create(json!({})), 1),
        (server.create(json!({})), 30),
        (server.start_game(json!({ "size": 3 }), "b2 a3 b3"), 30),
        (server.start_game(json!({}), "e2"), 90),
    ];
    server.join(&all_seats[1].0, json!({})).expect(201);
    server.post("/api/games", &json!({})).refused(503, "server-full");
    let mut watcher = server.socket(&all_seats[0].0, None).unwrap();
    watcher.next();

    let mut age = 0;
    for days in [1, 29, 30, 89, 90] {
        let older = "UPDATE games SET expires = expires - ? * 86400";
        server.folder.database().execute(older, [days - age]).unwrap();
        age = days;
        for (seats, _) in all_seats.iter().filter(|(_, kept)| *kept <= days) {
            eventually(|| (server.get(&seats.path("")).status != 200).then_some(()));
        }
        for (seats, _) in all_seats.iter().filter(|(_, kept)| *kept > days) {
            server.game(seats);
        }
    }
    assert_eq!(watcher.text(), Err("no-such-game".into()));
    server.create(json!({}));
}

#[test]
fn a_move_that_cannot_be_saved_is_neither_acknowledged_nor_shown() {
    let server = Server::start("");
    let seats = server.start_game(json!({}), "");
    let mut watcher = server.socket(&seats, None).unwrap();
    let before = watcher.next();
    let db = server.folder.database();
    db.execute_batch(
        "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'disk full'); END",
    )
    .unwrap();
    server.play(&seats, 1, 0, "e2").refused(500, "internal");
    assert_eq!(server.game(&seats), before);
    assert!(server.faults()[0].contains("disk full"));
    fs::write(server.folder.0.join("log"), "").unwrap();

    db.execute_batch("DROP TRIGGER full").unwrap();
    server.play(&seats, 1, 0, "d1").expect(200);
    assert_eq!(history(&watcher.next()), ["d1"]);
}

#[test]
fn while_nothing_can_be_written_no_clock_runs_and_games_can_be_read() {
    let server = Server::start("");
    let seats = server.start_game(json!({ "clock": "60+0" }), "e2");
    let db = server.folder.database();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.play(&seats, 2, 1, "e8").refused(500, "internal");
    let before = server.look(&seats, 2)["clocks"].clone();
    let mut socket = server.socket(&seats, Some(2)).unwrap();
    server.play(&seats, 2, 1, "e8").refused(500, "internal");
    assert_eq!(
        [socket.next()["clocks"].clone(), server.game(&seats)["clocks"].clone()],
        [before.clone(), before.clone()]
    );
    assert_eq!(server.get("/health").status, 200);

    db.execute_batch("ROLLBACK").unwrap();
    socket.until(|game| game["players"][1]["connected"] == true);
    eventually(|| (server.game(&seats)["clocks"] != before).then_some(()));
    fs::write(server.folder.0.join("log"), "").unwrap();
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_the_database_or_a_backup() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::start("");
    server.start_game(json!({}), "e2");
    server.folder.success("--backup copy.db");
    for file in ["quoridor.db", "quoridor.db-wal", "copy.db"] {
        assert_eq!(
            fs::metadata(server.folder.0.join(file)).unwrap().permissions().mode() & 0o777,
            0o600,
            "{file}"
        );
    }
}

#[test]
fn it_says_where_its_database_is_and_whether_that_is_new() {
    let folder = Folder::new();
    let path = folder.0.canonicalize().unwrap().join("quoridor.db");
    for words in ["Made a new database:", "Using the existing database:"] {
        let said = folder.success("");
        assert!(
            said.contains(words) && (cfg!(windows) || said.contains(&*path.to_string_lossy())),
            "{said}"
        );
    }
}

/// `stored/1.sql` is a database as version 1 wrote it, and `1.json` its games. Neither is ever edited.
#[test]
fn a_database_of_version_1_opens_whole() {
    let folder = Folder::new();
    folder.database().execute_batch(include_str!("../stored/1.sql")).unwrap();
    folder.database().execute("UPDATE games SET expires = unixepoch() + 86400", []).unwrap();
    let server = Server::start_in(folder, "");
    let games: Vec<Value> = serde_json::from_str(include_str!("../stored/1.json")).unwrap();
    let seats = |game: &Value| Seats {
        code: game["code"].as_str().unwrap().to_owned(),
        tokens: ["1", "2"].map(|digit| digit.repeat(32)).into(),
    };
    for stored in &games {
        let game = server.game(&seats(stored));
        for (field, value) in stored.as_object().unwrap() {
            assert!(
                game[field] == *value || field == "clocks" && !game["running"].is_null(),
                "{field}"
            );
        }
    }
    let game = server.act(&seats(&games[0]), 2, "accept-takeback").expect(200);
    assert_eq!(history(&game), ["d2", "d6"]);
    // The clocks are as they were after those moves, and the first is running again.
    assert!((3_590_000..=3_600_000).contains(&game["clocks"][0].as_u64().unwrap()));
    assert_eq!(game["clocks"][1], 3_601_996);

    // A seat's token can become a player's, with all its games.
    let token = "1".repeat(32);
    server.post("/api/players", &json!({ "token": token })).expect(201);
    let me = server.me(&token);
    assert_eq!((me["games"].as_array().unwrap().len(), &me["finished"]), (4, &json!(1)));
    assert_eq!(server.sql("SELECT count(*) FROM games WHERE playing = 1"), Some(3));
}

/// Whether a reply has all that an earlier one had, but for what time and connections change.
fn has_all(reply: &Value, earlier: &Value) -> bool {
    let is_passing = |field: &str| ["version", "clocks", "absentIn", "connected"].contains(&field);
    match earlier {
        Value::Object(fields) => {
            fields.iter().all(|(field, value)| is_passing(field) || has_all(&reply[field], value))
        }
        Value::Array(items) => {
            reply.as_array().is_some_and(|list| list.len() == items.len())
                && items.iter().enumerate().all(|(index, item)| has_all(&reply[index], item))
        }
        Value::Number(number) => reply.as_f64() == number.as_f64(),
        _ => reply == earlier,
    }
}

/// `stored/3.json` has what its server answered, and a recovery code. Neither file is ever edited.
#[test]
fn a_database_of_version_3_opens_whole() {
    let folder = Folder::new();
    folder.database().execute_batch(include_str!("../stored/3.sql")).unwrap();
    for table in ["games", "players", "tournaments"] {
        let renew = format!("UPDATE {table} SET expires = unixepoch() + 86400 WHERE expires > 0");
        folder.database().execute(&renew, []).unwrap();
    }
    let server = Server::start_in(folder, "--lobby");
    let stored: Value = serde_json::from_str(include_str!("../stored/3.json")).unwrap();
    for asked in stored["asked"].as_array().unwrap() {
        let [route, token] = ["route", "token"].map(|field| asked[field].as_str().unwrap());
        let reply = server.call(&format!("GET {route}"), token, Value::Null).expect(200);
        assert!(has_all(&reply, &asked["reply"]), "{route}: {reply}");
    }
    let device = server.post("/api/devices", &json!({ "code": stored["recovery"] })).expect(201);
    assert_eq!(device["name"], "Ana");
}
