//! From the network's outputs to a probability for each legal move.

use super::{Features, ONE, OUTPUTS};
use crate::ai::value::exp;
use crate::rules::Move;

/// Moves are ranked in blocks of a fixed size, which compile to vector code.
const BLOCK: usize = 16;
const BLOCKS: usize = 10;
const NO_MOVE: i32 = i32::MIN / 2;

/// The legal moves of a position with their logits, ranked only as far as anyone asks.
#[derive(Default)]
pub(crate) struct Policy {
    /// A logit in the high bits and a move in the low eight, so that one `max` finds both.
    entries: [[i32; BLOCK]; BLOCKS],
    len: usize,
}

impl Policy {
    pub(super) fn fill<const SEATS: usize>(
        &mut self,
        features: &Features<SEATS>,
        outputs: &[i16; OUTPUTS],
    ) {
        let entries = self.entries.as_flattened_mut();
        let mut len = 0;
        features.for_each_move(|mv, terms| {
            let logit: i32 = terms.iter().map(|&term| i32::from(outputs[usize::from(term)])).sum();
            entries[len] = logit << 8 | i32::from(mv.code());
            len += 1;
        });
        entries[len..len + BLOCK].fill(NO_MOVE);
        self.len = len;
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The moves with their probabilities, likeliest first. A higher temperature evens them out.
    pub(crate) fn ranked(&self, temperature: f32) -> impl Iterator<Item = (Move, f32)> {
        let best = self.best_below(i32::MAX);
        let scale = 1.0 / (ONE * temperature);
        let weight = move |entry: i32| exp(((entry >> 8) - (best >> 8)) as f32 * scale);
        let share = 1.0 / self.sum_by(weight);
        let mut bound = i32::MAX;
        (0..self.len()).map(move |_| {
            bound = self.best_below(bound);
            (Move::from_code(bound as u8), weight(bound) * share)
        })
    }

    fn blocks(&self) -> &[[i32; BLOCK]] {
        &self.entries[..self.len.div_ceil(BLOCK)]
    }

    /// Counting down from the bound wraps round, so the entries at or above it come out largest.
    fn best_below(&self, bound: i32) -> i32 {
        let mut gaps = [u32::MAX; BLOCK];
        for block in self.blocks() {
            for (gap, &entry) in gaps.iter_mut().zip(block) {
                *gap = (*gap).min((bound - 1).wrapping_sub(entry) as u32);
            }
        }
        (bound - 1).wrapping_sub(gaps.into_iter().fold(u32::MAX, u32::min) as i32)
    }

    fn sum_by(&self, weight: impl Fn(i32) -> f32) -> f32 {
        let mut sums = [0.0; BLOCK];
        for block in self.blocks() {
            for (sum, &entry) in sums.iter_mut().zip(block) {
                *sum += weight(entry);
            }
        }
        (0..4).map(|lane| sums[lane] + sums[lane + 4] + sums[lane + 8] + sums[lane + 12]).sum()
    }
}
