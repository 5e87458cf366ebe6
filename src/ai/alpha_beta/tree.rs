//! The recursive half of alpha-beta.
//!
//! Scores are the root player's, for whom a move is sought. With three or four players the
//! others play as a team, but only one of them may fence in each round, and only while the root player
//! leads. Assuming worse makes every plan look hopeless, and costs the depth that races need.

use super::evaluate::{Distances, distances, evaluate, lead};
use super::picker::{Breadth, History, Picker, reward};
use super::table::{Bound, Entry, Table};
use crate::ai::key::key;
use crate::ai::walk::proven_by_a_walk_with_distances;
use crate::rules::{Move, Player, Position};

/// A win on the spot. One that takes longer scores a point less for each move.
pub(super) const WIN: i32 = 30_000;
pub(super) const DECIDED: i32 = WIN - 1_000;

/// The slice of work is used up. The table keeps what was finished.
pub(super) struct Paused;

/// A position in the tree.
#[derive(Clone, Copy)]
pub(super) struct Node {
    position: Position,
    ply: i32,
    /// One of the root player's rivals has fenced since the root player's last move.
    rival_has_fenced: bool,
}

impl Node {
    pub(super) fn root(position: Position) -> Self {
        Self { position, ply: 0, rival_has_fenced: false }
    }
}

pub(super) struct Tree {
    pub(super) table: Table,
    pub(super) history: History,
    pub(super) root_player: Player,
    /// The keys of the game's positions and then of the present line's, to notice repetition.
    pub(super) seen: Vec<u64>,
    pub(super) nodes_left: i64,
}

impl Tree {
    pub(super) fn child(&self, node: &Node, mv: Move) -> Node {
        let by_rival = node.position.turn() != self.root_player && node.position.player_count() > 2;
        Node {
            position: node.position.after(mv),
            ply: node.ply + 1,
            rival_has_fenced: by_rival && (node.rival_has_fenced || matches!(mv, Move::Fence(_))),
        }
    }

    fn key(&self, node: &Node) -> u64 {
        let walks = node.rival_has_fenced && node.position.turn() != self.root_player;
        key(&node.position) ^ u64::from(walks) << 40
    }

    /// The best move that the table holds for a node.
    pub(super) fn hash_move(&self, node: &Node) -> Option<Move> {
        let best = self.table.get(self.key(node))?.best;
        node.position.check(best).is_ok().then_some(best)
    }

    /// The root player's score, exact if it lies between `low` and `high`, and else a bound.
    pub(super) fn score(
        &mut self,
        node: &Node,
        depth: i32,
        low: i32,
        high: i32,
    ) -> Result<i32, Paused> {
        self.nodes_left -= 1;
        if let Some(winner) = node.position.winner() {
            return Ok(self.sign(winner) * (WIN - node.ply));
        }
        let key = self.key(node);
        if node.position.player_count() == 2 && self.seen.contains(&key) {
            return Ok(0);
        }
        let entry = self.table.get(key);
        if let Some(score) = entry.and_then(|entry| usable(entry, node.ply, depth, low, high)) {
            return Ok(score);
        }
        let distances = distances(&node.position);
        if let Some(score) = self.by_walking(node, &distances) {
            return Ok(score);
        }
        if depth <= 0 {
            let mover = node.position.turn();
            let arrives = distances[mover.index()] <= 2
                && node.position.pawn_moves().meets(node.position.goal(mover));
            return Ok(if arrives {
                self.sign(mover) * (WIN - node.ply - 1)
            } else {
                evaluate(&node.position, &distances, self.root_player)
            });
        }
        if self.nodes_left <= 0 {
            return Err(Paused);
        }

        self.seen.push(key);
        let searched =
            self.best_move(node, &distances, depth, low, high, entry.map(|entry| entry.best));
        self.seen.pop();
        let (score, best) = searched?;
        let bound = match score {
            _ if score <= low => Bound::AtMost,
            _ if score >= high => Bound::AtLeast,
            _ => Bound::Exact,
        };
        let from_here = shift_decided(score, node.ply) as i16;
        self.table.put(Entry { key, score: from_here, depth: depth as i8, bound, best });
        Ok(score)
    }

