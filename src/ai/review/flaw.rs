//! Why an error is one, in terms that a player can check on the board.

use std::fmt;

use crate::ai::reason::{harm, steps};
use crate::rules::{Fence, Move, Position};

/// What is wrong with a move in a game for two, beside a better one. The engine finds the better
/// move and the refutation; all that is said of them is counted on the board, in the steps of
/// shortest routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// The better move reaches the goal.
    MissesWin,
    /// The reply reaches the rival's goal, which no reply to the better move does.
    AllowsWin,
    /// The reply is a fence that does less, or cannot be placed, after the better move.
    AllowsFence {
        /// That fence.
        fence: Fence,
        /// The steps that it adds to the mover's route.
        steps: i32,
        /// The steps that it would add after the better move, if it could be placed.
        otherwise: Option<i32>,
    },
    /// The reply gets past the mover's pawn, and no reply to the better move gains as much.
    AllowsJump {
        /// The steps that it gains.
        steps: i32,
    },
    /// The better move is a fence that adds more to the rival's route.
    MissesFence {
        /// The steps that it adds.
        steps: i32,
    },
    /// The better move gets past the rival's pawn, and gains more.
    MissesJump {
        /// The steps that it gains.
        steps: i32,
    },
    /// The move makes the mover's own route longer, by more than the better move does.
    LosesRoute {
        /// The steps that it adds.
        steps: i32,
    },
    /// The move gets no nearer to the goal and hinders nobody, and the better move gets nearer.
    LosesTempo,
    /// The move is a fence, and the better move keeps it in hand.
    SpendsFence {
        /// The steps that it adds to the rival's route.
        steps: i32,
    },
    /// Somewhere in the refutation, the rival places a fence that hurts.
    LeadsToFence {
        /// That fence.
        fence: Fence,
        /// The steps that it then adds to the mover's route.
        steps: i32,
    },
    /// Nothing simpler can be said than how the refutation ends.
    LeadsToRace {
        /// The steps that are then left to the mover and to the rival.
        steps: [i32; 2],
        /// The fences that they have left.
        fences: [u8; 2],
    },
}

impl Flaw {
    /// The weightiest thing that is true of a move, a better one and the replies to the first.
    /// `None` unless the game is for two, the moves are legal, and there is a reply.
    pub fn of(
        position: &Position,
        played: Move,
        better: Move,
        refutation: &[Move],
    ) -> Option<Self> {
        let mut line = vec![*position];
        for &mv in [played].iter().chain(refutation) {
            let mut next = line[line.len() - 1];
            next.play(mv).ok()?;
            line.push(next);
        }
        let (&[_, after, answered, ..], Ok(()), 2) =
            (&line[..], position.check(better), position.player_count())
        else {
            return None;
        };
        let (mover, rival, instead) = (position.turn(), after.turn(), position.after(better));
        if instead.winner().is_some() {
            return Some(Self::MissesWin);
        }
        let added =
            |from: &Position, to: &Position, player| steps(to, player) - steps(from, player);
        let replies_instead = || instead.pawn_moves().map(|to| instead.after(Move::Pawn(to)));
        if answered.winner().is_some() && replies_instead().all(|next| next.winner().is_none()) {
            return Some(Self::AllowsWin);
        }
        let [own, theirs] = [mover, rival].map(|player| added(position, &after, player));
        let [own_instead, theirs_instead] = [mover, rival].map(|p| added(position, &instead, p));

        // Each true thing, weighed in half steps. The first of equals is told.
        let mut found: Vec<(i32, Self)> = Vec::new();
        if let Move::Fence(fence) = refutation[0] {
            let (steps, otherwise) =
                (added(&after, &answered, mover), harm(&instead, rival, fence, mover));
            let more = steps - otherwise.unwrap_or(0);
            found.extend(
                (more > 0).then_some((2 * more, Self::AllowsFence { fence, steps, otherwise })),
            );
        }
        let gain = -added(&after, &answered, rival);
        if gain > 1 && replies_instead().all(|next| -added(&instead, &next, rival) < gain) {
            found.push((2 * gain - 1, Self::AllowsJump { steps: gain }));
        }
        if theirs_instead > theirs.max(own_instead) {
            let more = theirs_instead - theirs.max(own_instead);
            found.push((2 * more - 1, Self::MissesFence { steps: theirs_instead }));
        }
        if own_instead < own.min(-1) {
            found.push((2 * (own - own_instead), Self::MissesJump { steps: -own_instead }));
        }
        if own > own_instead.max(theirs).max(0) {
            found.push((2 * (own - own_instead), Self::LosesRoute { steps: own }));
        }
        if matches!((played, better), (Move::Fence(_), Move::Pawn(_))) {
            found.push((if theirs < 2 { 2 } else { 1 }, Self::SpendsFence { steps: theirs }));
        }
        if own >= 0 && theirs == 0 && own_instead < 0 {
            found.push((2, Self::LosesTempo));
        }
        for (pair, &mv) in line[1..].windows(2).zip(refutation).step_by(2) {
            if let (Move::Fence(fence), steps @ 2..) = (mv, added(&pair[0], &pair[1], mover)) {
                found.push((steps - 1, Self::LeadsToFence { fence, steps }));
            }
        }
        let end = &line[line.len() - 1];
        let race = Self::LeadsToRace {
            steps: [mover, rival].map(|player| steps(end, player)),
            fences: [mover, rival].map(|player| end.fences_left(player)),
        };
        Some(found.into_iter().min_by_key(|&(weight, _)| -weight).map_or(race, |(_, flaw)| flaw))
    }

