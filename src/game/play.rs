//! A game, and playing it: moves, endings, undo and redo.

use std::mem;

use super::tags::Tags;
use super::tree::{Node, NodeId, ROOT, Tree};
use super::{GameError, Limit, Outcome, Termination};
use crate::{IllegalMove, Move, Player, Position};

/// A game: its start, its moves with their variations and comments, its tags and its result.
/// It is written as a record by `Display`, and read from any notation by [`Game::read`].
///
/// ```
/// use quoridor::Game;
///
/// let (mut game, _) = Game::read("1. e2 e8 2. e3", None)?;
/// game.play("e3h".parse()?)?;
/// assert_eq!(game.to_string(), "[Result \"*\"]\n\n1. e2 e8 2. e3 e3h *\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tree: Tree,
    pub(super) tags: Tags,
    /// The line that is followed, from the root to a last move. It is the main line until
    /// a variation is selected.
    pub(super) line: Vec<NodeId>,
    /// The place in `line` of the position shown.
    pub(super) ply: usize,
    pub(super) undone: Vec<Undone>,
}

/// What one undo took away.
#[derive(Clone, Debug)]
pub(super) enum Undone {
    Ending(NodeId, Outcome),
    Move { id: NodeId, parent: NodeId, children: Vec<NodeId> },
}

impl Default for Game {
    /// The classic game for two, with no move played.
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Game {
    /// A game that starts from a position.
    pub fn new(start: Position) -> Self {
        Self::from_parts(Tree::new(start), Tags::default())
    }

    pub(super) fn from_parts(tree: Tree, tags: Tags) -> Self {
        let line = tree.path(tree.line_end(ROOT));
        Self { ply: line.len() - 1, line, tree, tags, undone: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.tree[ROOT].position
    }

    /// The position that the next move is played in.
    pub fn position(&self) -> &Position {
        &self.shown().position
    }

    /// The moves of the main line.
    pub fn moves(&self) -> Vec<Move> {
        self.moves_along(&self.tree.path(self.end()))
    }

    /// The result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.tree[self.end()].outcome()
    }

    /// Plays a move. Moves that were taken back are forgotten, unless there are notes on them:
    /// those stay as a variation.
    ///
    /// # Errors
    ///
    /// The move breaks a rule, or the game is as long as a record may be.
    pub fn play(&mut self, mv: Move) -> Result<(), GameError> {
        self.check(mv)?;
        let (from, noted) = (self.shown_id(), self.before_undoing_notes());
        if from == self.end() {
            self.branch(from, mv)?;
        } else {
            // The game goes on from an earlier position, and its old moves become a variation.
            let mut game = self.clone();
            game.branch(from, mv)?;
            game.promote(game.shown_id())?;
            *self = game;
        }
        self.keep(noted);
        Ok(())
    }

    /// The game before its undos, if they took away a comment, a mark or a variation.
    fn before_undoing_notes(&self) -> Option<Self> {
        let took_notes = |undone: &Undone| match undone {
            Undone::Move { id, children, .. } => children.len() > 1 || self.tree[*id].has_notes(),
            Undone::Ending(..) => false,
        };
        self.undone.iter().any(took_notes).then(|| self.before_undoing())
    }

    /// The game with all that can be redone.
    pub(crate) fn before_undoing(&self) -> Self {
        let mut whole = self.clone();
        while whole.redo() {}
        whole
    }

    /// Keeps an earlier state's moves as variations. At a record's limits, play matters more.
    fn keep(&mut self, earlier: Option<Self>) {
        if let Some(Ok(both)) = earlier.map(|earlier| self.with_variations_of(&earlier)) {
            *self = both;
        }
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match self.shown().ending {
            Some(_) => Err(IllegalMove::GameOver),
            None => self.position().check(mv),
        }
    }

    /// Plays a move at the end of the main line, without pulling away someone who is looking back.
    pub(crate) fn append(&mut self, mv: Move) -> Result<(), GameError> {
        let (shown, end) = (self.shown_id(), self.end());
        self.select(end);
        let played = self.play(mv);
        if shown != end {
            self.select(shown);
        }
        played
    }

    /// Adds a move after a node's other children, and shows it.
    pub(super) fn branch(&mut self, from: NodeId, mv: Move) -> Result<(), GameError> {
        let id = self.tree.add(from, mv)?;
        if let Err(limit) = self.check_limits() {
            self.tree[from].children.pop();
            return Err(limit.into());
        }
        self.undone.clear();
        self.select(id);
        Ok(())
    }

    pub(super) fn check_limits(&self) -> Result<(), Limit> {
        self.tree.check_limits(self.tags.written_len())
    }

    /// A player resigns, runs out of time or is absent. With two that ends the game; with more, it is the move `out`.
    ///
    /// # Errors
    ///
    /// The game is over, the player is not in it, the reason is none of those, or one of
    /// three or four players is not to move.
    pub fn retire(&mut self, player: Player, reason: Termination) -> Result<(), GameError> {
        let position = self.unfinished_end()?;
        position.pawn(player).ok_or(GameError::PlayerOut)?;
        if !matches!(reason, Termination::Resign | Termination::Time | Termination::Absent) {
            return Err(GameError::BadReason);
        }
        let winner = if position.player_count() == 2 {
            Some(player.next(2))
        } else if player == position.turn() {
            self.append(Move::Out)?;
            self.tree[self.end()].position.winner()
        } else {
            return Err(GameError::OutOfTurn);
        };
        if winner.is_some() {
            self.finish(Outcome { winner, reason: Some(reason) });
        }
        Ok(())
    }

    /// Ends the game as a win for one player, as when all the others have resigned out of turn.
    ///
    /// # Errors
    ///
    /// The game is over, or that player is not in it.
    pub fn award(&mut self, winner: Player, reason: Termination) -> Result<(), GameError> {
        self.unfinished_end()?.pawn(winner).ok_or(GameError::PlayerOut)?;
        self.finish(Outcome { winner: Some(winner), reason: Some(reason) });
        Ok(())
    }

    /// Whether the game's last position stands for the third time.
    pub fn is_repeated(&self) -> bool {
        let end = self.end();
        let same = |&id: &NodeId| self.tree[id].position == self.tree[end].position;
        self.tree.ancestry(end).filter(same).nth(2).is_some()
    }

    /// Ends the game as a draw by repetition.
    ///
    /// # Errors
    ///
    /// The game is over, or its last position has not stood three times.
    pub fn claim_draw(&mut self) -> Result<(), GameError> {
        self.unfinished_end()?;
        if !self.is_repeated() {
            return Err(GameError::NotRepeated);
        }
        self.finish(Outcome { winner: None, reason: Some(Termination::Repetition) });
        Ok(())
    }

    pub(crate) fn adjudicate(&mut self, winner: Option<Player>) -> Result<(), GameError> {
        if let Some(winner) = winner {
            return self.award(winner, Termination::Adjudication);
        }
        self.unfinished_end()?;
        self.finish(Outcome { winner, reason: Some(Termination::Adjudication) });
        Ok(())
    }

    fn unfinished_end(&self) -> Result<Position, IllegalMove> {
        let end = &self.tree[self.end()];
        if end.outcome().is_some() { Err(IllegalMove::GameOver) } else { Ok(end.position) }
    }

    fn finish(&mut self, outcome: Outcome) {
        let (end, noted) = (self.end(), self.before_undoing_notes());
        self.tree[end].ending = Some(outcome);
        self.undone.clear();
        self.select(end);
        self.keep(noted);
    }

    /// Takes back the ending of the line that is followed, or else its last move with the
    /// variations on that move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let id = self.line[self.line.len() - 1];
        let last = &mut self.tree[id];
        if let (Some(ending), None) = (last.ending, last.position.winner()) {
            last.ending = None;
            self.undone.push(Undone::Ending(id, ending));
            self.select(id);
            return true;
        }
        let Some(parent) = last.parent() else { return false };
        let children = self.tree[parent].children.clone();
        self.tree[parent].children.retain(|&child| child != id && children[0] != id);
        self.undone.push(Undone::Move { id, parent, children });
        self.select(parent);
        true
    }

