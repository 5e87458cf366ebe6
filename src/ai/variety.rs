//! How far a level may stray from its best move, so that no game against it can be learnt by heart.

use super::value::Value;
use super::{Level, Request};

/// The top level varies its play for so many plies.
const OPENING_PLIES: usize = 16;
/// Every level is bolder for so many, where a game is played from its beginning.
const BOLD_PLIES: usize = 8;
const MARGIN: f32 = 0.03;
const BOLD_MARGIN: f32 = 0.08;
/// A level that thinks of every move would soon settle on one, so it keeps several in mind, and
/// allows a little more.
const TOP_CHOICES: usize = 5;
const TOP_MARGIN: f32 = 0.1;
/// A sharp opening has one good move at a time, and a wider margin would throw the game away. So a
/// top level spends a share of whatever it has been given beyond a clear lead.
const CLEAR_LEAD: f32 = 0.4;
const SPENT_SHARE: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Variety {
    /// A move this close to the best in value may be played instead.
    pub(super) margin: f32,
    /// How many moves the search must know well.
    pub(super) choices: usize,
}

impl Variety {
    /// What a request allows, where its best move has this value. An analysis allows none.
    pub(super) fn of(request: &Request, best: Value) -> Option<Self> {
        let is_opening = request.ply < OPENING_PLIES;
        let level = request.level.filter(|&level| level < Level::TOP || is_opening)?;
        let is_bold = request.is_from_the_beginning && request.ply < BOLD_PLIES;
        let (margin, choices) = match (is_bold, level.thinks_of_every_move()) {
            (false, _) => (MARGIN, 1),
            (true, false) => (BOLD_MARGIN, 1),
            (true, true) => (TOP_MARGIN, TOP_CHOICES),
        };
        let may_spend = request.is_from_the_beginning && is_opening && level.thinks_of_every_move();
        if may_spend && best.expectation() > CLEAR_LEAD {
            let spare = SPENT_SHARE * (best.expectation() - CLEAR_LEAD);
            return Some(Self { margin: margin + spare, choices: TOP_CHOICES });
        }
        // More players share the chances, so their moves differ by less.
        let rivals = (request.position().player_count() - 1) as f32;
        Some(Self { margin: margin / rivals, choices })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Position;

    fn lowest_allowed(start: &str, ply: usize, best: f32) -> Option<f32> {
        let mut request = Request::new(start.parse::<Position>().unwrap());
        (request.level, request.ply) = (Some(Level::TOP), ply);
        Variety::of(&request, Value(best)).map(|variety| best - variety.margin)
    }

    #[test]
    fn only_a_clear_lead_in_a_real_opening_is_spent_and_it_stays_clear() {
        let (start, handed) = ("/ / d1 d7 / 8 8 / 1 / 7", "b2d2 / / d3 d5 / 6 8 / 1 / 7");
        for best in [0.5, 0.7, 0.95] {
            let lowest = lowest_allowed(start, 10, best).unwrap();
            assert!(lowest < best - 2.0 * MARGIN && lowest >= CLEAR_LEAD - MARGIN, "{best}");
            assert_eq!(lowest_allowed(handed, 10, best), Some(best - MARGIN));
            assert_eq!(lowest_allowed(start, OPENING_PLIES, best), None);
        }
        for best in [-0.5, 0.0, CLEAR_LEAD] {
            assert_eq!(lowest_allowed(start, 10, best), Some(best - MARGIN));
        }
    }
}
