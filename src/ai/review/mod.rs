//! Judging the moves of a game.

mod flaw;
mod judgement;
mod phase;
mod summary;
mod trial;

use super::{Engine, Request};
use crate::rules::{IllegalMove, Move, Position};
pub use flaw::Flaw;
pub use judgement::Judgement;
pub use phase::Phase;
use trial::Trial;

const DEFAULT_MOVETIME: u64 = 70;
/// Turns a time into nodes, at about the speed of the engine in a browser.
const NODES_A_MS: u64 = 140;

/// A move of the game, with the engine's opinion.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct JudgedMove {
    /// The number of moves before it.
    pub ply: usize,
    /// The move itself.
    pub played: Move,
    /// The best move, and what is expected to follow it.
    pub best_line: Vec<Move>,
    /// The mover's chance to win before the move, from 0 to 1. Only for two players.
    pub before: Option<f32>,
    /// And after it.
    pub after: Option<f32>,
    /// Each player's chance before the move, as in [`Line::chances`](super::Line::chances).
    pub chances: Vec<f32>,
    /// `None` for a good move, and for every move among three or four players.
    pub judgement: Option<Judgement>,
    /// For an error, the rival's best reply and what is expected to follow it. Otherwise empty.
    pub refutation: Vec<Move>,
    /// For an error, what is wrong with it.
    pub flaw: Option<Flaw>,
}

/// A game being judged. Each move is judged by itself and by counting nodes, so a game gets the
/// same verdict on every run and device, whole or in parts, from engines with the same network
/// and hash.
///
/// ```
/// use quoridor::{Engine, Review};
///
/// let (start, moves) = ("/ / a7 i3 / 0 0 / 1".parse()?, vec!["b7".parse()?, "i2".parse()?]);
/// let mut review = Review::new(start, moves, 0, None)?;
/// for index in 0..2 {
///     // Each part could run on a thread of its own.
///     let (mut part, mut engine) = (review.part(index, 2), Engine::new());
///     while !part.step(&mut engine, 100.0) {}
///     part.judged().for_each(|judged| review.adopt(judged.clone()));
/// }
/// assert_eq!(review.turning_point().map(|judged| judged.ply), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Review {
    /// The position before each move, and the last.
    positions: Vec<Position>,
    moves: Vec<Move>,
    nodes: u64,
    /// The plies that are still to judge, in order.
    waiting: Vec<usize>,
    /// The trial of the first of them, once it has begun.
    trial: Option<Trial>,
    /// In the order of the game.
    judged: Vec<JudgedMove>,
}

impl Review {
    /// A review of the moves from `first_ply` on. `movetime` sets its depth: a doubtful move is
    /// searched for 140 nodes to each millisecond, whatever time that takes, and a clear one for fewer.
    ///
    /// # Errors
    ///
    /// A move is not legal.
    pub fn new(
        start: Position,
        moves: Vec<Move>,
        first_ply: usize,
        movetime: Option<u64>,
    ) -> Result<Self, IllegalMove> {
        let (mut positions, mut position) = (vec![start], start);
        for &mv in &moves {
            position.play(mv)?;
            positions.push(position);
        }
        Ok(Self {
            positions,
            waiting: (first_ply..moves.len()).collect(),
            moves,
            nodes: movetime.unwrap_or(DEFAULT_MOVETIME).saturating_mul(NODES_A_MS),
            trial: None,
            judged: Vec::new(),
        })
    }

    /// One of `count` reviews, numbered from 0, that share out the moves still to judge.
    pub fn part(&self, index: usize, count: usize) -> Self {
        // By whole rounds, since one player's moves may all be harder to judge than the other's.
        let players = self.positions[0].player_count();
        let is_ours = |&ply: &usize| ply / players % count.max(1) == index;
        Self {
            positions: self.positions.clone(),
            moves: self.moves.clone(),
            nodes: self.nodes,
            waiting: self.waiting.iter().copied().filter(is_ours).collect(),
            trial: None,
            judged: Vec::new(),
        }
    }

    /// Takes a verdict from a part or an earlier run, if it is on a move that is still to judge.
    pub fn adopt(&mut self, mut judged: JudgedMove) {
        let ply = judged.ply;
        let (Ok(place), Some(&best)) = (self.waiting.binary_search(&ply), judged.best_line.first())
        else {
            return;
        };
        if judged.played != self.moves[ply] {
            return;
        }
        self.waiting.remove(place);
        self.trial.take_if(|_| place == 0);
        judged.flaw = Flaw::of(&self.positions[ply], judged.played, best, &judged.refutation);
        self.judged.insert(self.judged.partition_point(|earlier| earlier.ply < ply), judged);
    }

    /// Thinks for at most about `millis`, with an engine that does nothing else meanwhile. True when finished.
    pub fn step(&mut self, engine: &mut Engine, millis: f64) -> bool {
        let Some(&ply) = self.waiting.first() else { return true };
        let trial = self.trial.get_or_insert_with(|| {
            let mut request = Request::new(self.positions[0]);
            for &mv in &self.moves[..ply] {
                request.play(mv).expect("the moves were checked");
            }
            Trial::start(engine, request, ply, self.moves[ply], self.nodes)
        });
        if engine.step(millis)
            && let Some(judged) = trial.advance(engine)
        {
            self.adopt(judged);
        }
        self.waiting.is_empty()
    }

    /// The number of moves to judge, with those that have been.
    pub fn total(&self) -> usize {
        self.judged.len() + self.waiting.len()
    }

    /// The moves judged so far, in the order of the game.
    pub fn judged(&self) -> impl ExactSizeIterator<Item = &JudgedMove> {
        self.judged.iter()
    }
}
