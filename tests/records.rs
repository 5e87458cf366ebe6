//! Reading what players bring, and writing records.

mod support;

use quoridor::{Game, Limit, Move, Notation, Notice, ReadError, Termination, decode_text};
use support::{moves, position, read};

const LINE: &str = "e2 e8 c3h e7 f5v d7";

fn refusal(text: &str) -> ReadError {
    Game::read(text, None).expect_err(text)
}

#[test]
fn a_game_is_read_however_it_was_typed_or_pasted() {
    for text in [
        "1. e2 e8 2. c3h e7 3. f5v d7 *",
        "1.e2 e8 2.c3h e7 3.f5v d7",
        "1 e2 e8 2 c3h e7 3 f5v d7",
        "1e2 e8 2c3h e7 3f5v d7",
        "1) e2 e8 2) c3h e7 3) f5v d7.",
        "1. e2 2. e8 3. c3h 4. e7 5. f5v 6. d7",
        "1. e2 1... e8 2. c3h 2…e7 3. f5v 3. ... d7",
        "\u{feff}1\tE2\tE8\r\n2\tC3H\tE7\r\n3\tF5V\tD7\r\n",
        "e2\re8\rc3h\re7\rf5v\rd7",
        "Round;South;North\n1;e2;e8\n2;c3h;e7\n3;f5v;d7\n;;\n",
        "\"e2\",\"e8\"\n\"c3h\",\"e7\"\n\"f5v\",\"d7\"",
        "e2\u{a0}e8\u{202f}c3h\u{3000}e7\u{200b} f5v d7",
        "```\ne2 e8 c3h e7 f5v d7\n```",
        "e2! e8?? c3h !? e7 $2 f5v{close}d7 1–0",
        "Night out (round 2), 25/12/2026\n----\ne2 e8 c3h e7 f5v d7",
        "[Final] Ana v Bo\ne2 e8 c3h e7 f5v d7",
        "Why e2 is best\n[Event “Cup”]\nThe moves:\ne2 e8 c3h e7 f5v d7",
        "Against e2\n[Event \"Cup\"]\ne2 e8 c3h e7 f5v d7",
        "Cup {final} round\ne2 e8 c3h e7 f5v d7",
        "[Size \"?\"] [Result \"\"] e2 e8 c3h e7 f5v d7",
        "e2 e8 2 c3h e7 3 f5v d7",
        "e2 e8 c3h e7 f5v d7 1/2-1/2",
        "e2 (d1 d9 (f9)) e8 c3h e7 () f5v d7 (e6)",
    ] {
        assert_eq!(read(text).moves(), moves(LINE), "{text:?}");
    }
}

#[test]
fn each_notation_is_recognised_and_named() {
    let log = "boardsize 9\nclear_board\nplaymove black e8\nplaymove white e2\n\
        playwall black c7 horizontal\nplaymove W E3\nplaywall b f5 v\nplaymove white d3";
    for (text, notation) in [
        (LINE, Notation::Modern),
        ("e2,e8,hc3,e7,vf5,d7", Notation::Barricade),
        ("1. e8 e2 2. c6h e3 3. f4v d3", Notation::Glendenning),
        (log, Notation::Qtp),
        ("QGBJJOVg", Notation::Qf),
        ("Our game\nQGBJJOVg==\n", Notation::Qf),
        ("QGBJ\nJOVg", Notation::Qf),
    ] {
        let (game, reading) = Game::read(text, None).unwrap();
        assert_eq!((game.moves(), reading.notation), (moves(LINE), notation), "{text:?}");
        assert_eq!(Game::read(text, Some(notation)).unwrap().0.moves(), moves(LINE));
    }
}

#[test]
fn notations_are_chosen_and_told_by_name() {
    let names = ["modern", "barricade", "glendenning", "barricade-flipped", "upper", "qtp", "qf"];
    assert_eq!(Vec::from_iter(Notation::ALL.iter().map(Notation::to_string)), names);
    assert_eq!(Notation::from_name("QTP"), Some(Notation::Qtp));
    assert_eq!(Notation::from_name("chess"), None);
    let (_, reading) = Game::read("d6 d2", None).unwrap();
    assert_eq!(reading.to_string(), "glendenning notation, 2 players, 7×7");
}

