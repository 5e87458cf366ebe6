//! The page's puzzles: that there are enough, and that a sample holds under the exact solver.

mod support;

use std::collections::BTreeSet;

use quoridor::{Engine, Move, Proof, Request};
use serde_json::Value;
use support::position;

fn puzzles() -> Vec<Value> {
    let rows = include_str!("../www/screens/puzzles/collection.js").lines();
    let rows = rows.filter(|row| row.starts_with("  {"));
    rows.map(|row| serde_json::from_str(row.trim_end_matches(',')).unwrap()).collect()
}

#[test]
fn there_are_two_hundred_from_easy_to_hard_in_four_themes() {
    let puzzles = puzzles();
    let distinct =
        |field: &str| puzzles.iter().map(|p| p[field].to_string()).collect::<BTreeSet<_>>().len();
    assert!(puzzles.len() >= 200);
    assert_eq!(["position", "theme", "difficulty"].map(distinct), [puzzles.len(), 4, 5]);
    for puzzle in &puzzles {
        let choices = position(puzzle["position"].as_str().unwrap()).legal_moves().len();
        assert!(2 * puzzle["wins"].as_array().unwrap().len() <= choices, "{puzzle}");
    }
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle["difficulty"].as_u64()));
}

#[test]
fn a_sample_is_won_by_exactly_its_listed_moves() {
    for puzzle in puzzles().iter().step_by(11) {
        let mut request = Request::new(position(puzzle["position"].as_str().unwrap()));
        (request.nodes, request.lines) = (Some(1_500_000), 134);
        let lines = Engine::new().search(&request).lines;
        assert!(lines.iter().all(|line| line.proof.is_some()), "{puzzle}");
        let wins = lines.iter().filter(|line| matches!(line.proof, Some(Proof::Win(_))));
        let listed = puzzle["wins"].as_array().unwrap().iter();
        assert_eq!(
            wins.map(|line| line.moves[0]).collect::<BTreeSet<Move>>(),
            listed.map(|mv| mv.as_str().unwrap().parse().unwrap()).collect(),
            "{puzzle}"
        );
    }
}
