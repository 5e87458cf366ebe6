//! Why a move is good, in terms that a player can check on the board.

use crate::rules::{Fence, Move, Player, Position};

/// What a move does. Every number is counted from the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Wins,
    /// It gains several steps at once.
    Jumps {
        steps: i32,
    },
    /// It leaves so many steps to go, which is `lead` fewer than the nearest rival has.
    Walks {
        steps: i32,
        lead: i32,
    },
    /// It adds `steps` to a rival's route and `own` to the mover's.
    Hinders {
        player: Player,
        steps: i32,
        own: i32,
    },
    /// It takes the sting from a fence that would have added `steps` to the mover's route.
    Guards {
        fence: Fence,
        steps: i32,
    },
    /// It sets up a fence that would add `steps` to a rival's route.
    Prepares {
        fence: Fence,
        player: Player,
        steps: i32,
    },
    Waits,
    Passes,
}

/// A fence, and the steps that it adds to someone's route.
type Blow = (Fence, i32);

impl Reason {
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        let (mover, next) = (position.turn(), position.after(mv));
        let added = |player| steps(&next, player) - steps(position, player);
        let rivals = || next.pawns().map(|(player, _)| player).filter(|&player| player != mover);
        let nearest = rivals().min_by_key(|&rival| steps(position, rival)).unwrap_or(mover);
        let victim =
            rivals().max_by_key(|&rival| (added(rival), rival == nearest)).unwrap_or(mover);
        let guard =
            || guard(position, &next, rivals().find(|&rival| position.fences_left(rival) > 0)?);
        match mv {
            Move::Pass | Move::Out => Self::Passes,
            _ if next.winner().is_some() => Self::Wins,
            Move::Pawn(_) if added(mover) < -1 => Self::Jumps { steps: -added(mover) },
            Move::Pawn(_) if added(mover) < 0 => {
                let left = steps(&next, mover);
                Self::Walks { steps: left, lead: steps(&next, nearest) - left }
            }
            Move::Fence(_) if added(victim) > added(mover).max(1) => {
                Self::Hinders { player: victim, steps: added(victim), own: added(mover) }
            }
            _ => guard()
                .or((added(victim) > added(mover).max(0)).then(|| Self::Hinders {
                    player: victim,
                    steps: added(victim),
                    own: added(mover),
                }))
                .or_else(|| preparation(position, &next, nearest))
                .unwrap_or(Self::Waits),
        }
    }
}

fn steps(position: &Position, player: Player) -> i32 {
    position.distance(player).map_or(0, i32::from)
}

/// What a fence would add to a player's route, were `placer` to move. Nothing, if it is not legal.
fn harm(position: &Position, placer: Player, fence: Fence, victim: Player) -> i32 {
    let mut next = position.with_turn(placer);
    next.play(Move::Fence(fence)).map_or(0, |()| steps(&next, victim) - steps(position, victim))
}

fn worst_blow(position: &Position, placer: Player, victim: Player) -> Option<Blow> {
    let fences = position.with_turn(placer).fence_moves();
    fences.map(|fence| (fence, harm(position, placer, fence, victim))).max_by_key(|blow| blow.1)
}

fn guard(position: &Position, next: &Position, rival: Player) -> Option<Reason> {
    let (fence, steps) = worst_blow(position, rival, position.turn())?;
    (steps >= 2 && harm(next, rival, fence, position.turn()) < steps / 2)
        .then_some(Reason::Guards { fence, steps })
}

fn preparation(position: &Position, next: &Position, player: Player) -> Option<Reason> {
    let (fence, steps) = worst_blow(next, position.turn(), player)?;
    (steps >= 2 && harm(position, position.turn(), fence, player) < steps)
        .then_some(Reason::Prepares { fence, player, steps })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_move_gets_its_reason() {
        let reasons = [
            ("/ / e8 a2 / 0 0 / 1", "e9", "Wins"),
            ("/ / e4 e5 / 10 10 / 1", "e6", "Jumps { steps: 2 }"),
            ("/ / e4 a8 / 10 10 / 1", "e5", "Walks { steps: 4, lead: 3 }"),
            ("a4c4 / / i1 a5 / 5 5 / 1", "e4h", "Hinders { player: Player(1), steps: 2, own: 0 }"),
            ("/ / a1 e9 / 5 0 / 1", "e8h", "Hinders { player: Player(1), steps: 1, own: 0 }"),
            ("a4c4 / / e3 i9 / 5 5 / 1", "e4v", "Guards { fence: e4h, steps: 2 }"),
            ("/ / a1 i9 / 5 0 / 1", "f4h", "Prepares { fence: h4h, player: Player(1), steps: 4 }"),
            ("/ / e4 e6 / 0 0 / 1", "d4", "Waits"),
            ("/ a1 / a1 a2 a3 i5 / 0 5 5 5 / 1", "pass", "Passes"),
        ];
        for (position, mv, expected) in reasons {
            let reason = Reason::of(&position.parse().unwrap(), mv.parse().unwrap());
            assert_eq!(format!("{reason:?}"), expected, "{position}: {mv}");
        }
    }
}