    /// Works in the mover's own sign, so that one loop serves both teams.
    fn best_move(
        &mut self,
        node: &Node,
        distances: &Distances,
        depth: i32,
        low: i32,
        high: i32,
        hash_move: Option<Move>,
    ) -> Result<(i32, Move), Paused> {
        let (position, mover) = (&node.position, node.position.turn());
        let sign = self.sign(mover);
        let (mut floor, ceiling) = if sign > 0 { (low, high) } else { (-high, -low) };
        let mut best = (-WIN, Move::Pass);
        for (tried, (mv, quiet)) in self.picker(node, distances, depth, hash_move).enumerate() {
            if matches!(mv, Move::Fence(fence) if position.check_paths(fence).is_err()) {
                continue;
            }
            // Quiet moves are skipped near the leaves, but never while all else loses.
            if quiet && depth <= 2 && best.0 > -DECIDED {
                break;
            }
            let child = self.child(node, mv);
            let mut probe = |depth, floor: i32, ceiling: i32| {
                let (low, high) = if sign > 0 { (floor, ceiling) } else { (-ceiling, -floor) };
                Ok(sign * self.score(&child, depth, low, high)?)
            };
            let reduction = if quiet { 2 } else { i32::from(tried > 4 && depth > 3) };
            let mut score = ceiling;
            if best.1 != Move::Pass {
                score = probe(depth - 1 - reduction, floor, floor + 1)?;
            }
            if score > floor && (best.1 == Move::Pass || reduction > 0 || score < ceiling) {
                score = probe(depth - 1, floor, ceiling)?;
            }
            if score > best.0 {
                best = (score, mv);
                floor = floor.max(score);
            }
            if score >= ceiling {
                reward(&mut self.history, mover, mv, depth);
                break;
            }
        }
        Ok((sign * best.0, best.1))
    }

    fn picker(
        &self,
        node: &Node,
        distances: &Distances,
        depth: i32,
        hash_move: Option<Move>,
    ) -> Picker {
        let (position, mover) = (&node.position, node.position.turn());
        let breadth = match position.player_count() {
            2 => Breadth::Wide,
            _ if mover != self.root_player
                && (node.rival_has_fenced || !self.is_target(position, distances)) =>
            {
                Breadth::Walk
            }
            _ if mover == self.root_player && depth > 8 => Breadth::Wide,
            _ => Breadth::Direct,
        };
        let players = position.pawns().map(|(player, _)| player);
        let victims = players.filter(|&player| self.sign(player) != self.sign(mover));
        Picker::new(position, victims, breadth, hash_move, &self.history)
    }

    /// Rivals spend their fences on whoever leads, or is all but home.
    fn is_target(&self, position: &Position, distances: &Distances) -> bool {
        distances[self.root_player.index()] <= 2 || lead(position, distances, self.root_player) > 0
    }

    fn by_walking(&self, node: &Node, distances: &Distances) -> Option<i32> {
        let position = Some(&node.position).filter(|position| position.player_count() == 2)?;
        let mover = position.turn();
        let value = proven_by_a_walk_with_distances(
            position,
            [mover, mover.next(2)].map(|p| distances[p.index()]),
        )?;
        let for_mover = if value.is_win() { 1 } else { -1 };
        Some(self.sign(mover) * for_mover * (WIN - node.ply - i32::from(value.plies()?)))
    }

    fn sign(&self, player: Player) -> i32 {
        if player == self.root_player { 1 } else { -1 }
    }
}

fn usable(entry: Entry, ply: i32, depth: i32, low: i32, high: i32) -> Option<i32> {
    let score = shift_decided(entry.score.into(), -ply);
    let settles = match entry.bound {
        Bound::AtMost => score <= low,
        Bound::Exact => true,
        Bound::AtLeast => score >= high,
    };
    (settles && i32::from(entry.depth) >= depth).then_some(score)
}

/// The table counts the moves to a win from its own position, and the search from the root.
fn shift_decided(score: i32, plies: i32) -> i32 {
    if score.abs() > DECIDED { score + score.signum() * plies } else { score }
}
