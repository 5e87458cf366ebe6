//! Counting move sequences, to check and time move generation.

use super::Position;
use super::legal::RouteCuts;

/// The number of move sequences of exactly `depth` moves.
///
/// ```
/// assert_eq!(quoridor::perft(&quoridor::Position::default(), 2), 16_677);
/// ```
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => position.legal_moves().len() as u64,
        2 => count_replies(position),
        _ => {
            position.legal_moves().into_iter().map(|mv| perft(&position.after(mv), depth - 1)).sum()
        }
    }
}

/// The last move of a sequence is only counted, never listed or played.
fn count_replies(position: &Position) -> u64 {
    let (mover, cuts) = (position.turn(), RouteCuts::of(position));
    let replies = |mv| {
        let next = position.after(mv);
        let fences = next.fence_moves_given(|| cuts.after(mover, mv));
        let or_pass = usize::from(next.winner().is_none());
        (next.pawn_moves().len() + fences.len()).max(or_pass) as u64
    };
    position.legal_moves().into_iter().map(replies).sum()
}
