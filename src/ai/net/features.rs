//! A position's features, and the network's inputs that are made of them.
//!
//! The inputs are bits, in planes of 128. Seats count from the mover's, in the order of play.
//!
//! | Planes | Hold |
//! | --- | --- |
//! | 1 | The fences that stand |
//! | 1 | The free slots that would close a loop |
//! | 1 a seat | [`CORRIDOR`], [`RACK`], [`DISTANCE`] |
//! | 1 a seat | [`PAWN`], [`LEAD`], [`WORST_DELAY`], [`DELAYING_FENCES`] |

use std::array::from_fn;

use super::view::View;
use crate::ai::route::{Route, Threats};
use crate::rules::{FenceSet, MAX_PLAYERS, Player, Position, Square, SquareSet};

/// The squares of all the shortest routes.
const CORRIDOR: Field = Field::first(Square::COUNT);
const RACK: Field = CORRIDOR.then(10);
const DISTANCE: Field = RACK.then(37);

const PAWN: Field = Field::first(Square::COUNT);
/// The steps by which the nearest rival is further from home.
const LEAD: Field = PAWN.then(15);
/// The most steps that one fence can add.
const WORST_DELAY: Field = LEAD.then(20);
/// How many fences would add a step or more.
const DELAYING_FENCES: Field = WORST_DELAY.then(12);

/// Most of three or four players are behind, so their [`LEAD`] counts from this far back.
const MULTIPLAYER_LEAD_ORIGIN: u8 = 8;

/// A run of bits in a plane.
#[derive(Clone, Copy)]
struct Field {
    start: usize,
    len: usize,
}

impl Field {
    const fn first(len: usize) -> Self {
        Self { start: 0, len }
    }

    const fn then(self, len: usize) -> Self {
        assert!(self.start + self.len + len <= 128);
        Self { start: self.start + self.len, len }
    }

    #[inline(always)]
    fn squares(self, squares: SquareSet) -> u128 {
        squares.0 << self.start
    }

    /// A count is written as so many ones, so that a change by one touches one input.
    #[inline(always)]
    fn count(self, count: impl Into<usize>) -> u128 {
        u128::from((1_u64 << count.into().min(self.len)) - 1) << self.start
    }
}

/// The 64-bit words that hold the inputs of a network for so many seats.
pub(crate) const fn input_words(seats: usize) -> usize {
    2 * (2 + 2 * seats)
}

/// Room for any network's inputs.
pub(crate) type Inputs = [u64; input_words(MAX_PLAYERS)];

/// What is known of one seat. An empty seat has the default.
#[derive(Default)]
pub(super) struct Seat {
    pub(super) player: Option<Player>,
    pub(super) route: Route,
    pub(super) threats: Threats,
    pub(super) rack: u8,
}

/// What is known of a position before the network runs. Three players sit at a table for four.
pub(crate) struct Features<const SEATS: usize> {
    pub(super) view: View,
    pub(super) seats: [Seat; SEATS],
    pub(super) fences: FenceSet,
    pub(super) closing: FenceSet,
    sealing: FenceSet,
    pub(super) pawn_moves: SquareSet,
    pub(super) fence_moves: FenceSet,
}

impl<const SEATS: usize> Features<SEATS> {
    pub(crate) fn new(position: &Position) -> Self {
        Self::with_seats(position, Self::seats(position))
    }

    /// The seats with their routes, which is the cheap half of the work.
    pub(super) fn seats(position: &Position) -> [Seat; SEATS] {
        from_fn(|seat| {
            let player = Player::from_index((position.turn().index() + seat) % SEATS);
            match player.filter(|&player| position.pawn(player).is_some()) {
                Some(player) => Seat {
                    player: Some(player),
                    route: Route::of(position, player),
                    threats: Threats::default(),
                    rack: position.fences_left(player),
                },
                None => Seat::default(),
            }
        })
    }

    pub(super) fn with_seats(position: &Position, mut seats: [Seat; SEATS]) -> Self {
        let mut sealing = FenceSet::EMPTY;
        for seat in &mut seats {
            if let Some(player) = seat.player {
                seat.threats = seat.route.threats(position, player);
                sealing |= seat.threats.sealing;
            }
        }
        let board = position.board();
        Self {
            view: View::of_mover(position),
            seats,
            fences: board.fences(),
            closing: board.closing_slots() & board.free_slots(),
            sealing,
            pawn_moves: position.pawn_moves(),
            fence_moves: position.fitting_fences() - sealing,
        }
    }

    /// The inputs, in the first [`input_words`] words.
    pub(crate) fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        let mut write = |plane: usize, bits: u128| {
            (inputs[2 * plane], inputs[2 * plane + 1]) = (bits as u64, (bits >> 64) as u64);
        };
        write(0, self.view.fences(self.fences).bits());
        write(1, self.view.fences(self.closing).bits());
        for (index, seat) in self.seats.iter().enumerate().filter(|(_, s)| s.player.is_some()) {
            write(2 + index, self.route_plane(seat));
            write(2 + SEATS + index, self.threat_plane(seat));
        }
        inputs
    }

    fn route_plane(&self, seat: &Seat) -> u128 {
        CORRIDOR.squares(self.view.squares(seat.route.corridor))
            | RACK.count(seat.rack)
            | DISTANCE.count(seat.route.distance)
    }

    fn threat_plane(&self, seat: &Seat) -> u128 {
        let rivals = self.seats.iter().filter(|s| s.player.is_some() && s.player != seat.player);
        let nearest = rivals.map(|rival| rival.route.distance).min().unwrap_or_default();
        let origin = if SEATS == 2 { 0 } else { MULTIPLAYER_LEAD_ORIGIN };
        PAWN.squares(self.view.square(seat.route.pawn).into())
            | LEAD.count((origin + nearest).saturating_sub(seat.route.distance))
            | WORST_DELAY.count(seat.threats.worst_delay)
            | DELAYING_FENCES.count((seat.threats.delaying - self.sealing).len())
    }
}
