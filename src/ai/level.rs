//! The eight levels. The lower ones look less far and think of fewer moves, as people do.

use fastrand::Rng;

use super::style::{Attention, Style, moves_that_step_out};
use super::{NetworkKind, Request};
use crate::rules::MoveList;

/// A strength of play, from 1 (for a young child) to 8 (the strongest).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Clone, Copy)]
struct Skill {
    /// Which moves it thinks of. Without one it thinks of them all.
    attention: Option<Attention>,
    /// Nodes a move for alpha-beta.
    plain_nodes: u64,
    /// Nodes a move with each [`NetworkKind`], if the level uses networks.
    network_nodes: Option<[u64; 3]>,
    /// How much worse than its best a move may look to alpha-beta and still be played, in
    /// hundredths of a step.
    noise: i32,
}

const fn notices(style: Style, share: f32) -> Option<Attention> {
    Some(Attention { style, share })
}

#[rustfmt::skip]
const SKILLS: [Skill; 8] = [
    Skill { attention: notices(Style::Playful,  0.0),  plain_nodes: 0,         network_nodes: None,                              noise: 0 },
    Skill { attention: notices(Style::Runner,   0.9),  plain_nodes: 0,         network_nodes: None,                              noise: 150 },
    Skill { attention: notices(Style::Blocker,  0.6),  plain_nodes: 150,       network_nodes: None,                              noise: 60 },
    Skill { attention: notices(Style::AllRound, 0.75), plain_nodes: 2_500,     network_nodes: Some([19, 1, 2]),                  noise: 20 },
    Skill { attention: notices(Style::Builder,  0.3),  plain_nodes: 12_000,    network_nodes: Some([28, 2, 20]),                 noise: 15 },
    Skill { attention: notices(Style::AllRound, 0.96), plain_nodes: 60_000,    network_nodes: Some([133, 9, 200]),               noise: 10 },
    Skill { attention: None,                           plain_nodes: 300_000,   network_nodes: Some([7_000, 700, 3_000]),         noise: 5 },
    Skill { attention: None,                           plain_nodes: u64::MAX,  network_nodes: Some([u64::MAX; 3]),               noise: 3 },
];

/// Even with one node the networks for two are too strong for level 4, so there it notices less.
const REGULAR_FOR_TWO: Attention = Attention { style: Style::AllRound, share: 0.55 };

impl Level {
    /// The strongest level.
    pub const TOP: Self = Self(8);
    /// The top level's only limit. On a slow device, the others too stop here whatever their nodes.
    pub(super) const MOST_MILLIS: f64 = 2500.0;

    /// The level with a number from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// Its number, from 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    fn skill(self) -> Skill {
        SKILLS[usize::from(self.0 - 1)]
    }

    pub(super) fn uses_network(self) -> bool {
        self.skill().network_nodes.is_some()
    }

    pub(super) fn thinks_of_every_move(self) -> bool {
        self.skill().attention.is_none()
    }

    /// Its nodes a move with a kind of network, or with none. The top level has no limit of nodes.
    pub fn nodes(self, network: Option<NetworkKind>) -> u64 {
        let Skill { network_nodes, plain_nodes, .. } = self.skill();
        network_nodes.zip(network).map_or(plain_nodes, |(nodes, kind)| nodes[kind as usize])
    }

    pub(super) fn noise(self) -> i32 {
        self.skill().noise
    }

    /// The moves that this level thinks of.
    pub(super) fn noticed_moves(self, request: &Request, rng: &mut Rng) -> MoveList {
        let position = request.position();
        // Among three or four, a pawn that keeps fencing from its first square looks broken.
        let has_had_a_turn = position.player_count() > 2 && request.ply >= position.player_count();
        let has_network_for_two =
            position.player_count() == 2 && NetworkKind::of(position).is_some();
        match self.skill().attention {
            _ if position.winner().is_some() => MoveList::new(),
            _ if self.0 == 4 && has_network_for_two => REGULAR_FOR_TWO.moves(position, rng),
            Some(attention) => attention.moves(position, rng),
            None if request.level.is_some() && has_had_a_turn => moves_that_step_out(position),
            None => position.legal_moves(),
        }
    }
}
