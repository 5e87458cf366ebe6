//! The search that the network guides: PUCT over a graph of positions, with proven results.

mod graph;
mod table;

use std::sync::Arc;

use fastrand::Rng;

use super::Request;
use super::key::key;
use super::net::Network;
use super::random::weighted_choice;
use super::ranking::sort_best_first;
use super::report::{LONGEST_LINE, Line};
use super::value::Value;
use crate::rules::{Move, Position};
use graph::Graph;

const EXPLORATION: f32 = 1.3;
const EXPLORATION_GROWTH: f32 = 0.08;
/// How much worse than its position an untried move is taken to be.
const FIRST_PLAY_DOUBT: f32 = 0.05;
/// The network is surer of its favourite moves than is good for a search.
const POLICY_TEMPERATURE: f32 = 1.45;
/// With several lines wanted, each gets at least this share of the best one's visits.
const RIVAL_SHARE: f32 = 0.2;
/// For variety, a move this close to the best in value may be played instead.
const NEAR_ENOUGH: f32 = 0.03;

/// How much a move's prior counts for, in a position with so many visits.
fn exploration(visits: i32) -> f32 {
    let doublings = (visits / 256 + 1).ilog2() as f32;
    (EXPLORATION + EXPLORATION_GROWTH * doublings) * (visits as f32).sqrt()
}

/// A whole number that orders as the score does, since those find their maximum faster.
fn ordered(score: f32) -> i32 {
    let bits = score.to_bits() as i32;
    bits ^ (bits >> 31 & i32::MAX)
}

/// Orders moves: proven wins, then by visits, then proven losses.
fn standing(visits: i32, value: Value) -> i64 {
    if value.is_proven() { (value.0 as i64) << 32 } else { visits.into() }
}

/// A move at the root, and what the search has found of it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) prior: f32,
    pub(super) visits: i32,
    pub(super) value: Value,
}

pub(super) struct Puct {
    graph: Graph,
    root: Position,
    estimate: Value,
    /// Every legal move. Callers may change priors, or strike moves out, before the first playout.
    pub(super) candidates: Vec<Candidate>,
}

impl Puct {
    pub(super) fn new(network: Arc<Network>, table_bytes: usize) -> Self {
        Self {
            graph: Graph::new(network, table_bytes),
            root: Position::default(),
            estimate: Value::DRAW,
            candidates: Vec::new(),
        }
    }

    pub(super) fn forget(&mut self) {
        self.graph.table.clear();
    }

    /// Turns to a position in play. `earlier` are the keys of the positions that it could repeat.
    pub(super) fn set_root(&mut self, root: &Position, earlier: &[u64], temperature: f32) {
        self.root = *root;
        self.graph.table.grow_older();
        self.graph.seen.clear();
        self.graph.seen.extend(earlier.iter().copied().chain([key(root)]));
        let (estimate, policy) = self.graph.estimate(root);
        let untried = |(mv, prior)| Candidate { mv, prior, visits: 0, value: Value::DRAW };
        self.estimate = estimate;
        self.candidates.clear();
        self.candidates.extend(policy.ranked(temperature).map(untried));
        for candidate in &mut self.candidates {
            let next = root.after(candidate.mv);
            let known = self.graph.table.find(key(&next)).map(|slot| self.graph.table.node(slot));
            if next.winner().is_some() {
                (candidate.visits, candidate.value) = (1, Value::win_in(1));
            } else if let Some(node) = known.filter(|_| !earlier.contains(&key(&next))) {
                (candidate.visits, candidate.value) = (node.visits, node.value().backed_up());
            }
        }
    }

    /// Turns to a request, of whose legal moves only `moves` are thought of.
    pub(super) fn start(&mut self, request: &Request, moves: &[Move]) {
        self.set_root(request.position(), &request.earlier, POLICY_TEMPERATURE);
        self.candidates.retain(|candidate| moves.contains(&candidate.mv));
        let share: f32 = self.candidates.iter().map(|candidate| candidate.prior).sum();
        self.candidates.iter_mut().for_each(|candidate| candidate.prior /= share);
        // However soon the search ends, it has as many lines as were asked for.
        for index in 0..request.lines.min(self.candidates.len()) {
            if self.candidates[index].visits == 0 {
                self.visit(index);
            }
        }
    }

    /// Makes about `playouts` playouts, keeping the best `lines` moves well enough known to report.
    pub(super) fn work(&mut self, playouts: u32, lines: usize) -> u32 {
        let leaders = if lines > 1 { self.leaders(lines) } else { Vec::new() };
        let most = leaders.iter().map(|&index| self.candidates[index].visits).max().unwrap_or(0);
        let neglected = |&index: &usize| {
            let Candidate { visits, value, .. } = self.candidates[index];
            !value.is_proven() && visits as f32 <= RIVAL_SHARE * most as f32
        };
        let Some(rank) = leaders.iter().position(neglected) else { return self.search(playouts) };
        // Not spent on that move itself, or a better one could never take its place.
        let made = self.search_without(&leaders[..rank], playouts / 2);
        made + self.search(playouts - made)
    }

