//! What a network should learn from a game: a policy and each player's chance, for each position.

use std::array::from_fn;

use super::Sample;
use super::sample::KEPT_MOVES;
use crate::ai::puct::Candidate;
use crate::ai::value::{Chances, Value};
use crate::rules::{Move, Position};

/// TD(λ): how far a target leans on what came after it, against its own search. Rounds of three
/// or four are longer, so their moves fade more slowly.
const LAMBDA: f32 = 0.85;
const MULTIPLAYER_LAMBDA: f32 = 0.88;
/// With few fences left, two pawns may walk for thirty moves before the result shows. Little is
/// left to luck on the way, so those steps hardly fade.
const LATE_STEP_LAMBDA: f32 = 0.98;
const LATE_FENCES: u8 = 6;
/// A move that seemed to lose this much of its chance was an experiment: what follows says nothing
/// of before, unless a script played it and was proved right.
const EXPERIMENT: f32 = 0.03;
const MULTIPLAYER_EXPERIMENT: f32 = 0.06;
/// A script's move that did this much better than the search expected joins the policy.
const REFUTATION: f32 = 0.15;

/// A searched position, with the search's own verdict as its target so far.
pub(super) struct Turn {
    pub(super) sample: Sample,
    pub(super) played: Move,
    /// What the search expected of the move that was played.
    pub(super) expected: Chances,
    pub(super) is_scripted: bool,
    /// The position has been learnt from often enough.
    pub(super) is_stale: bool,
}

/// Each player's chance after a candidate, as the search sees it.
pub(super) fn chances_after(position: &Position, candidate: &Candidate) -> Chances {
    match position.player_count() {
        2 => two_player_chances(position, candidate.value),
        _ => normalised(position, candidate.chances),
    }
}

pub(super) fn two_player_chances(position: &Position, value: Value) -> Chances {
    let mut chances = [0.5 - value.expectation() / 2.0, 0.5 - value.expectation() / 2.0, 0.0, 0.0];
    chances[position.turn().index()] = 0.5 + value.expectation() / 2.0;
    chances
}

fn normalised(position: &Position, mut chances: Chances) -> Chances {
    position.pawns().for_each(|(p, _)| chances[p.index()] = chances[p.index()].max(1e-6));
    let total: f32 = chances.iter().sum();
    chances.map(|chance| chance / total)
}

/// One visit proves no merit: noise alone earns that.
pub(super) fn trusted_visits(candidate: &Candidate) -> f32 {
    if candidate.value.is_loss() { 0.0 } else { (candidate.visits - 1).max(0) as f32 }
}

pub(super) fn policy(ranking: &[Candidate]) -> Vec<(Move, u8)> {
    if ranking[0].value.is_proven() {
        return vec![(ranking[0].mv, u8::MAX)];
    }
    // Shares of the best move's visits use the whole byte.
    let most = trusted_visits(&ranking[0]).max(1.0);
    let share = |c: &Candidate| (c.mv, (255.0 * trusted_visits(c) / most).round() as u8);
    ranking.iter().take(KEPT_MOVES).map(share).filter(|&(_, share)| share > 0).collect()
}

/// Blends each search's verdict with those after it, back from how the game stood at its end.
/// Returns by how much that moved each mover's chance.
pub(super) fn apply_hindsight(turns: &mut [Turn], mut later: Option<Chances>) -> Vec<f32> {
    let mut surprises = vec![0.0; turns.len()];
    for (turn, surprise) in turns.iter_mut().zip(&mut surprises).rev() {
        let (mover, searched) = (turn.sample.position.turn().index(), turn.sample.chances);
        if let Some(later) = later {
            turn.learn_from(later);
        }
        *surprise = (turn.sample.chances[mover] - searched[mover]).abs();
        later = Some(turn.sample.chances);
    }
    surprises
}

impl Turn {
    fn learn_from(&mut self, later: Chances) {
        let Sample { position, chances, policy } = &mut self.sample;
        let fences: u8 = position.players().map(|player| position.fences_left(player)).sum();
        let is_late_step = fences <= LATE_FENCES && matches!(self.played, Move::Pawn(_));
        let (lambda, experiment) = match position.player_count() {
            2 if is_late_step => (LATE_STEP_LAMBDA, EXPERIMENT),
            2 => (LAMBDA, EXPERIMENT),
            _ => (MULTIPLAYER_LAMBDA, MULTIPLAYER_EXPERIMENT),
        };
        let mover = position.turn().index();
        let gain = later[mover] - chances[mover];
        let baseline = if self.is_scripted && gain > 0.0 {
            if gain > REFUTATION {
                policy.retain(|&(mv, _)| mv != self.played);
                policy.truncate(KEPT_MOVES - 1);
                policy.push((self.played, u8::MAX));
            }
            *chances
        } else if chances[mover] - self.expected[mover] < experiment {
            self.expected
        } else {
            return;
        };
        *chances =
            normalised(position, from_fn(|i| chances[i] + lambda * (later[i] - baseline[i])));
    }
}
