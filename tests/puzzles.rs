//! The page's puzzles: that there are enough, and that a sample holds under the engine.

mod support;

use std::collections::BTreeSet;

use quoridor::{Engine, Move, Phase, Proof, Request};
use serde_json::Value;
use support::position;

fn puzzles() -> Vec<Value> {
    let rows = include_str!("../www/progress/puzzle-collection.js").lines();
    let rows = rows.filter(|row| row.starts_with("  {"));
    rows.map(|row| serde_json::from_str(row.trim_end_matches(',')).unwrap()).collect()
}

fn moves(list: &Value) -> BTreeSet<Move> {
    list.as_array().unwrap().iter().map(|mv| mv.as_str().unwrap().parse().unwrap()).collect()
}

fn is_proven(puzzle: &Value) -> bool {
    puzzle["chance"].is_null()
}

#[test]
fn there_are_a_thousand_from_easy_to_hard_with_a_hundred_of_each_theme() {
    let puzzles = puzzles();
    let distinct =
        |field: &str| puzzles.iter().map(|p| p[field].to_string()).collect::<BTreeSet<_>>().len();
    assert!(puzzles.len() >= 1000);
    assert_eq!(["position", "difficulty"].map(distinct), [puzzles.len(), 5]);
    for theme in ["fence", "guard", "tempo", "race"] {
        assert!(puzzles.iter().filter(|puzzle| puzzle["theme"] == theme).count() >= 100, "{theme}");
    }
    let mut in_the_middle = 0;
    for puzzle in &puzzles {
        let (start, wins) =
            (position(puzzle["position"].as_str().unwrap()), moves(&puzzle["wins"]));
        assert!(2 * wins.len() <= start.legal_moves().len(), "{puzzle}");
        assert!(is_proven(puzzle) || wins.len() == 1, "{puzzle}");
        assert!(wins.iter().all(|mv| start.legal_moves().contains(mv)), "{puzzle}");
        in_the_middle += usize::from(Phase::of(&start, usize::MAX) == Phase::Middle);
    }
    assert!(2 * in_the_middle > puzzles.len());
    assert!(puzzles.is_sorted_by(|a, b| a["level"].as_f64() <= b["level"].as_f64()));
}

#[test]
fn the_engine_finds_the_best_move_of_nearly_all_of_a_sample_without_proofs() {
    let sample: Vec<_> = puzzles().into_iter().filter(|p| !is_proven(p)).step_by(25).collect();
    let agrees = |puzzle: &&Value| {
        let mut request = Request::new(position(puzzle["position"].as_str().unwrap()));
        request.nodes = Some(10_000);
        moves(&puzzle["wins"]).contains(&Engine::new().search(&request).best().unwrap())
    };
    assert!(10 * sample.iter().filter(agrees).count() >= 9 * sample.len());
}

#[test]
fn a_sample_of_the_proven_ones_is_won_by_exactly_its_listed_moves() {
    for puzzle in puzzles().iter().filter(|puzzle| is_proven(puzzle)).step_by(11) {
        let mut request = Request::new(position(puzzle["position"].as_str().unwrap()));
        (request.nodes, request.lines) = (Some(1_500_000), 134);
        let lines = Engine::new().search(&request).lines;
        assert!(lines.iter().all(|line| line.proof.is_some()), "{puzzle}");
        let wins = lines.iter().filter(|line| matches!(line.proof, Some(Proof::Win(_))));
        assert_eq!(
            wins.map(|line| line.moves[0]).collect::<BTreeSet<Move>>(),
            moves(&puzzle["wins"]),
            "{puzzle}"
        );
    }
}
