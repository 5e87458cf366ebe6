//! The first engine's score, as Elo with its interval and as a sequential test.

use std::fmt;

/// Normal quantile of a 95% interval.
const Z_95: f64 = 1.96;
/// ln(0.95 / 0.05): the test errs one time in twenty, either way.
pub const SPRT_BOUND: f64 = 2.944;

#[derive(Default)]
pub struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
    /// The mean of each round. Games from one opening are not independent, but rounds are.
    rounds: Vec<f64>,
}

impl Score {
    /// Adds the games of one opening, each worth 1, 0.5 or 0.
    pub fn add_round(&mut self, points: &[f64]) {
        for &point in points {
            self.wins += u32::from(point > 0.5);
            self.draws += u32::from(point == 0.5);
            self.losses += u32::from(point < 0.5);
        }
        if !points.is_empty() {
            self.rounds.push(points.iter().sum::<f64>() / points.len() as f64);
        }
    }

    fn share(&self) -> f64 {
        let games = (self.wins + self.draws + self.losses).max(1);
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / f64::from(games)
    }

    /// The variance of the share. One imagined won round and one lost keep a short match modest.
    fn variance(&self) -> f64 {
        let rounds = self.rounds.iter().chain(&[0.0, 1.0]);
        let squares: f64 = rounds.map(|round| (round - self.share()).powi(2)).sum();
        squares / ((self.rounds.len() + 1) * (self.rounds.len() + 2)) as f64
    }

    /// The log-likelihood ratio of being `better` Elo ahead, against `worse`.
    pub fn evidence(&self, worse: f64, better: f64) -> f64 {
        let [worse, better] = [worse, better].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        (better - worse) * (2.0 * self.share() - worse - better) / (2.0 * self.variance())
    }

    /// The Elo difference with its 95% interval, which means something only for two players.
    pub fn elo(&self) -> String {
        let elo = |share: f64| -400.0 * (1.0 / share.clamp(0.0, 1.0) - 1.0).log10();
        let (share, margin) = (self.share(), Z_95 * self.variance().sqrt());
        format!(
            "Elo {:+.0} ({:+.0} to {:+.0})",
            elo(share),
            elo(share - margin),
            elo(share + margin)
        )
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "+{} ={} -{}, score {:.1}%",
            self.wins,
            self.draws,
            self.losses,
            100.0 * self.share()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_in_four_are_191_elo() {
        let mut score = Score::default();
        for _ in 0..50 {
            score.add_round(&[1.0, 1.0]);
            score.add_round(&[1.0, 0.0]);
        }
        assert_eq!(score.to_string(), "+150 =0 -50, score 75.0%");
        assert_eq!(score.elo(), "Elo +191 (+147 to +242)");
        assert!(score.evidence(0.0, 20.0) > SPRT_BOUND);
        assert!(score.evidence(400.0, 450.0) < -SPRT_BOUND);
    }
}
