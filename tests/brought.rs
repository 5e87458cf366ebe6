//! Games as players bring them: wrapped in other things, many at once, or with a move missing.

mod support;

use quoridor::{Game, Limit, Notice, ReadError, Termination};
use support::{cases, moves, read};

fn line(game: &Game) -> String {
    Vec::from_iter(game.moves().iter().map(ToString::to_string)).join(" ")
}

/// A line for each game: its moves, or `!` and its error's code.
fn summary(text: &str) -> String {
    let games = Game::read_all(text, None).unwrap_or_else(|error| vec![Err(error)]);
    let each = |game: &Result<(Game, _), ReadError>| match game {
        Ok((game, _)) => line(game),
        Err(error) => format!("!{}", error.code()),
    };
    Vec::from_iter(games.iter().map(each)).join("\n")
}

fn notices(text: &str) -> Vec<String> {
    let (_, reading) = Game::read(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    reading.notices().map(|notice| notice.to_string()).collect()
}

fn assert_summaries<'a>(rows: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let wrong = |(text, expected)| {
        Some(summary(text)).filter(|found| found != expected).map(|found| (text, found))
    };
    let wrong: Vec<_> = rows.into_iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_known_form_comes_out_right() {
    for case in cases(include_str!("data/brought.jsonl")) {
        let (text, form) = (case["text"].as_str().unwrap(), &case["form"]);
        if let Some(moves) = case["moves"].as_str() {
            assert_eq!(summary(text), moves, "{form}");
        }
        if let Some(position) = case["position"].as_str() {
            assert_eq!(read(text).position().to_string(), position, "{form}");
        }
        let first = || Game::read_all(text, None).unwrap().remove(0).unwrap().0;
        if let Some(result) = case["result"].as_str() {
            assert!(first().to_string().trim_end().ends_with(result), "{form}");
        }
        if let Some(date) = case["date"].as_str() {
            assert_eq!(first().tag("Date"), Some(date), "{form}");
        }
        for (seat, name) in (1..).zip(case["players"].as_array().into_iter().flatten()) {
            assert_eq!(first().tag(&format!("Player{seat}")), name.as_str(), "{form}");
        }
        if let Some(named) = case["error"].as_str() {
            let error = Game::read(text, None).unwrap_err().to_string();
            assert!(error.contains(named), "{form}: {error}");
        }
        if let Some(named) = case["notice"].as_str() {
            assert!(notices(text).concat().contains(named), "{form}");
        }
    }
}

#[test]
fn a_game_is_found_in_whatever_wraps_it() {
    let texts = [
        r#"{"lastMove": "e7", "moveCount": 4, "game": {"id": "a1b2", "path": "e2,e8,hc3,e7"}}"#,
        r#"{"moves": ["e2", "e8", "c3h", "e7"], "best": "e3 e6 e4 d4h c5v"}"#,
        r#"{"moves": [{"n": 1, "move": "e2", "best": "d1"}, {"move": "e8"}, {"move": "c3h"}, {"move": "e7"}]}"#,
        r#"[{"white": "e2", "black": "e8"}, {"white": "c3h", "black": "e7"}]"#,
        r#"[{"player": 1, "to": "e2"}, {"to": "e8"}, {"wall": "c3h"}, {"to": "e7"}]"#,
        r#"[["e2", "e8"], ["c3h", "e7"]]"#,
        r#"["1. e2 e8", "2. c3h e7"]"#,
        r#"{"pgn": "[White \"Zo\u00eb\"]\n\n1. e2 e8 {fine} 2. c3h e7 *"}"#,
        r#"{"moves": 4, "size": 9, "result": "won", "notation": "e2\/e8\/c3h\/e7"}"#,
        r#"{"qf": "QEBJJA"}"#,
        "```json\n{\"moves\": \"e2 e8 c3h e7\"}\n```",
        "{'moves': ['e2', 'e8', 'c3h', 'e7'], 'rated': True}",
        "// exported today\n{\"boardSize\": 9.0, \"moves\": \"e2 e8 c3h e7\"}",
        "[e2, e8, c3h, e7]",
        "{Note: it's short} e2 e8 c3h e7",
        "e2 / e8 / c3h / e7",
        "1. e2/e8 2. c3h/e7/",
        "e2 / e8 / c3h / e7 / 1/2-1/2",
        "e2-e8-c3h-e7",
        "e2 -> e8 → c3h – e7",
        "- e2\n- e8\n* c3h\n• e7",
        "| # | Ana | Bo |\n|---|---|---|\n| 1 | **e2** | e8 |\n| 2 | c3h | e7 |",
        "On Monday, Ana wrote:\n>> [White \"Ana\"]\n>> 1. e2 e8\n>> 2. c3h e7\n\n-- \nSent from my phone",
        "‘e2 e8 c3h e7’",
        "« e2 e8 c3h e7 »",
        "１）ｅ２、ｅ８　２）Ｃ３Ｈ！，ｅ７。",
        "1\r\ne2\r\ne8\r\n2\r\nh\r\nc3\r\ne7",
        "e2 e8 h c3 e7",
        "1. e2 e8 2. c3 h e7",
        "Moves:e2 e8 c3h e7",
        "기보： e2 e8 c3h e7",
        "Ana v Bo 1. e2 e8 2. c3h e7",
        "[12:03, 25/12/2026] Ana: e2 e8\n[12:04, 25/12/2026] Ana: c3h e7",
        "Round 1: e2 e8\nRound 2: c3h e7",
        "1. Liga, third board\n1. e2 e8 2. c3h e7\ngg\nThanks for the game!",
        "e2 e8 c3h e7 1-0\nThe mistake was clearly e7",
        "1. e2 1. e8 2. c3h 2. e7",
        "0. e2 e8 1. c3h e7",
        "1. e2 e8 c3h 2... e7 3.",
        "playmove w e2\nplaymove b e8\nplaywall w c4 h\nplaymove b e7",
        "Look (https://example.org/b?lang=en&code=QEBJJA%3D%3D), what now?",
        "https://example.org/b/QEBJJA",
        "https://example.org/analysis?moves=e2,e8,hc3%2Ce7",
    ];
    assert_summaries(texts.map(|text| (text, "e2 e8 c3h e7")));
}

