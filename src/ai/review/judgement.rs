//! How a position stands, and how bad it is to go from one standing to another.

use crate::ai::{Line, Proof};

/// After a proven win, a move that leaves less than this, unproven, has thrown the win away.
const STILL_WINNING: f32 = 0.85;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    /// It lost at least 8 points in a hundred of the chance to win.
    Inaccuracy,
    /// It lost at least 15.
    Mistake,
    /// It lost at least 25, or a proven win.
    Blunder,
}

impl Judgement {
    /// The word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub(super) fn of(before: Outlook, after: Outlook) -> Option<Self> {
        let left = after.chance?;
        if before.proven == Some(Ending::Won) {
            let keeps_it = after.proven.map_or(left >= STILL_WINNING, |end| end == Ending::Won);
            return (!keeps_it).then_some(Self::Blunder);
        }
        Self::of_loss(before.chance? - left)
    }

    pub(super) fn of_loss(loss: f32) -> Option<Self> {
        match loss {
            0.25.. => Some(Self::Blunder),
            0.15.. => Some(Self::Mistake),
            0.08.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Drawn,
    Lost,
}

/// How a position stands for one player.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) chance: Option<f32>,
    pub(super) proven: Option<Ending>,
}

impl Outlook {
    /// A position with no best line is over, and the player to move has lost it.
    pub(super) fn of(best: Option<&Line>, players: usize) -> Self {
        let Some(line) = best else {
            return Self { chance: (players == 2).then_some(0.0), proven: Some(Ending::Lost) };
        };
        let ending = |proof| match proof {
            Proof::Win(_) => Ending::Won,
            Proof::Draw => Ending::Drawn,
            Proof::Loss(_) => Ending::Lost,
        };
        Self { chance: line.chance, proven: line.proof.map(ending) }
    }

    pub(super) fn for_opponent(self) -> Self {
        let opposite = |ending| match ending {
            Ending::Won => Ending::Lost,
            Ending::Drawn => Ending::Drawn,
            Ending::Lost => Ending::Won,
        };
        Self { chance: self.chance.map(|chance| 1.0 - chance), proven: self.proven.map(opposite) }
    }
}