#[test]
fn upper_is_suggested_but_never_guessed() {
    let text = "e2 e8 e2h e7 e3";
    assert!(matches!(refusal(text), ReadError::Move { suggestion: Some(Notation::Upper), .. }));
    assert_eq!(
        Game::read(text, Some(Notation::Upper)).unwrap().0.moves(),
        moves("e2 e8 e1h e7 e3")
    );
    assert!(refusal(text).to_string().ends_with("way (it replays in the notation \"upper\")"));
    assert!(refusal("e2 e8 e4").to_string().ends_with("or jumps one pawn"));
}

#[test]
fn the_set_up_is_found_by_replaying() {
    for (text, players, size) in [
        ("a1h", 2, 9),
        ("e2 b5", 4, 9),
        ("e2 b5 e8 e3", 3, 9),
        ("d2 d6", 2, 7),
        ("c2 b3 c4 d3", 4, 5),
        ("b2 b1", 2, 3),
        ("a1h 0-0-1", 3, 9),
        ("[Fences \"1 2 3\"] a1h", 3, 9),
        ("[Size \"7x7\"] a1h", 2, 7),
        ("[Players \"2\"][Position \"/ / c1 c5 / 1 1 / 1 / 5\"]", 2, 5),
    ] {
        let (_, reading) = Game::read(text, None).unwrap();
        assert_eq!((reading.players, reading.size), (players, size), "{text}");
    }
    assert_eq!(read("d6 d2 c5h").moves(), moves("d2 d6 c2h"));
}

#[test]
fn a_log_may_hold_replies_refusals_and_undos() {
    let log = "# a session\n1 boardsize 5\n=\nwalls 2\n=\ngenmove black\n= C4\n\nplaymove white a1\n\
        ? illegal move\nplaymove white c2\n# a look\nshowboard\n=\n  A B C\n5 |   | B |\nundo\n\
        genmove white\n= B3 vertical\nquit";
    assert_eq!(*read(log).position(), position("/ b3 / c2 c5 / 2 1 / 1 / 5"));
    assert_eq!(refusal("playmove white e8").code(), "out-of-turn");
    assert_eq!(refusal("playmove b e8\nclear_board\nplaymove b e8").code(), "second-game");
}

#[test]
fn a_mistyped_line_of_a_log_is_never_skipped() {
    let after_a_move = ["playmove w e2 h", "playwall w e2", "genmove w", "undo 1 1", "give up"];
    let logs = after_a_move.map(|line| (format!("playmove b e8\n{line}"), line));
    let first =
        ["playmve b e8", "1 playmve b e8"].map(|line| (format!("{line}\nplaymove w e2"), line));
    for (log, line) in logs.into_iter().chain(first) {
        let error = refusal(&log).to_string();
        assert!(error.contains(&format!("\"{line}\": it is not a move")), "{log:?}: {error}");
    }
}

#[test]
fn qtp_counts_rows_from_the_far_side() {
    for (mv, size, words) in
        [("e2", 9, "e8"), ("c3h", 9, "c7 horizontal"), ("a1v", 5, "a5 vertical")]
    {
        assert_eq!(moves(mv)[0].to_qtp(size), words);
        assert_eq!(Move::from_qtp(&Vec::from_iter(words.split(' ')), size), Ok(moves(mv)[0]));
    }
}

#[test]
fn a_position_string_is_a_game_without_moves() {
    for text in ["c3 / / e2 e9 / 9 10 / 2", "Puzzle\nC3//E2  E9/9 10/2,,\n"] {
        assert_eq!(*read(text).start(), position("c3 / / e2 e9 / 9 10 / 2"));
    }
    // Each has a part of a drawn result in it.
    for text in ["c3//e2 e9/9 1/2", "//e1 - e9/6 6 6/1", "/ / e1 a5 - / 6 6 1/2"] {
        assert_eq!(*read(text).start(), position(text));
    }
}

#[test]
fn files_are_decoded_by_their_byte_order_mark() {
    let text = "[White \"Zoë’s\"] e2";
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.as_bytes().to_vec(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(decode_text(&bytes).unwrap(), text);
    }
}