#[test]
fn json_gives_its_names_and_set_up() {
    let game = read(
        r#"{"player1Username": "\"Ana\" \ud83d\ude00", "black": "Bo", "board_size": 7, "walls": 3,
        "date": null, "result": "0-1", "historyCsv": "ha1"}"#,
    );
    let tags = "[Player1 \"\\\"Ana\\\" 😀\"]\n[Player2 \"Bo\"]\n[Size \"7\"]\n[Fences \"3\"]\n";
    assert_eq!(game.to_string(), format!("{tags}[Result \"0-1\"]\n\n1. a1h 0-1\n"));
    assert_eq!(
        read(r#"{"position": "/ / e8 a2 / 0 0 / 1", "moves": ["e9"]}"#).moves(),
        moves("e9")
    );
}

#[test]
fn json_never_opens_as_less_than_it_holds() {
    assert_summaries([
        ("{}", "!empty"),
        ("[]", "!empty"),
        ("[1, 2]", "!empty"),
        (r#"{"a": {"b": ["c"]}, "date": "today"}"#, "!empty"),
        (r#"{"moves": ""}"#, "!empty"),
        (r#"{"moves": "e2 e8", "a": {"b": 1}"#, "!bad-bracket"),
        (r#"{"moves": "xx yy"}"#, "!unreadable"),
        (r#"["e2", "e8", "oops"]"#, "!unreadable"),
        (r#"["oops", "e2", "e8"]"#, "!unreadable"),
        (r#"[{"to": "e2"}, {"to": "e8"}, {"x": 3, "y": 4}]"#, "!unreadable"),
        (r#"{"boardSize": 11, "moves": "f2"}"#, "!bad-size"),
    ]);
}

#[test]
fn an_error_blames_what_is_really_wrong_as_the_text_spells_it() {
    for (text, named) in [
        ("12. e5 e6", "round 12 is where the text starts"),
        ("1... e8 2. e3", "round 1 has a move missing"),
        ("1. e2 e8 2. ... a3h", "round 2 has a move missing"),
        ("1. a1h 2. a3h a5h 3. c1h c3h", "round 1 has a move missing"),
        ("1. e2 e8 2. e3 3. e4 e6", "round 2 has a move missing"),
        ("1) e2 b5 e8 h5 2) e3 a1h a3h 3) e4", "round 2 has a move missing"),
        ("1. e2 e8 2. a1h a3h a5h 3. c1h", "round 2 has too many moves"),
        ("1. e2 e8 2. e3 e7 2. e4 e6", "round 3 is missing"),
        ("1. e2 e8 2. 3. a1h", "round 2 is missing"),
        ("1. e2 2. e8 4. a1h", "round 3 is missing"),
        ("1. e2 e8 2. e3 (3. a1h)", "round 2 is missing"),
        (
            "[Position \"/ / e4 e6 / 5 5 / 1\"] 7. a1h a3h 8. c1h 9. c3h",
            "round 8 has a move missing",
        ),
        ("1. xx yy\n2. e2 e8", "\"xx\""),
        ("x2h y8h\ne2 e8", "\"x2h\""),
        ("e2 e8\nee3", "\"ee3\""),
        ("1. e2 e8\n2. oops", "\"oops\""),
        ("D2 e8 e3 e7", "move 1 (round 1), \"D2\""),
        ("e8 e8 e3 e7 e4 e6", "move 1 (round 1), \"e8\""),
        ("e2 b5 e3 e7", "move 2 (round 1), \"b5\""),
        ("e3 d6 d3 d5 d4", "move 1 (round 1), \"e3\""),
        ("e2 e8 e8 h5 e3 c5 e7 g5", "move 2 (round 1), \"e8\""),
        ("e8 e2 e7 e4", "move 4 (round 2), \"e4\""),
        ("ｅ２ ｅ７", "\"ｅ７\""),
        ("e2\ne8\nh\nc9", "\"h c9\""),
        ("e2/e8/e4", "\"e4\""),
        ("playmove white e2\nplaymove white e3", "turn of player 2"),
        ("e2 e8 White resigns 1-0", "the result 1-0"),
        ("https://example.org/game/12345", "\"https://example.org/game/12345\""),
    ] {
        let error = Game::read(text, None).expect_err(text).to_string();
        assert!(error.contains(named), "{text:?}: {error}");
    }
}

#[test]
fn numbers_may_go_on_from_a_position_or_count_from_its_mover() {
    let from = |turn, text| format!("[Position \"/ / e4 e6 / 5 5 / {turn}\"] {text}");
    for text in [
        from(1, "12. a1h a3h 13. a5h"),
        from(2, "12... a1h 13. a3h a5h"),
        from(2, "12. a1h 13. a3h a5h"),
        from(2, "1. a1h a3h 2. a5h"),
    ] {
        assert_eq!(summary(&text), "a1h a3h a5h", "{text}");
    }
    assert_eq!(read("1. a1h a3h a5h a7h 2. c1h").start().player_count(), 4);
}

#[test]
fn words_may_end_a_game() {
    for (text, winner, reason) in [
        ("1. e2 e8 2. Resigns.", 2, Termination::Resign),
        ("e2 e8 e3 (resigned)", 1, Termination::Resign),
        ("e2 e8 e3\nWhite resigns", 2, Termination::Resign),
        ("e2 e8 Player 2 resigns 1-0", 1, Termination::Resign),
        ("[White \"Ana B.\"] e2\nAna B. abandonne", 2, Termination::Resign),
        ("e2 resigns 0-1", 2, Termination::Resign),
        ("e2 e8 기권", 2, Termination::Resign),
        ("e2 timeout", 1, Termination::Time),
    ] {
        let outcome = read(text).outcome().expect(text);
        assert_eq!(
            (outcome.winner.unwrap().number(), outcome.reason),
            (winner, Some(reason)),
            "{text}"
        );
    }
    assert_eq!(read("e2 b5 e8 resigns").moves(), moves("e2 b5 e8 out"));
    assert!(read("e2 e8\nResult: 0-1").to_string().ends_with("0-1\n"));
}

#[test]
fn whatever_is_assumed_or_left_out_is_said() {
    for (text, expected) in [
        ("e2 e8 c3h", &[][..]),
        ("[Fences \"8\"] d2 d6", &[]),
        ("/ / d2 d6 / 3 3 / 1 / 7", &[]),
        ("hc3 vf5", &[]),
        ("d2 d6", &["assumed-racks"]),
        ("c3h f5v", &["assumed-way-up"]),
        ("playmove white e2", &["white-first"]),
        ("e2 h c3", &["lone-letters"]),
        ("1. e2 2. c3h", &["numbered-moves"]),
        ("e2 resigns", &["assumed-loser"]),
        ("e2 Black resigns", &[]),
        ("[\"e2\"]", &["from-json"]),
        ("{only a comment}", &["no-moves"]),
        ("Cup\n[Event \"Cup\"] e2", &["skipped-text"]),
        ("Cup\nQDBJI", &["skipped-text"]),
        ("Cup\n/ / e2 e8 / 3 3 / 1", &["skipped-text"]),
        ("Cup\nplaymove b e8", &["skipped-text"]),
        ("https://example.org/#QDBJI", &["skipped-text"]),
    ] {
        let (_, reading) = Game::read(text, None).expect(text);
        assert_eq!(
            Vec::from_iter(reading.notices().map(|notice| notice.name())),
            expected,
            "{text}"
        );
    }
    let (_, reading) = Game::read("Cup\nMoves: e2 e8\nBye", None).unwrap();
    assert!(matches!(
        reading.notices().next(),
        Some(Notice::Skipped { count: 3, first: "Cup", last: "Bye", .. })
    ));
}

#[test]
fn many_games_are_told_apart() {
    let texts = [
        "[White \"A\"]\n1. e2 e8 2. e3\n[White \"B\"]\n1. d1 d9",
        "Game 1\n[White \"A\"]\n\n1. e2 e8 2. e3 1-0\n\nAgainst d1, a loss\n[White \"B\"]\n\n1. d1 d9 0-1\n",
        "1. e2 e8 2. e3\n\nThe return game\n1. d1 d9",
        "1 e2 e8\n2 e3\n1 d1 d9",
        "Game 1: 1. e2 e8 2. e3\nGame 2: 1. d1 d9",
        "Game 1: e2 e8 e3\nGame 2: d1 d9",
        "e2 e8 e3 1-0 d1 d9 0-1",
        "e2 e8 e3 resigns\nd1 d9",
        "e2 e8 e3\nd1 d9",
        "e2 e8\ne3\n\nd1 d9",
        "QDBAA\nQCZg",
        r#"{"games": [{"historyCsv": "e2,e8,e3"}, {"historyCsv": "d1,d9"}], "page": 1}"#,
        "{\"moves\": [\"e2\", \"e8\", \"e3\"]}\n{\"moves\": [\"d1\", \"d9\"]}",
        r#"{"monday": "e2 e8 e3", "tuesday": "d1 d9"}"#,
        r#"["e2 e8 e3", "d1 d9"]"#,
        r#"[["e2", "e8", "e3"], ["d1", "d9"]]"#,
        "playmove b e8\nplaymove w e2\nplaymove b e7\nclear_board\nplaymove b d9\nplaymove w d1",
    ];
    assert_summaries(texts.map(|text| (text, "e2 e8 e3\nd1 d9")));
    for text in texts {
        assert_eq!(Game::read(text, None).unwrap_err().code(), "second-game", "{text}");
    }
}

#[test]
fn a_faulty_game_spoils_no_other_and_is_not_cut_into_sound_ones() {
    assert_summaries([
        ("[A \"1\"]\ne2 {oops\n\n[A \"2\"]\nd1", "!bad-bracket\nd1"),
        ("[A \"1\"]\ne2 (d1\n\n[A \"2\"]\nd1", "!bad-bracket\nd1"),
        ("f1\n[Size 7]\n[A \"1\"]\nd2\n\n[A \"2\"]\nd1", "f1\n!bad-tag\nd1"),
        ("e2 {a\n[A \"1\"]\n1. d1} e8", "e2 e8"),
        (
            r#"[{"moves": "e2"}, {"id": 2}, {"moves": "e3"}, {"moves": "d1"}]"#,
            "e2\n!empty\n!too-far\nd1",
        ),
        (
            "e2 e8 e3 e7 e4\nd1 d9 d2 d8 d9\nf1 f9 f2 f8 f3",
            "e2 e8 e3 e7 e4\n!too-far\nf1 f9 f2 f8 f3",
        ),
        ("e2 e8 e3 e7 e4\nd1 d9 d2 d8 d3\nnot a game", "e2 e8 e3 e7 e4\nd1 d9 d2 d8 d3"),
        ("e2 e8\nd1 d9", "!diagonal"),
        ("e2 e8 a1h\nb1h c3h c5h", "!overlap"),
        ("e2 e8 e3 e7 e4 e6\ne5 e4 e6 e3 e9 e2", "!too-far"),
    ]);
}

#[test]
fn a_text_holds_only_so_many_games() {
    let games = |count| Game::read_all(&"e2 * ".repeat(count), None).map(|games| games.len());
    assert_eq!(games(Limit::Games.max()), Ok(Limit::Games.max()));
    assert_eq!(games(Limit::Games.max() + 1), Err(Limit::Games.into()));
}
