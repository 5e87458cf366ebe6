//! Seeded properties of the readers: nothing panics, and what is accepted is written and read back the same.

mod support;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use quoridor::{Game, Move, decode_text};
use support::round_trip::{assert_reads_back, assert_refused_or_reads_back};

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "e2", "e8", "d1", "d9", "b5", "a1h", "c3v", "f6h", "g2v", "hd3", "out", "pass", "b2", "b1",
    "(", ")", "(", ")", "{", "}", "}}", "{é}", "!", "?!", "$3", "1.", "2...", "2", "\n", "\r", ",",
    "1-0", "1/2-1/2", "0-0-1", "*", "[", "]", "\"", "\\", "“", "/", "Title", "[A \"b\"]",
    "[Size \"3\"]", "[Players \"3\"]", "[Termination \"time\"]", "[White \"\\\"]\"]",
    "\nplaymove black e8\n", "\nplaywall w a2 h\n", "\ngenmove b\n=", "\nundo 2\n", "\nwalls ",
    "{\"moves\":", "[\"e2\",", "'", ":", "\\u00e9", "h", "-", "ｅ２", "）", "resigns", "\n\n", "http://a/#",
    "[Player0 \"A\"]", "[Winner \"1\"]", "[Walls \"2\"]", "[QFEN \"e2 e8 1 1 0\"]", "[Date \"1/2/2026\"]",
    "Date,Moves\n", "White;Winner;Moves\n", ";", "&moves=CYRgNApgHGAWBGAmMA3AZgNjMZEDsQA", "QDBJI", "9 9 0",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A random game, from a random one of its own positions on.
fn random_record(seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let positions = support::random_game(&mut rng);
    let skipped = if rng.bool() { 0 } else { rng.usize(..positions.len()) };
    let mut game = Game::new(positions[skipped]);
    for next in &positions[skipped + 1..] {
        let before = *game.position();
        let mv = before.legal_moves().into_iter().find(|&mv| {
            let mut after = before;
            after.play(mv).is_ok() && after == *next
        });
        game.play(mv.unwrap_or(Move::Out)).unwrap();
    }
    game
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn any_game(seed: u64) {
        assert_reads_back(&random_record(seed));
    }

    #[test]
    fn any_damage_to_a_record_or_code(seed: u64, place: usize, piece in select(PIECES), cut in 0..3_usize) {
        let game = random_record(seed);
        for text in [game.to_string()].into_iter().chain(game.to_qf()) {
            let place = place % text.len();
            let rest = text.get(place + cut..).unwrap_or("");
            assert_refused_or_reads_back(&format!("{}{piece}{rest}", &text[..place]));
        }
    }
}

proptest! {
    #![proptest_config(config(10_000))]

    #[test]
    fn any_mixture_of_a_record_s_parts(
        pieces in prop::collection::vec(select(PIECES), 0..8),
        gap in select(&["", " ", "\n"][..]),
    ) {
        assert_refused_or_reads_back(&pieces.join(gap));
    }

    #[test]
    fn any_base_64(code in "[QRgh][A-Za-z0-9+/]{0,3}A{0,6}[A-Za-z0-9+/]{0,2}") {
        assert_refused_or_reads_back(&code);
    }

    #[test]
    fn any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..24)) {
        assert_refused_or_reads_back(&decode_text(&bytes).unwrap());
    }
}
