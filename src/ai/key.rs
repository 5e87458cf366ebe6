//! Hash keys of positions.

use crate::rules::{Player, Position, Square};

/// A 64-bit key, never zero. A position is so small that mixing it whole beats updating a key.
pub(crate) fn key(position: &Position) -> u64 {
    let mut pieces = u64::from(position.size()) << 2 | position.turn().index() as u64;
    for player in position.players() {
        let pawn = position.pawn(player).map_or(127, |square| square.index() as u64);
        pieces = pieces << 11 | pawn << 4 | u64::from(position.fences_left(player));
    }
    with_fences(position, pieces)
}

/// A key of all that one player's routes depend on.
pub(super) fn route_key(position: &Position, player: Player, pawn: Square) -> u64 {
    let (size, side) = (u64::from(position.size()), position.side(player) as u64);
    with_fences(position, (size << 2 | side) << 7 | pawn.index() as u64)
}

fn with_fences(position: &Position, pieces: u64) -> u64 {
    let fences = position.board().fences();
    mix(mix(fences.horizontal ^ mix(fences.vertical)) ^ pieces) | 1
}

fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits ^ bits >> 32
}
