//! `quoridor convert`, run as a user runs it.

mod support;

use std::fs;

fn convert(args: &[&str], input: &str) -> (i32, String, String) {
    support::run(&[&["convert"], args].concat(), input)
}

#[test]
fn it_writes_each_form() {
    for (form, expected) in [
        ("record", "[Result \"*\"]\n\n1. e2 e8 (1... d9) *\n"),
        ("moves", "e2 e8\n"),
        ("position", "/  / e2 e8 / 10 10 / 1\n"),
        ("qf", "QCBA\n"),
    ] {
        assert_eq!(convert(&["--to", form], "e2 e8 (d9)"), (0, expected.into(), String::new()));
    }
}

#[test]
fn it_says_how_it_read_and_can_be_told() {
    let said = "quoridor: read as glendenning notation, 2 players, 7×7\n\
        quoridor: assumed 8 fences each, as the text states no racks\n";
    assert_eq!(convert(&["--to=moves"], "d6 d2"), (0, "d2 d6\n".into(), said.into()));
    assert_eq!(convert(&["--to=moves", "--from=upper"], "e2 d4h").1, "e2 d3h\n");
}

#[test]
fn it_reads_a_utf_16_file() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/utf-16.txt");
    let bytes: Vec<u8> = "\u{feff}e2 e8".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(path, bytes).unwrap();
    assert_eq!(convert(&[path, "--to=moves"], "").1, "e2 e8\n");
}

#[test]
fn errors_name_their_cause() {
    for (args, input, status, named) in [
        (&[][..], "e2 e8 e4", 1, "move 3 (round 2), \"e4\""),
        (&["no-such-file"], "", 1, "no-such-file"),
        (&["--to=qf"], "d2 d6", 1, "9×9"),
        (&[], &" ".repeat(2 << 20), 1, "at most 1048576 bytes"),
        (&["--from=chess"], "e2", 2, "barricade"),
    ] {
        let (code, output, error) = convert(args, input);
        assert_eq!((code, output.as_str()), (status, ""));
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn it_answers_game_by_game_and_names_those_that_fail() {
    let games = "[White \"A\"]\n1. e2 e8 *\n\n[White \"B\"]\n1. e3 *\n\n[White \"C\"]\n1. f1 *\n";
    let (status, out, error) = convert(&["--to=moves"], games);
    assert_eq!((status, out.as_str()), (1, "e2 e8\nf1\n"));
    assert!(error.starts_with("quoridor: game 2: move 1 (round 1), \"e3\""), "{error}");
    assert!(error.ends_with("quoridor: 1 of 3 games failed\n"), "{error}");

    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/two.txt");
    fs::write(path, convert(&[], games).1).unwrap();
    let (status, out, error) = convert(&[path, "no-such-file", "-", "--to=moves"], "d1");
    assert_eq!((status, out.as_str()), (1, "e2 e8\nf1\nd1\n"));
    assert!(error.starts_with("quoridor: no-such-file: "), "{error}");
}

#[test]
fn it_says_when_bare_moves_lose_the_set_up() {
    let warns = |text| convert(&["--to=moves"], text).2.contains("do not hold this game's set-up");
    assert!(
        warns("[Fences \"10 5\"] e2 e8")
            && warns("[Size \"7\"] a1h")
            && warns("/ / e4 e6 / 1 1 / 1")
    );
    assert!(!warns("[Size \"7\"] d2 d6") && !warns("e2 b5 e8 h5"));
}
