//! Judging the moves of a game.

use super::{Engine, Line, Proof, Request, endgame};
use crate::rules::{IllegalMove, Move, Position};

/// Keeps a game of 60 moves under half a minute.
const DEFAULT_MOVETIME: u64 = 350;
/// A position that can be solved with this much work is solved, however short the time.
const ALWAYS_SOLVED: u64 = 200_000;
/// After a proven win, a move that leaves less than this, unproven, has thrown the win away.
const STILL_WINNING: f32 = 0.85;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    /// It lost at least 8 points in a hundred of the chance to win.
    Inaccuracy,
    /// It lost at least 15.
    Mistake,
    /// It lost at least 25, or a proven win.
    Blunder,
}

impl Judgement {
    /// The word for it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    fn of(before: Outlook, after: Outlook) -> Option<Self> {
        let left = after.chance?;
        if before.proven == Some(Ending::Won) {
            let keeps_it = after.proven.map_or(left >= STILL_WINNING, |end| end == Ending::Won);
            return (!keeps_it).then_some(Self::Blunder);
        }
        match before.chance? - left {
            0.25.. => Some(Self::Blunder),
            0.15.. => Some(Self::Mistake),
            0.08.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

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
    /// `None` for a good move, and for every move among three or four players.
    pub judgement: Option<Judgement>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Won,
    Drawn,
    Lost,
}

/// How a position stands for one player.
#[derive(Clone, Copy)]
struct Outlook {
    chance: Option<f32>,
    proven: Option<Ending>,
}

impl Outlook {
    /// A position with no best line is over, and the player to move has lost it.
    fn of(best: Option<&Line>, players: usize) -> Self {
        let Some(line) = best else {
            return Self { chance: (players == 2).then_some(0.0), proven: Some(Ending::Lost) };
        };
        let ending = |proof| match proof {
            Proof::Win(_) => Ending::Won,
            Proof::Draw => Ending::Drawn,
            Proof::Loss(_) => Ending::Lost,
        };
        Self { chance: line.chance, proven: line.proof.map(ending) }
    }

    fn for_opponent(self) -> Self {
        let opposite = |ending| match ending {
            Ending::Won => Ending::Lost,
            Ending::Drawn => Ending::Drawn,
            Ending::Lost => Ending::Won,
        };
        Self { chance: self.chance.map(|chance| 1.0 - chance), proven: self.proven.map(opposite) }
    }
}

/// A game being judged. It goes from the end backward, so that each search knows what came next.
pub struct Review {
    start: Position,
    moves: Vec<Move>,
    first_ply: usize,
    movetime: u64,
    /// How the position after the next move to judge stands for its player to move.
    later: Option<Outlook>,
    is_searching: bool,
    /// The last move of the game comes first.
    judged: Vec<JudgedMove>,
}

impl Review {
    /// A review of the moves from `first_ply` on, with so many milliseconds for each.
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
        let mut end = start;
        moves.iter().try_for_each(|&mv| end.play(mv))?;
        Ok(Self {
            start,
            first_ply: first_ply.min(moves.len()),
            moves,
            movetime: movetime.unwrap_or(DEFAULT_MOVETIME),
            later: None,
            is_searching: false,
            judged: Vec::new(),
        })
    }

    /// Thinks for about `millis`, with an engine that does nothing else meanwhile. True when finished.
    pub fn step(&mut self, engine: &mut Engine, millis: f64) -> bool {
        if self.judged.len() == self.total() {
            return true;
        }
        let ply = self.moves.len() - self.judged.len() - usize::from(self.later.is_some());
        if !std::mem::replace(&mut self.is_searching, true) {
            engine.start(&self.request(ply));
        }
        if engine.step(millis) {
            self.is_searching = false;
            self.later = Some(self.judge(ply, engine.report().lines.into_iter().next()));
        }
        self.judged.len() == self.total()
    }

    /// The number of moves to judge.
    pub fn total(&self) -> usize {
        self.moves.len() - self.first_ply
    }

    /// The moves judged so far, in the order of the game.
    pub fn judged(&self) -> impl ExactSizeIterator<Item = &JudgedMove> {
        self.judged.iter().rev()
    }

    /// Where the game turned: the last error that gave up the lead, or else the costliest.
    pub fn turning_point(&self) -> Option<&JudgedMove> {
        let errors = || self.judged.iter().filter(|judged| judged.judgement.is_some());
        let cost = |judged: &&JudgedMove| {
            judged.before.zip(judged.after).map(|(b, a)| ((b - a) * 1e4) as i32)
        };
        errors()
            .find(|judged| judged.before >= Some(0.45) && judged.after < Some(0.45))
            .or_else(|| errors().max_by_key(cost))
    }

    fn request(&self, ply: usize) -> Request {
        let mut request = Request::new(self.start);
        for &mv in &self.moves[..ply] {
            request.play(mv).expect("the moves were checked");
        }
        if endgame::cost(request.position()).is_some_and(|cost| cost <= ALWAYS_SOLVED) {
            request.nodes = Some(ALWAYS_SOLVED);
        } else {
            request.movetime = Some(self.movetime);
        }
        request
    }

    /// Judges the move made at `ply`, if the game has one, and returns how that position stands.
    fn judge(&mut self, ply: usize, best: Option<Line>) -> Outlook {
        let mut before = Outlook::of(best.as_ref(), self.start.player_count());
        let (Some(later), Some(best)) = (self.later, best) else { return before };
        let (played, mut best_line) = (self.moves[ply], best.moves);
        let mut after = later.for_opponent();
        // A proof on either side of the move may settle the other.
        if after.proven == Some(Ending::Won) && before.proven.is_none() {
            before = after;
            best_line.truncate(if best_line[0] == played { usize::MAX } else { 1 });
            best_line[0] = played;
        } else if before.proven == Some(Ending::Lost)
            || before.proven.is_some() && best_line[0] == played
        {
            after = before;
        }
        let judgement = Judgement::of(before, after).filter(|_| best_line[0] != played);
        let (before_chance, after) = (before.chance, after.chance);
        self.judged.push(JudgedMove {
            ply,
            played,
            best_line,
            before: before_chance,
            after,
            judgement,
        });
        before
    }
}
