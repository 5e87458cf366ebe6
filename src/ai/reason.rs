//! What a move does, in terms that a player can check on the board.

use crate::rules::{Fence, IllegalMove, Move, Player, Position};

/// What a move does. Steps are those of shortest routes, other pawns aside. None of it is a
/// forecast: a lead in steps says nothing of jumps or of the fences still in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It reaches the goal.
    Wins,
    /// It gets past a pawn.
    Jumps {
        /// The steps that it gains: two or more.
        steps: i32,
    },
    /// It takes a step along a shortest route.
    Walks {
        /// The steps that are then left.
        steps: i32,
        /// The rival who is nearest to their goal.
        player: Player,
        /// The steps that are left to that rival.
        theirs: i32,
    },
    /// It is a fence that makes a rival's route longer.
    Hinders {
        /// That rival.
        player: Player,
        /// The steps that it adds to their route.
        steps: i32,
        /// The steps that it adds to the mover's.
        own: i32,
    },
    /// A rival could have placed a fence, and now cannot.
    Guards {
        /// That fence.
        fence: Fence,
        /// The steps that it would have added to the mover's route.
        steps: i32,
    },
    /// A rival can still place a fence, but it does less than half the harm.
    Softens {
        /// That fence.
        fence: Fence,
        /// The steps that it would have added to the mover's route.
        steps: i32,
        /// The steps that it would add now.
        own: i32,
    },
    /// It sets up a fence of the mover's, which did less or could not be placed before.
    Prepares {
        /// That fence.
        fence: Fence,
        /// The rival whose route it would make longer.
        player: Player,
        /// By so many steps.
        steps: i32,
    },
    /// It makes the mover's route longer, and nobody else's.
    Detours {
        /// By so many steps.
        steps: i32,
    },
    /// It is a fence that changes the length of nobody's route.
    Builds,
    /// It is a pawn move that ends as far from the goal as it began.
    Waits,
    /// It is a pass, or leaves the game.
    Passes,
}

impl Reason {
    /// What a move does in a position.
    ///
    /// ```
    /// use quoridor::Reason;
    ///
    /// let position = "/ / e4 e5 / 10 10 / 1".parse()?;
    /// assert_eq!(Reason::of(&position, "e6".parse()?), Ok(Reason::Jumps { steps: 2 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The move is not legal.
    pub fn of(position: &Position, mv: Move) -> Result<Self, IllegalMove> {
        position.check(mv)?;
        let (mover, next) = (position.turn(), position.after(mv));
        let added = |player| steps(&next, player) - steps(position, player);
        let rivals = || next.pawns().map(|(player, _)| player).filter(|&player| player != mover);
        let nearest = rivals().min_by_key(|&rival| steps(position, rival)).unwrap_or(mover);
        let victim =
            rivals().max_by_key(|&rival| (added(rival), rival == nearest)).unwrap_or(mover);
        let (own, theirs) = (added(mover), added(victim));
        let hinders = Self::Hinders { player: victim, steps: theirs, own };
        let guard =
            || guard(position, &next, rivals().find(|&rival| position.fences_left(rival) > 0)?);
        Ok(match mv {
            Move::Pass | Move::Out => Self::Passes,
            _ if next.winner().is_some() => Self::Wins,
            _ if own < -1 => Self::Jumps { steps: -own },
            _ if own < 0 => Self::Walks {
                steps: steps(&next, mover),
                player: nearest,
                theirs: steps(&next, nearest),
            },
            _ if theirs > own.max(1) => hinders,
            _ => guard()
                .or((theirs > own).then_some(hinders))
                .or_else(|| preparation(position, &next, nearest))
                .unwrap_or(match mv {
                    _ if theirs > 0 => hinders,
                    _ if own > 0 => Self::Detours { steps: own },
                    Move::Fence(_) => Self::Builds,
                    _ => Self::Waits,
                }),
        })
    }
}

pub(super) fn steps(position: &Position, player: Player) -> i32 {
    position.distance(player).map_or(0, i32::from)
}

/// What a fence would add to a player's route, were `placer` to move. `None` if it is not legal.
pub(super) fn harm(
    position: &Position,
    placer: Player,
    fence: Fence,
    victim: Player,
) -> Option<i32> {
    let mut next = position.with_turn(placer);
    next.play(Move::Fence(fence)).ok()?;
    Some(steps(&next, victim) - steps(position, victim))
}

/// The fence that adds the most steps to a player's route, if that is two or more.
fn worst_blow(position: &Position, placer: Player, victim: Player) -> Option<(Fence, i32)> {
    let fences = position.with_turn(placer).fence_moves();
    let blows = fences.filter_map(|fence| Some((fence, harm(position, placer, fence, victim)?)));
    blows.max_by_key(|&(_, steps)| steps).filter(|&(_, steps)| steps >= 2)
}

fn guard(position: &Position, next: &Position, rival: Player) -> Option<Reason> {
    let (fence, steps) = worst_blow(position, rival, position.turn())?;
    match harm(next, rival, fence, position.turn()) {
        None => Some(Reason::Guards { fence, steps }),
        Some(own) => (2 * own < steps).then_some(Reason::Softens { fence, steps, own }),
    }
}

fn preparation(position: &Position, next: &Position, player: Player) -> Option<Reason> {
    let (fence, steps) = worst_blow(next, position.turn(), player)?;
    (harm(position, position.turn(), fence, player) < Some(steps)).then_some(Reason::Prepares {
        fence,
        player,
        steps,
    })
}
