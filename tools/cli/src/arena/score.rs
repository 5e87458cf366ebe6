//! The first engine's score, as Elo with its interval and as a sequential test.

use std::fmt;

/// Normal quantile of a 95% interval.
const Z_95: f64 = 1.96;
/// ln(0.95 / 0.05): the test errs one time in twenty, either way.
pub const SPRT_BOUND: f64 = 2.944;

#[derive(Clone)]
pub struct Score {
    players: usize,
    wins: u32,
    draws: u32,
    losses: u32,
    /// The mean of each round. Games from one opening are not independent, but rounds are.
    rounds: Vec<f64>,
}

/// How a game ended for the first engine.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Win,
    /// The players share the point.
    Draw,
    Loss,
}

impl Score {
    pub fn new(players: usize) -> Self {
        Self { players, wins: 0, draws: 0, losses: 0, rounds: Vec::new() }
    }

    /// Adds the games of one opening.
    pub fn add_round(&mut self, endings: &[Ending]) {
        let before = self.points();
        for ending in endings {
            match ending {
                Ending::Win => self.wins += 1,
                Ending::Draw => self.draws += 1,
                Ending::Loss => self.losses += 1,
            }
        }
        if !endings.is_empty() {
            self.rounds.push((self.points() - before) / endings.len() as f64);
        }
    }

    fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / self.players as f64
    }

    fn share(&self) -> f64 {
        self.points() / f64::from((self.wins + self.draws + self.losses).max(1))
    }

    /// The number of copies of the second engine that the first one faces.
    fn rivals(&self) -> f64 {
        (self.players - 1) as f64
    }

    /// The variance of the share. One imagined won round and one lost keep a short match modest.
    fn variance(&self) -> f64 {
        let rounds = self.rounds.iter().chain(&[0.0, 1.0]);
        let squares: f64 = rounds.map(|round| (round - self.share()).powi(2)).sum();
        squares / ((self.rounds.len() + 1) * (self.rounds.len() + 2)) as f64
    }

    /// The log-likelihood ratio of being `better` Elo ahead, against `worse`.
    pub fn evidence(&self, worse: f64, better: f64) -> f64 {
        let expected = |elo: f64| 1.0 / (1.0 + self.rivals() * 10_f64.powf(-elo / 400.0));
        let [worse, better] = [worse, better].map(expected);
        (better - worse) * (2.0 * self.share() - worse - better) / (2.0 * self.variance())
    }

    /// The Elo difference, between the ends of its 95% interval. An equal share of the games is 0.
    pub fn elo_interval(&self) -> [f64; 3] {
        let elo =
            |share: f64| -400.0 * ((1.0 / share.clamp(0.0, 1.0) - 1.0) / self.rivals()).log10();
        let (share, margin) = (self.share(), Z_95 * self.variance().sqrt());
        [share - margin, share, share + margin].map(elo)
    }

    pub fn elo(&self) -> String {
        let [least, elo, most] = self.elo_interval();
        format!("Elo {elo:+.0} ({least:+.0} to {most:+.0})")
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
        let mut score = Score::new(2);
        for _ in 0..50 {
            score.add_round(&[Ending::Win, Ending::Win]);
            score.add_round(&[Ending::Win, Ending::Loss]);
        }
        assert_eq!(score.to_string(), "+150 =0 -50, score 75.0%");
        assert_eq!(score.elo(), "Elo +191 (+147 to +242)");
        assert!(score.evidence(0.0, 20.0) > SPRT_BOUND);
        assert!(score.evidence(400.0, 450.0) < -SPRT_BOUND);
    }

    #[test]
    fn among_four_a_quarter_of_the_points_is_equal() {
        let mut score = Score::new(4);
        for _ in 0..200 {
            score.add_round(&[Ending::Win, Ending::Loss, Ending::Loss, Ending::Loss]);
            score.add_round(&[Ending::Draw; 4]);
        }
        assert_eq!(score.to_string(), "+200 =800 -600, score 25.0%");
        assert!(score.evidence(0.0, 30.0) < -SPRT_BOUND);
        assert!(score.evidence(-30.0, 0.0) > SPRT_BOUND);
    }
}
