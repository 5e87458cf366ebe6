//! One playout for two players: down the graph to a new position, and its value back up.

use std::sync::Arc;

use super::table::{Node, PAGE, Table, page_key};
use super::{FPU_REDUCTION, POLICY_TEMPERATURE, exploration_factor, ordered};
use crate::ai::key::key;
use crate::ai::net::{Evaluator, Network, Policy};
use crate::ai::value::Value;
use crate::rules::{Move, Position};

/// A level would rather play on a little behind than draw by stepping to and fro, so to it a
/// repetition is this much worse than an even game.
const CONTEMPT: f32 = 0.2;

/// A place in the table, with the key that tells whether it still holds the same node.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) slot: usize,
    pub(super) key: u64,
}

/// A move that a playout took.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) node: Place,
    pub(super) page: Place,
    pub(super) edge: usize,
}

pub(super) struct Graph {
    pub(super) table: Table,
    pub(super) evaluator: Evaluator,
    pub(super) policy: Policy,
    pub(super) path: Vec<Step>,
    /// The keys of the game's positions and then of the playout's, to notice repetition.
    pub(super) seen: Vec<u64>,
    /// A level plays against people, where analysis and self-play assume best play.
    pub(super) plays_as_a_level: bool,
}

impl Graph {
    pub(super) fn new(network: Arc<Network>, table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            evaluator: Evaluator::new(network),
            policy: Policy::default(),
            path: Vec::new(),
            seen: Vec::new(),
            plays_as_a_level: false,
        }
    }

    /// The network's own opinion of a position and its moves.
    pub(super) fn estimate(&mut self, position: &Position) -> (Value, &Policy) {
        let value = match position.player_count() {
            2 => self.evaluator.estimate(position, &mut self.policy),
            _ => self.estimate_multiplayer(position).value(position.turn()),
        };
        (value, &self.policy)
    }

    /// How unlikely the network finds a move, in bits.
    pub(super) fn surprise(&mut self, position: &Position, played: Move) -> f32 {
        let (_, policy) = self.estimate(position);
        policy.ranked(1.0).find(|&(mv, _)| mv == played).map_or(0.0, |(_, prior)| -prior.log2())
    }

    /// Looks at one new position below `mv`, and returns what `mv` is now thought to be worth.
    pub(super) fn playout(&mut self, root: &Position, mv: Move) -> Value {
        let game_length = self.seen.len();
        let mut value = self.descend(*root, mv).backed_up();
        while let Some(step) = self.path.pop() {
            value = self.update(step, value).backed_up();
        }
        self.seen.truncate(game_length);
        value
    }

    fn descend(&mut self, mut position: Position, mut mv: Move) -> Value {
        let (root_mover, mut since_last_fence) = (position.turn(), 0);
        loop {
            position.play_unchecked(mv);
            if position.winner().is_some() {
                return Value::loss_in(0);
            }
            let key = key(&position);
            if matches!(mv, Move::Fence(_)) {
                since_last_fence = self.seen.len();
            } else if self.seen[since_last_fence..].contains(&key) {
                let contempt = if self.plays_as_a_level { CONTEMPT } else { 0.0 };
                return Value(if position.turn() == root_mover { -contempt } else { contempt });
            }
            self.seen.push(key);

            let Some(slot) = self.table.find(key) else { return self.expand(&position, key) };
            if self.table.node(slot).is_proven() {
                return self.table.touch(slot).value();
            }
            let step = self.select(&position, Place { slot, key });
            let page = self.table.node(step.page.slot);
            if page.values[step.edge].is_loss() {
                // The best move loses, so they all do.
                let loss = page.values[step.edge];
                if self.table.holds(slot, key) {
                    self.table.touch(slot).prove(loss);
                }
                return loss;
            }
            mv = page.moves[step.edge];
            if !self.table.holds(step.page.slot, step.page.key) {
                // Making a later page took this one's place, so its move is not to be trusted.
                return Value::DRAW;
            }
            self.path.push(step);
        }
    }

    fn expand(&mut self, position: &Position, key: u64) -> Value {
        let value = self.evaluator.evaluate(position, &mut self.policy);
        let mut node = Node::blank();
        if value.is_proven() {
            node.prove(value);
        } else {
            self.fill_page(&mut node, 0);
            node.total = value.0.into();
        }
        self.table.insert(key, &node);
        value
    }

    pub(super) fn fill_page(&self, node: &mut Node, page: usize) {
        let moves = self.policy.ranked(POLICY_TEMPERATURE).take(PAGE * (page + 1)).enumerate();
        for (rank, (mv, prior)) in moves.filter(|(rank, _)| rank / PAGE == page) {
            node.moves[rank % PAGE] = mv;
            node.priors[rank % PAGE] = prior;
            node.values[rank % PAGE] = Value::DRAW;
            node.edge_visits[rank % PAGE] = 0;
        }
        node.has_next_page = self.policy.len() > PAGE * (page + 1);
    }

    /// The move with the best sum of its value and its claim to more visits.
    pub(super) fn select(&mut self, position: &Position, node: Place) -> Step {
        let totals = self.table.node(node.slot);
        let fpu = totals.value().0 - FPU_REDUCTION;
        let exploration = exploration_factor(totals.visits);
        let mut best = (f32::MIN, Step { node, page: node, edge: 0 });
        let mut place = node;
        for next_page in 1.. {
            let page = self.table.node(place.slot);
            let (edge, score) = best_edge(page, fpu, exploration);
            if score > best.0 {
                best = (score, Step { node, page: place, edge });
            }
            let rest_at_most = fpu + exploration * page.priors[PAGE - 1];
            let may_matter = page.edge_visits[PAGE - 1] > 0 || rest_at_most > best.0;
            if !page.has_next_page || !may_matter {
                break;
            }
            place = self.page(position, node.key, next_page);
        }
        best.1
    }

    fn page(&mut self, position: &Position, key: u64, number: usize) -> Place {
        let key = page_key(key, number);
        let slot = self.table.find(key).unwrap_or_else(|| {
            let mut page = Node::blank();
            self.estimate(position);
            self.fill_page(&mut page, number);
            page.visits = (PAGE * PAGE) as i32;
            self.table.insert(key, &page)
        });
        Place { slot, key }
    }

    /// Notes a move's new value, and returns the new value of the position that it is played in.
    fn update(&mut self, Step { node, page, edge }: Step, value: Value) -> Value {
        if !self.table.holds(node.slot, node.key) || !self.table.holds(page.slot, page.key) {
            return Value(value.expectation());
        }
        let page = self.table.touch(page.slot);
        let visits = f64::from(page.edge_visits[edge]);
        let before = visits * f64::from(page.values[edge].expectation());
        page.edge_visits[edge] += 1;
        page.values[edge] = value;

        let node = self.table.touch(node.slot);
        node.total += (visits + 1.0) * f64::from(value.expectation()) - before;
        node.visits += 1;
        if value.is_win() {
            node.prove(value);
        }
        node.value()
    }

    /// The move that the search believes in, if it has looked at any.
    pub(super) fn most_visited(&self, position: &Position) -> Option<Move> {
        let key = key(position);
        let pages = (0..).map_while(|page| self.table.find(page_key(key, page)));
        let edges = pages.flat_map(|slot| {
            let page = self.table.node(slot);
            (0..PAGE).map(|edge| (page.moves[edge], page.edge_visits[edge], page.values[edge]))
        });
        edges
            .filter(|&(mv, visits, _)| mv != Move::Pass && visits > 0)
            .max_by_key(|&(_, visits, value)| super::rank_by_visits(visits, value))
            .map(|(mv, ..)| mv)
    }
}

