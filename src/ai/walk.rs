//! A quick proof for two players: with no fence left to fear, just walking wins.
//!
//! The runner follows one fixed plan, always to the square nearest the goal. The chaser is
//! everywhere at once: each square of the runner's carries the set of all squares that the chaser
//! could be on by then. If no set reaches the chaser's goal in time, no block or jump can help.

use arrayvec::ArrayVec;

use super::value::Value;
use crate::rules::{Maze, Player, Position, Rings, Square, SquareSet};

/// A block costs the runner a move or two. A plan that loses more than this is given up.
const SPARE_MOVES: usize = 6;

/// Where the runner may be, each with where the chaser may then be.
type Cases = ArrayVec<(Square, SquareSet), 12>;

/// The proven value of a position for two, if walking decides it.
pub(super) fn proven_by_a_walk(position: &Position) -> Option<Value> {
    let players = [position.turn(), position.player_after(position.turn())];
    let distances = || players.map(|player| position.distance(player).unwrap_or_default());
    let has_empty_rack = players.iter().any(|&player| position.fences_left(player) == 0);
    has_empty_rack.then(|| proven_by_a_walk_with_distances(position, distances()))?
}

/// The same, where the players' distances are known. They start with the mover's.
pub(super) fn proven_by_a_walk_with_distances(
    position: &Position,
    distances: [u8; 2],
) -> Option<Value> {
    let mover = position.turn();
    let other = position.player_after(mover);
    if distances[0] <= distances[1] {
        (position.fences_left(other) == 0)
            .then(|| plies_to_walk(position, mover, other))?
            .map(Value::win_in)
    } else {
        (position.fences_left(mover) == 0)
            .then(|| plies_to_walk(position, other, mover))?
            .map(Value::loss_in)
    }
}

fn plies_to_walk(position: &Position, runner: Player, chaser: Player) -> Option<u16> {
    let maze = position.board().maze();
    let (start, goal) = (position.pawn(runner)?, position.goal(runner));
    let mut rings = Rings::new();
    maze.fill_rings(&mut rings, goal, maze.neighbours(start.into()) | start.into());

    let mut cases = Cases::from_iter([(start, position.pawn(chaser)?.into())]);
    let mut runner_moves = position.turn() == runner;
    for plies in 1..=2 * (rings.len() + SPARE_MOVES) as u16 {
        if runner_moves {
            cases = run(maze, &rings, &cases)?;
            if cases.is_empty() {
                return Some(plies);
            }
        } else {
            for (square, chasers) in &mut cases {
                *chasers = chase(maze, *square, *chasers);
                if chasers.meets(position.goal(chaser)) {
                    return None;
                }
            }
        }
        runner_moves = !runner_moves;
    }
    None
}

/// The cases after the runner's move, without those that it wins.
fn run(maze: Maze, rings: &Rings, cases: &Cases) -> Option<Cases> {
    let mut next = Cases::new();
    let mut go = |landings: SquareSet, chasers: SquareSet| {
        let ring = rings.iter().position(|ring| ring.meets(landings))?;
        let square = (rings[ring] & landings).first()?;
        match next.iter_mut().find(|case| case.0 == square) {
            _ if ring == 0 => {}
            Some(case) => case.1 |= chasers,
            None => next.try_push((square, chasers)).ok()?,
        }
        Some(())
    };
    for &(square, chasers) in cases {
        let steps = maze.neighbours(square.into());
        if !(chasers - steps).is_empty() {
            go(steps, chasers - steps)?;
        }
        for chaser in chasers & steps {
            go(maze.pawn_moves(square, chaser.into()), chaser.into())?;
        }
    }
    Some(next)
}

fn chase(maze: Maze, runner: Square, chasers: SquareSet) -> SquareSet {
    let beside = chasers & maze.neighbours(runner.into());
    beside.fold(maze.neighbours(chasers - beside), |landings, chaser| {
        landings | maze.pawn_moves(chaser, runner.into())
    })
}
