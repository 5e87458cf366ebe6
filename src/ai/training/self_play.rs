//! Games of the network against itself, varied so that it sees more than its favourite lines.

use std::sync::Arc;

use fastrand::Rng;

use super::sample::{KEPT_MOVES, Sample};
use crate::ai::key::key;
use crate::ai::net::Network;
use crate::ai::puct::{Candidate, Puct};
use crate::ai::random::weighted_choice;
use crate::rules::{Move, Position, Setup};

const TABLE_BYTES: usize = 2 << 20;
const LONGEST_GAME: usize = 160;
const ROOT_TEMPERATURE: f32 = 1.2;
/// The share of the root's priors that goes to a few moves drawn by lot.
const NOISE: f32 = 0.2;
const NOISY_MOVES: usize = 6;
/// How far a position's target leans on what came after it, against its own search.
const HINDSIGHT: f32 = 0.85;
/// A move this much worse than the best was an experiment: what follows says nothing of before.
const EXPERIMENT: f32 = 0.06;
/// Beyond this the game is as good as over, and is mostly left unfinished.
const DECIDED: f32 = 0.95;

/// A searched position, and how much worse than the best the move played from it was.
struct Turn {
    sample: Sample,
    regret: f32,
}

/// A player of training games.
pub struct SelfPlay {
    search: Puct,
    playouts: u32,
    rng: Rng,
}

impl SelfPlay {
    /// A player that makes so many playouts a move.
    pub fn new(network: Arc<Network>, playouts: u32, seed: u64) -> Self {
        Self { search: Puct::new(network, TABLE_BYTES), playouts, rng: Rng::with_seed(seed) }
    }

    /// Plays one game, and returns its positions.
    pub fn game(&mut self) -> Vec<Sample> {
        self.search.forget();
        let mut position = self.opening();
        let plays_out = self.rng.u8(..5) == 0;
        let (mut earlier, mut turns) = (Vec::new(), Vec::<Turn>::new());
        let mut decided_for = 0;
        while position.winner().is_none() && turns.len() < LONGEST_GAME {
            let ranking = self.think(&position, &earlier);
            let (best, played) = (ranking[0], self.choose(&ranking, turns.len()));
            let value = best.value.expectation();
            let sample = Sample { position, value, policy: shares(&ranking) };
            turns.push(Turn { sample, regret: value - played.value.expectation() });
            decided_for = if value.abs() > DECIDED { decided_for + 1 } else { 0 };
            earlier.push(key(&position));
            position.play_unchecked(played.mv);
            let repeats = earlier.iter().filter(|&&seen| seen == key(&position)).count();
            if best.value.is_proven() || repeats == 2 || decided_for >= 4 && !plays_out {
                break;
            }
        }
        with_hindsight(turns)
    }

    /// A start with a handicap now and then, and some moves by the network's instinct or by lot.
    fn opening(&mut self) -> Position {
        let mut setup = Setup::from(&Position::default());
        if self.rng.u8(..12) == 0 {
            setup.fences_left.fill_with(|| self.rng.u8(2..=10));
        }
        let mut position = setup.position().unwrap_or_default();
        let temperature = 1.0 + self.rng.f32();
        for _ in 0..self.rng.u8(..=12) {
            self.search.set_root(&position, &[], temperature);
            let by_lot = self.rng.u8(..20) == 0;
            let weight = |candidate: &Candidate| if by_lot { 1.0 } else { candidate.prior };
            position
                .play_unchecked(weighted_choice(&mut self.rng, &self.search.candidates, weight).mv);
        }
        position
    }

    fn think(&mut self, position: &Position, earlier: &[u64]) -> Vec<Candidate> {
        self.search.set_root(position, earlier, ROOT_TEMPERATURE);
        let candidates = &mut self.search.candidates;
        candidates.iter_mut().for_each(|candidate| candidate.prior *= 1.0 - NOISE);
        for _ in 0..NOISY_MOVES {
            // Half of the draws favour the plausible moves, which come first.
            let among = if self.rng.bool() { candidates.len() } else { candidates.len().min(24) };
            candidates[self.rng.usize(..among)].prior += NOISE / NOISY_MOVES as f32;
        }
        for _ in 0..self.playouts.div_ceil(32) {
            self.search.search(32);
            if self.search.candidates.iter().any(|candidate| candidate.value.is_win()) {
                break;
            }
        }
        self.search.ranking()
    }

    /// By visits early in the game, and nearly always the best later on.
    fn choose(&mut self, ranking: &[Candidate], turn: usize) -> Candidate {
        if ranking[0].value.is_proven() {
            return ranking[0];
        }
        let sharpness = if turn < 8 || self.rng.u8(..8) == 0 { 1 } else { 4 };
        let weight = |c: &Candidate| (trusted_visits(c) / ranking[0].visits as f32).powi(sharpness);
        *weighted_choice(&mut self.rng, ranking, weight)
    }
}

/// One visit proves no merit: noise alone earns that.
fn trusted_visits(candidate: &Candidate) -> f32 {
    if candidate.value.is_loss() { 0.0 } else { (candidate.visits - 1).max(0) as f32 }
}

fn shares(ranking: &[Candidate]) -> Vec<(Move, u8)> {
    if ranking[0].value.is_proven() {
        return vec![(ranking[0].mv, u8::MAX)];
    }
    // Shares of the favourite's visits use the whole byte.
    let most = trusted_visits(&ranking[0]).max(1.0);
    let share = |c: &Candidate| (c.mv, (255.0 * trusted_visits(c) / most).round() as u8);
    ranking.iter().take(KEPT_MOVES).map(share).filter(|&(_, share)| share > 0).collect()
}

/// Blends each search's value with those after it, back from the game's result.
fn with_hindsight(mut turns: Vec<Turn>) -> Vec<Sample> {
    let mut later: Option<f32> = None;
    for Turn { sample, regret } in turns.iter_mut().rev() {
        if let Some(later) = later.filter(|_| *regret < EXPERIMENT) {
            sample.value += HINDSIGHT * (-later + regret.max(0.0) - sample.value);
            sample.value = sample.value.clamp(-1.0, 1.0);
        }
        later = Some(sample.value);
    }
    turns.into_iter().map(|turn| turn.sample).filter(|sample| !sample.policy.is_empty()).collect()
}
