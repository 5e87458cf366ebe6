//! Mangled lines for both protocols. One seeded round each, or as many as fit in `FUZZ_SECONDS`.

mod support;

use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

use fastrand::Rng;

const LINES_A_ROUND: usize = 1500;
/// A round takes about a second, so this only ends a hang.
const PATIENCE: Duration = Duration::from_secs(120);

#[rustfmt::skip]
const ODD_WORDS: [&str; 24] = [
    "", "0", "1", "3", "10", "-1", "255", "4294967296", "9223372036854775807", "99999999999999999999",
    "e", "i9", "a1h", "h8v", "out", "pass", "-", "/", "#", "é", "İ", "\0", "\r", "\u{feff}",
];

fn in_rounds(round: impl Fn(&mut Rng)) {
    let seconds = env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let end = Instant::now() + Duration::from_secs(seconds);
    for seed in (0..).take_while(|&seed| seed == 0 || Instant::now() < end) {
        println!("seed {seed}");
        round(&mut Rng::with_seed(seed));
    }
}

/// Lines that are nearly right reach further than noise does.
fn mangled(rng: &mut Rng, lines: &[&str]) -> String {
    let mut words: Vec<String> = rng.choice(lines).unwrap().split(' ').map(Into::into).collect();
    for _ in 0..rng.u8(..4) {
        let place = rng.usize(..words.len());
        let others: Vec<&str> = rng.choice(lines).unwrap().split(' ').collect();
        match rng.u8(..5) {
            0 => words[place] = rng.choice(ODD_WORDS).unwrap().into(),
            1 => words[place] = rng.choice(others).unwrap().into(),
            2 => words.insert(place, rng.choice(others).unwrap().into()),
            3 => words[place] = format!("{}{}", rng.char('a'..='j'), rng.u8(0..=10)),
            _ => words[place].push(rng.char(' '..='ÿ')),
        }
    }
    words.join(" ")
}

fn answers(args: &'static [&str], script: impl Into<Vec<u8>>) -> String {
    let ((sender, receiver), script) = (mpsc::channel(), script.into());
    thread::spawn(move || sender.send(support::run(args, script)));
    let (status, out, error) = receiver.recv_timeout(PATIENCE).expect("the engine hangs");
    assert_eq!((status, error.as_str()), (0, ""));
    out
}

#[test]
fn uci_carries_on_and_reads_its_own_lines_back() {
    let lines = [
        "position fen a3 / b1 / e4 e5 a5 / 1 0 3 / 2 / 9 moves e3 b5",
        "position fen / / b1 b3 / 1 1 / 1 / 3 moves a1h",
        "position fen c2e2 / d4 / e7 e8 / 0 1 / 2 moves e6",
        "position startpos moves e2 e8 d3h",
        "setoption name MultiPV value 3",
        "setoption name Level value 5",
        "go nodes 20 wtime 100 btime 100 winc 1 binc 1 movetime 1",
        "go depth 1 mate 1 movestogo 3 ponder searchmoves e2 d1 a1h",
    ];
    in_rounds(|rng| {
        let sent: Vec<String> = (0..LINES_A_ROUND).map(|_| mangled(rng, &lines)).collect();
        let turn = |line| format!("uci\n{line}\nstop\ngo nodes 8\n");
        let script: String = sent.iter().map(turn).collect();
        let out = answers(&["uci"], [b"\xFF\xFE\n", script.as_bytes()].concat());
        let replies: Vec<&str> = out.split("uciok\n").skip(1).collect();
        assert_eq!(replies.len(), sent.len());

        let mut continued = String::new();
        for (line, reply) in sent.iter().zip(replies) {
            assert!(reply.contains("bestmove "), "{line}: {reply}");
            let best_line = reply.lines().find_map(|info| Some(info.split_once(" pv ")?.1));
            if let Some(moves) = best_line.filter(|_| !reply.contains("error"))
                && line.starts_with("position ")
            {
                let joint = if line.contains("moves") { "" } else { "moves" };
                continued += &format!("{line} {joint} {moves}\n");
            }
        }
        assert!(continued.lines().count() > LINES_A_ROUND / 20);
        assert_eq!(answers(&["uci"], continued), "");
    });
}

#[test]
fn qtp_ends_where_its_accepted_lines_alone_lead() {
    let lines = [
        "playmove b e8",
        "playmove white e2",
        "playwall w c4 v",
        "playwall black b2 horizontal",
        "genmove w",
        "genmove black",
        "genmove b",
        "undo 1",
        "showboard",
        "known_command winner",
    ];
    let restarts = ["boardsize 9", "boardsize 5", "walls 3", "clear_board"];
    let last_board = |out: &str| out.rsplit_once("\n\n=").map(|(_, board)| board.to_owned());
    in_rounds(|rng| {
        let mut line = |number| mangled(rng, if number % 40 == 0 { &restarts } else { &lines });
        let sent: Vec<String> = (0..LINES_A_ROUND).map(&mut line).collect();
        let script: String = sent.iter().map(|line| format!("1 {line}\nshowboard\n")).collect();
        let out = answers(&["qtp", "--level=2"], script);
        let replies: Vec<&str> = out.split_terminator("\n\n").step_by(2).collect();
        assert_eq!(replies.len(), sent.len());

        let mut accepted = String::new();
        for (line, reply) in sent.iter().zip(replies) {
            let Some(answer) = reply.strip_prefix("=1") else { continue };
            let verb = if answer.trim().contains(' ') { "playwall" } else { "playmove" };
            accepted += &match line.split('#').next().unwrap().trim().strip_prefix("genmove") {
                Some(colour) => format!("{verb} {colour} {answer}\n"),
                None => format!("1 {line}\n"),
            };
        }
        let again = answers(&["qtp"], accepted + "showboard\n");
        assert_eq!(again.lines().find(|reply| reply.starts_with('?')), None);
        assert_eq!(last_board(&again).unwrap(), last_board(&out).unwrap());
    });
}
