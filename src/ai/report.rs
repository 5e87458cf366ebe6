//! What the engine has found.

use super::value::{Chances, Value, from_log_odds};
use crate::rules::{Move, Position};

pub(super) const LONGEST_LINE: usize = 16;
/// A lead of this many hundredths of a step makes the odds of winning `e` to 1.
const LEAD_A_LOG_ODD: f32 = 250.0;
const MOST_LEAD: i32 = 3000;

/// The state of a search.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play first, and then its best rivals. Empty only if the game is over.
    pub lines: Vec<Line>,
    /// The number of positions looked at.
    pub nodes: u64,
    /// The time spent, in milliseconds.
    pub millis: u64,
}

impl Report {
    /// The move to play, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }
}

/// A move, what is expected to follow it, and what that is worth to the mover.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// At least one move.
    pub moves: Vec<Move>,
    /// The chance to win from 0 to 1, a draw counting half. Only for two players.
    pub chance: Option<f32>,
    /// Each player's chance to win, in the order of play. Empty for three or four without a network.
    pub chances: Vec<f32>,
    /// The same verdict in hundredths of a step, for any number of players.
    pub lead: i32,
    /// The result with best play, where it is proven.
    pub proof: Option<Proof>,
}

/// A proven result for the mover. Lengths count everyone's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// A win, within so many moves.
    Win(u16),
    /// A loss, within so many moves.
    Loss(u16),
    /// Neither can make progress.
    Draw,
}

impl Line {
    pub(super) fn judged(moves: Vec<Move>, value: Value) -> Self {
        let proof = value.plies().map(if value.is_win() { Proof::Win } else { Proof::Loss });
        let expectation = value.expectation();
        let lead = lead_at((1.0 + expectation) / (1.0 - expectation));
        Self { moves, chance: Some(0.5 + expectation / 2.0), chances: Vec::new(), lead, proof }
    }

    /// A line for three or four players, in which an equal share of the chances is no lead.
    pub(super) fn with_chances(
        moves: Vec<Move>,
        value: Value,
        chances: Chances,
        position: &Position,
    ) -> Self {
        // What is left belongs to lines that repeat, and is shared out evenly.
        let in_play = position.pawns().count() as f32;
        let rest = (1.0 - chances.iter().sum::<f32>()).max(0.0) / in_play;
        let chance = |player| position.pawn(player).map_or(0.0, |_| chances[player.index()] + rest);
        let own = chance(position.turn()).min(1.0);
        Self {
            moves,
            chance: None,
            chances: position.players().map(chance).collect(),
            lead: lead_at((in_play - 1.0) * own / (1.0 - own)),
            proof: value.plies().map(Proof::Win),
        }
    }

    pub(super) fn leading_by(moves: Vec<Move>, lead: i32, players: usize) -> Self {
        let chance =
            (players == 2).then(|| 0.5 + from_log_odds(lead as f32 / LEAD_A_LOG_ODD) / 2.0);
        Self {
            moves,
            chance,
            chances: Vec::new(),
            lead: lead.clamp(-MOST_LEAD, MOST_LEAD),
            proof: None,
        }
    }
}

/// The lead that gives these odds of winning.
fn lead_at(odds: f32) -> i32 {
    ((odds.ln() * LEAD_A_LOG_ODD) as i32).clamp(-MOST_LEAD, MOST_LEAD)
}
