//! The rules, against recorded cases and against a plain referee.

mod support;

use std::collections::BTreeSet;

use quoridor::{IllegalMove, Move, ParseMoveError, Player, Position, Setup, Square, perft};
use support::{after, cases, moves, position, random_game, referee};

#[test]
fn legal_moves_match_the_recorded_cases() {
    let files = [include_str!("data/legal-moves.jsonl"), include_str!("data/rule-corners.jsonl")];
    for case in files.into_iter().flat_map(cases) {
        let text = case["position"].as_str().unwrap();
        let mut legal: Vec<_> = position(text).legal_moves().iter().map(Move::to_string).collect();
        legal.sort();
        assert_eq!(legal.join(" "), case["moves"], "{text}");
        assert_eq!(position(text).to_string(), text);
        for mv in position(text).legal_moves() {
            assert_eq!(position(text).check(mv), Ok(()), "{text}: {mv}");
        }
    }
}

#[test]
fn perft_matches_the_recorded_counts() {
    for case in cases(include_str!("data/perft.jsonl")) {
        let start = position(case["position"].as_str().unwrap());
        assert_eq!(perft(&start, 0), 1);
        for (depth, nodes) in (1..).zip(case["nodes"].as_array().unwrap()) {
            assert_eq!(perft(&start, depth), nodes.as_u64().unwrap(), "{start} at {depth}");
        }
    }
    assert_eq!(perft(&Position::default(), 4), 247_569_030);
}

fn agrees_with_the_referee(seed: u64, positions: usize) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let names = ('a'..='i').flat_map(|file| (1..=9).map(move |row| format!("{file}{row}")));
    let every_move: Vec<Move> = names
        .flat_map(|name| ["", "h", "v"].map(|suffix| format!("{name}{suffix}").parse().ok()))
        .flatten()
        .chain([Move::Pass])
        .collect();
    for here in std::iter::repeat_with(|| random_game(&mut rng)).flatten().take(positions) {
        let expected = referee::legal_moves(&here);
        let generated = here.legal_moves();
        assert_eq!(generated.len(), expected.len(), "{here}");
        assert_eq!(BTreeSet::from_iter(generated), expected, "{here}");
        let accepted = every_move.iter().copied().filter(|&mv| here.check(mv).is_ok());
        assert_eq!(BTreeSet::from_iter(accepted), expected, "{here}");
        assert_eq!(position(&here.to_string()), here);
        assert_eq!(Setup::from(&here).position(), Ok(here));
    }
}

#[test]
fn the_generator_agrees_with_the_referee() {
    agrees_with_the_referee(1, 20_000);
}

#[test]
#[ignore = "takes about a minute"]
fn the_generator_agrees_with_the_referee_on_a_million_positions() {
    agrees_with_the_referee(2, 1_000_000);
}

#[test]
fn a_refusal_names_the_rule_and_changes_nothing() {
    let refusals = [
        ("/ / e9 d2 / 10 10 / 2", "d1", "game-over"),
        ("/ / c1 c5 / 4 4 / 1 / 5", "f1", "off-board"),
        ("/ / c1 c5 / 4 4 / 1 / 5", "c6", "off-board"),
        ("/ / c1 c5 / 4 4 / 1 / 5", "e1h", "off-board"),
        ("/ / e4 e5 / 10 10 / 1", "e5", "occupied"),
        ("e1 / / e1 e9 / 10 9 / 1", "e2", "blocked"),
        ("e5 / / e4 e5 / 10 9 / 1", "e6", "blocked"),
        ("e5 / d5 / e4 e5 / 9 9 / 1", "d5", "blocked"),
        ("/ / e4 e5 / 10 10 / 1", "d5", "diagonal"),
        ("/ / e4 e9 / 10 10 / 1", "d3", "diagonal"),
        ("/ / e4 e9 / 10 10 / 1", "e6", "too-far"),
        ("/ / e4 e9 / 10 10 / 1", "d6", "too-far"),
        ("e4 / / e4 e9 / 9 10 / 1", "d9", "too-far"),
        ("/ / e4 e5 e6 i5 / 5 5 5 5 / 1", "e7", "too-far"),
        ("/ / e1 e9 / 0 10 / 1", "a1h", "no-fences"),
        ("c3 / / e1 e9 / 9 10 / 2", "d3h", "overlap"),
        ("c3 / / e1 e9 / 9 10 / 2", "c3v", "crosses"),
        ("/ d1e1 / e1 e9 / 9 9 / 1", "d2h", "seals-path"),
        ("/ / e1 e9 / 10 10 / 1", "pass", "cannot-pass"),
        ("/ a1 / a1 a2 a3 i5 / 1 5 5 5 / 1", "pass", "cannot-pass"),
        ("/ / e1 e9 / 10 10 / 1", "out", "cannot-go-out"),
    ];
    for (text, mv, code) in refusals {
        let mut here = position(text);
        assert_eq!(here.play(moves(mv)[0]).map_err(|rule| rule.code()), Err(code), "{text}: {mv}");
        assert_eq!(here, position(text));
    }
}

#[test]
fn a_sealing_fence_tells_whom_it_seals_and_where() {
    let refusal = after(Position::default(), "d1v e1v").check(moves("d2h")[0]);
    let Err(IllegalMove::SealsPath { player, region }) = refusal else { panic!("{refusal:?}") };
    assert_eq!(player, Player::FIRST);
    assert_eq!(format!("{region:?}"), "{e1, e2}");
}

