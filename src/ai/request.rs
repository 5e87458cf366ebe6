//! What the engine is asked to think about, and for how long.

use super::key::key;
use super::variety::OPENING_PLIES;
use super::{Level, NetworkKind};
use crate::rules::{IllegalMove, Move, Position};

/// Time that is kept back from a clock, for the move to reach whoever keeps it.
const CLOCK_RESERVE_MS: f64 = 30.0;
/// And from a time a move: a share of it, for a slice of work that runs over.
const MOVE_RESERVE: f64 = 0.01;

/// A position with its past, and the limits of the search. The first limit reached ends it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    position: Position,
    /// The keys of the earlier positions that could come again.
    pub(super) earlier: Vec<u64>,
    /// The number of moves since the start.
    pub(super) ply: usize,
    /// The first few of those, each with the position that it was played in.
    opening: Vec<(Position, Move)>,
    /// That start had no fence placed, and every pawn on its first row.
    pub(super) is_from_the_beginning: bool,
    /// Play as this level does, with variety. `None` analyses at full strength, with none.
    pub level: Option<Level>,
    /// Replaces that level's own number of nodes, to find the number that gives it a strength.
    pub level_nodes: Option<u64>,
    /// Decides a level's variety: the same seed gives the same game, unless time ends the searches.
    pub seed: u64,
    /// The most time for this move, in milliseconds.
    pub movetime: Option<u64>,
    /// The most positions to look at.
    pub nodes: Option<u64>,
    /// The time left on the mover's clock and its increment, in milliseconds.
    pub clock: Option<(u64, u64)>,
    /// Think on until told to stop, or until the result is certain.
    pub infinite: bool,
    /// How many of the best moves to report.
    pub lines: usize,
}

/// When a search must end.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    pub(super) nodes: u64,
    pub(super) millis: f64,
}

impl Request {
    /// A request for the best move, in as long as the top level takes.
    pub fn new(position: Position) -> Self {
        let is_at_home = |player| position.distance(player) == Some(position.size() - 1);
        Self {
            position,
            is_from_the_beginning: position.fences().next().is_none()
                && position.players().all(is_at_home),
            earlier: Vec::new(),
            ply: 0,
            opening: Vec::new(),
            level: None,
            level_nodes: None,
            seed: 0,
            movetime: None,
            nodes: None,
            clock: None,
            infinite: false,
            lines: 1,
        }
    }

    /// The position to think about.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Moves on by a move of the game, remembering the way so that repetition is seen.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks. The request is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.position;
        self.position.play(mv)?;
        if self.ply < OPENING_PLIES {
            self.opening.push((before, mv));
        }
        self.ply += 1;
        match mv {
            Move::Fence(_) | Move::Out => self.earlier.clear(),
            Move::Pawn(_) | Move::Pass => self.earlier.push(key(&before)),
        }
        Ok(())
    }

    /// The mover's own moves in the opening, each with the position that it was played in.
    pub(super) fn own_opening(&self) -> impl Iterator<Item = &(Position, Move)> {
        self.opening.iter().filter(|(before, _)| before.turn() == self.position.turn())
    }

    /// Whether a move would bring a position about for the third time.
    pub(super) fn draws_by(&self, mv: Move) -> bool {
        let next = key(&self.position.after(mv));
        self.earlier.iter().filter(|&&seen| seen == next).count() >= 2
    }

    /// The kind of network that it is best answered with, if any.
    pub(super) fn network_kind(&self) -> Option<NetworkKind> {
        NetworkKind::of(&self.position).filter(|_| self.level.is_none_or(Level::uses_network))
    }

    /// Whether the nodes are the only limit, so that the answer is the same on every device.
    pub(super) fn counts_only_nodes(&self) -> bool {
        let has_nodes = self.nodes.is_some() || self.level.is_some_and(|level| level < Level::TOP);
        has_nodes && self.movetime.is_none() && self.clock.is_none()
    }

    pub(super) fn budget(&self, network: Option<NetworkKind>) -> Budget {
        let level = self.level.unwrap_or(Level::TOP);
        let from_clock = self.clock.map(|(left, increment)| self.share_of_clock(left, increment));
        let from_movetime = self.movetime.map(|ms| ms as f64 * (1.0 - MOVE_RESERVE) - 0.5);
        let asked = from_clock.into_iter().chain(from_movetime).reduce(f64::min);
        let is_limited = asked.is_some() || self.nodes.is_some() || self.infinite;
        let by_level = self.level_nodes.unwrap_or(level.nodes(network));
        Budget {
            // Visits are counted in 31 bits.
            nodes: self.nodes.into_iter().chain([by_level]).fold(1 << 30, u64::min),
            millis: asked.unwrap_or(if is_limited { f64::INFINITY } else { Level::MOST_MILLIS }),
        }
    }

    /// The game is decided while there are fences, so those moves get the time.
    fn share_of_clock(&self, left: u64, increment: u64) -> f64 {
        let usable = (left as f64 - CLOCK_RESERVE_MS).max(0.0);
        let moves_to_go = 12.0 + f64::from(self.position.fences_left(self.position.turn()));
        (usable / moves_to_go + 0.8 * increment as f64).min(usable / 3.0)
    }
}