    /// Brings back what the last undo took. Returns whether there was anything.
    pub fn redo(&mut self) -> bool {
        match self.undone.pop() {
            Some(Undone::Ending(id, ending)) => {
                self.tree[id].ending = Some(ending);
                self.select(id);
            }
            Some(Undone::Move { id, parent, children }) => {
                let present = mem::replace(&mut self.tree[parent].children, children);
                if self.check_limits().is_err() {
                    self.tree[parent].children = present;
                    self.undone.clear();
                    return false;
                }
                self.select(id);
            }
            None => return false,
        }
        true
    }

    /// How many times [`Game::redo`] would bring something back.
    pub(crate) fn undone(&self) -> usize {
        self.undone.len()
    }

    /// Shows the followed line after so many moves, or at its end.
    pub(crate) fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len() - 1);
    }

    /// Shows a node, and follows its line.
    pub(crate) fn select(&mut self, id: NodeId) {
        self.line = self.tree.path(self.tree.line_end(id));
        self.ply = self.tree[id].ply;
    }

    pub(crate) const fn tree(&self) -> &Tree {
        &self.tree
    }

    pub(crate) fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub(crate) fn shown_id(&self) -> NodeId {
        self.line[self.ply]
    }

    pub(crate) fn shown(&self) -> &Node {
        &self.tree[self.shown_id()]
    }

    /// The last node of the main line.
    pub(crate) fn end(&self) -> NodeId {
        self.tree.line_end(ROOT)
    }

    pub(crate) fn moves_along(&self, path: &[NodeId]) -> Vec<Move> {
        path.iter().filter_map(|&id| self.tree[id].last_move()).collect()
    }
}
