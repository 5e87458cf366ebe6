//! Puzzles from the middle game. They are too deep to prove, so one move must be clearly best.

use quoridor::{Engine, Line, Move, Phase, Position, Request};

use crate::games::Game;
use crate::puzzle::{Grade, Puzzle};
use crate::theme::{Theme, gain};

/// Ever deeper searches, each with the chance by which the best move must beat every other.
const SIEVES: [(u64, f32); 3] = [(250, 0.16), (3_000, 0.22), (50_000, 0.2)];
/// The answer leaves at least the first chance, and any other move at most the second.
const LEAST_WITH: f32 = 0.5;
const MOST_WITHOUT: f32 = 0.6;
/// With fewer, the solver could prove it.
const LEAST_FENCES: u8 = 4;
/// A game that is this one-sided seldom has a puzzle left in it.
const HOPELESS: f32 = 0.12;
/// A fence that gains so many steps is a temptation.
const TEMPTING_GAIN: i32 = 2;

/// The first puzzle of a game: one, since the next would be much like it.
pub fn find(engine: &mut Engine, seed: u64, wanted: &[Theme]) -> Option<Puzzle> {
    let mut game = Game::new(seed, 10..=10);
    while let Some((position, line)) = game.advance(engine) {
        let fences_left: u8 = position.players().map(|player| position.fences_left(player)).sum();
        match Phase::of(&position, game.ply - 1) {
            Phase::Middle if fences_left >= LEAST_FENCES => {}
            Phase::Opening => continue,
            _ => break,
        }
        let is_open = line.chance.is_some_and(|chance| (HOPELESS..0.97).contains(&chance));
        if let Some(puzzle) = is_open.then(|| puzzle_at(engine, &position, wanted)).flatten() {
            return Some(puzzle);
        }
    }
    None
}

fn puzzle_at(engine: &mut Engine, position: &Position, wanted: &[Theme]) -> Option<Puzzle> {
    if position.players().any(|player| position.distance(player) < Some(2)) {
        return None;
    }
    let mut found = None;
    for (nodes, gap) in SIEVES {
        let line = clearly_best(engine, position, nodes, gap)?;
        let (answer, theme) = (line.moves[0], Theme::of(position, line.moves[0]));
        // Running is only a puzzle where there is something else to do.
        let tempts = |&mv: &Move| {
            let least = if matches!(mv, Move::Fence(_)) { TEMPTING_GAIN } else { 1 };
            mv != answer && gain(position, mv) >= least
        };
        if !wanted.contains(&theme)
            || theme == Theme::Race && !position.legal_moves().iter().any(tempts)
        {
            return None;
        }
        let (wins, grade) = (vec![answer], Grade::default());
        found = Some(Puzzle {
            position: *position,
            theme,
            wins,
            to_find: 1,
            chance: line.chance,
            grade,
        });
    }
    found
}

fn clearly_best(engine: &mut Engine, position: &Position, nodes: u64, gap: f32) -> Option<Line> {
    let mut request = Request::new(*position);
    (request.nodes, request.lines) = (Some(nodes), 2);
    let [best, second]: [Line; 2] = engine.search(&request).lines.try_into().ok()?;
    let (with, without) = (best.chance?, second.chance?);
    (with >= LEAST_WITH && without <= MOST_WITHOUT && with - without >= gap).then_some(best)
}
