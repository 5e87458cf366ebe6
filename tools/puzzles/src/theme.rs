//! What a puzzle is about, counted from its answer.

use quoridor::{Move, Position, Setup};
use serde::{Deserialize, Serialize};

/// The rarer themes come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// The one right way to run.
    Race,
    /// The fence that wins by lengthening their route.
    Fence,
    /// A jump, or a move that waits.
    Tempo,
    /// The fence that secures one's own route.
    Guard,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Fence, Self::Guard, Self::Tempo, Self::Race];

    pub fn of(position: &Position, mv: Move) -> Self {
        match mv {
            Move::Pawn(_) if gain(position, mv) == 1 => Self::Race,
            Move::Fence(_) if harm_prevented(position, mv) > gain(position, mv).max(0) => {
                Self::Guard
            }
            Move::Fence(_) => Self::Fence,
            _ => Self::Tempo,
        }
    }
}

pub fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).expect("the engine's moves are legal");
    next
}

/// The steps that a move gains in the race.
pub fn gain(position: &Position, mv: Move) -> i32 {
    let next = after(position, mv);
    let steps = |at: &Position, player| at.distance(player).map_or(0, i32::from);
    let lead = |at: &Position| steps(at, next.turn()) - steps(at, position.turn());
    lead(&next) - lead(position)
}

/// By how many steps a move blunts the opponent's best fence.
fn harm_prevented(position: &Position, mv: Move) -> i32 {
    let worst = |at: &Position| {
        let fences = at.legal_moves().into_iter().filter(|mv| matches!(mv, Move::Fence(_)));
        fences.map(|fence| gain(at, fence)).max().unwrap_or(0)
    };
    let next = after(position, mv);
    let unanswered = Setup { turn: next.turn(), ..Setup::from(position) };
    unanswered.position().map_or(0, |unanswered| worst(&unanswered) - worst(&next))
}

pub fn is_walk(position: &Position, mv: Move) -> bool {
    matches!(mv, Move::Pawn(_)) && gain(position, mv) >= 1
}
