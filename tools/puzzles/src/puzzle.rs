//! A puzzle, and how hard it is.

use quoridor::{Engine, Level, Move, Position, Request};

use crate::ending::SOLVING_NODES;
use crate::theme::{Theme, after};

/// The levels that try a puzzle, and how often each does.
const SOLVERS: [(u8, u64); 6] = [(2, 6), (3, 6), (4, 6), (5, 6), (6, 3), (7, 1)];
/// What each move after the first adds, in levels.
const FURTHER_MOVE: f32 = 0.4;
const REFUTING_NODES: u64 = 4_000;
const LONGEST_TRAP: usize = 6;

pub struct Puzzle {
    pub position: Position,
    pub theme: Theme,
    /// Every move that wins, or without a proof the one that is clearly best.
    pub wins: Vec<Move>,
    /// How many moves the solver must find before the rest is walking.
    pub to_find: usize,
    /// What the best move is worth, unless the win is proven.
    pub chance: Option<f32>,
    pub grade: Grade,
}

#[derive(Default)]
pub struct Grade {
    /// The level that would solve it about half of the time.
    pub level: f32,
    /// The wrong move that the levels liked best, and its refutation. Empty if none went wrong.
    pub trap: Vec<Move>,
}

impl Puzzle {
    /// Has the levels try it.
    pub fn graded(self) -> Self {
        // An engine of its own, so that no level peeks at the solution.
        let mut engine = Engine::new();
        engine.set_hash(1);
        let (mut level, mut wrong) = (1.5, Vec::new());
        for (number, tries) in SOLVERS {
            let answer = |seed| {
                let mut request = Request::new(self.position);
                (request.level, request.seed) = (Level::new(number), seed);
                engine.new_game();
                engine.search(&request).best().filter(|best| !self.wins.contains(best))
            };
            let missed: Vec<Move> = (0..tries).filter_map(answer).collect();
            level += missed.len() as f32 / tries as f32;
            wrong.extend(&missed);
            if missed.is_empty() && number >= 5 {
                break;
            }
        }
        level += FURTHER_MOVE * (self.to_find - 1) as f32;
        let liking = |mv: &&Move| wrong.iter().filter(|other| other == mv).count();
        let trap = wrong.iter().max_by_key(liking).map(|&mv| self.refuted(&mut engine, mv));
        Self { grade: Grade { level, trap: trap.unwrap_or_default() }, ..self }
    }

    fn refuted(&self, engine: &mut Engine, mv: Move) -> Vec<Move> {
        let mut request = Request::new(after(&self.position, mv));
        request.nodes = Some(if self.chance.is_some() { REFUTING_NODES } else { SOLVING_NODES });
        let replies = engine.search(&request).lines.into_iter().flat_map(|line| line.moves);
        [mv].into_iter().chain(replies).take(LONGEST_TRAP).collect()
    }
}
