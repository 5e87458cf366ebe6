//! What makes a position a puzzle, and how hard a one.

use quoridor::{Engine, Level, Move, Position, Proof, Request, Setup};

/// Enough for the exact solver with any two fences left.
const SOLVING_NODES: u64 = 1_500_000;
const LONGEST_ENDING: usize = 60;
const MOST_ANSWERS: usize = 6;
const MOST_TO_FIND: usize = 3;
/// Difficulty is how often these levels miss the first move, in so many tries each.
const SOLVERS: [u8; 5] = [2, 3, 4, 5, 6];
const TRIES: u64 = 6;

/// The rarer themes come last, and are preferred.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    /// The one right way to run.
    Race,
    /// The fence that wins by lengthening their route.
    Fence,
    /// A jump, or a move that waits.
    Tempo,
    /// The fence that secures one's own route.
    Guard,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Fence, Self::Guard, Self::Tempo, Self::Race];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fence => "fence",
            Self::Guard => "guard",
            Self::Tempo => "tempo",
            Self::Race => "race",
        }
    }

    pub fn of(position: &Position, mv: Move) -> Self {
        match mv {
            Move::Pawn(_) if gain(position, mv) == 1 => Self::Race,
            Move::Fence(_) if harm_prevented(position, mv) > gain(position, mv).max(0) => {
                Self::Guard
            }
            Move::Fence(_) => Self::Fence,
            _ => Self::Tempo,
        }
    }

    /// A route can often be secured in several places.
    const fn most_answers(self) -> usize {
        if matches!(self, Self::Guard) { MOST_ANSWERS } else { MOST_ANSWERS / 2 }
    }
}

pub struct Puzzle {
    pub position: Position,
    pub theme: Theme,
    /// Every move that wins.
    pub wins: Vec<Move>,
    /// How many moves the solver must find before the rest is walking.
    pub to_find: usize,
    pub misses: usize,
}

impl Puzzle {
    /// Plays an ending out exactly, and returns its best puzzle: one, since they are much alike.
    ///
    /// The winner walks while walking keeps the win, so as to reach the moment when it does not.
    pub fn in_ending(
        engine: &mut Engine,
        mut position: Position,
        wanted: &[Theme],
    ) -> Option<Self> {
        let mut found = Vec::new();
        for _ in 0..LONGEST_ENDING {
            let (Some(best), wins) = solve(engine, &position) else { break };
            let walk = wins.iter().copied().find(|&mv| is_walk(&position, mv));
            found.extend(Self::at(&position, wins, wanted));
            position = after(&position, walk.unwrap_or(best));
        }
        found.into_iter().max_by_key(|puzzle| (puzzle.theme, puzzle.to_find))
    }

    fn at(position: &Position, wins: Vec<Move>, wanted: &[Theme]) -> Option<Self> {
        let theme = Theme::of(position, *wins.first()?);
        let has_plain_answer = theme != Theme::Race && wins.iter().any(|&mv| is_walk(position, mv));
        let is_all_but_over = position.distance(position.turn()) < Some(3);
        if wins.len() > theme.most_answers().min(position.legal_moves().len() / 2)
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
        // An engine of its own, so that the ending's solution is neither lost nor peeked at.
        let mut engine = Engine::new();
        engine.set_hash(1);
        let misses = misses(&mut engine, position, &wins);
        let to_find = moves_to_find(&mut engine, *position, wins[0]);
        Some(Self { position: *position, theme, wins, to_find, misses })
    }
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).expect("the engine's moves are legal");
    next
}

/// The steps that a move gains in the race.
fn gain(position: &Position, mv: Move) -> i32 {
    let next = after(position, mv);
    let steps = |at: &Position, player| at.distance(player).map_or(0, i32::from);
    let lead = |at: &Position| steps(at, next.turn()) - steps(at, position.turn());
    lead(&next) - lead(position)
}

/// By how many steps a move blunts the opponent's best fence.
fn harm_prevented(position: &Position, mv: Move) -> i32 {
    let worst = |at: &Position| {
        let fences = at.legal_moves().into_iter().filter(|mv| matches!(mv, Move::Fence(_)));
        fences.map(|fence| gain(at, fence)).max().unwrap_or(0)
    };
    let next = after(position, mv);
    let unanswered = Setup { turn: next.turn(), ..Setup::from(position) };
    unanswered.position().map_or(0, |unanswered| worst(&unanswered) - worst(&next))
}

fn is_walk(position: &Position, mv: Move) -> bool {
    matches!(mv, Move::Pawn(_)) && gain(position, mv) >= 1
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

fn misses(engine: &mut Engine, position: &Position, wins: &[Move]) -> usize {
    let tries = SOLVERS.into_iter().flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let missed = tries.filter(|&(level, seed)| {
        let mut request = Request::new(*position);
        (request.level, request.seed) = (Level::new(level), seed);
        engine.search(&request).best().is_none_or(|best| !wins.contains(&best))
    });
    missed.count()
}
