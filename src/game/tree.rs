//! The moves of a game as a tree: a node's first child continues its line, the others are variations.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use super::{Limit, Outcome};
use crate::{IllegalMove, Move, Position};

/// A node's place in its tree. It never changes, even when other nodes are cut off.
pub(crate) type NodeId = usize;

pub(super) const ROOT: NodeId = 0;

/// A judgement of a move, such as `!` or `?!`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark(u8);

impl Mark {
    /// In the order of PGN's glyphs `$1` to `$6`.
    const SYMBOLS: [&'static str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];

    pub(crate) fn from_symbol(symbol: &str) -> Option<Self> {
        Self::SYMBOLS.iter().position(|&known| known == symbol).map(|index| Self(index as u8))
    }

    pub(super) fn from_glyph(number: u8) -> Option<Self> {
        (usize::from(number) < Self::SYMBOLS.len()).then_some(Self(number))
    }

    pub(crate) const fn symbol(self) -> &'static str {
        Self::SYMBOLS[self.0 as usize]
    }
}

/// A position in a game, with the move that led to it and the notes on that move.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    /// The parent, and the move from there. The root has none.
    pub(crate) origin: Option<(NodeId, Move)>,
    pub(crate) children: Vec<NodeId>,
    pub(crate) position: Position,
    pub(crate) ply: usize,
    /// The round that the next move belongs to.
    pub(crate) round: usize,
    pub(crate) mark: Mark,
    pub(crate) comment: String,
    /// A comment that stands before the move that opens a variation.
    pub(crate) preface: String,
    /// An end that the position does not show: a resignation, a fallen flag or a draw.
    pub(super) ending: Option<Outcome>,
}

impl Node {
    fn new(position: Position, origin: Option<(NodeId, Move)>, ply: usize, round: usize) -> Self {
        Self {
            origin,
            children: Vec::new(),
            position,
            ply,
            round,
            mark: Mark::default(),
            comment: String::new(),
            preface: String::new(),
            ending: None,
        }
    }

    pub(crate) fn parent(&self) -> Option<NodeId> {
        self.origin.map(|(parent, _)| parent)
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.origin.map(|(_, mv)| mv)
    }

    pub(super) fn has_notes(&self) -> bool {
        self.mark != Mark::default() || !self.comment.is_empty() || !self.preface.is_empty()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.ending.or_else(|| Outcome::on_board(&self.position))
    }
}

/// Nodes lie in one vector and every walk is a loop, so no game is long enough to overflow the stack.
#[derive(Clone, Debug)]
pub(crate) struct Tree(Vec<Node>);

impl Tree {
    pub(super) fn new(start: Position) -> Self {
        Self(vec![Node::new(start, None, 0, 1)])
    }

    /// Adds a move as the last of a node's children.
    pub(super) fn add(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        let Node { position: before, ply, round, .. } = self[parent];
        let mut position = before;
        position.play(mv)?;
        let round = round + usize::from(position.turn() <= before.turn());
        let id = self.0.len();
        self.0.push(Node::new(position, Some((parent, mv)), ply + 1, round));
        self[parent].children.push(id);
        Ok(id)
    }

    /// A node, its parent, and so on up to the root.
    pub(crate) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent())
    }

    /// The last node of the line that goes on from a node.
    pub(super) fn line_end(&self, mut id: NodeId) -> NodeId {
        while let Some(&next) = self[id].children.first() {
            id = next;
        }
        id
    }

    /// The nodes from the root to this one.
    pub(super) fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// Whether the node exists and has not been cut off.
    pub(crate) fn holds(&self, id: NodeId) -> bool {
        id < self.0.len()
            && self.ancestry(id).all(|id| {
                self[id].parent().is_none_or(|parent| self[parent].children.contains(&id))
            })
    }

    /// Every node that has not been cut off, parents first, with how many variations deep it lies.
    pub(crate) fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> {
        let mut waiting = vec![(ROOT, 0)];
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            for (place, &child) in self[id].children.iter().enumerate().rev() {
                waiting.push((child, depth + usize::from(place > 0)));
            }
            Some((id, depth))
        })
    }

    /// Checks that a record of this tree, after so many bytes of tags, could be read back.
    pub(super) fn check_limits(&self, tag_bytes: usize) -> Result<(), Limit> {
        let written = |comment: &str| comment.len() + comment.matches('}').count();
        let mut notes = tag_bytes;
        for (moves, (id, depth)) in self.walk().enumerate() {
            Limit::Moves.check(moves)?;
            Limit::Depth.check(depth)?;
            notes += written(&self[id].comment) + written(&self[id].preface);
        }
        Limit::Notes.check(notes)
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;
    fn index(&self, id: NodeId) -> &Node {
        &self.0[id]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.0[id]
    }
}

/// Adds to a comment, with one kind of line end and no space around it.
pub(super) fn extend_comment(comment: &mut String, more: &str) {
    let more = more.trim();
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    let mut chars = more.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => comment.push('\n'),
            _ => comment.push(c),
        }
    }
}
