//! The named openings of the classic game.

use super::Game;
use crate::{Move, Position};

/// Both pawns walk to the centre.
const CENTRE: &str = "e2 e8 e3 e7 e4 e6";

enum Pattern {
    /// These moves, by both players in turn.
    Sequence(&'static str),
    /// Player 1's next moves are these, in any order, whatever player 2 does.
    Builds(&'static str),
}

/// A name, the moves before the pattern, and the pattern. The first that fits counts.
const OPENINGS: [(&str, &str, Pattern); 8] = [
    ("Shiller", CENTRE, Pattern::Sequence("c1v")),
    ("Shiller", CENTRE, Pattern::Sequence("d1v")),
    ("Gap", CENTRE, Pattern::Sequence("d3h e6h b6h")),
    ("Gap", CENTRE, Pattern::Sequence("d3h d6h g6h")),
    ("Ala", CENTRE, Pattern::Builds("d3h f3h c4v g4v")),
    ("Standard", "", Pattern::Sequence(CENTRE)),
    ("Reed", "", Pattern::Builds("c6h f6h")),
    ("Sidewall", "", Pattern::Sequence("e2 e8 d7v")),
];

impl Game {
    /// The opening that the moves up to the position shown make, or that their mirror image does.
    pub(crate) fn opening(&self) -> Option<&'static str> {
        if *self.start() != Position::default() {
            return None;
        }
        let moves = self.moves_along(&self.line[..=self.ply]);
        let mirrored: Vec<Move> = moves.iter().filter_map(|mv| mv.mirrored(9)).collect();
        let (name, ..) = OPENINGS.iter().find(|(_, before, pattern)| {
            fits(&moves, before, pattern) || fits(&mirrored, before, pattern)
        })?;
        Some(name)
    }
}

fn fits(moves: &[Move], before: &str, pattern: &Pattern) -> bool {
    let parse = |text: &str| -> Vec<Move> { text.split(' ').flat_map(str::parse).collect() };
    let Some(rest) = moves.strip_prefix(parse(before).as_slice()) else { return false };
    match pattern {
        Pattern::Sequence(text) => rest.starts_with(&parse(text)),
        Pattern::Builds(text) => {
            let fences = parse(text);
            let built = rest.iter().step_by(2).take(fences.len());
            built.filter(|mv| fences.contains(mv)).count() == fences.len()
        }
    }
}
