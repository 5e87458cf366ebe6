//! How widely the search looks. The numbers are fitted by matches, and suit the present networks.

use crate::rules::Position;

pub(super) struct Tuning {
    /// How much a move's prior counts for at first, and how much more with each doubling of the visits.
    cpuct: f32,
    cpuct_growth: f32,
    /// How much worse than an even position an untried move is taken to be.
    fpu_reduction: f32,
    /// Only the root's best move matters, and not its value, so it may look wider than other positions.
    pub(super) root_urge: f32,
    /// A network is surer of its favourite moves than is good for a search.
    pub(super) temperature: f32,
}

impl Tuning {
    pub(super) const FOR_TWO: Self = Self {
        cpuct: 1.1,
        cpuct_growth: 0.2,
        fpu_reduction: 0.25,
        root_urge: 1.45,
        temperature: 1.9,
    };
    pub(super) const FOR_MORE: Self = Self {
        cpuct: 1.0,
        cpuct_growth: 0.08,
        fpu_reduction: 0.05,
        root_urge: 1.4,
        temperature: 1.45,
    };

    pub(super) fn of(position: &Position) -> &'static Self {
        if position.player_count() == 2 { &Self::FOR_TWO } else { &Self::FOR_MORE }
    }

    /// How much a move's prior counts for, in a position with so many visits.
    pub(super) fn exploration(&self, visits: i32) -> f32 {
        let doublings = (visits / 128 + 1).ilog2() as f32;
        (self.cpuct + self.cpuct_growth * doublings) * (visits as f32).sqrt()
    }

    /// What an untried move is taken to be worth, in a position of this value.
    pub(super) fn first_play_urgency(&self, value: f32) -> f32 {
        value - self.fpu_reduction * (1.0 - value * value)
    }
}
