//! How games end.

use crate::{Player, Position};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Termination {
    /// A pawn reached its goal.
    Goal,
    /// The last opponent resigned.
    Resign,
    /// The last opponent ran out of time.
    Time,
    /// The same position stood for the third time: a draw by the house rule.
    Repetition,
    /// The last opponent had left a live game.
    Absent,
    /// A tournament's host decided it.
    Adjudication,
}

impl Termination {
    /// The word for it in a record's `Termination` tag.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Resign => "resign",
            Self::Time => "time",
            Self::Repetition => "repetition",
            Self::Absent => "absent",
            Self::Adjudication => "adjudication",
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        [Self::Goal, Self::Resign, Self::Time, Self::Repetition, Self::Absent, Self::Adjudication]
            .into_iter()
            .find(|reason| reason.name().eq_ignore_ascii_case(name))
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Player>,
    /// `None` where a record states a result and no reason.
    pub reason: Option<Termination>,
}

impl Outcome {
    /// What the position alone shows. It cannot tell why the others went out.
    pub(super) fn on_board(position: &Position) -> Option<Self> {
        let winner = position.winner()?;
        let reason = (position.distance(winner) == Some(0)).then_some(Termination::Goal);
        Some(Self { winner: Some(winner), reason })
    }
}
