//! Reviews, held against endgames whose winning moves are known.

mod support;

use quoridor::{Engine, JudgedMove, Judgement, Phase, Position, Review};
use support::{after, cases, moves, position};

fn review(start: Position, line: &str, first_ply: usize) -> Review {
    let mut review = Review::new(start, moves(line), first_ply, Some(10)).unwrap();
    let mut engine = Engine::new();
    while !review.step(&mut engine, 5.0) {}
    review
}

fn judged(start: Position, line: &str) -> Vec<JudgedMove> {
    review(start, line, 0).judged().cloned().collect()
}

#[test]
fn throwing_away_a_proven_win_is_a_blunder_and_keeping_it_is_not_marked() {
    for case in cases(include_str!("data/endgames.jsonl")) {
        let here = after(Position::default(), case["moves"].as_str().unwrap());
        let wins = moves(case["wins"].as_str().unwrap());
        for loser in here.legal_moves().into_iter().filter(|mv| !wins.contains(mv)).take(2) {
            let thrown = &judged(here, &loser.to_string())[0];
            assert_eq!(thrown.judgement, Some(Judgement::Blunder), "{here}: {loser}");
            assert!(wins.contains(&thrown.best_line[0]), "{here}");
        }
        let kept = &judged(here, &wins.last().unwrap().to_string())[0];
        assert_eq!((kept.judgement, kept.after), (None, Some(1.0)), "{here}");
    }
}

#[test]
fn a_slower_win_is_not_marked_and_neither_is_any_move_of_a_lost_player() {
    let all = judged(position("/ / a7 i8 / 0 0 / 1"), "b7 i9 b8 i8 b9");
    assert_eq!(all.iter().map(|judged| judged.judgement).collect::<Vec<_>>(), [None; 5]);
    assert_eq!(all[0].best_line[0].to_string(), "a8");
    assert_eq!((all[1].before, all[4].after), (Some(0.0), Some(1.0)));
}

#[test]
fn the_game_turns_at_the_last_error_that_gave_up_the_lead() {
    let whole = review(position("/ / a6 i4 / 0 0 / 1"), "b6 h4 b7 h3 a7 h2 a8 h1", 0);
    let blunders = whole.judged().filter(|judged| judged.judgement == Some(Judgement::Blunder));
    assert_eq!(blunders.map(|judged| judged.ply).collect::<Vec<_>>(), [0, 1, 4]);
    assert_eq!(whole.turning_point().map(|judged| judged.ply), Some(4));
}

#[test]
fn a_review_can_start_late_or_have_nothing_to_judge() {
    let plies = |first| {
        review(Position::default(), "e2 e8 e3", first).judged().map(|j| j.ply).collect::<Vec<_>>()
    };
    assert_eq!((plies(1), plies(3), plies(9)), (vec![1, 2], vec![], vec![]));
    assert!(Review::new(Position::default(), moves("e3"), 0, None).is_err());
}

#[test]
fn among_four_players_each_has_a_chance_and_no_move_is_marked() {
    let all = judged(position("/ / e8 a5 c9 i5 / 5 5 5 5 / 1"), "d8 out c8 h5 d9");
    assert_eq!(all[0].best_line[0].to_string(), "e9");
    assert!(
        all.iter()
            .all(|judged| (judged.before, judged.after, judged.judgement) == (None, None, None))
    );
    assert_eq!(all[0].chances, [1.0, 0.0, 0.0, 0.0]);
    assert!(all.iter().all(|judged| (judged.chances.iter().sum::<f32>() - 1.0).abs() < 0.01));
    assert_eq!(all[2].chances[1], 0.0);
}

#[test]
fn each_phase_has_an_accuracy_of_its_own() {
    // Player 1's last fence ends the opening early. It is their only move there, and a bad one.
    // Player 2's winning step counts for no phase, since the game was decided.
    let whole = review(position("/ / e8 a2 / 1 1 / 1"), "h4h a1", 0);
    let [opening, middle, ending] = Phase::ALL.map(|phase| whole.accuracy_in(phase));
    assert_eq!([opening, middle, ending], [[Some(0.0), None], [None, None], [None, None]]);
    assert_eq!(
        [11, 12].map(|ply| Phase::of(&Position::default(), ply)),
        [Phase::Opening, Phase::Middle]
    );
}