    /// A stable name for the kind of flaw.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::MissesWin => "misses-win",
            Self::AllowsWin => "allows-win",
            Self::AllowsFence { .. } => "allows-fence",
            Self::AllowsJump { .. } => "allows-jump",
            Self::MissesFence { .. } => "misses-fence",
            Self::MissesJump { .. } => "misses-jump",
            Self::LosesRoute { .. } => "loses-route",
            Self::LosesTempo => "loses-tempo",
            Self::SpendsFence { .. } => "spends-fence",
            Self::LeadsToFence { .. } => "leads-to-fence",
            Self::LeadsToRace { .. } => "leads-to-race",
        }
    }

    /// The flaw in English, said to the player, with the better move and the reply named.
    pub fn sentence(&self, better: Move, reply: Move) -> String {
        let steps = |count| Count(count, "step");
        match *self {
            Self::MissesWin => format!("You could have reached your goal at once with {better}."),
            Self::AllowsWin => {
                format!(
                    "It lets your rival reach their goal with {reply}, which {better} would have stopped."
                )
            }
            Self::AllowsFence { fence, steps: added, otherwise } => format!(
                "It allows the fence {fence}, which adds {} to your route. After {better}, that fence {}.",
                steps(added),
                otherwise.map_or("could not be placed".to_owned(), |less| format!(
                    "would add {}",
                    steps(less)
                ))
            ),
            Self::AllowsJump { steps: gain } => {
                format!("It lets your rival jump to {reply}, and gain {} in one move.", steps(gain))
            }
            Self::MissesFence { steps: added } => {
                format!(
                    "It passes up the fence {better}, which adds {} to your rival's route.",
                    steps(added)
                )
            }
            Self::MissesJump { steps: gain } => {
                format!(
                    "It passes up the jump to {better}, which gains {} in one move.",
                    steps(gain)
                )
            }
            Self::LosesRoute { steps: added } => {
                format!("It adds {} to your own route.", steps(added))
            }
            Self::LosesTempo => {
                format!("It loses a move: it brings you no nearer to your goal, as {better} does.")
            }
            Self::SpendsFence { steps: added } => format!(
                "It spends a fence that adds {} to your rival's route, while {better} keeps that fence in hand.",
                steps(added)
            ),
            Self::LeadsToFence { fence, steps: added } => format!(
                "In the line that follows, your rival's fence {fence} adds {} to your route.",
                steps(added)
            ),
            Self::LeadsToRace { steps: [own, theirs], fences } => format!(
                "After the line that follows, you have {} to go and {} left, and your rival has {} to go and {} left.",
                steps(own),
                Count(fences[0].into(), "fence"),
                steps(theirs),
                Count(fences[1].into(), "fence")
            ),
        }
    }
}

struct Count(i32, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(0, noun) => write!(f, "no {noun}s"),
            Self(1, noun) => write!(f, "1 {noun}"),
            Self(count, noun) => write!(f, "{count} {noun}s"),
        }
    }
}
