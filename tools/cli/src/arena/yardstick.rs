//! Two opponents so simple that a score against them means the same for ever.

use quoridor::{Move, Player, Position};

#[derive(Clone, Copy)]
pub enum Yardstick {
    /// Only walks its shortest route.
    Walker,
    /// Walks, but when someone else leads the race, places the fence that sets them back most.
    Blocker,
}

impl Yardstick {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "walker" => Some(Self::Walker),
            "blocker" => Some(Self::Blocker),
            _ => None,
        }
    }

    pub fn choose(self, position: &Position) -> Move {
        let mover = position.turn();
        let distance =
            |position: &Position, player: Player| position.distance(player).map(i32::from);
        let mut options: Vec<(Move, Position)> = (position.legal_moves().into_iter())
            .filter_map(|mv| {
                let mut next = *position;
                next.play(mv).ok().map(|()| (mv, next))
            })
            .collect();
        fastrand::shuffle(&mut options);

        // On equal distances, whoever moves sooner leads.
        let in_turn = position.players().cycle().skip(mover.index()).take(position.player_count());
        let leader = in_turn.min_by_key(|&player| distance(position, player).unwrap_or(i32::MAX));
        let block = leader.filter(|_| matches!(self, Self::Blocker)).and_then(|leader| {
            let lead = |position: &Position| {
                Some(distance(position, mover)? - distance(position, leader)?)
            };
            let fences = options.iter().filter(|(mv, _)| matches!(mv, Move::Fence(_)));
            fences
                .min_by_key(|(_, next)| lead(next))
                .filter(|(_, next)| lead(next) < lead(position))
        });
        let walk = options
            .iter()
            .min_by_key(|(mv, next)| (matches!(mv, Move::Fence(_)), distance(next, mover)));
        block.or(walk).map_or(Move::Pass, |&(mv, _)| mv)
    }
}
