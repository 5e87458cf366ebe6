//! Counting move sequences, to check and time move generation.

use super::Position;

/// The number of move sequences of exactly `depth` moves.
///
/// ```
/// assert_eq!(quoridor::perft(&quoridor::Position::default(), 2), 16_677);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if position.winner().is_some() {
        return 0;
    }
    if depth == 1 {
        return count_moves(position);
    }
    let below = |mv| {
        let next = position.after(mv);
        if depth == 2 && next.winner().is_none() {
            count_moves(&next)
        } else {
            perft(&next, depth - 1)
        }
    };
    position.legal_moves().into_iter().map(below).sum()
}

/// A player with no other move has the pass.
fn count_moves(position: &Position) -> u64 {
    (position.pawn_moves().len() + position.fence_moves().len()).max(1) as u64
}
