//! Judging a position by the length of each player's route and the fences in their rack.

use crate::rules::{MAX_PLAYERS, Player, Position};

/// Scores count in hundredths of a step.
const STEP: i32 = 100;

/// What a rack of so many fences is worth against one opponent: the last few count most.
const RACK_WORTH: [i32; 11] = [0, 190, 360, 510, 645, 770, 885, 995, 1100, 1200, 1295];

pub(super) type Distances = [u8; MAX_PLAYERS];

pub(super) fn distances(position: &Position) -> Distances {
    let mut distances = Distances::default();
    for player in position.players() {
        distances[player.index()] = position.distance(player).unwrap_or_default();
    }
    distances
}

/// How far `hero` is ahead: mostly of the nearest rival, and a little of the others.
pub(super) fn evaluate(position: &Position, distances: &Distances, hero: Player) -> i32 {
    let seats = position.player_count() as i32;
    let lateness = |player: Player| {
        let waiting = (player.index() as i32 - position.turn().index() as i32).rem_euclid(seats);
        let rack = RACK_WORTH[usize::from(position.fences_left(player))];
        let rack = if seats == 2 || player == hero { rack } else { rack / 3 };
        STEP * i32::from(distances[player.index()]) + STEP * waiting / seats - rack
    };
    let (mut nearest, mut sum, mut rivals) = (i32::MAX, 0, 0);
    for (rival, _) in position.pawns().filter(|&(player, _)| player != hero) {
        (nearest, sum, rivals) = (nearest.min(lateness(rival)), sum + lateness(rival), rivals + 1);
    }
    (3 * nearest + sum / rivals) / 4 - lateness(hero)
}
