//! The exact harm that each free fence would do to a player's route.

use arrayvec::ArrayVec;

use crate::ai::route::Route;
use crate::rules::{Direction, Fence, FenceSet, Maze, Player, Position, Square, SquareSet};

const LONG_DELAY: u8 = 2;
const HUGE_DELAY: u8 = 5;

/// The free fences that cross a player's shortest routes, in nested sets by the steps that they add.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Threats {
    pub(super) across: FenceSet,
    pub(super) delaying: FenceSet,
    pub(super) long: FenceSet,
    pub(super) huge: FenceSet,
    /// Those that would leave no path, and so are not legal. They are only in `across`.
    pub(super) sealing: FenceSet,
    /// The most steps that one fence adds.
    pub(super) worst_delay: u8,
}

impl Threats {
    const NONE: Self = Self {
        across: FenceSet::EMPTY,
        delaying: FenceSet::EMPTY,
        long: FenceSet::EMPTY,
        huge: FenceSet::EMPTY,
        sealing: FenceSet::EMPTY,
        worst_delay: 0,
    };
}

/// The route of a player's pawn, and what threatens it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Survey {
    pub(super) route: Route,
    pub(super) threats: Threats,
}

impl Default for Survey {
    fn default() -> Self {
        Self::NONE
    }
}

impl Survey {
    /// That of an empty seat.
    pub(crate) const NONE: Self = Self { route: Route::NONE, threats: Threats::NONE };

    #[inline(never)]
    pub(crate) fn make(&mut self, position: &Position, player: Player, pawn: Square) {
        (self.route, self.threats) = survey(position, player, pawn);
    }
}

/// For each number of steps up to the route's length, the squares that are no further from one end.
type Reach = ArrayVec<SquareSet, { Square::COUNT }>;

#[inline(always)]
fn survey(position: &Position, player: Player, pawn: Square) -> (Route, Threats) {
    let maze = position.board().maze();
    let (mut from_goal, mut from_pawn) = (Reach::new(), Reach::new());
    let (mut near_goal, mut near_pawn) = (position.goal(player), SquareSet::from(pawn));
    loop {
        from_goal.push(near_goal);
        from_pawn.push(near_pawn);
        if near_goal.contains(pawn) {
            break;
        }
        near_goal |= maze.neighbours(near_goal);
        near_pawn |= maze.neighbours(near_pawn);
    }
    let meetings = from_pawn.iter().zip(from_goal.iter().rev());
    let corridor = meetings.fold(SquareSet::EMPTY, |all, (&one, &other)| all | one & other);
    let route = Route { pawn, distance: from_goal.len() as u8 - 1, corridor };

    let across = maze.fences_across(route.corridor) & position.board().free_slots();
    let mut threats = Threats { across, ..Threats::NONE };
    let [one, other] = two_routes(maze, pawn, &from_goal);
    for fence in across & maze.fences_across(one) & maze.fences_across(other) {
        let Some(distance) = distance_round(maze, fence, &from_pawn, &from_goal) else {
            threats.sealing |= fence.into();
            continue;
        };
        let delay = distance - route.distance;
        let at_least = |steps| if delay >= steps { fence.into() } else { FenceSet::EMPTY };
        threats.delaying |= at_least(1);
        threats.long |= at_least(LONG_DELAY);
        threats.huge |= at_least(HUGE_DELAY);
        threats.worst_delay = threats.worst_delay.max(delay);
    }
    (route, threats)
}

/// Two shortest routes that keep apart where they can. A fence that misses either adds no step.
fn two_routes(maze: Maze, pawn: Square, from_goal: &Reach) -> [SquareSet; 2] {
    let mut ends = [SquareSet::from(pawn); 2];
    let mut routes = ends;
    for &ring in from_goal.iter().rev().skip(1) {
        for (side, end) in ends.iter_mut().enumerate() {
            *end = (maze.neighbours(*end) & ring).outermost(side == 1);
            routes[side] |= *end;
        }
    }
    routes
}

/// The length of the route with one more fence. It changes nothing until a flood from either end
/// touches it, so only the few steps between those two floods are flooded again.
fn distance_round(maze: Maze, fence: Fence, from_pawn: &Reach, from_goal: &Reach) -> Option<u8> {
    let corner = SquareSet::from(fence.square());
    let pair = corner | corner.shifted(Direction::East);
    let touched = pair | pair.shifted(Direction::North);
    // Two binary searches in one loop, so that neither waits for the other.
    let (mut before, mut after, mut span) = (0, 0, from_pawn.len());
    while span > 1 {
        let half = span / 2;
        before += half * usize::from(!from_pawn[before + half - 1].meets(touched));
        after += half * usize::from(!from_goal[after + half - 1].meets(touched));
        span -= half;
    }
    let between = maze.with(fence).distance_between(from_pawn[before], from_goal[after])?;
    Some(before as u8 + between + after as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;

    #[test]
    fn every_delay_is_what_a_whole_new_search_finds() {
        let (mut rng, mut seen) = (fastrand::Rng::with_seed(1), [0; 3]);
        for (size, players) in [(9, 2), (7, 2), (9, 4)].into_iter().cycle().take(60) {
            let mut position = Setup::start(size, players).unwrap().position().unwrap();
            for _ in 0..30 {
                let Some(mv) = rng.choice(position.legal_moves()) else { break };
                position.play_unchecked(mv);
                for (player, pawn) in position.pawns() {
                    let (route, threats) = survey(&position, player, pawn);
                    let mut worst = 0;
                    for fence in position.board().free_slots() {
                        let maze = position.board().maze().with(fence);
                        let delay =
                            maze.distance(pawn, position.goal(player)).map(|d| d - route.distance);
                        let expected =
                            [1, LONG_DELAY, HUGE_DELAY].map(|steps| delay >= Some(steps));
                        let sets = [threats.delaying, threats.long, threats.huge];
                        assert_eq!(
                            sets.map(|set| set.contains(fence)),
                            expected,
                            "{position}: {fence}"
                        );
                        assert_eq!(
                            threats.sealing.contains(fence),
                            delay.is_none(),
                            "{position}: {fence}"
                        );
                        worst = worst.max(delay.unwrap_or(0));
                    }
                    assert_eq!(threats.worst_delay, worst, "{position}");
                    let sets = [threats.long, threats.huge, threats.sealing];
                    seen.iter_mut().zip(sets).for_each(|(count, set)| *count += set.len());
                }
            }
        }
        assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
    }
}