    /// Whether the results of the best `lines` moves are all proven.
    pub(super) fn is_proven(&self, lines: usize) -> bool {
        let wins = self.candidates.iter().filter(|candidate| candidate.value.is_win()).count();
        wins >= lines || self.candidates.iter().all(|candidate| candidate.value.is_proven())
    }

    /// How many more visits the favourite has than the next move that is not lost.
    pub(super) fn lead(&self) -> u64 {
        let (mut most, mut next) = (0, 0);
        for candidate in self.candidates.iter().filter(|candidate| !candidate.value.is_loss()) {
            (most, next) = (most.max(candidate.visits), next.max(most.min(candidate.visits)));
        }
        (most - next) as u64
    }

    /// Looks at one more position below a candidate.
    fn visit(&mut self, index: usize) {
        let candidate = &mut self.candidates[index];
        candidate.value = self.graph.playout(&self.root, candidate.mv);
        candidate.visits += 1;
    }

    /// Makes up to `playouts` playouts, and returns how many: fewer once every result is proven.
    pub(super) fn search(&mut self, playouts: u32) -> u32 {
        self.search_without(&[], playouts)
    }

    /// The root's totals change slowly, so they are worked out once a call.
    fn search_without(&mut self, left_out: &[usize], playouts: u32) -> u32 {
        let visits: i32 = self.candidates.iter().map(|candidate| candidate.visits).sum();
        let total: f32 =
            self.candidates.iter().map(|c| c.visits as f32 * c.value.expectation()).sum();
        let untried = (self.estimate.0 + total) / (visits + 1) as f32 - FIRST_PLAY_DOUBT;
        let curiosity = exploration(visits + 1 + playouts as i32 / 2);
        let score = |candidate: &Candidate| match candidate.visits {
            _ if candidate.value.is_proven() => f32::MIN,
            0 => untried + curiosity * candidate.prior,
            visits => candidate.value.0 + curiosity * candidate.prior / (visits + 1) as f32,
        };
        let rank = |candidate: &Candidate| ordered(score(candidate));
        let mut ranks: Vec<i32> = self.candidates.iter().map(rank).collect();
        left_out.iter().for_each(|&index| ranks[index] = i32::MIN);
        for made in 0..playouts {
            let top = ranks.iter().copied().fold(i32::MIN, i32::max);
            let index = ranks.iter().position(|&rank| rank == top).unwrap_or_default();
            if self.candidates[index].value.is_proven() {
                return made;
            }
            self.visit(index);
            ranks[index] = rank(&self.candidates[index]);
        }
        playouts
    }

    /// The indices of the best few candidates, best first.
    fn leaders(&self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        sort_best_first(&mut order, &self.root, |&index| {
            let Candidate { mv, visits, value, .. } = self.candidates[index];
            (mv, standing(visits, value))
        });
        order.truncate(count);
        order
    }

    /// The candidates, best first.
    pub(super) fn ranking(&self) -> Vec<Candidate> {
        self.leaders(usize::MAX).into_iter().map(|index| self.candidates[index]).collect()
    }

    /// The best lines. With `variety`, the first is drawn from the moves that are about as good.
    pub(super) fn lines(&self, count: usize, variety: Option<Rng>) -> Vec<Line> {
        let mut ranking = self.ranking();
        // An untried move has no value to report, so a proven loss must do instead.
        ranking.retain(|candidate| candidate.visits > 0);
        let best = ranking[0];
        if let Some(mut rng) = variety.filter(|_| !best.value.is_proven()) {
            let is_near = |c: &Candidate| c.value.0 > best.value.0 - NEAR_ENOUGH;
            let weight = |c: &Candidate| if is_near(c) { c.visits as f32 } else { 0.0 };
            let chosen = weighted_choice(&mut rng, &ranking, weight).mv;
            let place = ranking.iter().position(|candidate| candidate.mv == chosen);
            ranking.swap(0, place.unwrap_or_default());
        }
        // Visits find the best move. Those of its rivals were handed out, so they go by value.
        ranking.truncate(count);
        sort_best_first(&mut ranking[1..], &self.root, |c| (c.mv, ordered(c.value.0).into()));
        ranking.iter().map(|c| Line::judged(self.line(c.mv), c.value)).collect()
    }

    /// The expected course of the game after a candidate, starting with it.
    fn line(&self, first: Move) -> Vec<Move> {
        let mut position = self.root;
        std::iter::successors(Some(first), |&mv| {
            position.play_unchecked(mv);
            self.graph.favourite(&position)
        })
        .take(LONGEST_LINE)
        .collect()
    }
}
