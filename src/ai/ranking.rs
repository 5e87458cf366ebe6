//! Putting moves in order.

use crate::rules::{Move, Position};

/// Sorts by merit, and among equals by the mover's distance, so that a lost player walks on.
pub(super) fn sort_best_first<T>(
    items: &mut [T],
    position: &Position,
    merit: impl Fn(&T) -> (Move, i64),
) {
    let rank = |item: &T| {
        let (mv, merit) = merit(item);
        let distance = match mv {
            Move::Pawn(_) => position.after(mv).distance(position.turn()),
            _ => None,
        };
        merit * 256 - i64::from(distance.unwrap_or(u8::MAX))
    };
    let mut ranks: Vec<i64> = items.iter().map(rank).collect();
    // An insertion sort: the lists are short, and the library's sort would add 3 kB a type to the page.
    for next in 1..items.len() {
        let place = ranks[..next].partition_point(|&rank| rank >= ranks[next]);
        for at in (place..next).rev() {
            ranks.swap(at, at + 1);
            items.swap(at, at + 1);
        }
    }
}
