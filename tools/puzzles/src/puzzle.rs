//! What makes a position a puzzle, and how hard a one.

use quoridor::{Engine, Level, Move, Position, Proof, Request};

/// Enough for the exact solver with any two fences left.
const SOLVING_NODES: u64 = 1_500_000;
const MOST_ANSWERS: usize = 2;
const MOST_TO_FIND: usize = 3;
/// Difficulty is how often these levels miss the first move, in so many tries each.
const SOLVERS: [u8; 5] = [2, 3, 4, 5, 6];
const TRIES: u64 = 6;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Theme {
    /// The fence that wins by lengthening their route.
    Fence,
    /// The fence that secures one's own.
    Guard,
    /// A jump, or a move that waits.
    Tempo,
    /// The one right way to run.
    Race,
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

    fn of(position: &Position, mv: Move) -> Self {
        let opponent = after(position, mv).turn();
        match (mv, gain(position, mv)) {
            (Move::Pawn(_), 1) => Self::Race,
            (Move::Fence(_), ..=0) if position.fences_left(opponent) > 0 => Self::Guard,
            (Move::Fence(_), _) => Self::Fence,
            _ => Self::Tempo,
        }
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
    /// The puzzle in a position with at most two fences left, if it has one of a wanted theme.
    pub fn find(engine: &mut Engine, position: &Position, wanted: &[Theme]) -> Option<Self> {
        let wins = winning_moves(engine, position);
        let theme = Theme::of(position, *wins.first()?);
        let is_single_idea = wins.iter().all(|&mv| Theme::of(position, mv) == theme);
        if wins.len() > MOST_ANSWERS || !is_single_idea || !wanted.contains(&theme) {
            return None;
        }
        // Running is only a puzzle where another way to run, or a fence, looks as good.
        let tempts = |&mv: &Move| !wins.contains(&mv) && gain(position, mv) >= 1;
        let is_plain = theme == Theme::Race && !position.legal_moves().iter().any(tempts);
        if is_plain || position.distance(position.turn()) < Some(3) {
            return None;
        }
        let misses = misses(position, &wins);
        (misses > 0).then(|| {
            let to_find = moves_to_find(engine, *position, wins[0]);
            Self { position: *position, theme, wins, to_find, misses }
        })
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

fn solve(engine: &mut Engine, position: &Position) -> Vec<(Move, Option<Proof>)> {
    let mut request = Request::new(*position);
    (request.nodes, request.lines) = (Some(SOLVING_NODES), usize::MAX);
    engine.search(&request).lines.iter().map(|line| (line.moves[0], line.proof)).collect()
}

fn winning_moves(engine: &mut Engine, position: &Position) -> Vec<Move> {
    let lines = solve(engine, position).into_iter();
    lines.filter(|(_, proof)| matches!(proof, Some(Proof::Win(_)))).map(|(mv, _)| mv).collect()
}

/// Counts on while, after the best defence, just walking would throw the win away.
fn moves_to_find(engine: &mut Engine, mut position: Position, mut answer: Move) -> usize {
    for found in 1..MOST_TO_FIND {
        position = after(&position, answer);
        let Some(&(defence, _)) = solve(engine, &position).first() else { return found };
        position = after(&position, defence);
        let wins = winning_moves(engine, &position);
        if wins.iter().any(|&mv| matches!(mv, Move::Pawn(_)) && gain(&position, mv) >= 1) {
            return found;
        }
        answer = wins[0];
    }
    MOST_TO_FIND
}

fn misses(position: &Position, wins: &[Move]) -> usize {
    let mut engine = Engine::new();
    let tries = SOLVERS.into_iter().flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let missed = tries.filter(|&(level, seed)| {
        let mut request = Request::new(*position);
        (request.level, request.seed) = (Level::new(level), seed);
        engine.search(&request).best().is_none_or(|best| !wins.contains(&best))
    });
    missed.count()
}
