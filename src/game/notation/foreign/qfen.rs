//! QFEN positions: the pawns, the racks, the fences, and the player to move, counted from 0.

use crate::game::notation::text::is_separator;
use crate::{Move, Player, Setup};

/// Reads `d2 e8 9 9 b2h g7h 0`, whether or not the position is possible.
pub(super) fn parse(text: &str) -> Option<Setup> {
    let words = Vec::from_iter(text.split(is_separator).filter(|word| !matches!(*word, "" | "-")));
    let pawn = |word: &&str| match word.parse() {
        Ok(Move::Pawn(square)) => Some(Some(square)),
        _ => None,
    };
    let fence = |word: &&str| match word.parse() {
        Ok(Move::Fence(fence)) => Some(fence),
        _ => None,
    };
    let pawns: Vec<_> = words.iter().map_while(pawn).collect();
    let (racks, rest) =
        words[pawns.len()..].split_at_checked(pawns.len()).filter(|_| pawns.len() > 1)?;
    let (turn, fences) = rest.split_last()?;
    Some(Setup {
        size: 9,
        fences: fences.iter().map(fence).collect::<Option<_>>()?,
        pawns,
        fences_left: racks.iter().map(|rack| rack.parse().ok()).collect::<Option<_>>()?,
        turn: Player::from_index(turn.parse().ok()?)?,
    })
}
