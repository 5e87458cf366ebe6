//! Recent surveys of routes. A pawn's move leaves those of the other players as they were.

use super::Features;
use super::recent::Recent;
use super::threats::Survey;
use crate::ai::key::route_key;
use crate::rules::{MAX_PLAYERS, Player, Position, Square};

#[derive(Default)]
pub(super) struct Surveys(Recent<Survey, 4096>);

impl Surveys {
    #[inline(always)]
    pub(super) fn features<const SEATS: usize>(
        &mut self,
        position: &Position,
    ) -> Features<'_, SEATS> {
        let mut places = [0; MAX_PLAYERS];
        for (player, pawn) in position.pawns() {
            places[player.index()] = self.place_of(position, player, pawn);
        }
        Features::new(position, |player| &self.0[places[player.index()]])
    }

    /// Where a survey is, and stays until the other players' have been made.
    #[inline(always)]
    fn place_of(&mut self, position: &Position, player: Player, pawn: Square) -> usize {
        let key = route_key(position, player, pawn);
        let kept = self.0.find(key).filter(|&place| self.0.life_left(place) >= MAX_PLAYERS);
        kept.unwrap_or_else(|| {
            let place = self.0.make_room(key);
            self.0[place].make(position, player, pawn);
            place
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Move, Setup};

    #[test]
    fn the_oldest_survey_is_not_lost_to_the_next_players() {
        let (start, mut surveys) = (Position::default(), Surveys::default());
        let oldest = surveys.place_of(&start, start.turn(), start.pawn(start.turn()).unwrap());
        while surveys.0.life_left(oldest) > 0 {
            surveys.0.make_room(1);
        }
        let [own, rival] = surveys.features::<2>(&start).seats.map(|seat| seat.route.pawn.row());
        assert_eq!([own, rival], [0, 8]);
    }

    #[test]
    fn a_kept_survey_is_the_one_that_would_be_made_afresh() {
        let (mut rng, mut surveys) = (fastrand::Rng::with_seed(1), Surveys::default());
        // Set-ups share squares, so that a key which left out the size or the side would be found out.
        for (size, players) in [(9, 2), (7, 2), (9, 4), (7, 3)].into_iter().cycle().take(40) {
            let mut position = Setup::start(size, players).unwrap().position().unwrap();
            for ply in 0..200 {
                for seat in surveys.features::<MAX_PLAYERS>(&position).seats {
                    let Some(player) = seat.player else { continue };
                    let mut fresh = Survey::NONE;
                    fresh.make(&position, player, position.pawn(player).unwrap());
                    let kept = Survey { route: *seat.route, threats: *seat.threats };
                    assert!(kept == fresh, "{position}: {player}");
                }
                let mut moves = position.legal_moves();
                moves.retain(|mv| ply > 150 || matches!(mv, Move::Pawn(_)));
                let Some(mv) = rng.choice(moves) else { break };
                position.play_unchecked(mv);
            }
        }
    }
}
