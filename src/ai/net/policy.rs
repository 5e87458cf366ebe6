//! From the network's outputs to a probability for each legal move.
//!
//! A move's score is the sum of four outputs. For a fence: its place, its kind (what it does to
//! each route), and where it lies from each pawn. So what is learnt in one spot holds in others.

use super::{ONE, OUTPUTS, Sight};
use crate::ai::value::exp;
use crate::rules::{Fence, Move, Square};

// Output 0 is the value.
const STEP_KIND_ROWS: u8 = 1;
const STEP_ROWS: u8 = 3;
const NO_ROW: u8 = 15;
pub(super) const FENCE_ROWS: usize = 16;
const FENCE_KIND_ROWS: u8 = 144;
const NEAR_PAWN_ROWS: [u8; 2] = [190, 223];

/// Moves are ranked in blocks of a fixed size, which compile to vector code.
const BLOCK: usize = 16;
const BLOCKS: usize = 10;
const NO_MOVE: i32 = i32::MIN / 2;

/// Each byte's bits, spread out to one a byte.
static SPREAD: [u64; 256] = {
    let mut spread = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        spread[byte] = spread[byte / 2] << 8 | byte as u64 & 1;
        byte += 1;
    }
    spread
};

impl Sight {
    /// Calls `visit` with each legal move and the outputs that add up to its score.
    #[inline]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move, [u8; 4])) {
        for square in self.pawn_moves {
            visit(Move::Pawn(square), self.step_rows(square));
        }
        if self.fence_moves.is_empty() {
            return;
        }
        let kinds = self.fence_kinds();
        let near = [self.near_pawn_rows(0), self.near_pawn_rows(1)];
        let flip = if self.flipped { 56 } else { 0 };
        for (base, mut posts) in [(0, self.fence_moves.horizontal), (64, self.fence_moves.vertical)]
        {
            while posts != 0 {
                let index = (base + posts.trailing_zeros() as usize) % 128;
                let seen = index ^ flip;
                let rows = [(FENCE_ROWS + seen) as u8, kinds[index], near[0][seen], near[1][seen]];
                visit(Move::Fence(Fence::from_index(index)), rows);
                posts &= posts - 1;
            }
        }
    }

    fn step_rows(&self, to: Square) -> [u8; 4] {
        /// The twelve squares that a pawn can land on, in the 5×5 around it.
        const LANDINGS: [u8; 25] =
            [0, 0, 0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 0, 6, 7, 0, 8, 9, 10, 0, 0, 0, 11, 0, 0];
        let kind = u8::from(self.routes[0].corridor.contains(to));
        let (from, to) = (self.square(self.routes[0].pawn), self.square(to));
        let offset = (to.row() + 2 - from.row()) * 5 + to.file() + 2 - from.file();
        [STEP_ROWS + LANDINGS[usize::from(offset)], STEP_KIND_ROWS + kind, NO_ROW, NO_ROW]
    }

    /// Five grades of harm to the opponent, three to the mover, and three of contact with fences.
    fn fence_kinds(&self) -> [u8; 128] {
        let [own, other] = &self.threats;
        let grades = [
            (other.across, 1),
            (other.delaying, 1),
            (other.long, 1),
            (other.huge, 1),
            (own.across, 5),
            (own.long, 5),
            (self.fences.touching(), 15),
            (self.closing, 15),
        ]
        .map(|(fences, weight)| (fences.bits().to_le_bytes(), weight));
        let mut kinds = [0; 128];
        for (row, eight) in kinds.as_chunks_mut().0.iter_mut().enumerate() {
            let raise =
                |sum, (bytes, by): &([u8; 16], u64)| sum + SPREAD[usize::from(bytes[row])] * by;
            *eight =
                grades.iter().fold(SPREAD[255] * u64::from(FENCE_KIND_ROWS), raise).to_le_bytes();
        }
        kinds
    }

    /// A row for each fence on the 4×4 posts around a pawn, and one more for all the rest.
    fn near_pawn_rows(&self, who: usize) -> [u8; 128] {
        let pawn = self.square(self.routes[who].pawn);
        let mut rows = [NEAR_PAWN_ROWS[who] + 32; 128];
        for offset in 0..16 {
            let file = (pawn.file() + offset % 4).wrapping_sub(2);
            let row = (pawn.row() + offset / 4).wrapping_sub(2);
            if file < 8 && row < 8 {
                rows[usize::from(row * 8 + file)] = NEAR_PAWN_ROWS[who] + offset;
                rows[usize::from(row * 8 + file) + 64] = NEAR_PAWN_ROWS[who] + offset + 16;
            }
        }
        rows
    }
}

/// The legal moves of a position with their scores, ranked only as far as anyone asks.
#[derive(Default)]
pub(crate) struct Policy {
    /// A score in the high bits and a move in the low eight, so that one `max` finds both.
    entries: [[i32; BLOCK]; BLOCKS],
    len: usize,
}

impl Policy {
    pub(super) fn fill(&mut self, sight: &Sight, outputs: &[i16; OUTPUTS]) {
        let entries = self.entries.as_flattened_mut();
        let mut len = 0;
        sight.for_each_move(|mv, rows| {
            let score: i32 = rows.iter().map(|&row| i32::from(outputs[usize::from(row)])).sum();
            entries[len] = score << 8 | i32::from(mv.code());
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
