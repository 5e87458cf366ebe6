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
//! | 2 a seat | The fences that would add a step to its route, and those that would add two |
//! | 1 | The free slots that would seal a pawn in |
//! | 1 | For each seat, the fences that stand on the 4×4 posts round its pawn |
//! | 1 | For each rival, [`OFFSET`], [`PARITY`], [`SHARED`] and [`IN_THE_WAY`]; then for each seat, [`LONG_FENCES`] |

use super::threats::{Survey, Threats};
use super::view::View;
use crate::ai::route::Route;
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

/// Where a rival's pawn stands from the mover's, on 5×5 squares whose edges reach on for ever.
const OFFSET: Field = Field::first(25);
/// Whether they are an odd number of steps apart, which decides who can jump when they meet.
const PARITY: Field = OFFSET.then(1);
/// The squares that their routes share.
const SHARED: Field = PARITY.then(8);
/// Whether the rival stands on the mover's route, and the mover on the rival's.
const IN_THE_WAY: Field = SHARED.then(2);
const MEETING_BITS: usize = IN_THE_WAY.start + IN_THE_WAY.len;
/// How many fences would add two steps or more.
const LONG_FENCES: Field = Field::first(5);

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
        squares.bits() << self.start
    }

    #[inline(always)]
    fn bits(self, bits: u32) -> u128 {
        u128::from(bits) << self.start
    }

    /// A count is written as so many ones, so that a change by one touches one input.
    #[inline(always)]
    fn count(self, count: impl Into<usize>) -> u128 {
        u128::from((1_u64 << count.into().min(self.len)) - 1) << self.start
    }
}

/// The 64-bit words that hold the inputs of a network for so many seats.
pub(crate) const fn input_words(seats: usize) -> usize {
    2 * (5 + 4 * seats)
}

/// Room for any network's inputs.
pub(crate) type Inputs = [u64; input_words(MAX_PLAYERS)];

/// What is known of one seat.
#[derive(Clone, Copy)]
pub(super) struct Seat<'a> {
    pub(super) player: Option<Player>,
    pub(super) route: &'a Route,
    pub(super) threats: &'a Threats,
    pub(super) rack: u8,
}

/// What is known of a position before the network runs. Three players leave one of four seats empty.
pub(crate) struct Features<'a, const SEATS: usize> {
    pub(super) view: View,
    pub(super) seats: [Seat<'a>; SEATS],
    pub(super) fences: FenceSet,
    pub(super) closing: FenceSet,
    sealing: FenceSet,
    pub(super) pawn_moves: SquareSet,
    pub(super) fence_moves: FenceSet,
}

impl<'a, const SEATS: usize> Features<'a, SEATS> {
    #[inline(always)]
    pub(crate) fn new(position: &Position, survey_of: impl Fn(Player) -> &'a Survey) -> Self {
        let seats: [Seat; SEATS] = std::array::from_fn(|index| {
            let player = Player::from_index((position.turn().index() + index) % SEATS)
                .filter(|&player| position.pawn(player).is_some());
            let Survey { route, threats } = player.map_or(&Survey::NONE, &survey_of);
            Seat { player, route, threats, rack: player.map_or(0, |p| position.fences_left(p)) }
        });
        let sealing = seats.iter().fold(FenceSet::EMPTY, |all, seat| all | seat.threats.sealing);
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

    /// Writes the inputs, and returns the words that hold them.
    #[inline(always)]
    pub(crate) fn inputs<'w>(&self, words: &'w mut Inputs) -> &'w [u64] {
        let mut write = |plane: usize, bits: u128| {
            (words[2 * plane], words[2 * plane + 1]) = (bits as u64, (bits >> 64) as u64);
        };
        let legal = |fences: FenceSet| self.view.fences(fences - self.sealing).bits();
        let (fences, mut surroundings, mut long_fences) =
            (self.view.fences(self.fences), [0; 16], 0);
        write(0, fences.bits());
        write(1, self.view.fences(self.closing).bits());
        for (index, seat) in self.seats.iter().enumerate() {
            write(2 + index, self.route_plane(seat));
            write(2 + SEATS + index, seat.player.map_or(0, |_| self.threat_plane(seat)));
            write(2 + 2 * SEATS + 2 * index, legal(seat.threats.delaying));
            write(3 + 2 * SEATS + 2 * index, legal(seat.threats.long));
            let beside =
                seat.player.map_or(0, |_| fences.beside(self.view.square(seat.route.pawn)));
            surroundings.as_chunks_mut().0[index] = beside.to_le_bytes();
            let long = LONG_FENCES.count((seat.threats.long - self.sealing).len());
            long_fences |= (long as u32) << (index * LONG_FENCES.len);
        }
        let mut meetings = u128::from(long_fences);
        for rival in self.seats[1..].iter().rev() {
            let meeting = if rival.player.is_some() { self.meeting(rival) } else { 0 };
            meetings = meetings << MEETING_BITS | meeting;
        }
        write(2 + 4 * SEATS, self.view.fences(self.sealing).bits());
        write(3 + 4 * SEATS, u128::from_le_bytes(surroundings));
        write(4 + 4 * SEATS, meetings);
        &words[..input_words(SEATS)]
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

    fn meeting(&self, rival: &Seat) -> u128 {
        let (own, other) = (self.seats[0].route, rival.route);
        let (from, to) = (self.view.square(own.pawn), self.view.square(other.pawn));
        let offset = |from: u8, to: u8| (to + 2).saturating_sub(from).min(4);
        let in_the_way = u32::from(own.corridor.contains(other.pawn))
            | u32::from(other.corridor.contains(own.pawn)) << 1;
        OFFSET.bits(1 << (5 * offset(from.row(), to.row()) + offset(from.file(), to.file())))
            | PARITY.bits(u32::from(from.row() + from.file() + to.row() + to.file()) % 2)
            | SHARED.count((own.corridor & other.corridor).len())
            | IN_THE_WAY.bits(in_the_way)
    }
}
