//! Judging a position by the length of each player's route and the fences in their rack.

use crate::rules::{MAX_PLAYERS, Player, Position};

/// Scores count in hundredths of a step.
const STEP: i32 = 100;

/// What a rack of so many fences is worth against one opponent: the last few count most.
const RACK_WORTH: [i32; 11] = [0, 190, 360, 510, 645, 770, 885, 995, 1100, 1200, 1295];

/// Among three or four, what each step of a lead costs for each fence that the rivals hold.
const LEAD_EXPOSURE: i32 = 12;

pub(super) type Distances = [u8; MAX_PLAYERS];

pub(super) fn distances(position: &Position) -> Distances {
    let mut distances = Distances::default();
    for player in position.players() {
        distances[player.index()] = position.distance(player).unwrap_or_default();
    }
    distances
}

/// How many steps nearer its goal `root_player` is than every rival.
pub(super) fn lead(position: &Position, distances: &Distances, root_player: Player) -> i32 {
    let rivals = position.pawns().filter(|&(player, _)| player != root_player);
    let nearest = rivals.map(|(rival, _)| distances[rival.index()]).min().unwrap_or_default();
    i32::from(nearest) - i32::from(distances[root_player.index()])
}

/// How far `root_player` is ahead: half of the nearest rival, and half of them all.
pub(super) fn evaluate(position: &Position, distances: &Distances, root_player: Player) -> i32 {
    let seats = position.player_count() as i32;
    let lateness = |player: Player| {
        let waiting = (player.index() as i32 - position.turn().index() as i32).rem_euclid(seats);
        let rack = RACK_WORTH[usize::from(position.fences_left(player))];
        let rack = if seats == 2 || player == root_player { rack } else { rack / 3 };
        STEP * i32::from(distances[player.index()]) + STEP * waiting / seats - rack
    };
    let (mut nearest, mut sum, mut rivals, mut their_fences) = (i32::MAX, 0, 0, 0);
    for (rival, _) in position.pawns().filter(|&(player, _)| player != root_player) {
        (nearest, sum, rivals) = (nearest.min(lateness(rival)), sum + lateness(rival), rivals + 1);
        their_fences += i32::from(position.fences_left(rival));
    }
    let exposure =
        if seats == 2 { 0 } else { (lead(position, distances, root_player) + 1).clamp(0, 4) };
    (nearest + sum / rivals) / 2 - lateness(root_player) - LEAD_EXPOSURE * exposure * their_fences
}
