//! `uci` and `qtp`, with good lines and bad.

mod support;

use support::run;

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
    let lines = uci("setoption name MultiPV value 3\nsetoption name Hash value 1\ngo nodes 500\n");
    assert!(lines[lines.len() - 2].starts_with("info multipv 3 nodes 500 "), "{lines:?}");
    assert_eq!(uci("position fen / / e9 a2 / 0 0 / 2\ngo\n"), ["bestmove (none)"]);

    let choice = |seed| {
        let options = format!("setoption name Level value 2\nsetoption name Seed value {seed}");
        uci(&format!("{options}\nposition startpos moves e2 e8 e3 e7 e4 e6 a1h\ngo\n")).pop()
    };
    assert_eq!(choice(7), choice(7));
    assert!((0..10).any(|seed| choice(seed) != choice(7)));
}

#[test]
fn uci_names_a_bad_line_and_carries_on() {
    let long = "x".repeat(2 << 20);
    let errors = [
        ("dance", "unknown command \"dance\""),
        ("position startpos moves e2 e2", "move 2, \"e2\": a pawn stands on that square"),
        ("position fen / / e5 e5 / 0 0 / 1", "two pawns stand on e5"),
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
