//! `uci` and `qtp`, with good lines and bad.

mod support;

use std::process::Command;

use support::conversation::Conversation;
use support::{PROGRAM, run};

fn uci(script: &str) -> Vec<String> {
    let (status, out, error) = run(&["uci"], script);
    assert_eq!((status, error.as_str()), (0, ""));
    out.lines().map(str::to_owned).collect()
}

fn qtp(script: &str) -> Vec<String> {
    let (status, out, error) = run(&["qtp", "--level=3"], script);
    assert_eq!((status, error.as_str()), (0, ""));
    out.split_terminator("\n\n").map(str::to_owned).collect()
}

#[test]
fn uci_introduces_itself_and_plays() {
    let said =
        uci("uci\nisready\nposition fen / / e7 a4 / 0 0 / 1 moves e8 a3\ngo movetime 1000\n");
    assert!(said.contains(&"option name Level type spin default 8 min 1 max 8".into()));
    let [.., ok, ready, info, best] = &said[..] else { panic!("{said:?}") };
    assert_eq!([ok, ready, best], ["uciok", "readyok", "bestmove e9"]);
    assert!(
        info.starts_with("info multipv 1 nodes ") && info.ends_with("score mate 1 pv e9"),
        "{info}"
    );
}

#[test]
fn uci_obeys_every_limit_and_option() {
    for go in
        ["go nodes 100", "go wtime -5 btime 50 winc 1 binc 1", "go movetime 0", "go infinite\nstop"]
    {
        assert!(uci(&format!("{go}\n")).last().unwrap().starts_with("bestmove "), "{go}");
    }
    let lines = uci(
        "setoption name MultiPV value 3\nsetoption name Hash value 1\nsetoption name Threads value 3\ngo nodes 500\n",
    );
    assert!(lines[lines.len() - 2].starts_with("info multipv 3 nodes 500 "), "{lines:?}");
    assert_eq!(uci("position fen / / e9 a2 / 0 0 / 2\ngo\n"), ["bestmove (none)"]);

    let choice = |seed| {
        let options = format!("setoption name Level value 4\nsetoption name Seed value {seed}");
        uci(&format!("{options}\nposition startpos moves e2 e8 e3 e7 e4 a1h e5\ngo\n")).pop()
    };
    assert_eq!(choice(7), choice(7));
    assert!((0..10).any(|seed| choice(seed) != choice(7)));
}

fn best_moves(said: &[String]) -> Vec<&str> {
    said.iter().filter_map(|line| line.strip_prefix("bestmove ")).collect()
}

#[test]
fn uci_answers_every_go() {
    for (go, is_faulty) in [
        ("go wtime 300 btime 300 movestogo 40", false),
        ("go wtime 40 btime 40 movestogo 0", false),
        ("go depth 3", false),
        ("go mate 2", false),
        ("go ponder nodes 10\nponderhit", false),
        ("go ponder\nstop", false),
        ("go nodes 10 quickly", true),
        ("go movetime -1 nodes 10", true),
        ("go depth nodes 10", true),
        ("go searchmoves e7 nodes 10", true),
    ] {
        let said = uci(&format!("{go}\n"));
        assert_eq!(best_moves(&said).len(), 1, "{go}");
        assert_eq!(said[0].starts_with("info string error"), is_faulty, "{go}");
    }
    let said = uci("position fen / / e8 a2 / 0 0 / 1\ngo searchmoves e7 nodes 500\n");
    assert_eq!(best_moves(&said), ["e7"]);
}