#[test]
fn the_moves_of_a_file_that_is_not_unicode_open_with_a_notice() {
    for bytes in [
        // A Korean name in CP949, and a Japanese one in Shift JIS whose last byte is a backslash.
        &b"[Player1 \"\xB9\xCE\xBC\xF6\"]\n1. e2 e8 2. e3"[..],
        b"[Player1 \"\x95\x5C\"]\n1. e2 e8 2. e3",
        // Windows-1252's curly quotes, no-break space, ellipsis and dash.
        b"[White \x93Zo\xEB\x94]\n1.\xA0e2 {\x85} 1\x85 e8 \x96 2. e3",
    ] {
        let (game, reading) = Game::read(&decode_text(bytes).unwrap(), None).unwrap();
        assert_eq!(game.moves(), read("e2 e8 e3").moves());
        assert_eq!(Vec::from_iter(reading.notices()), [Notice::NotUnicode]);
        let name = game.tag("Player1").unwrap();
        assert!(!name.contains(['민', '表', 'ë']), "{name} is a guess");
    }
}

#[test]
fn an_error_names_the_move_and_its_rule() {
    for (text, code, named) in [
        ("1. e2 e8 2. e4", "too-far", "move 3 (round 2), \"e4\": a pawn moves one square"),
        ("e2 e8 a1h b1h", "overlap", "\"b1h\": it overlaps the fence a1h"),
        ("d1v e1v e2 e8 d2h", "seals-path", "player 1"),
        ("e2,e8,hd9", "off-board", "\"hd9\""),
        ("e2,e8,hd3,d5h", "mixed-notation", "\"d5h\""),
        ("e2 b5 e8 h5 e3 d5", "too-far", "move 6 (round 2)"),
        ("e2 e8 (e7) e3", "too-far", "move 2 (round 1), \"e7\""),
        ("b2 b1 b3", "game-over", "\"b3\""),
        ("[Players \"2\"] e2 out", "cannot-go-out", "\"out\""),
        ("e2 e8\nthen\ne3", "unreadable", "\"then\""),
        ("Our game e2 e8", "unreadable", "\"Our\""),
        ("1. e22 e88\n2. e2 e8", "unreadable", "\"e22\""),
        ("e2 8 a1h", "unreadable", "\"8\""),
        ("[Event \"x\"]\nnothing", "unreadable", "\"nothing\""),
        ("e2!!! e8", "unreadable", "e2!!!"),
        ("! e2", "unreadable", "\"!\""),
        ("e2 (d1 1-0) e8", "unreadable", "\"1-0\""),
        ("e2 e\u{1b}8", "unreadable", "\"e\u{fffd}8\""),
        ("Intro {goes\non} e2", "unreadable", "\"Intro\""),
        ("Intro {a note} e2\ne8", "unreadable", "\"Intro\""),
        ("{a note} nothing\ne2", "unreadable", "\"nothing\""),
        ("E2E4", "unreadable", "\"E2E4\""),
        ("nO-move", "unreadable", "\"nO-move\""),
        ("QGBJJO", "unreadable", "QF code"),
        ("QGBJJOVgB", "unreadable", "QF code"),
        ("AAAAA", "unreadable", "QF code"),
        ("/ / e4 e4 / 10 10 / 1", "shared-square", "e4"),
        ("e1 e9 / 10 10 / 1", "unreadable", "five or six fields"),
        (" \n12 ", "empty", "no game"),
        ("e2 (d1", "bad-bracket", "(d1"),
        ("e2 ((d1))", "bad-bracket", "(d1"),
        ("e2 e8)", "bad-bracket", ")"),
        ("e2 {oh\tno\nmore", "bad-bracket", "\"{oh\tno\""),
        ("[Size 7]\nd2", "bad-tag", "[Size 7]"),
        ("[\"Cup\"] e2", "bad-tag", "Cup"),
        ("[Event \"two\nlines\"] e2", "bad-tag", "two"),
        ("[Players \"3\"][Position \"/ / e1 e9 / 1 1 / 1\"]", "bad-tag", "Players"),
        ("[Size 7] d2", "bad-tag", "[Size 7]"),
        ("[Size \"7\"][Size \"9\"]", "bad-tag", "Size"),
        ("[Size \"7\"][Position \"/ / e1 e9 / 1 1 / 1\"]", "bad-tag", "Size"),
        ("[Size \"8\"]", "bad-size", "3, 5, 7 or 9"),
        ("[Fences \"11\"]", "bad-fences", "0 to 10"),
        ("[Result \"2-0\"]", "bad-tag", "2-0"),
        ("[Result \"1-1\"]", "bad-tag", "1-1"),
        ("b2 b1 1-0", "bad-result", "1-0"),
        ("[Players \"2\"] b2 b1 ½-½", "bad-result", "½-½"),
        ("[Result \"0-1\"] e2 1-0", "bad-result", "1-0"),
        ("e2 e8 1-0 d1", "second-game", "d1"),
        ("e2 e8\n[Event \"Next\"]\ne2", "second-game", "Next"),
        ("pass\n[Event \"Next\"]\ne2", "second-game", "Next"),
        ("1.e22\n[Event \"Next\"]\ne2", "second-game", "Next"),
    ] {
        let error = refusal(text);
        assert_eq!(error.code(), code, "{text:?}: {error}");
        assert!(error.to_string().contains(named), "{text:?}: {error}");
    }
}

