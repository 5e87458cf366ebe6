//! Recent surveys of routes. A pawn's move leaves those of the other players as they were.

use super::Features;
use super::threats::{Threats, survey};
use crate::ai::key::route_key;
use crate::ai::route::Route;
use crate::rules::{Player, Position, Square};

const ENTRIES: usize = 2048;

pub(super) struct Surveys {
    /// Apart from the entries, so that a miss reads little memory.
    keys: Vec<u64>,
    entries: Vec<(Route, Threats)>,
}

impl Default for Surveys {
    fn default() -> Self {
        Self { keys: vec![0; ENTRIES], entries: vec![Default::default(); ENTRIES] }
    }
}

impl Surveys {
    pub(super) fn features<const SEATS: usize>(&mut self, position: &Position) -> Features<SEATS> {
        Features::surveyed(position, |player, pawn| self.of(position, player, pawn))
    }

    fn of(&mut self, position: &Position, player: Player, pawn: Square) -> (Route, Threats) {
        let key = route_key(position, player, pawn);
        let index = (key >> 32) as usize % ENTRIES;
        if std::mem::replace(&mut self.keys[index], key) != key {
            self.entries[index] = survey(position, player, pawn);
        }
        self.entries[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Move, Setup};

    #[test]
    fn a_kept_survey_is_the_one_that_would_be_made_afresh() {
        let (mut rng, mut surveys) = (fastrand::Rng::with_seed(1), Surveys::default());
        // Set-ups share squares, so that a key which left out the size or the side would be found out.
        for (size, players) in [(9, 2), (7, 2), (9, 4), (7, 3)].into_iter().cycle().take(40) {
            let mut position = Setup::start(size, players).unwrap().position().unwrap();
            for ply in 0..200 {
                for (player, pawn) in position.pawns() {
                    let kept = surveys.of(&position, player, pawn);
                    assert!(kept == survey(&position, player, pawn), "{position}: {player}");
                }
                let mut moves = position.legal_moves();
                moves.retain(|mv| ply > 150 || matches!(mv, Move::Pawn(_)));
                let Some(mv) = rng.choice(moves) else { break };
                position.play_unchecked(mv);
            }
        }
    }
}
