//! Glickman's Glicko-2 rating system. The names follow his "Example of the Glicko-2 system".

use std::f64::consts::{LN_10, PI};

/// Rating points to one unit of the system's own scale.
const SCALE: f64 = 400.0 / LN_10;
/// τ, which limits how fast the volatility changes.
const TAU: f64 = 0.5;
const TOLERANCE: f64 = 1e-6;

/// A player's strength, and how well it is known.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "web-game", derive(tsify::Tsify))]
pub struct Rating {
    /// On the scale of Elo.
    pub rating: f64,
    /// One standard deviation of it.
    pub deviation: f64,
    /// How much it is expected to wander.
    pub volatility: f64,
}

/// A game, as it counts for a rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encounter {
    /// The opponent's rating.
    pub rating: f64,
    /// Its deviation.
    pub deviation: f64,
    /// 1 for a win, ½ for a draw and 0 for a loss.
    pub score: f64,
}

impl Rating {
    /// The rating after one rating period with these games.
    ///
    /// ```
    /// use quoridor::{Encounter, Rating};
    ///
    /// // Glickman's own worked example.
    /// let games = [(1400.0, 30.0, 1.0), (1550.0, 100.0, 0.0), (1700.0, 300.0, 0.0)]
    ///     .map(|(rating, deviation, score)| Encounter { rating, deviation, score });
    /// let after = Rating { rating: 1500.0, deviation: 200.0, volatility: 0.06 }.after(&games);
    /// assert!((after.rating - 1464.06).abs() < 0.02 && (after.deviation - 151.52).abs() < 0.02);
    /// assert!((after.volatility - 0.05999).abs() < 0.00001);
    /// ```
    #[must_use]
    pub fn after(self, encounters: &[Encounter]) -> Self {
        let (mut information, mut surprise) = (0.0, 0.0);
        for Encounter { rating, deviation, score } in encounters {
            let weight = 1.0 / (1.0 + 3.0 * (deviation / SCALE / PI).powi(2)).sqrt();
            let expected = 1.0 / (1.0 + (weight * (rating - self.rating) / SCALE).exp());
            information += weight.powi(2) * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        let phi_squared = (self.deviation / SCALE).powi(2);
        let volatility = match encounters {
            [] => self.volatility,
            _ => self.next_volatility(phi_squared + 1.0 / information, surprise / information),
        };
        let variance = 1.0 / (1.0 / (phi_squared + volatility.powi(2)) + information);
        let rating = self.rating + SCALE * variance * surprise;
        Self { rating, deviation: SCALE * variance.sqrt(), volatility }
    }

    /// Finds the root of the paper's f by the Illinois method. `spread` is φ² + v.
    fn next_volatility(self, spread: f64, delta: f64) -> f64 {
        let start = self.volatility.powi(2).ln();
        let excess = delta.powi(2) - spread;
        let f = |x: f64| {
            x.exp() * (excess - x.exp()) / (2.0 * (spread + x.exp()).powi(2))
                - (x - start) / TAU.powi(2)
        };
        let (mut a, mut b) = (start, if excess > 0.0 { excess.ln() } else { start - TAU });
        while excess <= 0.0 && f(b) < 0.0 {
            b -= TAU;
        }
        let (mut at_a, mut at_b) = (f(a), f(b));
        while (b - a).abs() > TOLERANCE {
            let c = a + (a - b) * at_a / (at_b - at_a);
            let at_c = f(c);
            if at_c * at_b <= 0.0 {
                (a, at_a) = (b, at_b);
            } else {
                at_a /= 2.0;
            }
            (b, at_b) = (c, at_c);
        }
        (a / 2.0).exp()
    }
}
