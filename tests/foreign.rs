//! Games as other sites and programs keep them: their tags, tables, dates and links.

mod support;

use quoridor::{Game, Notation, ReadError};
use support::read;

/// Each game's record on one line, or its error.
fn records(text: &str) -> Vec<String> {
    let games = Game::read_all(text, None).unwrap_or_else(|error| vec![Err(error)]);
    let each = |game: Result<(Game, _), ReadError>| match game {
        Ok((game, _)) => game.to_string().replace('\n', ""),
        Err(error) => error.to_string(),
    };
    games.into_iter().map(each).collect()
}

fn notices(text: &str) -> Vec<&'static str> {
    let games = Game::read_all(text, None).unwrap();
    games.iter().flatten().flat_map(|(_, reading)| reading.notices().map(|n| n.name())).collect()
}

#[test]
fn a_tag_or_field_that_changes_the_game_is_applied() {
    for (foreign, own) in [
        (r#"[FEN "e2 e8 9 10 c3h 1"] e7"#, r#"[Position "c3 / / e2 e8 / 9 10 / 2"] e7"#),
        (r#"[qfen "e2 e8 10 10 - 0"]"#, "/ / e2 e8 / 10 10 / 1"),
        (r#"[QFEN "d2 d6 3 3 0"] [BoardSize "7"]"#, "/ / d2 d6 / 3 3 / 1 / 7"),
        (r#"[StartPosition "/ / e2 e8 / 1 1 / 1"] e3"#, r#"[Position "/ / e2 e8 / 1 1 / 1"] e3"#),
        ("My position\ne2 a5 e8 i5 5 5 5 4 a1v 3", "/ a1 / e2 a5 e8 i5 / 5 5 5 4 / 4"),
        (r#"[Walls "10 8"] [Fences "10 8"] e2"#, r#"[Fences "10 8"] e2"#),
        (r#"[BlackWalls "8"] e2"#, r#"[Fences "10 8"] e2"#),
        (r#"[NumPlayers "4"] a1h"#, r#"[Players "4"] a1h"#),
        (r#"[Variant "7x7"] a1h"#, r#"[Size "7"] a1h"#),
        (r#"[Notation "upper"] e2 c4h"#, "e2 c3h"),
        (r#"[Player1 "B"] [Player0 "A"] e2 B resigns"#, r#"[Black "B"] [White "A"] e2 resigns"#),
        (r#"[Player0 "A"] [Winner "1"] e2"#, r#"[White "A"] e2 0-1"#),
        (r#"[Black "Bo"] [Winner "bo"] e2"#, r#"[Black "Bo"] e2 0-1"#),
        (r#"[Winner "Player 3"] e2 b5"#, "e2 b5 0-0-1-0"),
        (r#"{"moves": "e2", "winner": 2, "endReason": "timeout"}"#, "e2 timeout 0-1"),
        (r#"{"moves": "e2", "result": "White wins"}"#, "e2 1-0"),
        (r#"{"moves": "e2", "result": {"winner": "draw"}}"#, "e2 1/2-1/2"),
        (r#"{"moves": "e2", "winner": null}"#, "e2"),
        (
            r#"{"moves": "a1h", "settings": {"size": 5, "walls": [2, 3]}}"#,
            r#"[Size "5"] [Fences "2 3"] a1h"#,
        ),
        (
            r#"{"players": [{"name": "A"}, "B"], "qf": "QDBJI"}"#,
            r#"[White "A"] [Black "B"] e2 e8 c3h"#,
        ),
        (
            r#"{"winner": 1, "game": {"white": {"username": "A"}, "moves": "e2"}}"#,
            r#"[White "A"] e2 1-0"#,
        ),
        (
            "https://example.org/?walls=6&p1=Ana+B%C3%A9&moves=e2",
            r#"[White "Ana Bé"] [Fences "6"] e2"#,
        ),
        ("https://example.org/?qfen=e2+e8+9+9+0", "/ / e2 e8 / 9 9 / 1"),
    ] {
        assert_eq!(records(foreign), [read(own).to_string().replace('\n', "")], "{foreign}");
    }
}

#[test]
fn one_that_cannot_be_applied_is_refused_or_told_of() {
    for (text, named) in [
        (r#"[Walls "many"] e2"#, "Walls"),
        (r#"[Walls "6"] [Fences "7"] e2"#, "Walls"),
        (r#"[Variant "race to the centre"] e2"#, "Variant"),
        (r#"[Handicap "2"] e2"#, "Handicap"),
        (r#"[FirstPlayer "2"] e2"#, "FirstPlayer"),
        (r#"[QFEN "e2 e2 9 9 0"]"#, "e2"),
        (r#"[Winner "2"] e2 1-0"#, "result"),
        (r#"{"startPosition": {"x": 4}, "moves": "e2"}"#, "StartPosition"),
        ("https://example.org/?moves=CYRgNApgHGAWBGAm", "link"),
        ("https://example.org/?qfen=e2+e8+9+9+0&moves=xx", "link"),
    ] {
        let error = Game::read(text, None).expect_err(text).to_string();
        assert!(error.contains(named), "{text}: {error}");
    }
    assert_eq!(notices(r#"[Winner "u-81"] e2"#), ["unclear-result"]);
}

#[test]
fn a_spreadsheet_is_read_by_its_header() {
    let expected = [
        r#"[Player1 "Ana"][Player2 "Bo"][Result "1-0"]1. d1 e8 2. b2h 1-0"#,
        r#"[Player1 "Bo"][Player2 "Cy"][Result "*"]1. f1 *"#,
    ];
    for text in [
        "White,Black,Result,Moves\nAna,Bo,1-0,d1 e8 b2h\nBo,Cy,,f1",
        "\u{FEFF}Club night;;;\r\n;;;\r\nJoueur 1;Joueur 2;Résultat;Coups\r\n\
            Ana;Bo;1-0;d1 e8 b2h\r\n;;;\r\nBo;Cy;;f1\r\nTotal;2\r\n",
        "Moves\tplayer_1\tplayer_2\tWinner\n1. d1 e8 2. b2h\tAna\tBo\tAna\nf1\tBo\tCy\t\n",
        "| P1 | P2 | Result | Moves |\n|---|---|---|---|\n| Ana | Bo | 1-0 | d1 e8 b2h |\n| Bo | Cy | * | f1 |",
        "\"White\",\"Black\",\"Moves\",\"Result\"\n\"Ana\",\"Bo\",\"d1,e8,\nhb2\",\"1-0\"\n\"Bo\",\"Cy\",\"f1\",\"\"",
        "White,Black,Moves,Result\nAna,Bo,d1,e8,hb2,1-0\nBo,Cy,f1,",
    ] {
        assert_eq!(records(text), expected, "{text}");
    }
    let counted = records("Event,Moves,Game\nCup,5,e2 e8 e3 e7 e4\nCup,0,\nCup,2,e2 e7");
    assert!(counted[0].starts_with(r#"[Event "Cup"][Moves "5"]"#), "{counted:?}");
    assert!(counted.last().unwrap().contains("\"e7\""), "{counted:?}");
    for one_game in ["Round,Moves\n1,e2 e8\n2,e3 e7", "#,White,Black\n1,e2,e8\n2,e3,e7"] {
        assert_eq!(read(one_game).moves().len(), 4, "{one_game}");
    }
}

#[test]
fn a_date_is_understood_or_left_as_it_is() {
    let dated = |date: &str| format!("[Date \"{date}\"] e2 *\n");
    let dates = "2026-11-15|2026/11/15 20:30|2026-11-15T20:30:00Z|20261115|15/11/2026|11/15/2026|15.11.2026|\
        Sunday, 15th November 2026|Nov 15, 2026|15-Nov-26|15 novembre 2026|2026년 11월 15일|\
        46341|1794772800|1794772800000";
    for date in dates.split('|') {
        assert_eq!(read(&dated(date)).tag("Date"), Some("2026.11.15"), "{date}");
    }
    for date in ["05/11/2026", "5/11/26", "31/02/2026", "last week"] {
        assert_eq!(
            (read(&dated(date)).tag("Date"), notices(&dated(date))),
            (Some(date), vec!["unclear-date"])
        );
    }
    assert!(notices(&dated("2026.??.??")).is_empty());
    assert!(records(&(dated("05/11/2026") + &dated("13/11/2026")))[0].contains("2026.11.05"));
    assert!(records(&(dated("05/11/2026") + &dated("11/13/2026")))[0].contains("2026.05.11"));
}

#[test]
fn every_link_and_code_of_a_message_counts() {
    let site = "https://example.org/analysis?";
    let games = records(&format!(
        "{site}moves=e2,e8\n{site}game=zz00zz\n{site}moves=d1\nwww.example.com/me"
    ));
    assert!(
        matches!(&games[..], [a, b, c] if a.contains("e2 e8") && b.contains("link") && c.contains("d1")),
        "{games:?}"
    );
    assert_eq!(records("First `QDBJI`, and then [QEBJJA]. Quite a QUIZ!").len(), 2);
}

#[test]
fn each_of_many_faulty_games_is_blamed_for_its_own_last_move() {
    for (game, last) in
        [("e2 e8 e3 e7 c3h", "move 6 (round 3), \"a1\""), ("d1 d9", "move 3 (round 2), \"a1\"")]
    {
        for gap in ["\n", "\n\n"] {
            let errors = records(&format!("{game} a1{gap}").repeat(10));
            assert!(errors.len() == 10 && errors.iter().all(|e| e.starts_with(last)), "{errors:?}");
        }
    }
}

#[test]
fn fences_by_their_upper_square_may_have_their_letter_first() {
    let (game, _) = Game::read("e2,e8,hc4", Some(Notation::Upper)).unwrap();
    assert_eq!(game.moves(), support::moves("e2 e8 c3h"));
}
