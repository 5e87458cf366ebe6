//! One playout for three or four players, by max^n: each mover seeks their own best payoff.
//!
//! A node keeps only its mover's values, as the mean of the playouts through it. What a player who
//! cannot win will do is anyone's guess, so nothing is proven but a win on the spot.

use arrayvec::ArrayVec;

use super::graph::{Graph, Place, Step};
use super::table::Node;
use crate::ai::key::key;
use crate::ai::value::{Chances, Value};
use crate::rules::{MAX_PLAYERS, Move, Player, Position};

/// The share of a payoff that is for nearing the goal. Nobody wants the lead, so all would pace.
const PROGRESS_SHARE: f32 = 0.15;
/// From this far or further, a pawn has made no progress.
const FAR: u8 = 24;
/// The end of the game costs its losers so many steps, and one more for each move by which it comes
/// before `SOON` moves are made, so that even a lost player puts it off.
const LOSING_STEPS: u8 = 3;
const SOON: usize = 8;
const DEEPEST: usize = 128;
/// A careless rival just walks in so many of every so many playouts.
const WALKS: u64 = 2;
const WALKS_IN: u64 = 5;

/// What the position at the end of a playout is worth to each player.
pub(super) struct Payoffs {
    pub(super) chances: Chances,
    distances: [u8; MAX_PLAYERS],
}

impl Payoffs {
    /// A game that ends here, with a winner or by repetition.
    fn at_end(position: &Position, winner: Option<Player>, depth: usize) -> Self {
        let cost = LOSING_STEPS + winner.map_or(0, |_| SOON.saturating_sub(depth) as u8);
        let mut payoffs = Self { chances: Chances::default(), distances: [0; MAX_PLAYERS] };
        for player in position.players() {
            if Some(player) == winner {
                payoffs.chances[player.index()] = 1.0;
            } else if let Some(distance) = position.distance(player) {
                payoffs.distances[player.index()] = distance + cost;
            }
        }
        payoffs
    }

    pub(super) fn value(&self, player: Player) -> Value {
        let progress = 1.0 - f32::from(self.distances[player.index()].min(FAR)) / f32::from(FAR);
        let chance = self.chances[player.index()];
        Value(2.0 * (chance + PROGRESS_SHARE * (progress - chance)) - 1.0)
    }
}

impl Graph {
    /// The network's payoffs. Its policy is left in `self.policy`.
    pub(super) fn estimate_multiplayer(&mut self, position: &Position) -> Payoffs {
        let (chances, distances) = self.evaluator.estimate_multiplayer(position, &mut self.policy);
        Payoffs { chances, distances }
    }

    /// Looks at one new position below `mv`, and returns its payoffs.
    pub(super) fn playout_multiplayer(&mut self, root: &Position, mv: Move) -> Payoffs {
        let (game_length, mut movers) = (self.seen.len(), ArrayVec::new());
        let payoffs = self.descend_multiplayer(*root, mv, &mut movers);
        while let Some((step, mover)) = self.path.pop().zip(movers.pop()) {
            self.average_in(step, payoffs.value(mover));
        }
        self.seen.truncate(game_length);
        payoffs
    }

    fn descend_multiplayer(
        &mut self,
        mut position: Position,
        mut mv: Move,
        movers: &mut ArrayVec<Player, DEEPEST>,
    ) -> Payoffs {
        let searcher = position.turn();
        loop {
            position.play_unchecked(mv);
            let (key, mover) = (key(&position), position.turn());
            if position.winner().is_some() || self.seen.contains(&key) {
                return Payoffs::at_end(&position, position.winner(), movers.len());
            }
            if position.pawn_moves().meets(position.goal(mover)) {
                return Payoffs::at_end(&position, Some(mover), movers.len());
            }
            self.seen.push(key);

            let Some(slot) = self.table.find(key).filter(|_| !movers.is_full()) else {
                return self.expand_multiplayer(&position, key);
            };
            let node = Place { slot, key };
            // Best play leaves a block to the last rival who can make it. Real rivals often walk on
            // instead, so a level does not count on them.
            let is_careless = self.plays_as_a_level && mover != searcher;
            let walk = is_careless.then(|| self.careless_step(&position, node)).flatten();
            let step = walk.unwrap_or_else(|| self.select(&position, node));
            if !self.table.holds(step.page.slot, step.page.key) {
                // Making a later page took this one's place, so its move is not to be trusted.
                return self.estimate_multiplayer(&position);
            }
            mv = self.table.node(step.page.slot).moves[step.edge];
            self.path.push(step);
            movers.push(mover);
        }
    }

    /// Now and then, the likeliest step towards the goal, whatever else the position calls for.
    fn careless_step(&self, position: &Position, node: Place) -> Option<Step> {
        let Node { visits, moves, .. } = self.table.node(node.slot);
        if node.key.wrapping_add(*visits as u64) % WALKS_IN >= WALKS {
            return None;
        }
        let mover = position.turn();
        let distance = position.distance(mover);
        let is_onward = |&mv: &Move| {
            matches!(mv, Move::Pawn(_)) && position.after(mv).distance(mover) < distance
        };
        Some(Step { node, page: node, edge: moves.iter().position(is_onward)? })
    }

    fn expand_multiplayer(&mut self, position: &Position, key: u64) -> Payoffs {
        let payoffs = self.estimate_multiplayer(position);
        if self.table.find(key).is_none() {
            let mut node = Node::blank();
            self.fill_page(&mut node, 0);
            node.total = payoffs.value(position.turn()).0.into();
            self.table.insert(key, &node);
        }
        payoffs
    }

    fn average_in(&mut self, Step { node, page, edge }: Step, value: Value) {
        if self.table.holds(node.slot, node.key) && self.table.holds(page.slot, page.key) {
            let page = self.table.touch(page.slot);
            page.edge_visits[edge] += 1;
            page.values[edge].0 += (value.0 - page.values[edge].0) / page.edge_visits[edge] as f32;

            let node = self.table.touch(node.slot);
            node.total += f64::from(value.0);
            node.visits += 1;
        }
    }
}
