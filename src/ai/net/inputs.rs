//! A position as the network sees it: from the mover's side, with both routes traced.

use super::INPUTS;
use crate::ai::route::{Route, Threats};
use crate::rules::{FenceSet, Position, Square, SquareSet};

/// One bit for each input.
pub(crate) type Inputs = [u64; INPUTS / 64];

/// What is known of a position before the network runs. In each pair the mover comes first.
pub(crate) struct Sight {
    /// The mover is player 2, so that the board is seen upside down.
    pub(super) flipped: bool,
    pub(super) routes: [Route; 2],
    pub(super) threats: [Threats; 2],
    racks: [u8; 2],
    pub(super) fences: FenceSet,
    pub(super) closing: FenceSet,
    pub(super) pawn_moves: SquareSet,
    pub(super) fence_moves: FenceSet,
}

impl Sight {
    pub(crate) fn new(position: &Position) -> Self {
        Self::with_routes(position, Self::routes(position))
    }

    pub(super) fn routes(position: &Position) -> [Route; 2] {
        let mover = position.turn();
        [Route::of(position, mover), Route::of(position, mover.next(2))]
    }

    pub(super) fn with_routes(position: &Position, routes: [Route; 2]) -> Self {
        let (mover, other) = (position.turn(), position.turn().next(2));
        let threats = [routes[0].threats(position, mover), routes[1].threats(position, other)];
        let board = position.board();
        Self {
            flipped: mover.index() == 1,
            racks: [position.fences_left(mover), position.fences_left(other)],
            fences: board.fences(),
            closing: board.closing_slots() & board.free_slots(),
            pawn_moves: position.pawn_moves(),
            fence_moves: position.fitting_fences() - threats[0].sealing - threats[1].sealing,
            routes,
            threats,
        }
    }

    /// The mover's lead in steps, with a fence in hand counted as one.
    pub(super) fn lead(&self) -> i16 {
        let worth = |who: usize| i16::from(self.racks[who]) - i16::from(self.routes[who].distance);
        worth(0) - worth(1)
    }

    /// Counts are written as so many ones, so that a change by one touches one input.
    pub(crate) fn inputs(&self) -> Inputs {
        let tally = |count: u8, most: u8| (1_u64 << count.min(most)) - 1;
        let sealing = self.threats[0].sealing | self.threats[1].sealing;
        let route = |who: usize| {
            let counts = tally(self.racks[who], 10) | tally(self.routes[who].distance, 37) << 10;
            self.squares(self.routes[who].corridor) | u128::from(counts) << Square::COUNT
        };
        let danger = |who: usize| {
            let (route, threats) = (&self.routes[who], &self.threats[who]);
            let lead = self.routes[1 - who].distance.saturating_sub(route.distance);
            let counts = tally(lead, 15)
                | tally(threats.worst_delay, 20) << 15
                | tally((threats.delaying - sealing).len() as u8, 12) << 35;
            SquareSet::from(self.square(route.pawn)).0 | u128::from(counts) << Square::COUNT
        };
        let planes = [
            self.slots(self.fences),
            self.slots(self.closing),
            route(0),
            route(1),
            danger(0),
            danger(1),
        ];
        std::array::from_fn(
            |word| if word % 2 == 0 { planes[word / 2] } else { planes[word / 2] >> 64 } as u64,
        )
    }

    pub(super) fn square(&self, square: Square) -> Square {
        if self.flipped { Square::at(square.file(), 8 - square.row()) } else { square }
    }

    fn squares(&self, squares: SquareSet) -> u128 {
        if !self.flipped {
            return squares.0;
        }
        (0..9).fold(0, |flipped, row| flipped | (squares.0 >> (9 * row) & 0x1FF) << (72 - 9 * row))
    }

    fn slots(&self, fences: FenceSet) -> u128 {
        let flip = |posts: u64| if self.flipped { posts.swap_bytes() } else { posts };
        FenceSet { horizontal: flip(fences.horizontal), vertical: flip(fences.vertical) }.bits()
    }
}
