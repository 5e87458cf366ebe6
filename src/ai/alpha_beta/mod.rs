//! Iterative alpha-beta on path lengths: for every game that the network does not know.

mod evaluate;
mod picker;
mod table;
mod tree;

use fastrand::Rng;

use super::key::key;
use super::ranking::sort_best_first;
use super::report::{LONGEST_LINE, Line};
use super::{Level, Request};
use crate::rules::{Move, Player, Position};
use tree::{DECIDED, Node, Paused, Tree, WIN};

const DEEPEST: i32 = 60;
/// Among three or four nobody wants the lead, so without a price on waiting they would all pace.
const WAITING_PENALTY: i32 = 600;

#[derive(Clone, Copy)]
struct RootMove {
    mv: Move,
    /// From the deepest search that reached it. For all but the best few, only a bound.
    score: i32,
    /// Added to its score, for variety and against dawdling.
    bonus: i32,
}

impl RootMove {
    fn total(&self) -> i32 {
        self.score + self.bonus
    }
}

pub(super) struct AlphaBeta {
    tree: Tree,
    root: Position,
    /// Those before `next` have been searched to `depth`, and are in order.
    moves: Vec<RootMove>,
    next: usize,
    depth: i32,
    lines: usize,
}

impl AlphaBeta {
    pub(super) fn new() -> Self {
        let tree = Tree {
            table: table::Table::default(),
            history: [[0; _]; _],
            root_player: Player::FIRST,
            seen: Vec::new(),
            nodes_left: 0,
        };
        Self { tree, root: Position::default(), moves: Vec::new(), next: 0, depth: 0, lines: 1 }
    }

    /// Turns to a position, expecting to search about `nodes` nodes, and looks one move ahead.
    pub(super) fn start(&mut self, request: &Request, moves: &[Move], nodes: u64, rng: &mut Rng) {
        self.root = *request.position();
        self.tree.table.reset(nodes);
        self.tree.history = [[0; _]; _];
        self.tree.root_player = self.root.turn();
        self.tree.seen = request.earlier.iter().copied().chain([key(&self.root)]).collect();
        let most_noise = request.level.map_or(0, Level::noise);
        let (root, root_player) = (self.root, self.root.turn());
        let root_move = |&mv| {
            let dawdles = root.player_count() > 2
                && matches!(mv, Move::Pawn(_))
                && root.after(mv).distance(root_player) >= root.distance(root_player);
            RootMove {
                mv,
                score: 0,
                bonus: rng.i32(0..=most_noise) - WAITING_PENALTY * i32::from(dawdles),
            }
        };
        self.moves = moves.iter().map(root_move).collect();
        sort_best_first(&mut self.moves, &self.root, |root_move| (root_move.mv, 0));
        (self.next, self.depth, self.lines) = (0, 1, request.lines.min(moves.len()));
        // A search of depth 1 has only leaves, which never pause.
        let _ = self.deepen();
    }

    /// Whether more depth would change nothing.
    pub(super) fn is_finished(&self) -> bool {
        // Reductions can hide a defence, so a verdict must hold up for a few more iterations.
        let settled = |m: &RootMove| {
            m.score.abs() > DECIDED && self.depth > (WIN - m.score.abs()).min(12) + 4
        };
        self.depth > DEEPEST || self.next == 0 && self.moves[..self.lines].iter().all(settled)
    }

    /// Searches about `nodes` nodes, and returns how many.
    pub(super) fn work(&mut self, nodes: u64) -> u64 {
        self.tree.nodes_left = nodes as i64;
        while self.tree.nodes_left > 0 && !self.is_finished() && self.deepen().is_ok() {}
        (nodes as i64 - self.tree.nodes_left) as u64
    }

    /// Finishes the present iteration.
    fn deepen(&mut self) -> Result<(), Paused> {
        while let Some(&RootMove { mv, bonus, .. }) = self.moves.get(self.next) {
            let child = self.tree.child(&Node::root(self.root), mv);
            let depth = self.depth - 1;
            let contested = self.next >= self.lines;
            let to_beat = if contested { self.moves[self.lines - 1].total() - bonus } else { -WIN };
            let mut score = WIN;
            if contested {
                score = self.tree.score(&child, depth, to_beat, to_beat + 1)?;
            }
            if score > to_beat {
                score = self.tree.score(&child, depth, to_beat, WIN)?;
            }
            self.moves[self.next].score = score;
            if score.abs() > DECIDED {
                // No bonus may put off a win, or hasten a loss.
                self.moves[self.next].bonus = 0;
            }
            let total = self.moves[self.next].total();
            let leaders = &self.moves[..self.next.min(self.lines)];
            let place = leaders.iter().position(|leader| leader.total() < total);
            if let Some(place) = place.filter(|_| score > to_beat) {
                (place..self.next).rev().for_each(|at| self.moves.swap(at, at + 1));
            }
            self.next += 1;
        }
        (self.next, self.depth) = (0, self.depth + 1);
        Ok(())
    }

    /// Alpha-beta prunes by guesswork, so even its certain wins are not reported as proofs.
    pub(super) fn lines(&self) -> Vec<Line> {
        let line = |root_move: &RootMove| {
            let mut node = Node::root(self.root);
            let reply = |&mv: &Move| {
                node = self.tree.child(&node, mv);
                self.tree.hash_move(&node)
            };
            let moves =
                std::iter::successors(Some(root_move.mv), reply).take(LONGEST_LINE).collect();
            Line::leading_by(moves, root_move.score, self.root.player_count())
        };
        self.moves[..self.lines].iter().map(line).collect()
    }
}
