//! Going back in a match, with its clocks: by a take-back that all agree to, or by Undo and Redo.

use super::{Match, Seat};
use crate::{Game, Move, Player};

impl Match {
    /// Whether [`Command::Undo`](super::Command::Undo) would take something back.
    pub fn can_undo(&self) -> bool {
        let mut ours = self.players().filter(|&player| self.waits_for(player));
        let is_over = self.game.outcome().is_some();
        if self.seats.contains(&Seat::Far) {
            // A friend elsewhere may have seen a resignation or a result, and their move is not ours.
            let is_unanswered = |player: Player| {
                self.seats[player.index()] == Seat::Here
                    && self.takeback_ply(player).is_some_and(|ply| ply + 1 == self.ply())
            };
            return !is_over && self.resigned.is_empty() && ours.any(is_unanswered);
        }
        let turns = self.turns();
        let has_chosen =
            |player| turns.iter().any(|&turn| turn.0 == player && turn.1 != Move::Pass);
        is_over && self.position().winner().is_none() || ours.any(has_chosen)
    }

    /// How many moves are left once a player's last choice is taken back. Going out is final, so nothing
    /// before that can be.
    pub(super) fn takeback_ply(&self, player: Player) -> Option<usize> {
        let latest_first = self.turns().into_iter().enumerate().rev();
        (latest_first.take_while(|&(_, (_, mv))| mv != Move::Out))
            .find(|&(_, (mover, mv))| mover == player && mv != Move::Pass)
            .map(|(ply, _)| ply)
    }

    pub(super) fn take_back_to(&mut self, ply: usize, now: u64) {
        self.wind(now, |this| while this.ply() > ply && this.game.undo() {});
    }

    /// Undoes or redoes until someone here has a choice.
    pub(super) fn rewind(&mut self, step: fn(&mut Game) -> bool, now: u64) {
        let has_choice =
            |this: &Self| this.waits_for(this.turn()) && this.position().check(Move::Pass).is_err();
        self.resigned.clear();
        self.wind(now, |this| while step(&mut this.game) && !has_choice(this) {});
    }

    fn wind(&mut self, now: u64, change: impl FnOnce(&mut Self)) {
        self.takeback = None;
        self.game.select(self.game.end());
        let before = self.step();
        change(self);
        let after = self.step();
        let playing = if self.game.outcome().is_none() { self.contenders() } else { Vec::new() };
        if let Some(clock) = &mut self.clock {
            // So that there are times to come back to.
            clock.recall(before, now);
            clock.wind_to(after, &playing, now);
        }
    }

    /// Whether Undo and Redo stop at a player's turn. Where nobody plays here, they stop at everyone's.
    fn waits_for(&self, player: Player) -> bool {
        self.seats[player.index()] == Seat::Here || !self.seats.contains(&Seat::Here)
    }
}