#[test]
fn a_record_keeps_its_tags_notes_and_variations() {
    let game = read(
        r#"[event "A \"big\" cup"] [WHITE "Ana"] [Black "<b>보</b>"] [Fences "3, 4"]
        [Termination "Time"] {Hello} e2!? {a b }} c} {d} ({or} d1 d9 (f9) d2) e8 $4 0-1"#,
    );
    assert_eq!(
        game.to_string(),
        r#"[event "A \"big\" cup"]
[Player1 "Ana"]
[Player2 "<b>보</b>"]
[Fences "3 4"]
[Result "0-1"]
[Termination "time"]

{Hello} 1. e2!? {a b }} c d} ({or} 1. d1 d9 (1... f9) 2. d2) 1... e8?? 0-1
"#
    );
}

#[test]
fn equal_racks_are_written_as_one_number() {
    assert!(read("[Fences \"3 3\"]").to_string().starts_with("[Fences \"3\"]\n"));
}

#[test]
fn a_line_is_broken_at_eighty_columns_but_never_within_a_comment() {
    for (length, moves) in
        [(65, "1. e2 {#} (1. d1\nd9) *"), (66, "1. e2 {#}\n(1. d1 d9) *"), (90, "{#}\n1. e2 *")]
    {
        let record = format!("[Result \"*\"]\n\n{}\n", moves.replace('#', &"x".repeat(length)));
        assert_eq!(read(&record).to_string(), record);
    }
}

#[test]
fn rounds_follow_the_players_who_are_left() {
    let text = "[Position \"/  / e1 - e9 i5 / 1 1 1 1 / 3\"]\n[Result \"1/2-0-0-1/2\"]\n\n\
        1... e8 h5 2. e2 out g5 3. e3 1/2-0-0-1/2\n";
    assert_eq!(read(text).to_string(), text);
}

#[test]
fn a_result_has_a_reason_only_if_one_is_shown_or_stated() {
    let outcome = |text| read(text).outcome().map(|o| (o.winner.map(|p| p.number()), o.reason));
    assert_eq!(outcome("e2 *"), None);
    assert_eq!(outcome("e2 0-1"), Some((Some(2), None)));
    assert_eq!(outcome("e2 ½-½"), Some((None, None)));
    assert_eq!(outcome("b2 b1 *"), Some((Some(2), Some(Termination::Goal))));
    assert_eq!(
        outcome("[Termination \"resign\"] e2 1-0"),
        Some((Some(1), Some(Termination::Resign)))
    );
    assert_eq!(read("[Termination \"abandoned\"] e2 1-0").tag("Termination"), Some("abandoned"));
}

#[test]
fn each_limit_is_exact() {
    let shuffle = "d1 d9 e1 e9 ".repeat(Limit::Moves.max() / 4);
    let nested = |depth| format!("e2{}{}", "(d1".repeat(depth), ")".repeat(depth));
    let padded = |len: usize| format!("e2{}", " ".repeat(len - 2));
    let noted = |len| format!("{{{}}}", "x".repeat(len));
    for (limit, at, past) in [
        (Limit::Moves, shuffle.clone(), shuffle + "e2"),
        (Limit::Depth, nested(100), nested(101)),
        (Limit::Bytes, padded(1 << 20), padded((1 << 20) + 1)),
        (Limit::Notes, noted(800_000), noted(800_001)),
    ] {
        assert!(Game::read(&at, None).is_ok(), "{limit:?}");
        assert_eq!(Game::read(&past, None).err(), Some(limit.into()));
    }
}
