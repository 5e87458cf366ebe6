//! The eight levels. The lower ones look less far and overlook fences, as people do.

use fastrand::Rng;

use super::route::Route;
use crate::rules::{FenceSet, Move, MoveList, Position};

/// A strength of play, from 1 (for a young child) to 8 (full strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

struct Skill {
    /// Nodes a move without the network, and with it where the level uses it.
    plain_nodes: u64,
    network_nodes: Option<u64>,
    /// The chance to notice each fence that it could place.
    attention: f32,
    /// How much worse than its best a move may look and still be played, in hundredths of a step.
    whim: i32,
}

#[rustfmt::skip]
const SKILLS: [Skill; 8] = [
    Skill { plain_nodes: 0,         network_nodes: None,          attention: 0.0,  whim: 0 },
    Skill { plain_nodes: 60,        network_nodes: None,          attention: 0.35, whim: 50 },
    Skill { plain_nodes: 500,       network_nodes: None,          attention: 0.6,  whim: 30 },
    Skill { plain_nodes: 2_500,     network_nodes: Some(50),      attention: 0.75, whim: 20 },
    Skill { plain_nodes: 12_000,    network_nodes: Some(450),     attention: 0.87, whim: 15 },
    Skill { plain_nodes: 60_000,    network_nodes: Some(4_000),   attention: 0.94, whim: 10 },
    Skill { plain_nodes: 300_000,   network_nodes: Some(35_000),  attention: 1.0,  whim: 5 },
    Skill { plain_nodes: 1_500_000, network_nodes: Some(250_000), attention: 1.0,  whim: 3 },
];

/// How often level 1 places a fence instead of walking.
const CHILD_FENCES: f32 = 0.08;

impl Level {
    /// Full strength.
    pub const TOP: Self = Self(8);
    /// On a slow device, a level stops here whatever its nodes.
    pub(super) const MOST_MILLIS: f64 = 2500.0;

    /// The level with a number from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }

    pub(super) fn uses_network(self) -> bool {
        self.skill().network_nodes.is_some()
    }

    pub(super) fn nodes(self, with_network: bool) -> u64 {
        self.skill().network_nodes.filter(|_| with_network).unwrap_or(self.skill().plain_nodes)
    }

    pub(super) fn whim(self) -> i32 {
        self.skill().whim
    }

    /// The moves that this level thinks of. One that overlooks fences never dawdles either.
    pub(super) fn noticed_moves(self, position: &Position, rng: &mut Rng) -> MoveList {
        let mut moves = position.legal_moves();
        let attention = self.skill().attention;
        if attention >= 1.0 {
            return moves;
        }
        let distance = |mv: Move| position.after(mv).distance(position.turn());
        let nearest = position.pawn_moves().map(Move::Pawn).map(distance).min();
        moves.retain(|&mut mv| match mv {
            Move::Pawn(_) => Some(distance(mv)) == nearest,
            Move::Fence(_) => nearest.is_none() || rng.f32() < attention,
            Move::Pass | Move::Out => true,
        });
        if self.0 == 1 {
            let fence = harmless_fence(position, rng).filter(|_| nearest > Some(Some(0)));
            return fence.or_else(|| rng.choice(moves)).into_iter().collect();
        }
        moves
    }
}

/// Now and then, a fence that is in nobody's way.
fn harmless_fence(position: &Position, rng: &mut Rng) -> Option<Move> {
    let maze = position.board().maze();
    let in_the_way = position.pawns().fold(FenceSet::EMPTY, |fences, (player, _)| {
        fences | maze.fences_across(Route::of(position, player).corridor)
    });
    let harmless: MoveList = (position.fence_moves() - in_the_way).map(Move::Fence).collect();
    rng.choice(harmless).filter(|_| rng.f32() < CHILD_FENCES)
}
