//! `moves`, `perft`, `review`, `bench` and `match`.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::{PROGRAM, run};

const RACE: &str = "/ / a7 i3 / 0 0 / 1";

#[test]
fn moves_prints_a_line_for_each_position() {
    assert_eq!(run(&["moves", RACE], ""), (0, "a6 a8 b7\n".into(), String::new()));
    assert_eq!(run(&["moves"], "").1.split(' ').count(), 131);
    let positions = format!("\u{feff}{RACE}\r\n\n/ / e9 d2 / 10 10 / 2\n");
    assert_eq!(run(&["moves", "-"], positions).1, "a6 a8 b7\n\n");
}

#[test]
fn a_bad_position_is_status_1_and_a_wrong_call_is_2() {
    let (status, out, error) = run(&["moves", "-"], format!("{RACE}\n/ / e5 e5 / 1 1 / 1\n"));
    assert_eq!((status, out.as_str()), (1, "a6 a8 b7\n"));
    assert_eq!(error, "quoridor: line 2: two pawns stand on e5\n");
    for call in [&["perft", "deep"][..], &["uci", "--level", "9"], &["dance"], &[]] {
        assert_eq!(run(call, "").0, 2, "{call:?}");
    }
}

#[test]
fn perft_prints_the_count() {
    assert_eq!(run(&["perft", "3"], "").1, "2062264\n");
    assert_eq!(run(&["perft", "2", RACE], "").1, "9\n");
}

#[test]
fn review_marks_the_move_that_threw_the_race() {
    let record = format!("[Position \"{RACE}\"] b7 i2");
    let review: Value = serde_json::from_str(&run(&["review", "--json"], &record).1).unwrap();
    let expected = json!({
        "moves": [
            {
                "move": "b7", "best": "a8", "before": 1.0, "after": 0.0, "judgement": "blunder",
                "kind": "loses-tempo",
                "reason": "It loses a move: it brings you no nearer to your goal, as a8 does.",
                "refutation": ["i2", "b8", "i1"],
            },
            {"move": "i2", "best": "i2", "before": 1.0, "after": 1.0, "judgement": null},
        ],
        "accuracy": [0.0, 100.0],
        "turningPoint": 0,
    });
    assert_eq!(review, expected);
    assert!(
        run(&["review"], &record).1.ends_with("The game turned at move 1, b7. Better was a8.\n")
    );
}

#[test]
fn review_answers_game_by_game_and_alike_on_any_number_of_threads() {
    let games = "1. e2 e8 2. e3 e7 3. a1h e6 4. e2 *\n\n1. d2 d6 2. d3 *\n";
    let on = |threads| run(&["review", "--json", "--movetime=10", "--threads", threads], games).1;
    assert_eq!(on("1").lines().count(), 2);
    assert_eq!(on("1"), on("3"));
}

#[test]
fn bench_searches_the_same_every_time() {
    let searched = || {
        let (_, out, _) = run(&["bench", "--nodes", "500"], "");
        out.split_once(" nodes ").unwrap().0.to_owned()
    };
    assert!(searched().ends_with("\n3000"));
    assert_eq!(searched(), searched());
}

#[test]
fn a_match_scores_from_both_sides_and_saves_its_games() {
    let saved = format!("{}/match.txt", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&saved, "").unwrap();
    // Walking straight at each other, the second player jumps and wins.
    let (_, out, _) =
        run(&["match", "walker", "walker", "--games=4", "--opening=0", "--save", &saved], "");
    assert!(out.contains("+2 =0 -2, score 50.0%"), "{out}");
    assert_eq!(fs::read_to_string(&saved).unwrap().matches("[Result \"0-1\"]").count(), 4);
    assert_eq!(run(&["convert", &saved, "--to=moves"], "").1.lines().count(), 4);

    let engine = shell_words::join([PROGRAM, "uci", "--seed=1"]);
    let (_, out, _) =
        run(&["match", &engine, "walker", "--nodes=200", "--sprt", "0", "100", "--adjudicate"], "");
    assert!(out.contains("SPRT passed") && out.contains(" 0 illegal moves"), "{out}");
}

#[test]
fn a_match_names_an_engine_that_will_not_start() {
    let (status, _, error) = run(&["match", "no-such-engine", "walker"], "");
    assert!(status == 1 && error.contains("no-such-engine"), "{error}");
}
