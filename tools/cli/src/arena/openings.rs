//! Varied, balanced openings, the same for the same seed.

use std::collections::HashSet;

use fastrand::Rng;
use quoridor::{Engine, Game, Line, Position, Request};

const PLAUSIBLE_MOVES: usize = 4;
const BALANCED: std::ops::Range<f32> = 0.38..0.62;
/// A small board may have few openings that are new and balanced. Then any will do.
const MOST_TRIES: usize = 20;

pub struct Openings {
    start: Position,
    most_plies: usize,
    engine: Engine,
    rng: Rng,
    used: HashSet<Position>,
}

impl Openings {
    pub fn new(start: Position, most_plies: usize, seed: u64) -> Self {
        let mut engine = Engine::new();
        engine.set_hash(1);
        Self { start, most_plies, engine, rng: Rng::with_seed(seed), used: HashSet::new() }
    }

    pub fn next(&mut self) -> Game {
        let mut game = self.attempt();
        for _ in 0..MOST_TRIES {
            if self.most_plies == 0 || self.used.insert(*game.position()) && self.is_balanced(&game)
            {
                break;
            }
            game = self.attempt();
        }
        game
    }

    /// Mostly plausible moves, and now and then any move at all.
    fn attempt(&mut self) -> Game {
        let mut game = Game::new(self.start);
        for _ in 0..self.rng.usize(self.most_plies / 2..=self.most_plies) {
            let moves = if self.rng.u8(..6) == 0 {
                game.position().legal_moves().to_vec()
            } else {
                let lines = self.analyse(&game, 128, PLAUSIBLE_MOVES);
                let among = self.rng.usize(1..=PLAUSIBLE_MOVES);
                lines.iter().take(among).map(|line| line.moves[0]).collect()
            };
            let mut longer = game.clone();
            if self.rng.choice(moves).is_some_and(|mv| longer.play(mv).is_ok())
                && longer.outcome().is_none()
            {
                game = longer;
            }
        }
        game
    }

    fn is_balanced(&mut self, game: &Game) -> bool {
        let chance = self.analyse(game, 1000, 1).first().and_then(|line| line.chance);
        chance.is_none_or(|chance| BALANCED.contains(&chance))
    }

    fn analyse(&mut self, game: &Game, nodes: u64, lines: usize) -> Vec<Line> {
        let mut request = Request::new(*game.position());
        (request.nodes, request.lines) = (Some(nodes), lines);
        self.engine.search(&request).lines
    }
}
