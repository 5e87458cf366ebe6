//! What the network's outputs mean.
//!
//! The first are the value. A move's logit is the sum of a few others, its *terms*. For a fence
//! these are its place, what it does to each route, and where it lies from each pawn. So what is
//! learnt in one spot holds in others.
//!
//! | Outputs for two | For three or four | Stand for |
//! | --- | --- | --- |
//! | 1 | 4 | The value: the mover's log-odds, or a logit for each seat |
//! | 2 | 2 | A step that leaves the shortest routes, or keeps to one |
//! | 12 | 12 | Where a step lands, seen from the pawn |
//! | 1 | 1 | Nothing: it fills the terms that a step lacks |
//! | 128 | 128 | A fence's place |
//! | 46 | 9 | Its kind: the harm to the mover, its contact with fences, and for two the harm to the rival |
//! | 33 a seat | | Where it lies from that seat's pawn |
//! | | 30 a rival | The harm to that rival, how near their pawn it is, and whether it faces them |

use super::features::{Features, Seat};
use crate::rules::{Fence, FenceSet, Move, Square};

/// The first output of each row of the table above.
struct Layout {
    step_kinds: u8,
    landings: u8,
    filler: u8,
    places: u8,
    fence_kinds: u8,
    seats: u8,
}

const NEAR_PAWN_OUTPUTS: u8 = 33;
const RIVAL_OUTPUTS: u8 = 30;

impl Layout {
    const fn new(values: u8, fence_kinds: u8) -> Self {
        let (step_kinds, landings) = (values, values + 2);
        let (filler, places) = (landings + 12, landings + 13);
        let seats = places + 128 + fence_kinds;
        Self { step_kinds, landings, filler, places, fence_kinds: places + 128, seats }
    }
}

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

/// For each fence, by index: `first`, plus the weights of the sets that hold it.
#[inline(always)]
fn graded<const N: usize>(first: u8, sets: [(FenceSet, u64); N]) -> [u8; 128] {
    let mut grades = [first; 128];
    for (fences, weight) in sets {
        for (eight, byte) in grades.as_chunks_mut().0.iter_mut().zip(fences.bits().to_le_bytes()) {
            *eight =
                (u64::from_le_bytes(*eight) + SPREAD[usize::from(byte)] * weight).to_le_bytes();
        }
    }
    grades
}

