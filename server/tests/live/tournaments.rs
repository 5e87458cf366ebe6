//! Tournaments, from the first name to the spreadsheet.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::support::{
    Reply, Seats, Server, each, eventually, of_players, on_each_database, race, text,
};

struct Class {
    path: String,
    host: String,
    tokens: HashMap<u64, String>,
}

impl Class {
    fn of(server: &Server, format: &str, count: usize) -> Self {
        let setup =
            json!({ "name": "4B", "format": format, "setup": { "size": 3, "clock": "60+0" } });
        let made = server.post("/api/tournaments", &setup).expect(201);
        let path = format!("/api/tournaments/{}", text(&made["code"]));
        let mut class = Self { path, host: text(&made["token"]), tokens: HashMap::new() };
        (0..count).for_each(|number| {
            _ = class.enter(server, json!({ "name": format!("Child {number}") }))
        });
        class
    }

    fn enter(&mut self, server: &Server, body: Value) -> u64 {
        let entered = server.post(&format!("{}/players", self.path), &body).expect(201);
        self.tokens.insert(entered["id"].as_u64().unwrap(), text(&entered["token"]));
        entered["id"].as_u64().unwrap()
    }

    fn show(&self, server: &Server) -> Value {
        server.get(&self.path).expect(200)
    }

    fn ask(&self, server: &Server, action: Value) -> Reply {
        let body = if action.is_string() { json!({ "action": action }) } else { action };
        server.call(&format!("POST {}/actions", self.path), &self.host, body)
    }

    fn act(&self, server: &Server, action: impl Into<Value>) -> Value {
        self.ask(server, action.into()).expect(200)
    }

    fn seats(&self, game: &Value) -> Seats {
        Seats {
            code: text(&game["code"]),
            tokens: ids(game).map(|id| self.tokens[&id].clone()).into(),
        }
    }
}