/// The best move of one page, with its score. Each step is a pass of its own over whole arrays,
/// and picks by masks, since only that compiles to vector code.
#[inline]
fn best_edge(page: &Node, fpu: f32, exploration: f32) -> (usize, f32) {
    let pick = |is_first: bool, first: f32, second: f32| {
        let mask = u32::from(is_first).wrapping_neg();
        f32::from_bits(first.to_bits() & mask | second.to_bits() & !mask)
    };
    let (mut scores, mut ranks) = ([0.0; PAGE], [0; PAGE]);
    for (edge, score) in scores.iter_mut().enumerate() {
        let (value, visits) = (page.values[edge], page.edge_visits[edge]);
        // Among lost moves the longest resistance must win, since it gives the proof's length.
        let prior = pick(value.is_loss(), 0.0, page.priors[edge]);
        *score = pick(visits == 0, fpu, value.0) + exploration * prior / (visits + 1) as f32;
    }
    // The edge's number rides in the lowest bits, so that no branch picks the best.
    for (edge, rank) in ranks.iter_mut().enumerate() {
        *rank = ordered(scores[edge]) & !(PAGE as i32 - 1) | (PAGE - 1 - edge) as i32;
    }
    let edge = PAGE - 1 - ranks.into_iter().fold(i32::MIN, i32::max) as usize % PAGE;
    (edge, scores[edge])
}
