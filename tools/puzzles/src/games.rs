//! Games between the middling levels, which leave the chances that people do.

use std::ops::RangeInclusive;

use fastrand::Rng;
use quoridor::{Engine, Level, Line, Position, Request, Setup};

/// For variety, one of every few opening moves is drawn by lot.
const OPENING_PLIES: usize = 10;
const ONE_IN: u8 = 8;
const LONGEST_GAME: usize = 150;

pub struct Game {
    request: Request,
    rng: Rng,
    pub ply: usize,
}

impl Game {
    pub fn new(seed: u64, racks: RangeInclusive<u8>) -> Self {
        let mut rng = Rng::with_seed(seed);
        let setup =
            Setup { fences_left: vec![rng.u8(racks); 2], ..Setup::from(&Position::default()) };
        let mut request =
            Request::new(setup.position().expect("the start is valid with any racks"));
        request.seed = seed;
        Self { request, rng, ply: 0 }
    }

    /// Makes a move. Returns the position before it, and what its player thought there.
    pub fn advance(&mut self, engine: &mut Engine) -> Option<(Position, Line)> {
        let position = *self.request.position();
        self.request.level = Level::new(self.rng.u8(4..=5));
        let line = engine.search(&self.request).lines.pop().filter(|_| self.ply < LONGEST_GAME)?;
        let by_lot = self.ply < OPENING_PLIES && self.rng.u8(..ONE_IN) == 0;
        let mv = if by_lot { self.rng.choice(position.legal_moves())? } else { line.moves[0] };
        self.request.play(mv).ok()?;
        self.ply += 1;
        Some((position, line))
    }
}
