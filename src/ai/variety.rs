//! How far a level may stray from its best move, so that no game against it can be learnt by heart.

use super::{Level, Request};

/// The top level varies its play for so many plies.
const OPENING_PLIES: usize = 16;
/// Every level is bolder for so many, where a game is played from its beginning.
const BOLD_PLIES: usize = 8;
const MARGIN: f32 = 0.03;
const BOLD_MARGIN: f32 = 0.08;
/// A level that thinks of every move would soon settle on one, so it keeps several in mind, and
/// allows a little more. A margin wide enough to vary Junior's sharp opening throws that game away.
const TOP_CHOICES: usize = 5;
const TOP_MARGIN: f32 = 0.1;

#[derive(Clone, Copy)]
pub(super) struct Variety {
    /// A move this close to the best in value may be played instead.
    pub(super) margin: f32,
    /// How many moves the search must know well.
    pub(super) choices: usize,
}

impl Variety {
    /// What a request allows. An analysis allows none.
    pub(super) fn of(request: &Request) -> Option<Self> {
        let level =
            request.level.filter(|&level| level < Level::TOP || request.ply < OPENING_PLIES)?;
        let is_bold = request.is_from_the_beginning && request.ply < BOLD_PLIES;
        let (margin, choices) = match (is_bold, level.thinks_of_every_move()) {
            (false, _) => (MARGIN, 1),
            (true, false) => (BOLD_MARGIN, 1),
            (true, true) => (TOP_MARGIN, TOP_CHOICES),
        };
        // More players share the chances, so their moves differ by less.
        let rivals = (request.position().player_count() - 1) as f32;
        Some(Self { margin: margin / rivals, choices })
    }
}
