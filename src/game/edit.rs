//! Studying a game: variations, comments, marks and tags.

use std::mem;

use super::tags::{DERIVED, is_name_char, known_name};
use super::tree::{Mark, NodeId, extend_comment};
use super::{Game, GameError};
use crate::Move;

impl Game {
    /// Tries a move in the position shown. It follows the move if that is known, and otherwise
    /// adds it without displacing another.
    pub(crate) fn explore(&mut self, mv: Move) -> Result<(), GameError> {
        self.position().check(mv)?;
        if self.shown().ending.is_some() {
            let mut game = self.clone();
            game.step_past_ending()?;
            game.explore(mv)?;
            *self = game;
            return Ok(());
        }
        let known = self.shown().children.iter().find(|&&id| self.tree[id].last_move() == Some(mv));
        match known {
            Some(&id) if self.line.get(self.ply + 1) == Some(&id) => self.ply += 1,
            Some(&id) => self.select(id),
            None => self.branch(self.shown_id(), mv)?,
        }
        Ok(())
    }

    /// Moves after a resignation must not change the game, so they go in a variation that
    /// repeats its last move.
    fn step_past_ending(&mut self) -> Result<(), GameError> {
        let shown = self.shown_id();
        let Some((parent, last)) = self.tree[shown].origin else {
            self.tree[shown].ending = None;
            return Ok(());
        };
        let is_twin = |&&id: &&NodeId| {
            self.tree[id].last_move() == Some(last) && self.tree[id].ending.is_none()
        };
        match self.tree[parent].children.iter().find(is_twin) {
            Some(&twin) => self.select(twin),
            None => self.branch(parent, last)?,
        }
        Ok(())
    }

    /// Makes the line through a node the main line.
    pub(crate) fn promote(&mut self, id: NodeId) -> Result<(), GameError> {
        let mut tree = self.tree.clone();
        for id in self.tree.ancestry(id) {
            let Some(parent) = tree[id].parent() else { break };
            tree[parent].children.retain(|&child| child != id);
            tree[parent].children.insert(0, id);
        }
        tree.check_limits(self.tags.written_len())?;
        self.tree = tree;
        self.undone.clear();
        self.select(self.shown_id());
        Ok(())
    }

    /// Deletes a move and all that follows it.
    pub(crate) fn remove(&mut self, id: NodeId) {
        let Some(parent) = self.tree[id].parent() else { return };
        let shown = self.shown_id();
        self.tree[parent].children.retain(|&child| child != id);
        self.undone.clear();
        self.select(if self.tree.holds(shown) { shown } else { parent });
    }

    pub(crate) fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), GameError> {
        let old = mem::take(&mut self.tree[id].comment);
        extend_comment(&mut self.tree[id].comment, text);
        Ok(self.check_limits().inspect_err(|_| self.tree[id].comment = old)?)
    }

    pub(crate) fn set_mark(&mut self, id: NodeId, mark: Mark) {
        if self.tree[id].origin.is_some() {
            self.tree[id].mark = mark;
        }
    }

    /// The value of a tag such as `Player1` or `Date`. The set-up and the result are not kept as tags.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag, or with `None` removes it.
    ///
    /// # Errors
    ///
    /// The name is not one word, the game writes that tag itself, or the record would be too large.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), GameError> {
        let reserved = known_name(name).is_some_and(|n| DERIVED.contains(&n) || n == "Termination");
        if reserved || name.is_empty() || !name.chars().all(is_name_char) {
            return Err(GameError::ReservedTag);
        }
        let old = self.tags.clone();
        match value {
            Some(value) => self.tags.set(name, value),
            None => self.tags.remove(name),
        }
        Ok(self.check_limits().inspect_err(|_| self.tags = old)?)
    }
}
