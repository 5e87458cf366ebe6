//! A sample as the trainer reads it, and what the engine's own arithmetic makes of one.

use std::sync::Arc;

use super::Sample;
use crate::ai::key::key;
use crate::ai::net::{Evaluator, Features, Network, OUTPUTS, Policy, Survey, phase};
use crate::rules::MAX_PLAYERS;

/// Room for every legal move.
const MOVE_PLACES: usize = 136;

impl Sample {
    /// Appends the phase, the input bits, each move's terms, each move's share, and the chances from the mover on.
    pub fn feed(&self, bytes: &mut Vec<u8>) {
        bytes.push(phase(&self.position) as u8);
        match self.position.player_count() {
            2 => self.feed_for::<2>(bytes),
            _ => self.feed_for::<MAX_PLAYERS>(bytes),
        }
    }

    fn feed_for<const SEATS: usize>(&self, bytes: &mut Vec<u8>) {
        let mut surveys = [Survey::NONE; SEATS];
        for (player, pawn) in self.position.pawns() {
            surveys[player.index()].make(&self.position, player, pawn);
        }
        let features = Features::<SEATS>::new(&self.position, |player| &surveys[player.index()]);
        bytes.extend(features.inputs(&mut [0; _]).iter().flat_map(|word| word.to_le_bytes()));

        let mut by_code = [0; 256];
        for &(mv, share) in &self.policy {
            by_code[usize::from(mv.code())] = share;
        }
        // Output 0 is never a term, so here it marks a place with no move.
        let mut terms = vec![[0; MOVE_PLACES]; Features::<SEATS>::TERMS];
        let (mut shares, mut place) = ([0; MOVE_PLACES], 0);
        features.for_each_move(|mv, move_terms| {
            terms.iter_mut().zip(move_terms).for_each(|(row, &term)| row[place] = term);
            shares[place] = by_code[usize::from(mv.code())];
            place += 1;
        });
        bytes.extend(terms.as_flattened());
        bytes.extend(shares);

        let mover = self.position.turn().index();
        bytes
            .extend((0..SEATS).flat_map(|seat| self.chances[(mover + seat) % SEATS].to_le_bytes()));
    }
}

/// Runs a network as the engine does, so that the trainer can check that the two agree.
pub struct Outputs(Evaluator);

impl Outputs {
    /// For samples of the games that this network knows.
    pub fn new(network: Network) -> Self {
        Self(Evaluator::new(Arc::new(network)))
    }

    /// The outputs in 64ths. Those for fences mean nothing if the mover can place none.
    pub fn of(&mut self, sample: &Sample) -> [i16; OUTPUTS] {
        *self.0.policy(&sample.position, key(&sample.position), &mut Policy::default())
    }
}
