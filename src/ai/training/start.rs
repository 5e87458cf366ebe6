//! Where training games start, and the first games of a kind that has no network yet.

use fastrand::Rng;

use super::Sample;
use super::exploiter::Exploiter;
use crate::ai::value::Chances;
use crate::ai::{Engine, Level, NetworkKind, Request, Yardstick};
use crate::rules::{IllegalMove, Move, Player, Position, Setup};

const TEACHER_NODES: u64 = 600;
const LONGEST_TEACHER_GAME: usize = 240;

/// A game so far, from which a training game goes on.
#[derive(Clone)]
pub struct Start {
    first: Position,
    pub(super) moves: Vec<Move>,
    pub(super) request: Request,
    pub(super) exploiter: Option<Exploiter>,
}

impl Start {
    /// A played game, with the script that held one of its seats, if any did.
    ///
    /// # Errors
    ///
    /// A move is not legal.
    pub fn of_game(
        first: Position,
        moves: &[Move],
        script: Option<(Yardstick, Player)>,
    ) -> Result<Self, IllegalMove> {
        let exploiter = script.map(|(script, seat)| Exploiter { script, seat, tolerance: 1.0 });
        let mut start = Self { exploiter, ..Self::at(first) };
        moves.iter().try_for_each(|&mv| start.request.play(mv))?;
        start.moves = moves.to_vec();
        Ok(start)
    }

    /// One of the set-ups that a kind of network must know, now and then with a handicap.
    pub(super) fn draw(kind: NetworkKind, rng: &mut Rng) -> Self {
        let (size, players) = match kind {
            NetworkKind::Classic => (9, 2),
            NetworkKind::Junior => (7, 2),
            NetworkKind::Multiplayer => match rng.u8(..20) {
                0..3 => (9, 3),
                3..5 => (7, 3),
                5..8 => (7, 4),
                _ => (9, 4),
            },
        };
        let mut setup = Setup::start(size, players).expect("these set-ups exist");
        if rng.u8(..12) == 0 {
            let most = (setup.fences_left[0] + 3).min(10);
            setup.fences_left.fill_with(|| rng.u8(1..=most));
        }
        if players > 2 && rng.u8(..20) == 0 {
            setup.pawns[rng.usize(1..players)] = None;
        }
        Self::at(setup.position().expect("a start is valid with any racks"))
    }

    fn at(first: Position) -> Self {
        Self { first, moves: Vec::new(), request: Request::new(first), exploiter: None }
    }

    pub(super) fn position(&self) -> &Position {
        self.request.position()
    }

    pub(super) fn play(&mut self, mv: Move) {
        self.request.play(mv).expect("only legal moves are chosen");
        self.moves.push(mv);
    }

    /// The same game, cut short after so many moves.
    pub(super) fn cut(&self, plies: usize) -> Self {
        let mut start = Self { exploiter: self.exploiter, ..Self::at(self.first) };
        self.moves.iter().take(plies).for_each(|&mv| start.play(mv));
        start
    }

    /// What the exploiter would play, if it is to move.
    pub(super) fn scripted_move(&self, rng: &mut Rng) -> Option<Move> {
        let exploiter = self.exploiter.filter(|e| e.seat == self.position().turn())?;
        exploiter.script.choose(&self.first, &self.moves, rng.u64(..)).ok()?
    }
}

/// A game of the alpha-beta search against itself, for a new network to imitate.
pub fn teacher_game(kind: NetworkKind, seed: u64) -> Vec<Sample> {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::with_clock(|| 0.0));
    let (mut game, mut samples) = (Start::draw(kind, &mut rng), Vec::new());
    (game.request.level, game.request.seed) = (Some(Level::TOP), seed);
    game.request.nodes = Some(TEACHER_NODES);
    while game.moves.len() < LONGEST_TEACHER_GAME
        && let Some(best) = engine.search(&game.request).best()
    {
        let position = *game.position();
        samples.push(Sample { position, chances: Chances::default(), policy: vec![(best, 255)] });
        let by_lot = rng.choice(position.legal_moves()).filter(|_| rng.u8(..40) == 0);
        game.play(by_lot.unwrap_or(best));
    }
    let Some(winner) = game.position().winner() else { return Vec::new() };
    samples.iter_mut().for_each(|sample| sample.chances[winner.index()] = 1.0);
    samples
}
