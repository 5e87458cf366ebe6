//! Recent surveys of routes. A pawn's move leaves those of the other players as they were.

use super::Features;
use super::recent::Recent;
use super::threats::{Threats, survey};
use crate::ai::key::route_key;
use crate::ai::route::Route;
use crate::rules::{Player, Position, Square};

#[derive(Default)]
pub(super) struct Surveys(Recent<(Route, Threats), 4096>);

impl Surveys {
    #[inline(always)]
    pub(super) fn features<const SEATS: usize>(&mut self, position: &Position) -> Features<SEATS> {
        Features::surveyed(position, |player, pawn, seat| {
            let (route, threats) = self.of(position, player, pawn);
            (seat.route, seat.threats) = (*route, *threats);
        })
    }

    #[inline(always)]
    fn of(&mut self, position: &Position, player: Player, pawn: Square) -> &(Route, Threats) {
        let key = route_key(position, player, pawn);
        if self.0.get(key).is_none() {
            *self.0.put(key) = survey(position, player, pawn);
        }
        self.0.get(key).expect("it is there by now")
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
                    let kept = *surveys.of(&position, player, pawn);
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
