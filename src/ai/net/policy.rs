//! From the network's outputs to a probability for each legal move.

use std::array::from_fn;

use super::{Features, ONE, OUTPUTS};
use crate::ai::quad::{Floats, Ints};
use crate::ai::value::{exp, exps};
use crate::rules::Move;

/// Moves are ranked in blocks of a fixed size, four vectors at a time.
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
        entries[len..][..BLOCK].copy_from_slice(&[NO_MOVE; BLOCK]);
        self.len = len;
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The moves with their probabilities, likeliest first. A higher temperature evens them out.
    pub(crate) fn ranked(&self, temperature: f32) -> impl Iterator<Item = (Move, f32)> {
        let best = self.best_below(i32::MAX);
        let scale = 1.0 / (ONE * temperature);
        let share = 1.0 / self.total_weight(best, scale);
        let entries = std::iter::successors(Some(best), |&last| Some(self.best_below(last)));
        entries.take(self.len).map(move |entry| {
            (Move::from_code(entry as u8), exp(((entry >> 8) - (best >> 8)) as f32 * scale) * share)
        })
    }

    #[inline(always)]
    fn blocks(&self) -> impl Iterator<Item = [Ints; 4]> {
        let quads = |block: &[i32; BLOCK]| from_fn(|quad| Ints(block.as_chunks().0[quad]));
        self.entries[..self.len.div_ceil(BLOCK)].iter().map(quads)
    }

    /// The entries are moved up until those at or above the bound wrap round, and come out least.
    #[inline(always)]
    fn best_below(&self, bound: i32) -> i32 {
        let rise = i32::MIN.wrapping_sub(bound);
        let best_of = |block: [Ints; 4]| {
            let [a, b, c, d] = block.map(|entries| entries + Ints::all(rise));
            a.max(b).max(c.max(d))
        };
        self.blocks().map(best_of).fold(Ints::all(i32::MIN), Ints::max).largest().wrapping_sub(rise)
    }

    fn total_weight(&self, best: i32, scale: f32) -> f32 {
        let mut sums = Floats::all(0.0);
        for &entries in &self.entries.as_flattened().as_chunks().0[..self.len.div_ceil(4)] {
            let logits = Ints(entries).shifted_down(8) - Ints::all(best >> 8);
            sums = sums + exps(logits.to_floats() * Floats::all(scale));
        }
        sums.0.iter().sum()
    }
}