#[test]
fn stop_quit_and_isready_work_behind_any_queued_command() {
    for first in ["go infinite", "go movetime 100000000"] {
        let mut engine = Conversation::start(Command::new(PROGRAM).arg("uci"));
        engine.send(&format!("{first}\nposition startpos moves e2\ngo nodes 10\nisready\n"));
        engine.await_line("readyok");
        engine.send("stop\n");
        engine.await_line("bestmove");
        engine.await_line("bestmove");
        engine.send(&format!("{first}\n{first}\nquit\n"));
        assert_eq!(engine.await_exit(), 0);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hash_that_cannot_be_had_is_refused() {
    let script = "ulimit -v 700000; exec \"$0\" uci";
    let mut engine = Conversation::start(Command::new("sh").args(["-c", script, PROGRAM]));
    engine.send("setoption name Hash value 1024\ngo nodes 10\n");
    engine.await_line("info string error: there is no room for a hash of 1024 MB");
    engine.await_line("bestmove");
}

#[test]
fn a_line_that_never_ends_is_refused_at_once() {
    let endless = "e".repeat((1 << 20) + 1);
    let mut program = Conversation::start(Command::new(PROGRAM).args(["moves", "-"]));
    program.send(&endless);
    assert_eq!(program.await_exit(), 1);
    let mut engine = Conversation::start(Command::new(PROGRAM).arg("uci"));
    engine.send(&endless);
    engine.await_line("info string error: the line is longer");
}

#[test]
fn uci_names_a_bad_line_and_carries_on() {
    let long = "x".repeat(2 << 20);
    let errors = [
        ("dance", "unknown command \"dance\""),
        ("setoption name Threads value 0", "threads must be from 1 to 64"),
        ("setoption name Ponder value 1", "ponder must be true or false"),
        ("setoption name Level value 9", "level must be from 1 to 8"),
        ("go nodes many", "nodes needs a number"),
        (&long, "the line is longer than 1048576 bytes"),
    ];
    for (line, error) in errors {
        let said = uci(&format!("position fen / / e8 a2 / 0 0 / 1\n{line}\ngo\n"));
        assert_eq!(said[0], format!("info string error: {error}"));
        assert_eq!(said.last().unwrap(), "bestmove e9");
    }
}

#[test]
fn uci_gives_no_move_for_a_refused_position() {
    for (line, error) in [
        ("position startpos moves e2 e2", "move 2, \"e2\": a pawn stands on that square"),
        ("position fen / / e5 e5 / 0 0 / 1", "two pawns stand on e5"),
    ] {
        let good = "position fen / / e8 a2 / 0 0 / 1";
        let said = uci(&format!("{good}\n{line}\ngo\n{good}\ngo\n"));
        assert_eq!(said[0], format!("info string error: {error}"));
        assert_eq!(best_moves(&said), ["(none)", "e9"]);
    }
}

#[test]
fn uci_takes_debug_and_passes_over_unknown_words() {
    assert_eq!(uci("debug on\njoho debug off\nplease be isready\n"), ["readyok"]);
}

#[test]
fn uci_names_the_reply_to_ponder_on_once_it_may_ponder() {
    let go = "position fen / / e7 a3 / 0 0 / 1\ngo\n";
    let said = uci(&format!("{go}setoption name Ponder value true\n{go}"));
    assert_eq!(best_moves(&said), ["e8", "e8 ponder a2"]);
}

#[test]
fn uci_varies_its_games_with_the_seed_that_it_advertises() {
    let said = uci("uci\n");
    let option =
        said.iter().find_map(|line| line.strip_prefix("option name Seed type spin default "));
    let seed = option.unwrap().split(' ').next().unwrap();
    let game = "ucinewgame\nposition startpos moves e2 e8 e3 e7 e4 a1h e5\ngo\n";
    let options = format!("setoption name Level value 4\nsetoption name Seed value {seed}");
    let said = uci(&format!("setoption name Seed value 7\n{options}\n{}", game.repeat(60)));
    let moves = best_moves(&said);
    assert!(moves.iter().any(|mv| *mv != moves[0]), "{moves:?}");
}

#[test]
fn qtp_plays_a_game_in_its_own_coordinates() {
    let script = "boardsize 3\nwalls 1\nclear_board\n7 playwall black A3 h # a comment\nshowboard\n\
        playmove w b2\nundo 2\nplaymove black b2\ngenmove white\nwinner\ngenmove black\nquit\nname";
    let board = "= \n    A   B   C\n  +---+---+---+\n3 |   | B |   |\n  +=======+---+\n2 |   |   |   |\n  \
        +---+---+---+\n1 |   | W |   |\n  +---+---+---+\nblack walls: 0\nwhite walls: 1";
    let over = "? the game is over";
    assert_eq!(
        qtp(script),
        ["=", "=", "=", "=7", board, "=", "=", "=", "= b3", "= true white", over, "="]
    );
}

#[test]
fn qtp_names_a_bad_line_and_carries_on() {
    let replies = [
        ("dance", "? unknown command"),
        ("playmove green e8", "? invalid syntax"),
        ("playmove black e7", "? illegal move: a pawn moves one square, or jumps one pawn"),
        ("playwall black i1 h", "? illegal move: it is off the board"),
        ("boardsize 8", "? unacceptable size: it must be 3, 5, 7 or 9"),
        ("walls 11", "? each player must have one rack of 0 to 10 fences"),
        ("undo", "? cannot undo"),
    ];
    for (line, reply) in replies {
        assert_eq!(qtp(&format!("{line}\nplaymove black e8\nwinner\n")), [reply, "=", "= false"]);
    }
}
