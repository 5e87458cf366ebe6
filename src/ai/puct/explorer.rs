//! One thread's playouts for two players: down the graph to new positions, and their values back up.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Arc, MutexGuard};

use super::choice::{Batch, Choice};
use super::table::{Place, Shard, Table, page_key};
use super::tuning::Tuning;
use crate::ai::key::key;
use crate::ai::net::{Evaluator, Network, Policy};
use crate::ai::value::Value;
use crate::rules::{Move, Position};

/// A level would rather play on a little behind than draw by stepping to and fro, so to it a
/// repetition is this much worse than an even game.
const CONTEMPT: f32 = 0.2;

/// Playouts recurse, so they go no deeper than any stack allows.
pub(super) const DEEPEST: usize = 128;

/// What a thread of the search keeps to itself.
pub(super) struct Explorer {
    pub(super) evaluator: Evaluator,
    policy: Policy,
    /// The keys of the game's positions and then of the playout's, to notice repetition.
    pub(super) seen: Vec<u64>,
    /// A level plays against people, where analysis and self-play assume best play.
    pub(super) plays_as_a_level: bool,
}

impl Explorer {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self {
            evaluator: Evaluator::new(network),
            policy: Policy::default(),
            seen: Vec::new(),
            plays_as_a_level: false,
        }
    }

    /// The network's own opinion of a position and its moves.
    pub(super) fn estimate(&mut self, position: &Position) -> (Value, &Policy) {
        let key = key(position);
        let value = match position.player_count() {
            2 => self.evaluator.estimate(position, key),
            _ => self.estimate_multiplayer(position, key).value(position.turn()),
        };
        self.evaluator.policy(position, key, &mut self.policy);
        (value, &self.policy)
    }

    /// How unlikely the network finds a move, in bits.
    pub(super) fn surprise(&mut self, position: &Position, played: Move) -> f32 {
        let (_, policy) = self.estimate(position);
        policy.ranked(1.0).find(|&(mv, _)| mv == played).map_or(0.0, |(_, prior)| -prior.log2())
    }

    /// Makes at least one of a batch's playouts. Returns what its move is now thought to be worth,
    /// and how many were made. Positions in `seen` before `first_repeatable` cannot come again.
    pub(super) fn playouts(
        &mut self,
        table: &Table,
        before: &Position,
        batch: &Batch,
        mut first_repeatable: usize,
    ) -> (Value, u32) {
        let mut position = *before;
        position.play_unchecked(batch.mv);
        if position.winner().is_some() {
            return (Value::win_in(1), 1);
        }
        let key = key(&position);
        if matches!(batch.mv, Move::Fence(_)) {
            first_repeatable = self.seen.len();
        } else if self.seen[first_repeatable..].contains(&key) {
            let contempt = if self.plays_as_a_level { CONTEMPT } else { 0.0 };
            return (Value(if batch.depth.is_multiple_of(2) { -contempt } else { contempt }), 1);
        }
        let evaluate = |explorer: &mut Self| {
            let value = explorer.evaluator.evaluate(&position, key);
            (value, (value.backed_up(), 1))
        };
        let (mut shard, node) = match self.enter(table, &position, key, batch, evaluate) {
            Continue(entered) => entered,
            Break(result) => return result,
        };

        let (mut value, mut made) = (shard.touch(node.slot).value(), 0);
        let mut choice = Choice::new(shard.node(node.slot), node, &Tuning::FOR_TWO);
        self.seen.push(key);
        while made < batch.playouts && !value.is_proven() && batch.depth < DEEPEST {
            let Some(edge) = choice.next(&mut shard, self, &position) else { break };
            if edge.value(&shard).is_loss() {
                // The best move loses, so they all do.
                value = edge.value(&shard);
                shard.touch(node.slot).prove(value);
                break;
            }
            let share = edge.batch(&shard, batch.playouts - made, batch.depth + 1);
            let reserved = choice.reserve(table, &mut shard, edge, &share);
            drop(shard);
            let (found, count) = self.playouts(table, &position, &share, first_repeatable);
            made += count;

            shard = table.lock(key);
            if !edge.is_kept(&shard) {
                break;
            }
            // Another thread's proof stands.
            let found = Some(edge.value(&shard)).filter(|held| held.is_proven()).unwrap_or(found);
            edge.update(&mut shard, found, count as i32 - reserved);
            if found.is_win() {
                shard.touch(node.slot).prove(found);
            }
            value = shard.node(node.slot).value();
        }
        self.seen.pop();
        (value.backed_up(), made.max(1))
    }

    /// Finds a position's node, or makes it. A playout that is the first to see the position ends
    /// there instead, with the result that `evaluate` gives beside the position's value.
    #[inline(always)]
    pub(super) fn enter<'a, T>(
        &mut self,
        table: &'a Table,
        position: &Position,
        key: u64,
        batch: &Batch,
        evaluate: impl FnOnce(&mut Self) -> (Value, T),
    ) -> ControlFlow<T, (MutexGuard<'a, Shard>, Place)> {
        let shard = table.lock(key);
        if let Some(slot) = shard.find(key) {
            return Continue((shard, Place { slot, key }));
        }
        drop(shard);
        let is_new = batch.is_first && !self.evaluator.remembers(key);
        let (value, result) = evaluate(self);
        if is_new && !value.is_proven() {
            return Break(result);
        }
        Continue(self.expand(table, position, key, value))
    }

    /// Puts a position into the table, unless another thread just has.
    fn expand<'a>(
        &mut self,
        table: &'a Table,
        position: &Position,
        key: u64,
        value: Value,
    ) -> (MutexGuard<'a, Shard>, Place) {
        if !value.is_proven() {
            self.evaluator.policy(position, key, &mut self.policy);
        }
        let mut shard = table.lock(key);
        let slot = shard.find(key).unwrap_or_else(|| {
            if value.is_proven() {
                let slot = shard.insert(key);
                shard.touch(slot).prove(value);
                return slot;
            }
            let slot = shard.insert_page(key, 0, &self.policy, Tuning::of(position).temperature);
            shard.touch(slot).set_estimate(value);
            slot
        });
        (shard, Place { slot, key })
    }

    /// The slot of a page after the first, which is made if there is none.
    #[inline]
    pub(super) fn later_page(
        &mut self,
        shard: &mut Shard,
        position: &Position,
        key: u64,
        number: usize,
    ) -> usize {
        shard.find(page_key(key, number)).unwrap_or_else(|| {
            self.evaluator.policy(position, key, &mut self.policy);
            shard.insert_page(key, number, &self.policy, Tuning::of(position).temperature)
        })
    }
}
