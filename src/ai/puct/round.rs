//! A round of playouts from the root, which any number of threads share.

use std::sync::{Arc, Mutex, MutexGuard};

use super::choice::Batch;
use super::explorer::Explorer;
use super::table::Table;
use super::tuning::Tuning;
use super::{Candidate, ordered};
use crate::ai::value::Value;
use crate::rules::Position;

/// A thread comes back for more after so many playouts, so that all finish at about the same time.
const LARGEST_BATCH: u32 = 64;

pub(super) struct Round {
    table: Arc<Table>,
    root: Position,
    /// The root's totals change slowly, so these two are worked out once a round.
    fpu: f32,
    exploration: f32,
    tally: Mutex<Tally>,
}

struct Tally {
    candidates: Vec<Candidate>,
    ranks: Vec<i32>,
    /// The playouts that no thread has taken.
    left: u32,
}

impl Round {
    /// `estimate` is the network's for the root. Only the candidates that are `wanted` get playouts.
    pub(super) fn new(
        table: Arc<Table>,
        (root, estimate): (Position, Value),
        candidates: Vec<Candidate>,
        wanted: impl Fn(usize) -> bool,
        playouts: u32,
    ) -> Self {
        let visits: i32 = candidates.iter().map(|candidate| candidate.visits).sum();
        let total: f32 = candidates.iter().map(|c| c.visits as f32 * c.value.expectation()).sum();
        let tuning = Tuning::of(&root);
        let fpu = tuning.first_play_urgency((estimate.0 + total) / (visits + 1) as f32);
        let exploration = tuning.root_urge * tuning.exploration(visits + 1 + playouts as i32 / 2);
        let rank = |(index, c)| if wanted(index) { rank(c, fpu, exploration) } else { i32::MIN };
        let ranks = candidates.iter().enumerate().map(rank).collect();
        let tally = Mutex::new(Tally { candidates, ranks, left: playouts });
        Self { table, root, fpu, exploration, tally }
    }

    /// The candidates as the round leaves them, and the playouts that were not made, since all is proven.
    pub(super) fn finish(&self) -> (Vec<Candidate>, u32) {
        let tally = &mut *self.tally();
        (std::mem::take(&mut tally.candidates), tally.left)
    }

    /// Makes playouts until none are left.
    pub(super) fn work(&self, explorer: &mut Explorer) {
        while let Some((index, batch)) = self.take_batch() {
            if self.root.player_count() == 2 {
                let (value, made) = explorer.playouts(&self.table, &self.root, &batch, 0);
                self.hand_in(index, &batch, made, |candidate| {
                    if !candidate.value.is_proven() {
                        candidate.value = value;
                    }
                });
                continue;
            }
            let mover = self.root.turn();
            let payoffs = explorer.playouts_multiplayer(&self.table, &self.root, &batch, mover);
            self.hand_in(
                index,
                &batch,
                payoffs.playouts,
                |Candidate { value, chances, visits, .. }| {
                    value.0 = payoffs.blend(value.0, payoffs.value(mover).0, *visits);
                    for (mean, sum) in chances.iter_mut().zip(payoffs.chances) {
                        *mean = payoffs.blend(*mean, sum / payoffs.playouts as f32, *visits);
                    }
                },
            );
        }
    }

    /// The playouts count as visits at once, which sends other threads elsewhere.
    fn take_batch(&self) -> Option<(usize, Batch)> {
        let Tally { candidates, ranks, left } = &mut *self.tally();
        let top = ranks.iter().copied().max().filter(|&top| top > i32::MIN && *left > 0)?;
        let index = ranks.iter().position(|&rank| rank == top)?;
        let candidate = &mut candidates[index];
        let batch = Batch::new(candidate.mv, candidate.visits, LARGEST_BATCH.min(*left), 0);
        if batch.is_first {
            candidate.value = Value(self.fpu);
        }
        candidate.visits += batch.playouts as i32;
        *left -= batch.playouts;
        ranks[index] = rank(candidate, self.fpu, self.exploration);
        Some((index, batch))
    }

    fn hand_in(&self, index: usize, batch: &Batch, made: u32, note: impl FnOnce(&mut Candidate)) {
        let Tally { candidates, ranks, left } = &mut *self.tally();
        *left += batch.playouts - made;
        candidates[index].visits -= (batch.playouts - made) as i32;
        note(&mut candidates[index]);
        ranks[index] = rank(&candidates[index], self.fpu, self.exploration);
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}

/// The least of all for a proven move, which needs no more playouts.
fn rank(candidate: &Candidate, fpu: f32, exploration: f32) -> i32 {
    let claim = exploration * candidate.prior;
    match candidate.visits {
        _ if candidate.value.is_proven() => i32::MIN,
        0 => ordered(fpu + claim),
        visits => ordered(candidate.value.0 + claim / (visits + 1) as f32),
    }
}
