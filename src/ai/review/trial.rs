//! Judging one move, from nothing but the game up to it.
//!
//! A look is a search of the position, and then one of the position after the move, unless that was
//! the best. The first starts with nothing remembered, and each goes on from the last, until the
//! verdict is clear.
//! Searches are limited by nodes, so the verdict is the same on every device and in any order.

use super::judgement::{Ending, Outlook};
use super::{JudgedMove, Judgement};
use crate::ai::{Engine, Line, Request, endgame};
use crate::rules::Move;

/// A position that can be solved with this much work is solved, however few the nodes.
const ALWAYS_SOLVED: u64 = 200_000;
/// Without a network, so many nodes take the time of one with it.
const PLAIN_NODES_A_NODE: u64 = 5;
/// By how much each look divides the nodes, and by how much chance to win a move must be clear of
/// being marked for the next look to be left out.
const LOOKS: [(u64, f32); 3] = [(16, 0.06), (4, 0.04), (1, 0.0)];
/// A move that loses this much at a second look stays a blunder at a third.
const GROSS: f32 = 0.35;
/// Further on, a line rests on too few nodes to be shown as a refutation.
const LONGEST_REFUTATION: usize = 7;

pub(super) struct Trial {
    ply: usize,
    played: Move,
    before: Request,
    nodes: u64,
    look: usize,
    /// The present look's best line, once the search has gone on to the position after the move.
    best: Option<Line>,
}

impl Trial {
    /// Begins the first search. `nodes` are those of the deepest look at the position.
    pub(super) fn start(
        engine: &mut Engine,
        before: Request,
        ply: usize,
        played: Move,
        nodes: u64,
    ) -> Self {
        let trial = Self { ply, played, before, nodes, look: 0, best: None };
        // A solution is the same whoever found it, so one that is at hand need not be forgotten.
        if !is_solvable(&trial.before) {
            engine.new_game();
        }
        trial.search(engine, trial.before.clone(), nodes);
        trial
    }

    /// Takes the result of the search that has just finished, and gives the verdict or begins another.
    pub(super) fn advance(&mut self, engine: &mut Engine) -> Option<JudgedMove> {
        let found = engine.report().lines.into_iter().next();
        let (best, reply) = match self.best.take() {
            Some(best) => (best, found),
            None => (found.expect("a move was played here, so there is a best one"), None),
        };
        let mut after = self.before.clone();
        after.play(self.played).expect("the moves were checked");
        let players = after.position().player_count();
        let before = Outlook::of(Some(&best), players);
        let is_settled =
            best.moves[0] == self.played || players > 2 || before.proven == Some(Ending::Lost);
        if reply.is_none() && !is_settled && after.position().winner().is_none() {
            self.best = Some(best);
            self.search(engine, after, self.nodes / 2);
            return None;
        }
        let after =
            if is_settled { before } else { Outlook::of(reply.as_ref(), players).for_opponent() };
        if self.is_in_doubt(before, after) {
            self.look += 1;
            self.search(engine, self.before.clone(), self.nodes);
            return None;
        }
        let replies = reply.map_or_else(Vec::new, |line| line.moves);
        Some(self.verdict(before, after, best, replies))
    }

    fn is_in_doubt(&self, before: Outlook, after: Outlook) -> bool {
        let margin = LOOKS[self.look].1;
        let is_proven = before.proven.is_some() && after.proven.is_some();
        match before.chance.zip(after.chance) {
            _ if self.look + 1 == LOOKS.len() || is_proven => false,
            Some((before, after)) => {
                let is_gross = self.look > 0 && before - after >= GROSS;
                Judgement::of_loss(before - after + margin).is_some() && !is_gross
            }
            None => self.look == 0,
        }
    }

    fn verdict(
        &self,
        mut before: Outlook,
        after: Outlook,
        best: Line,
        mut replies: Vec<Move>,
    ) -> JudgedMove {
        let Line { moves: mut best_line, mut chances, .. } = best;
        // The search after the move may prove a win that the one before it missed.
        if after.proven == Some(Ending::Won) && before.proven.is_none() {
            before = after;
            let position = self.before.position();
            chances = position.players().map(|p| f32::from(p == position.turn())).collect();
            best_line = [self.played].into_iter().chain(replies.drain(..)).collect();
        }
        replies.truncate(LONGEST_REFUTATION);
        let judgement = Judgement::of(before, after).filter(|_| best_line[0] != self.played);
        JudgedMove {
            ply: self.ply,
            played: self.played,
            best_line,
            before: before.chance,
            after: after.chance,
            chances,
            judgement,
            refutation: if judgement.is_some() { replies } else { Vec::new() },
            flaw: None,
        }
    }

    /// Begins the present look at a position, of which the deepest takes `nodes`.
    fn search(&self, engine: &mut Engine, mut request: Request, nodes: u64) {
        let has_network =
            request.network_kind().is_some() && engine.missing_network(&request).is_none();
        let of_look = |look: usize| nodes / LOOKS[look].0;
        request.nodes = Some(match self.look {
            _ if is_solvable(&request) => ALWAYS_SOLVED,
            look if !has_network => of_look(look).max(1).saturating_mul(PLAIN_NODES_A_NODE),
            // Only a search for two takes up the visits of the one before.
            look @ 1.. if request.position().player_count() == 2 => {
                (of_look(look) - of_look(look - 1)).max(1)
            }
            look => of_look(look).max(1),
        });
        engine.start(&request);
    }
}

fn is_solvable(request: &Request) -> bool {
    endgame::cost(request.position()).is_some_and(|cost| cost <= ALWAYS_SOLVED)
}
