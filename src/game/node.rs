//! A game's variations and comments, as the library's users read them.

use super::Game;
use super::tree::{NodeId, ROOT, Tree};
use crate::{Move, Position};

/// A position in a game, with the move that led to it and the notes on that move.
///
/// ```
/// use quoridor::Game;
///
/// let (game, _) = Game::read("1. e2 e8 (1... d9?! {wide}) 2. e3", None)?;
/// let after_e2 = game.root().next().unwrap();
/// let other = after_e2.variations().next().unwrap();
/// assert_eq!(other.last_move(), Some("d9".parse()?));
/// assert_eq!((other.mark(), other.comment()), ("?!", "wide"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct GameNode<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl Game {
    /// The position before the first move, from which every variation and comment can be reached.
    pub const fn root(&self) -> GameNode<'_> {
        GameNode { tree: &self.tree, id: ROOT }
    }
}

impl<'a> GameNode<'a> {
    /// The position after the move.
    pub fn position(self) -> &'a Position {
        &self.tree[self.id].position
    }

    /// The move that led here. The root has none.
    pub fn last_move(self) -> Option<Move> {
        self.tree[self.id].last_move()
    }

    /// The judgement of the move, such as `!` or `?!`, or an empty string.
    pub fn mark(self) -> &'static str {
        self.tree[self.id].mark.symbol()
    }

    /// The comment after the move, or at the root the one before the first move. It may be empty.
    pub fn comment(self) -> &'a str {
        &self.tree[self.id].comment
    }

    /// The comment before a move that opens a variation. It may be empty.
    pub fn preface(self) -> &'a str {
        &self.tree[self.id].preface
    }

    /// The position before the move.
    pub fn parent(self) -> Option<Self> {
        self.tree[self.id].parent().map(|id| Self { id, ..self })
    }

    /// Every move that the game has from here: first the one that continues the line, then the others.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.tree[self.id].children.iter().map(move |&id| Self { id, ..self })
    }

    /// The move that continues this line.
    pub fn next(self) -> Option<Self> {
        self.children().next()
    }

    /// The moves that were tried in the place of [`GameNode::next`].
    pub fn variations(self) -> impl Iterator<Item = Self> {
        self.children().skip(1)
    }
}
