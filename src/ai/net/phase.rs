//! The phases of a game, for each of which a network may have later layers of its own.

use crate::rules::Position;

pub(super) const PHASES: usize = 6;

/// Whether the mover has fences and whether a rival has any change the game most. Then comes how many are left.
pub(crate) fn phase(position: &Position) -> usize {
    let own = position.fences_left(position.turn());
    let all: u8 = position.players().map(|player| position.fences_left(player)).sum();
    match (own, all) {
        (0, _) => 0,
        _ if own == all => 1,
        (_, ..6) => 2,
        (_, ..10) => 3,
        (_, ..14) => 4,
        _ => 5,
    }
}