#[test]
fn a_player_who_goes_out_is_skipped_and_the_last_one_wins() {
    let start = Setup::start(9, 3).unwrap().position().unwrap();
    let two_left = after(start, "e2 out e8 e3");
    assert_eq!(two_left.to_string(), "/  / e3 - e8 / 6 6 6 / 3");
    assert_eq!(two_left.winner(), None);
    assert_eq!(after(two_left, "out").winner(), Some(Player::FIRST));
}

#[test]
fn starts_have_the_usual_fences() {
    for (size, racks) in [(9, [10, 6, 5]), (7, [8, 5, 4]), (5, [4, 3, 2]), (3, [2, 1, 1])] {
        for (players, rack) in (2..).zip(racks) {
            assert_eq!(Setup::start(size, players).unwrap().fences_left, vec![rack; players]);
        }
    }
    let four = Setup::start(7, 4).unwrap().position().unwrap();
    assert_eq!(four.to_string(), "/  / d1 a4 d7 g4 / 4 4 4 4 / 1 / 7");
}

#[test]
fn a_route_is_as_long_as_the_distance_and_ends_on_the_goal() {
    let mut rng = fastrand::Rng::with_seed(3);
    for here in (0..50).flat_map(|_| random_game(&mut rng)) {
        for player in here.players() {
            let route = here.route(player);
            assert_eq!(route.len(), usize::from(here.distance(player).unwrap_or(0)), "{here}");
            let is_goal = |&end: &Square| referee::is_goal(&here, player, end);
            assert!(route.last().is_none_or(is_goal), "{here}");
        }
    }
    let fenced = position("e1 / d1 / e1 e9 / 9 9 / 1");
    assert_eq!(fenced.distance(Player::FIRST), Some(10));
}

#[test]
fn a_mirror_image_has_the_mirrored_moves() {
    let mut rng = fastrand::Rng::with_seed(4);
    for here in (0..30).flat_map(|_| random_game(&mut rng)) {
        assert_eq!(here.mirrored().is_some(), here.player_count() == 2, "{here}");
        let Some(image) = here.mirrored() else { continue };
        assert_eq!(image.mirrored(), Some(here));
        let mirrored = here.legal_moves().into_iter().map(|mv| mv.mirrored(here.size()).unwrap());
        assert_eq!(
            BTreeSet::from_iter(mirrored),
            BTreeSet::from_iter(image.legal_moves()),
            "{here}"
        );
    }
    assert_eq!(moves("g1h")[0].mirrored(7), None);
}

#[test]
fn there_are_four_players_at_most() {
    assert_eq!(Player::from_index(3).unwrap().to_string(), "player 4");
    assert_eq!(Player::from_index(4), None);
}

#[test]
fn a_word_that_names_no_move_is_unreadable() {
    for word in ["", "e", "j1", "e0", "e3g", "i1h", "a9v", "e3hh"] {
        assert_eq!(word.parse::<Move>().map_err(ParseMoveError::code), Err("unreadable"), "{word}");
    }
}

#[test]
fn debugging_shows_the_usual_names() {
    let here = position("c3 / / e1 e9 / 9 10 / 2");
    let shown = format!("{:?}", (here, here.fences().next(), moves("e8 a1v")));
    assert_eq!(shown, "(c3 /  / e1 e9 / 9 10 / 2, Some(c3h), [e8, a1v])");
}

#[test]
fn position_strings_ignore_case_and_spaces() {
    let typed = position("  D4 f4E7/A2a8  /e4  E6 a4 h6/ 4 3 5 3 /3/ 9 ");
    assert_eq!(typed.to_string(), "d4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3");
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let refusals = [
        ("e1 e9", "unreadable", "five or six fields"),
        ("/ / e1 e9 / 10 10 / 1 / 9 / 9", "unreadable", "five or six fields"),
        ("d4z4 / / e1 e9 / 10 10 / 1", "unreadable", "z4"),
        ("d4é / / e1 e9 / 10 10 / 1", "unreadable", "é"),
        ("/ / e1 e10 / 10 10 / 1", "unreadable", "e10"),
        ("/ / e1 e9 / 10 10 / 1 / 8", "bad-size", "3, 5, 7 or 9"),
        ("/ / e1 / 10 / 1", "bad-players", "two, three or four"),
        ("/ / e1 e9 / 10 11 / 1", "bad-fences", "0 to 10"),
        ("/ / e1 e9 / 10 / 1", "bad-fences", "one rack"),
        ("/ / e1 e9 / 10 10 / 3", "bad-turn", "to move"),
        ("/ / e1 e9 / 10 10 / 0", "bad-turn", "to move"),
        ("/ / e1 - e9 / 6 6 6 / 2", "bad-turn", "to move"),
        ("/ / d1 e9 / 8 8 / 1 / 7", "off-board", "e9"),
        ("g1 / / d1 d7 / 8 8 / 1 / 7", "off-board", "g1h"),
        ("/ / e5 e5 / 10 10 / 1", "shared-square", "e5"),
        ("c3d3 / / e1 e9 / 9 9 / 1", "overlap", "d3h"),
        ("c3 / c3 / e1 e9 / 9 9 / 1", "crosses", "c3v"),
        ("d2 / d1e1 / e1 e9 / 9 9 / 1", "sealed-in", "e1"),
        ("/ / e9 d1 / 9 9 / 1", "two-winners", "d1"),
    ];
    for (text, code, cause) in refusals {
        let error = text.parse::<Position>().unwrap_err();
        assert_eq!(error.code(), code, "{text}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