fn ids(game: &Value) -> [u64; 2] {
    [0, 1].map(|seat| game["players"][seat].as_u64().unwrap())
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn row(tournament: &Value, id: u64) -> &Value {
    list(&tournament["players"]).iter().find(|player| player["id"] == id).unwrap()
}

#[test]
fn thirteen_play_five_swiss_rounds_through_a_crash_in_every_state() {
    on_each_database("", |server| {
        let class = Class::of(server, "swiss", 13);
        let random = &mut fastrand::Rng::with_seed(13);
        let (mut points, mut rivals, mut byes) =
            (HashMap::<u64, f64>::new(), HashMap::<u64, Vec<u64>>::new(), HashSet::new());
        let crash = |server: &mut Server| {
            let kept =
                |server: &Server| server.get(&format!("{}?standings", class.path)).expect(200);
            let before = kept(server);
            server.restart();
            assert_eq!(kept(server), before);
        };
        for round in 1..=5 {
            crash(server);
            let statuses = race(3, |_| class.ask(server, json!("start-round")).status);
            assert_eq!(statuses.iter().sum::<u16>(), 200 + 2 * 409);
            let tournament = class.show(server);
            assert_eq!(
                (&tournament["round"], list(&tournament["games"]).len()),
                (&json!(round), 6)
            );
            let bye = tournament["bye"].as_u64().unwrap();
            assert!(byes.insert(bye));
            *points.entry(bye).or_default() += 1.0;
            for (board, game) in list(&tournament["games"]).iter().enumerate() {
                let (seats, [first, second]) = (class.seats(game), ids(game));
                assert!(!rivals.entry(first).or_default().contains(&second));
                rivals.entry(first).or_default().push(second);
                rivals.entry(second).or_default().push(first);
                let (moves, score) = random
                    .choice([
                        ("b2 a3 b3", 1.0),
                        ("a1 b2 a2 b1", 0.0),
                        ("a1 a3 b1 b3 a1 a3 b1 b3", 0.5),
                    ])
                    .unwrap();
                server.play_all(&seats, moves);
                if score == 0.5 {
                    server.act(&seats, 1, "claim-draw").expect(200);
                }
                *points.entry(first).or_default() += score;
                *points.entry(second).or_default() += 1.0 - score;
                if board == round {
                    crash(server);
                }
            }
        }
        class.act(server, "finish");
        crash(server);
        let tournament = class.act(server, "finish");
        let score =
            |id: u64| (points[&id], rivals[&id].iter().map(|rival| points[rival]).sum::<f64>());
        let shown = Vec::from_iter(list(&tournament["players"]).iter().map(|player| {
            let shown = (player["points"].as_f64().unwrap(), player["buchholz"].as_f64().unwrap());
            assert_eq!(shown, score(player["id"].as_u64().unwrap()));
            shown
        }));
        assert!(shown.len() == 13 && shown.is_sorted_by(|a, b| a >= b));
        class.ask(server, json!("start-round")).refused(409, "finished");

        // The results outlast the games.
        server.sql("UPDATE games SET expires = 0");
        eventually(|| server.sql("SELECT count(*) FROM games").filter(|&count| count == 0));
        let records = server.get(&format!("{}/games.txt", class.path)).text;
        assert_eq!(
            [
                records.matches("[Event \"4B\"]").count(),
                records.matches("[Player2 \"Child").count()
            ],
            [30, 30]
        );
        assert_eq!(server.get(&format!("{}/results.csv", class.path)).text.lines().count(), 14);
    });
}

#[test]
fn only_the_host_acts_and_a_child_cannot_get_out_of_a_game() {
    let server = Server::start("");
    let class = Class::of(&server, "swiss", 1);
    class.ask(&server, json!("start-round")).refused(409, "too-few-players");
    let class = Class::of(&server, "swiss", 2);
    for token in ["", &class.tokens[&1]] {
        server
            .call(
                &format!("POST {}/actions", class.path),
                token,
                json!({ "action": "start-round" }),
            )
            .refused(401, "bad-token");
    }
    let seats = class.seats(&class.act(&server, "start-round")["games"][0]);
    class.ask(&server, json!("finish")).refused(409, "round-on");
    server.act(&seats, 1, "abort").refused(409, "in-tournament");
    server.pass(80);
    server.act(&seats, 2, "claim-absence").expect(200);
    server.act(&seats, 1, "ask-rematch").refused(409, "in-tournament");
    class.ask(&server, json!({ "action": "start-round", "round": 1 })).refused(409, "wrong-round");
    server
        .post("/api/tournaments", &json!({ "setup": { "players": 4 } }))
        .refused(422, "bad-setup");
}

#[test]
fn the_host_mends_what_goes_wrong_in_a_class() {
    on_each_database("", |server| {
        let mut class = Class::of(server, "swiss", 6);
        let mut wall = server.follow(&format!("{}/socket", class.path), None).unwrap();
        let games = class.act(server, "start-round")["games"].clone();
        let [flat, left, slow] = [0, 1, 2].map(|board| class.seats(&games[board]));
        let twice = |class: &Class, action: Value| {
            (class.act(server, action.clone()), class.act(server, action)).1
        };

        server.play_all(&slow, "a1 a3");
        wall.until(|tournament| tournament["games"][2]["board"]["ply"] == 2);
        twice(&class, json!("pause"));
        let clocks = server.game(&slow)["clocks"].clone();
        server.pass(7200);
        server.play(&slow, 1, 2, "a2").refused(409, "paused");
        server.act(&slow, 2, "claim-absence").refused(409, "not-absent");
        assert_eq!(server.game(&slow)["clocks"], clocks);
        twice(&class, json!("resume"));
        assert_eq!(server.game(&slow)["running"], 1);

        let child = ids(&games[0])[0];
        server
            .post(&format!("{}/players", class.path), &json!({ "player": child }))
            .refused(409, "seat-taken");
        twice(&class, json!({ "action": "free-place", "player": child }));
        assert_eq!(class.enter(server, json!({ "player": child })), child);
        server.play(&flat, 1, 0, "b2").refused(401, "bad-token");
        twice(&class, json!({ "action": "rename", "player": child, "name": "Mina" }));
        assert_eq!(
            of_players(&server.play_all(&class.seats(&games[0]), "b2 a3 b3"), "name")[0],
            "Mina"
        );
        let corrected =
            twice(&class, json!({ "action": "decide", "game": flat.code, "winner": null }));
        assert_eq!(
            (&row(&corrected, child)["points"], &server.game(&flat)["result"]["winner"]),
            (&json!(0.5), &json!(1))
        );
        assert!(
            server.get(&format!("{}/games.txt", class.path)).text.contains("[Awarded \"0.5-0.5\"]")
        );

        twice(&class, json!({ "action": "withdraw", "player": ids(&games[1])[0] }));
        assert_eq!(server.game(&left)["result"], json!({ "winner": 2, "reason": "adjudication" }));
        let late = class.enter(server, json!({ "name": "mina" }));
        assert_eq!(row(&class.show(server), late)["name"], "mina 2");

        class.ask(server, json!("end-round")).refused(422, "undecided");
        let winners = json!({ &slow.code: ids(&games[2])[1], &flat.code: child });
        let ended = twice(&class, json!({ "action": "end-round", "winners": winners }));
        assert_eq!(each(&ended["games"], "points"), json!([[0.5, 0.5], [0.0, 1.0], [0.0, 1.0]]));
        let playing =
            Vec::from_iter(list(&class.act(server, "start-round")["games"]).iter().flat_map(ids));
        assert!(
            playing.len() == 6 && playing.contains(&late) && !playing.contains(&ids(&games[1])[0])
        );
    });
}

#[test]
fn all_play_all_and_the_odd_one_out_has_a_character() {
    let server = Server::start("");
    let mut class = Class::of(&server, "all-play-all", 0);
    for name in ["=1+1", "Zoë, \"Z\"", "007;@x"] {
        class.enter(&server, json!({ "token": server.new_player(name) }));
    }
    for _ in 0..3 {
        let round = class.act(&server, "start-round");
        let games = server.me(&class.tokens[&round["bye"].as_u64().unwrap()])["games"].clone();
        assert_eq!(each(&each(&games, "setup"), "seats"), json!([["human", "ai:3"]]));
        server.play_all(&class.seats(&round["games"][0]), "b2 a3 b3");
    }
    class.ask(&server, json!("start-round")).refused(409, "all-played");
    let sheet = server.get(&format!("{}/results.csv", class.path)).text;
    let mut names = Vec::from_iter(
        csv::Reader::from_reader(sheet.as_bytes()).records().map(|row| row.unwrap()[1].to_owned()),
    );
    names.sort();
    assert_eq!(names, ["'007;'@x", "'=1+1", "Zoë, \"Z\""]);
}

#[test]
fn with_a_latecomer_all_still_play_all_and_no_bye_decides_the_places() {
    let server = Server::start("");
    let mut class = Class::of(&server, "all-play-all", 3);
    let mut now = class.act(&server, "start-round");
    assert_eq!((&now["usualRounds"], &now["players"][0]["points"]), (&json!(3), &json!(1.0)));
    class.enter(&server, json!({ "name": "Late" }));
    loop {
        for game in list(&now["games"]).to_vec() {
            let draw = json!({ "action": "decide", "game": game["code"], "winner": null });
            now = class.act(&server, draw);
        }
        if now["round"] == now["usualRounds"] {
            break;
        }
        now = class.act(&server, "start-round");
    }
    class.ask(&server, json!("start-round")).refused(409, "all-played");
    assert_eq!(each(&now["players"], "points"), json!([1.5, 1.5, 1.5, 1.5]));
    let left = class.act(&server, json!({ "action": "withdraw", "player": 1 }));
    assert_eq!(each(&left["players"], "place"), json!([1, 1, 1, 4]));
}

#[test]
fn two_hundred_are_paired_and_one_more_is_refused() {
    let server = Server::start("");
    let class = Class::of(&server, "swiss", 200);
    server
        .post(&format!("{}/players", class.path), &json!({ "name": "Late" }))
        .refused(409, "full");
    let everyone: HashSet<_> =
        list(&class.act(&server, "start-round")["games"]).iter().flat_map(ids).collect();
    assert_eq!(everyone.len(), 200);
}
