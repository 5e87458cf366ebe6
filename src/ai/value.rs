//! What a position is worth to the player to move.

use super::quad::Floats;
use crate::rules::MAX_PLAYERS;

/// Each player's chance to win, in the order of play.
pub(crate) type Chances = [f32; MAX_PLAYERS];

/// An estimate from -1 (lost) to 1 (won), or beyond that range a proven result.
///
/// One number orders them all: a quick win above a slow one, a slow loss above a quick one.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[repr(transparent)]
pub(crate) struct Value(pub(super) f32);

const PROVEN: f32 = 2000.0;
const LEAST_PROVEN: f32 = 1000.0;

impl Value {
    pub(super) const DRAW: Self = Self(0.0);
    /// Above every proven loss, and below all else.
    pub(super) const BEST_LOSS: Self = Self(-LEAST_PROVEN);

    /// A win with the last of so many moves, counting everyone's.
    pub(super) fn win_in(plies: u16) -> Self {
        Self(PROVEN - f32::from(plies))
    }

    pub(super) fn loss_in(plies: u16) -> Self {
        Self(f32::from(plies) - PROVEN)
    }

    pub(super) fn is_win(self) -> bool {
        self.0 > LEAST_PROVEN
    }

    pub(super) fn is_loss(self) -> bool {
        self.0 < -LEAST_PROVEN
    }

    pub(super) fn is_proven(self) -> bool {
        self.0.abs() > LEAST_PROVEN
    }

    /// The number of moves until the end, if the result is proven.
    pub(super) fn plies(self) -> Option<u16> {
        self.is_proven().then(|| (PROVEN - self.0.abs()) as u16)
    }

    /// The same verdict for the opponent, one move earlier.
    pub(super) fn backed_up(self) -> Self {
        Self(if self.is_proven() { self.0.signum() - self.0 } else { -self.0 })
    }

    /// The expected result, from -1 to 1.
    pub(super) fn expectation(self) -> f32 {
        self.0.clamp(-1.0, 1.0)
    }
}

/// `e` to the power `x`, to within 0.02%. Unlike the system's, it gives the same bits everywhere.
pub(super) fn exp(x: f32) -> f32 {
    exps(Floats::all(x)).0[0]
}

/// Four of [`exp`] at once.
#[inline(always)]
pub(super) fn exps(x: Floats) -> Floats {
    let all = Floats::all;
    let twos = (x * all(std::f32::consts::LOG2_E)).max(all(-100.0)).min(all(100.0)) + all(127.0);
    // Adding 2^23 leaves the nearest whole number in the low bits, with no conversion.
    let shifted = twos + all(8_388_608.0);
    let rest = twos - (shifted - all(8_388_608.0));
    let power = Floats::from_bits(shifted.to_bits().shifted_up(23));
    power * (all(0.999_93) + rest * (all(0.693_26) + rest * (all(0.242_61) + rest * all(0.055_17))))
}

/// The expected result, from -1 to 1, of a player with these log-odds of winning.
pub(super) fn from_log_odds(log_odds: f32) -> f32 {
    2.0 / (1.0 + exp(-log_odds)) - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_is_close_to_the_real_one() {
        for x in (-3000..3000).map(|hundredths| hundredths as f32 / 100.0) {
            assert!((exp(x) / x.exp() - 1.0).abs() < 2e-4, "{x}");
        }
    }

    #[test]
    fn a_proof_grows_by_a_move_as_it_is_backed_up() {
        assert_eq!(Value::loss_in(0).backed_up(), Value::win_in(1));
        assert_eq!(Value::win_in(7).backed_up(), Value::loss_in(8));
        assert_eq!(Value(0.25).backed_up(), Value(-0.25));
    }
}
