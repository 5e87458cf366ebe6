//! Backing up, restoring and importing.

use std::fs;

use serde_json::json;

use crate::support::{Folder, Server, history, on_each_database};

fn files(folder: &Folder) -> Vec<String> {
    let mut names = Vec::from_iter(
        fs::read_dir(&folder.0)
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap()),
    );
    names.sort();
    names
}

#[test]
fn a_backup_replaces_the_last_and_a_restore_keeps_what_it_replaces() {
    on_each_database("", |server| {
        let data = server.data();
        let seats = server.start_game(json!({ "clock": "60+0" }), "e2");
        server.folder.success(&format!("--backup nightly.db {data}"));
        server.play_all(&seats, "e8");
        server.folder.success(&format!("--backup nightly.db {data}"));
        server.play_all(&seats, "e3");
        assert!(
            server
                .folder
                .failure(&format!("--restore nightly.db {data}"))
                .contains("server is using it")
        );
        server.kill();

        // A backup that has lain in a drawer for years.
        let backup = server.folder.0.join("nightly.db");
        rusqlite::Connection::open(&backup)
            .unwrap()
            .execute("UPDATE games SET expires = 1", [])
            .unwrap();
        let untouched = fs::read(&backup).unwrap();
        let restore = |server: &mut Server, file: &str| {
            let mut command = server.folder.command(&format!("--restore {file} {data}"));
            // PostgreSQL takes a moment to notice that a server has died.
            let said = crate::support::eventually(|| {
                Some(command.output().unwrap()).filter(|output| output.status.success())
            });
            server.restart();
            String::from_utf8(said.stdout).unwrap()
        };
        let said = restore(server, "nightly.db");
        let game = server.play_all(&seats, "d2");
        assert_eq!(history(&game), ["e2", "e8", "d2"]);
        assert!(game["clocks"][0].as_u64().unwrap() > 3_000_000);
        assert_eq!(fs::read(&backup).unwrap(), untouched);

        server.kill();
        restore(
            server,
            said.split_once("before is in ").unwrap().1.trim_end().trim_end_matches('.'),
        );
        assert_eq!(history(&server.game(&seats)), ["e2", "e8", "e3"]);
    });
}

#[test]
fn a_task_that_fails_leaves_every_file_as_it_was() {
    let mut server = Server::start("");
    let seats = server.start_game(json!({}), "e2");
    Server::start(&format!("--data {}", server.folder.0.join("other.db").display())).kill();
    server.kill();
    fs::write(server.folder.0.join("essay.txt"), "Dear diary").unwrap();
    fs::write(server.folder.0.join("empty.db"), "").unwrap();
    let before = files(&server.folder);
    for (flags, cause) in [
        ("--backup essay.txt", "is no backup"),
        ("--backup quoridor.db", "is no backup"),
        ("--backup other.db", "is no backup"),
        ("--data missing.db --backup new.db", "missing.db"),
        ("--data essay.txt --backup new.db", "not a database"),
        ("--restore essay.txt", "not a database"),
        ("--restore empty.db", "no database of this program"),
        ("--restore missing.db", "missing.db"),
        ("--import quoridor.db", "nothing was added"),
    ] {
        let said = server.folder.failure(flags);
        assert!(said.contains(cause), "{flags}: {said}");
    }
    assert!(files(&server.folder).iter().all(|file| before.contains(file)));
    assert_eq!(fs::read_to_string(server.folder.0.join("essay.txt")).unwrap(), "Dear diary");
    server.restart();
    assert_eq!(history(&server.game(&seats)), ["e2"]);
}

#[test]
fn shards_of_any_version_are_imported_with_their_clocks_and_tokens() {
    on_each_database("", |server| {
        let (mut shard, released) = (Server::start(""), Folder::new());
        released.database().execute_batch(include_str!("../stored/1.sql")).unwrap();
        shard.pass(100_000);
        let [ana, bo] = ["Ana", "Bo"].map(|name| shard.new_player(name));
        let seats = shard.seat(json!({ "clock": "60+0" }), &[&ana, &bo]);
        shard.play_all(&seats, "e2");
        shard.kill();
        server.pass(500_000);
        server.kill();
        for folder in [&shard.folder, &released] {
            server.folder.success(&format!(
                "--import {} {}",
                folder.0.join("quoridor.db").display(),
                server.data()
            ));
        }
        server.restart();
        let game = server.play_all(&seats, "e8");
        assert!((3_000_000..=3_600_000).contains(&game["clocks"][1].as_u64().unwrap()), "{game}");
        assert_eq!(server.me(&ana)["games"][0]["code"], seats.code);
        let moved = server.call(
            "POST /api/games/827SHPFS/moves",
            &"2".repeat(32),
            json!({ "ply": 3, "move": "d5" }),
        );
        assert!(moved.expect(200)["clocks"][1].as_u64().unwrap() > 3_000_000);
    });
}
