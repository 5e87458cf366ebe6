//! Playouts for three or four players, by max^n: each mover seeks their own best payoff.
//!
//! A node keeps only its mover's values, as the mean of the playouts through it. What a player who
//! cannot win will do is anyone's guess, so nothing is proven but a win on the spot.

use std::ops::ControlFlow::{Break, Continue};

use super::choice::{Batch, Choice, Edge};
use super::explorer::{DEEPEST, Explorer};
use super::table::{Place, Shard, Table};
use super::tuning::Tuning;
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
/// A careless rival just walks in so many of every so many playouts.
const WALKS: u64 = 2;
const WALKS_IN: u64 = 5;

/// What some playouts are worth to each player, added up.
#[derive(Clone, Copy, Default)]
pub(super) struct Payoffs {
    pub(super) chances: Chances,
    /// How near the goal, from 0 to 1 for each playout.
    progress: [f32; MAX_PLAYERS],
    pub(super) playouts: u32,
}

impl Payoffs {
    fn new(chances: Chances, distances: [u8; MAX_PLAYERS]) -> Self {
        let progress = distances.map(|steps| 1.0 - f32::from(steps.min(FAR)) / f32::from(FAR));
        Self { chances, progress, playouts: 1 }
    }

    /// A game that ends here, with a winner or by repetition.
    fn at_end(position: &Position, winner: Option<Player>, depth: usize) -> Self {
        let cost = LOSING_STEPS + winner.map_or(0, |_| SOON.saturating_sub(depth) as u8);
        let (mut chances, mut distances) = (Chances::default(), [0; MAX_PLAYERS]);
        for player in position.players() {
            if Some(player) == winner {
                chances[player.index()] = 1.0;
            } else if let Some(distance) = position.distance(player) {
                distances[player.index()] = distance + cost;
            }
        }
        Self::new(chances, distances)
    }

    fn add(&mut self, more: &Self) {
        for player in 0..MAX_PLAYERS {
            self.chances[player] += more.chances[player];
            self.progress[player] += more.progress[player];
        }
        self.playouts += more.playouts;
    }

    /// The mean.
    pub(super) fn value(&self, player: Player) -> Value {
        let (chance, progress) = (self.chances[player.index()], self.progress[player.index()]);
        Value(2.0 * (chance + PROGRESS_SHARE * (progress - chance)) / self.playouts as f32 - 1.0)
    }

    /// Takes these playouts' own mean into that of all a move's visits, which count them already.
    pub(super) fn blend(&self, earlier: f32, own: f32, visits: i32) -> f32 {
        earlier + (own - earlier) * self.playouts as f32 / visits as f32
    }
}

impl Explorer {
    /// The network's payoffs.
    pub(super) fn estimate_multiplayer(&mut self, position: &Position, key: u64) -> Payoffs {
        let (chances, distances) = self.evaluator.estimate_multiplayer(position, key);
        Payoffs::new(chances, distances)
    }

    /// Makes at least one of a batch's playouts, for the player who is to move at the root.
    pub(super) fn playouts_multiplayer(
        &mut self,
        table: &Table,
        before: &Position,
        batch: &Batch,
        searcher: Player,
    ) -> Payoffs {
        let mut position = *before;
        position.play_unchecked(batch.mv);
        let (key, mover) = (key(&position), position.turn());
        if position.winner().is_some() || self.seen.contains(&key) {
            return Payoffs::at_end(&position, position.winner(), batch.depth);
        }
        if position.pawn_moves().meets(position.goal(mover)) {
            return Payoffs::at_end(&position, Some(mover), batch.depth);
        }
        let evaluate = |explorer: &mut Self| {
            let payoffs = explorer.estimate_multiplayer(&position, key);
            (payoffs.value(mover), payoffs)
        };
        let (mut shard, node) = match self.enter(table, &position, key, batch, evaluate) {
            Continue(entered) => entered,
            Break(payoffs) => return payoffs,
        };

        let mut choice = Choice::new(shard.node(node.slot), node, &Tuning::FOR_MORE);
        // Best play leaves a block to the last rival who can make it. Real rivals often walk on
        // instead, so a level does not count on them.
        let is_careless = self.plays_as_a_level && mover != searcher;
        let mut walks = if is_careless { walks_among(batch.playouts, &shard, node) } else { 0 };
        let mut total = Payoffs::default();
        self.seen.push(key);
        while total.playouts < batch.playouts && batch.depth < DEEPEST {
            let walk = (walks > 0).then(|| onward_step(&position, &shard, node)).flatten();
            let Some(edge) = walk.or_else(|| choice.next(&mut shard, self, &position)) else {
                break;
            };
            let left = if walk.is_some() { walks } else { batch.playouts - total.playouts };
            let share = edge.batch(&shard, left, batch.depth + 1);
            let reserved = choice.reserve(table, &mut shard, edge, &share);
            drop(shard);
            let payoffs = self.playouts_multiplayer(table, &position, &share, searcher);
            walks = if walk.is_some() { walks - payoffs.playouts } else { 0 };
            total.add(&payoffs);

            shard = table.lock(key);
            if !edge.is_kept(&shard) {
                break;
            }
            let more_visits = payoffs.playouts as i32 - reserved;
            let visits = (edge.visits(&shard) + more_visits).max(payoffs.playouts as i32);
            let mean = payoffs.blend(edge.value(&shard).0, payoffs.value(mover).0, visits);
            edge.update(&mut shard, Value(mean), more_visits);
        }
        drop(shard);
        self.seen.pop();
        if total.playouts > 0 { total } else { self.estimate_multiplayer(&position, key) }
    }
}

/// In how many of its next playouts a careless mover just walks.
fn walks_among(playouts: u32, shard: &Shard, node: Place) -> u32 {
    let walks_before = |turn: u64| turn / WALKS_IN * WALKS + (turn % WALKS_IN).min(WALKS);
    let first = node.key % WALKS_IN + shard.node(node.slot).visits as u64;
    (walks_before(first + u64::from(playouts)) - walks_before(first)) as u32
}

/// The likeliest step towards the goal, whatever else the position calls for.
fn onward_step(position: &Position, shard: &Shard, node: Place) -> Option<Edge> {
    let mover = position.turn();
    let distance = position.distance(mover);
    let is_onward =
        |mv| matches!(mv, Move::Pawn(_)) && position.after(mv).distance(mover) < distance;
    let index = shard.node(node.slot).moves.map(Move::from_code).into_iter().position(is_onward)?;
    Some(Edge { node, page: node, index })
}
