//! Joining two copies of a game, so that no move or note of either is lost.

use super::tree::{Mark, NodeId, ROOT, Tree};
use super::{Game, GameError};
use crate::Move;

/// Where the moves go that another copy has after the end of this one's main line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PastTheEnd {
    Variation,
    MainLine,
}

impl Game {
    /// Adds the moves, comments, marks and tags of another copy of this game.
    ///
    /// This copy keeps its main line and its result. Moves that go on from its end are put in a
    /// variation that repeats the last move, unless there is no move to repeat. Where both copies
    /// comment on a move, both comments are kept; a mark or a tag is only added where there is none.
    ///
    /// ```
    /// use quoridor::Game;
    ///
    /// let (mut game, _) = Game::read("e2 e8 e3", None)?;
    /// game.merge(&Game::read("e2 {solid} d9", None)?.0)?;
    /// assert!(game.to_string().ends_with("1. e2 {solid} 1... e8 (1... d9) 2. e3 *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The copies start from different positions, or together are larger than a record may be.
    pub fn merge(&mut self, other: &Self) -> Result<(), GameError> {
        // Built afresh, so that a variation which repeats a move joins that move once the game has gone on.
        *self = self.without_notes().with_variations_of(self)?.with_variations_of(other)?;
        Ok(())
    }

    /// As [`Game::merge`], but every node keeps its id.
    pub(super) fn with_variations_of(&self, other: &Self) -> Result<Self, GameError> {
        self.joined_with(other, PastTheEnd::Variation)
    }

    /// The main line and its result, with the tags but with no variation, comment or mark.
    pub(crate) fn without_notes(&self) -> Self {
        let mut bare = self.along(&self.moves());
        let end = bare.end();
        bare.tree[end].ending = self.tree[self.end()].ending;
        bare
    }

    /// The same moves and notes as someone studies them: with `main_line` first, and with moves
    /// that were tried after the end of an unfinished game simply going on from there.
    pub(crate) fn arranged(&self, main_line: &[Move]) -> Result<Self, GameError> {
        let lead = if self.moves().starts_with(main_line) {
            self.without_notes()
        } else {
            self.along(main_line)
        };
        let finished = lead.outcome().is_some();
        lead.joined_with(self, if finished { PastTheEnd::Variation } else { PastTheEnd::MainLine })
    }

    /// A game with the same start and tags, and as many of these moves as are legal.
    fn along(&self, moves: &[Move]) -> Self {
        let mut tree = Tree::new(*self.start());
        let _ = moves.iter().try_fold(ROOT, |id, &mv| tree.add(id, mv));
        Self::from_parts(tree, self.tags.clone())
    }

    fn joined_with(&self, other: &Self, past_the_end: PastTheEnd) -> Result<Self, GameError> {
        if self.start() != other.start() {
            return Err(GameError::OtherStart);
        }
        let (mut tree, mut tags, end) = (self.tree.clone(), self.tags.clone(), self.end());
        let mut waiting = vec![(ROOT, ROOT)];
        while let Some((ours, theirs)) = waiting.pop() {
            add_notes(&mut tree, ours, &other.tree, theirs);
            for &child in &other.tree[theirs].children {
                let Some(mv) = other.tree[child].last_move() else { continue };
                let from = match tree[ours].origin {
                    Some((parent, last))
                        if ours == end && past_the_end == PastTheEnd::Variation =>
                    {
                        child_by(&mut tree, parent, last, Some(end))?
                    }
                    // With no move to repeat, a game that ended before its first move stays as it is.
                    None if tree[ours].ending.is_some() => continue,
                    _ => ours,
                };
                waiting.push((child_by(&mut tree, from, mv, None)?, child));
            }
        }
        for (name, value) in other.tags.iter() {
            // The reason for an ending is part of the result.
            if name != "Termination" && self.tags.get(name).is_none() {
                tags.push(name, value);
            }
        }
        let joined = Self::from_parts(tree, tags);
        joined.check_limits()?;
        Ok(joined)
    }
}

/// The child that a move leads to, other than `except`. It is added if there is none.
fn child_by(
    tree: &mut Tree,
    parent: NodeId,
    mv: Move,
    except: Option<NodeId>,
) -> Result<NodeId, GameError> {
    let fits = |&&id: &&NodeId| tree[id].last_move() == Some(mv) && Some(id) != except;
    match tree[parent].children.iter().find(fits) {
        Some(&id) => Ok(id),
        None => Ok(tree.add(parent, mv)?),
    }
}

fn add_notes(tree: &mut Tree, ours: NodeId, other: &Tree, theirs: NodeId) {
    let opens_variation =
        tree[ours].parent().is_some_and(|parent| tree[parent].children[0] != ours);
    let (node, theirs) = (&mut tree[ours], &other[theirs]);
    if node.mark == Mark::default() {
        node.mark = theirs.mark;
    }
    // Only a variation has room for a comment before its first move.
    add_comment(
        if opens_variation { &mut node.preface } else { &mut node.comment },
        &theirs.preface,
    );
    add_comment(&mut node.comment, &theirs.comment);
}

/// A comment that holds the other is taken to be a longer draft of it.
fn add_comment(ours: &mut String, theirs: &str) {
    if theirs.contains(ours.as_str()) {
        theirs.clone_into(ours);
    } else if !ours.contains(theirs) {
        ours.push('\n');
        ours.push_str(theirs);
    }
}