#[test]
fn a_game_won_on_the_board_turns_on_a_move_of_the_loser() {
    // Player 1 throws a won race away, and is handed it back.
    let start = position("/ / a7 i4 / 0 0 / 1");
    let won = review(start, "a6 h4 a7 g4 a8 g3 a9", 0);
    assert_eq!(won.turning_point().map(|judged| judged.ply), Some(1));
    // The rival resigned or the record stops, so the winner is not known.
    assert_eq!(review(start, "a6", 0).turning_point().map(|judged| judged.ply), Some(0));
    let resigned = review(start, "a6 h4", 0);
    for (winner, losers_ply) in start.players().zip([1, 0]) {
        let turn = resigned.turning_point_if_won_by(Some(winner));
        assert_eq!(turn.map(|judged| judged.ply), Some(losers_ply));
    }
    assert_eq!(review(start, "a6 h4 a7 g4 a8 g3 a9", 2).turning_point(), None);
}

#[test]
fn accuracy_falls_with_what_a_player_gives_away() {
    let accuracy = |line| review(position("/ / a7 i3 / 0 0 / 1"), line, 0).accuracy();
    assert_eq!(accuracy("a8 i2 a9"), [Some(100.0); 2]);
    assert_eq!(accuracy("b7"), [Some(0.0), None]);
    // The second move was made in a lost game, and counts a fifth.
    assert_eq!(accuracy("b7 i2 b8 i1"), [Some(16.7), Some(100.0)]);
}

/// Middle games on three boards, and one that passes into a solved ending.
const GAMES: [(&str, &str); 4] = [
    ("/ / e1 e9 / 10 10 / 1", "e2 e8 e3 e7 e4 e6 e5 e4 a1h e3 d5 d2h d4 f3"),
    ("/ / d1 d7 / 8 8 / 1 / 7", "d2 d6 d3 d5 d4 d3 a1h d2"),
    ("/ / e1 a5 e9 i5 / 5 5 5 5 / 1", "e2 b5 e8 h5 a1h"),
    ("/ / c1 c5 / 2 1 / 1 / 5", "c2 c4 b3h d4 b2 b1h c2 d3 d3h d2"),
];

#[test]
fn the_verdict_is_the_same_in_any_parts_and_order_whatever_the_engine_did_before() {
    let mut used = Engine::new();
    for (start, line) in GAMES {
        let whole = review(position(start), line, 0);
        let mut joined = Review::new(position(start), moves(line), 0, Some(10)).unwrap();
        for index in [2, 0, 1] {
            let mut part = joined.part(index, 3);
            while !part.step(&mut used, 0.01) {}
            part.judged().for_each(|judged| joined.adopt(judged.clone()));
        }
        assert_eq!(Vec::from_iter(joined.judged()), Vec::from_iter(whole.judged()), "{line}");
        assert_eq!((joined.accuracy(), joined.total()), (whole.accuracy(), moves(line).len()));
    }
}

#[test]
fn a_review_goes_on_from_verdicts_on_its_own_moves_only() {
    let start = position("/ / a7 i3 / 0 0 / 1");
    let mut resumed = Review::new(start, moves("b7 i2"), 0, None).unwrap();
    for judged in [judged(start, "a8 h3"), judged(start, "b7"), judged(start, "b7")].concat() {
        resumed.adopt(judged);
    }
    assert_eq!((resumed.judged().len(), resumed.total()), (1, 2));
    let mut engine = Engine::new();
    while !resumed.step(&mut engine, 5.0) {}
    assert_eq!(Vec::from_iter(resumed.judged().cloned()), judged(start, "b7 i2"));
}

#[test]
fn each_error_and_no_other_move_has_a_flaw_and_a_refutation_that_can_be_played() {
    let mut errors = 0;
    for (start, line) in GAMES {
        let mut here = position(start);
        for judged in judged(here, line) {
            here.play(judged.played).unwrap();
            let is_error = judged.judgement.is_some();
            assert_eq!(
                (judged.flaw.is_some(), !judged.refutation.is_empty()),
                (is_error, is_error)
            );
            let mut end = here;
            judged.refutation.iter().for_each(|&mv| end.play(mv).unwrap());
            errors += usize::from(is_error);
        }
    }
    assert!(errors > 0);
}
