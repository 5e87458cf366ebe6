//! Puzzles with a proven win, from endings that the exact solver can play out.

use std::ops::RangeInclusive;

use quoridor::{Engine, Move, Position, Proof, Request};

use crate::games::Game;
use crate::puzzle::{Grade, Puzzle};
use crate::theme::{Theme, after, gain, is_walk};

/// Enough for the exact solver with any two fences left.
pub const SOLVING_NODES: u64 = 1_500_000;
/// With smaller racks, the last fences more often fall while the race is still open.
const RACKS: RangeInclusive<u8> = 4..=10;
const LONGEST_ENDING: usize = 60;
const MOST_ANSWERS: usize = 6;
const MOST_TO_FIND: usize = 3;

/// The best puzzle in a game's ending: one, since they are much alike.
///
/// The winner walks while walking keeps the win, so as to reach the moment when it does not.
pub fn find(engine: &mut Engine, seed: u64, wanted: &[Theme]) -> Option<Puzzle> {
    let mut position = close_ending(engine, seed, wanted)?;
    let mut found = Vec::new();
    for _ in 0..LONGEST_ENDING {
        let (Some(best), wins) = solve(engine, &position) else { break };
        let walk = wins.iter().copied().find(|&mv| is_walk(&position, mv));
        found.extend(puzzle_at(&position, wins, wanted));
        position = after(&position, walk.unwrap_or(best));
    }
    found.into_iter().max_by_key(|puzzle| (puzzle.theme, puzzle.to_find))
}

/// Plays a game until few fences are left. `None` if it is decided before that.
fn close_ending(engine: &mut Engine, seed: u64, wanted: &[Theme]) -> Option<Position> {
    let mut game = Game::new(seed, RACKS);
    while let Some((position, line)) = game.advance(engine) {
        // Two fences take fifty times as long to solve as one, so the search must suspect something.
        let is_promising = || match Theme::of(&position, line.moves[0]) {
            Theme::Race => false,
            theme => wanted.contains(&theme) && line.chance > Some(0.5),
        };
        match position.players().map(|player| position.fences_left(player)).sum() {
            ..=1_u8 if wanted != [Theme::Guard] => return Some(position),
            2 if is_promising() => return Some(position),
            _ => {}
        }
    }
    None
}

fn puzzle_at(position: &Position, wins: Vec<Move>, wanted: &[Theme]) -> Option<Puzzle> {
    let theme = Theme::of(position, *wins.first()?);
    // A route can often be secured in several places.
    let most_answers = if theme == Theme::Guard { MOST_ANSWERS } else { MOST_ANSWERS / 2 };
    let has_plain_answer = theme != Theme::Race && wins.iter().any(|&mv| is_walk(position, mv));
    let is_all_but_over = position.distance(position.turn()) < Some(3);
    if wins.len() > most_answers.min(position.legal_moves().len() / 2)
        || has_plain_answer
        || is_all_but_over
        || !wanted.contains(&theme)
    {
        return None;
    }
    // Running is only a puzzle where there is something else to do.
    let tempts = |&mv: &Move| !wins.contains(&mv) && gain(position, mv) >= 1;
    if theme == Theme::Race && !position.legal_moves().iter().any(tempts) {
        return None;
    }
    // An engine of its own, so that the ending's solution is not lost.
    let to_find = moves_to_find(&mut Engine::new(), *position, wins[0]);
    Some(Puzzle {
        position: *position,
        theme,
        wins,
        to_find,
        chance: None,
        grade: Grade::default(),
    })
}

/// The best move, and the moves that win: all of them, if they are few enough for a puzzle.
fn solve(engine: &mut Engine, position: &Position) -> (Option<Move>, Vec<Move>) {
    let mut request = Request::new(*position);
    (request.nodes, request.lines) = (Some(SOLVING_NODES), MOST_ANSWERS + 1);
    let report = engine.search(&request);
    let wins = report.lines.iter().filter(|line| matches!(line.proof, Some(Proof::Win(_))));
    (report.best(), wins.map(|line| line.moves[0]).collect())
}

/// Counts on while, after the best defence, just walking would throw the win away.
fn moves_to_find(engine: &mut Engine, mut position: Position, mut answer: Move) -> usize {
    for found in 1..MOST_TO_FIND {
        position = after(&position, answer);
        let (Some(defence), _) = solve(engine, &position) else { return found };
        position = after(&position, defence);
        let (_, wins) = solve(engine, &position);
        if wins.iter().any(|&mv| is_walk(&position, mv)) {
            return found;
        }
        answer = wins[0];
    }
    MOST_TO_FIND
}
