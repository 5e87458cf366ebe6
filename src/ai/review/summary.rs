//! What the verdicts on a game's moves add up to.

use super::{JudgedMove, Phase, Review};
use crate::rules::Player;

/// A player with less chance than this has given up the lead.
const BEHIND: f32 = 0.45;
/// A move that leaves the game this near to decided, as it found it, was easy to get right.
const DECIDED: f32 = 0.05;
const DECIDED_WEIGHT: f32 = 0.2;

impl JudgedMove {
    /// The chance to win that the move gave away.
    fn loss(&self) -> Option<f32> {
        Some((self.before? - self.after?).max(0.0))
    }

    fn is_decided(&self) -> bool {
        self.before.is_some_and(|before| before < DECIDED) || self.after > Some(1.0 - DECIDED)
    }

    /// How good the move was from 0 to 1, and how much it counts.
    fn score(&self) -> (f32, f32) {
        let Some(loss) = self.loss() else {
            return (f32::from(self.played == self.best_line[0]), 1.0);
        };
        let kept = (1.0 - loss) * (1.0 - loss);
        (kept * kept, if self.is_decided() { DECIDED_WEIGHT } else { 1.0 })
    }
}

impl Review {
    /// Where the game turned: the last error that gave up the lead, or else the costliest. In a
    /// game that was won on the board, only the loser's errors count.
    pub fn turning_point(&self) -> Option<&JudgedMove> {
        self.turning_point_if_won_by(self.positions[self.moves.len()].winner())
    }

    /// As [`Review::turning_point`], for a game that may have been won off the board: by resignation, or on time.
    pub fn turning_point_if_won_by(&self, winner: Option<Player>) -> Option<&JudgedMove> {
        let counts =
            |judged: &&JudgedMove| judged.judgement.is_some() && Some(self.mover(judged)) != winner;
        let errors = || self.judged.iter().filter(counts);
        errors()
            .rfind(|judged| judged.before >= Some(BEHIND) && judged.after < Some(BEHIND))
            .or_else(|| errors().max_by_key(|judged| judged.loss().map(|loss| (loss * 1e4) as i32)))
    }

    /// How well each player played, from 0 to 100, or `None` if no move of theirs has been judged.
    ///
    /// A move that gives away a chance `c` scores `(1 − c)⁴`. With three or four players it is
    /// the share of moves that were the engine's own.
    pub fn accuracy(&self) -> Vec<Option<f32>> {
        self.accuracy_of(|_| true)
    }

    /// As [`Review::accuracy`], for the moves of one phase that were made while the game was open.
    pub fn accuracy_in(&self, phase: Phase) -> Vec<Option<f32>> {
        self.accuracy_of(|judged| {
            !judged.is_decided() && Phase::of(&self.positions[judged.ply], judged.ply) == phase
        })
    }

    fn accuracy_of(&self, counts: impl Fn(&JudgedMove) -> bool) -> Vec<Option<f32>> {
        let of_player = |player| {
            let (mut total, mut weights) = (0.0, 0.0);
            for judged in self.judged.iter().filter(|j| self.mover(j) == player && counts(j)) {
                let (score, weight) = judged.score();
                (total, weights) = (total + score * weight, weights + weight);
            }
            (weights > 0.0).then(|| (1000.0 * total / weights).round() / 10.0)
        };
        self.positions[0].players().map(of_player).collect()
    }

    fn mover(&self, judged: &JudgedMove) -> Player {
        self.positions[judged.ply].turn()
    }
}
