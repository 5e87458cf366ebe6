//! Positions that a game's searches met, and the game never reached.
//!
//! Nearly all that a network is asked about lies off the game's line, after moves that no player would
//! keep. It judges those badly unless it learns some.

use std::collections::HashSet;

use fastrand::Rng;

use super::Sample;
use super::targets::{chances_after, policy};
use crate::ai::key::key;
use crate::ai::puct::Puct;
use crate::ai::walk::proven_by_a_walk;
use crate::rules::Position;

/// How many are searched for each position of the game, and how deeply.
const FOR_EACH_TURN: usize = 8;
const PLAYOUTS: [u32; 2] = [16, 24];
/// Of the positions that the network takes for decided, one in so many is kept.
const DECIDED: f32 = 0.9;
const DECIDED_FOR_EACH_KEPT: u8 = 4;

/// Samples beside those of the game that `search` has just played.
///
/// They are drawn by lot and searched afresh. Those with most visits would cost nothing, but they are
/// the odd moves that happened to hold up, and a network that learns only those trusts odd moves.
pub(super) fn samples(search: &mut Puct, game: &[Sample], rng: &mut Rng) -> Vec<Sample> {
    let mut met = positions_met(search, game);
    met.retain(needs_a_network);
    let drawn = rng.choose_multiple(met, FOR_EACH_TURN * game.len());
    drawn.into_iter().filter_map(|position| searched(search, position, rng)).collect()
}

fn positions_met(search: &Puct, game: &[Sample]) -> Vec<Position> {
    let mut seen: HashSet<u64> = game.iter().map(|sample| key(&sample.position)).collect();
    let mut open: Vec<Position> =
        game.iter().flat_map(|s| s.policy.iter().map(|&(mv, _)| s.position.after(mv))).collect();
    let mut met = Vec::new();
    while let Some(position) = open.pop() {
        if position.winner().is_none() && seen.insert(key(&position)) {
            met.push(position);
            open.extend(search.tried_moves(&position).into_iter().map(|mv| position.after(mv)));
        }
    }
    met
}

fn needs_a_network(position: &Position) -> bool {
    if position.player_count() > 2 {
        return !position.pawn_moves().meets(position.goal(position.turn()));
    }
    position.players().any(|p| position.fences_left(p) > 0) && proven_by_a_walk(position).is_none()
}

fn searched(search: &mut Puct, position: Position, rng: &mut Rng) -> Option<Sample> {
    search.set_root(&position, &[], super::self_play::ROOT_TEMPERATURE);
    let is_decided = position.player_count() == 2 && search.estimate.0.abs() > DECIDED;
    if is_decided && rng.u8(..DECIDED_FOR_EACH_KEPT) > 0 {
        return None;
    }
    for playouts in PLAYOUTS {
        search.search(playouts);
    }
    let ranking = search.ranking();
    Some(Sample {
        position,
        chances: chances_after(&position, &ranking[0]),
        policy: policy(&ranking),
    })
}