impl<const SEATS: usize> Features<'_, SEATS> {
    const LAYOUT: Layout =
        if SEATS == 2 { Layout::new(1, 46) } else { Layout::new(SEATS as u8, 9) };
    /// How many outputs add up to a move's logit.
    pub(crate) const TERMS: usize = if SEATS == 2 { 4 } else { 5 };

    /// Calls `visit` with each legal move and its terms.
    #[inline]
    pub(crate) fn for_each_move(&self, mut visit: impl FnMut(Move, &[u8])) {
        let filler = Self::LAYOUT.filler;
        for square in self.pawn_moves {
            let [landing, kind] = self.step_terms(square);
            visit(Move::Pawn(square), &[landing, kind, filler, filler, filler][..Self::TERMS]);
        }
        if self.fence_moves.is_empty() {
            if self.pawn_moves.is_empty() {
                visit(Move::Pass, &[filler; 5][..Self::TERMS]);
            }
        } else if SEATS == 2 {
            let kinds = self.two_player_fence_kinds();
            let near = [self.near_pawn_terms(0), self.near_pawn_terms(1)];
            self.for_each_fence(|mv, index, seen| {
                let place = Self::LAYOUT.places + seen as u8;
                visit(mv, &[place, kinds[index], near[0][seen], near[1][seen]]);
            });
        } else {
            let kinds = self.multiplayer_fence_kinds();
            let (next, opposite, last) =
                (self.rival_terms(1), self.rival_terms(2), self.rival_terms(3));
            self.for_each_fence(|mv, index, seen| {
                let place = Self::LAYOUT.places + seen as u8;
                visit(mv, &[place, kinds[index], next[index], opposite[index], last[index]]);
            });
        }
    }

    /// Calls `visit` with each legal fence, its index, and the index at which it is seen.
    #[inline]
    fn for_each_fence(&self, mut visit: impl FnMut(Move, usize, usize)) {
        let FenceSet { horizontal, vertical } = self.fence_moves;
        for (base, mut posts) in [(0, horizontal), (64, vertical)] {
            while posts != 0 {
                let index = (base + posts.trailing_zeros() as usize) % 128;
                visit(Move::Fence(Fence::from_index(index)), index, self.view.fence(index));
                posts &= posts - 1;
            }
        }
    }

    fn step_terms(&self, to: Square) -> [u8; 2] {
        /// The twelve squares that a pawn can land on, in the 5×5 around it.
        #[rustfmt::skip]
        const LANDINGS: [[u8; 5]; 5] = [
            [0, 0,  0,  0, 0],
            [0, 1,  2,  3, 0],
            [4, 5,  0,  6, 7],
            [0, 8,  9, 10, 0],
            [0, 0, 11,  0, 0],
        ];
        let route = self.seats[0].route;
        let kind = u8::from(route.corridor.contains(to));
        let (from, to) = (self.view.square(route.pawn), self.view.square(to));
        let (row, file) = (to.row() + 2 - from.row(), to.file() + 2 - from.file());
        let landing = LANDINGS[usize::from(row)][usize::from(file)];
        [Self::LAYOUT.landings + landing, Self::LAYOUT.step_kinds + kind]
    }

    /// Five grades of harm to the rival, three to the mover, and three of contact with fences.
    fn two_player_fence_kinds(&self) -> [u8; 128] {
        let (own, rival) = (self.seats[0].threats, self.seats[1].threats);
        let sets = [
            (rival.across, 1),
            (rival.delaying, 1),
            (rival.long, 1),
            (rival.huge, 1),
            (own.across, 5),
            (own.delaying, 5),
            (self.fences.touching(), 15),
            (self.closing, 15),
        ];
        graded(Self::LAYOUT.fence_kinds, sets)
    }

    /// Three grades of harm to the mover, and three of contact with fences.
    fn multiplayer_fence_kinds(&self) -> [u8; 128] {
        let own = self.seats[0].threats;
        let sets =
            [(own.across, 1), (own.delaying, 1), (self.fences.touching(), 3), (self.closing, 3)];
        graded(Self::LAYOUT.fence_kinds, sets)
    }

    /// An output for each fence on the 4×4 posts around a pawn, and one more for all the rest.
    fn near_pawn_terms(&self, seat: usize) -> [u8; 128] {
        let first = Self::LAYOUT.seats + NEAR_PAWN_OUTPUTS * seat as u8;
        let pawn = self.view.square(self.seats[seat].route.pawn);
        let mut terms = [first + 32; 128];
        for offset in 0..16 {
            let file = (pawn.file() + offset % 4).wrapping_sub(2);
            let row = (pawn.row() + offset / 4).wrapping_sub(2);
            if file < 8 && row < 8 {
                terms[usize::from(row * 8 + file)] = first + offset;
                terms[usize::from(row * 8 + file) + 64] = first + offset + 16;
            }
        }
        terms
    }

    /// Five grades of harm to a rival, three of nearness to their pawn, and two ways to lie.
    fn rival_terms(&self, seat: usize) -> [u8; 128] {
        let first = Self::LAYOUT.seats + RIVAL_OUTPUTS * (seat as u8 - 1);
        let Seat { player: Some(player), route, threats, .. } = &self.seats[seat] else {
            return [first; 128];
        };
        let facing = match player.index() % 2 {
            0 => FenceSet { horizontal: u64::MAX, vertical: 0 },
            _ => FenceSet { horizontal: 0, vertical: u64::MAX },
        };
        let sets = [
            (threats.across, 1),
            (threats.delaying, 1),
            (threats.long, 1),
            (threats.huge, 1),
            (FenceSet::around(route.pawn, 2), 5),
            (FenceSet::around(route.pawn, 1), 5),
            (facing, 15),
        ];
        graded(first, sets)
    }
}
