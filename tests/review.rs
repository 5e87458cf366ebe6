//! Reviews, held against endgames whose winning moves are known.

mod support;

use quoridor::{Engine, JudgedMove, Judgement, Position, Review};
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
fn among_four_players_only_the_best_move_is_given() {
    let all = judged(position("/ / e8 a5 c9 i5 / 5 5 5 5 / 1"), "d8 out c8 h5 d9");
    assert_eq!(all[0].best_line[0].to_string(), "e9");
    assert!(
        all.iter()
            .all(|judged| (judged.before, judged.after, judged.judgement) == (None, None, None))
    );
}
