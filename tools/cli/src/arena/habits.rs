//! How an engine plays, apart from how well: its style, its bad habits and its variety.

use std::collections::HashSet;
use std::fmt;

use quoridor::{Fence, Game, Move, Player, Position};

/// A loser with so many tenths of its rack left has not put up a fight.
const HOARDED_TENTHS: u8 = 6;
/// Variety is counted after so many moves, everyone's together, or where a shorter game ends.
const VARIETY_PLIES: [usize; 2] = [16, 32];

#[derive(Default)]
pub struct Habits {
    games: u32,
    losses: u32,
    fences: u32,
    /// Those that made a rival's route longer.
    blocks: u32,
    /// Those that met another fence.
    joined: u32,
    /// The steps taken before the first fence, in the games that have one.
    steps_before_fence: u32,
    games_with_fence: u32,
    hoarding_losses: u32,
    wasteful_games: u32,
    standing_starts: u32,
    reached: [HashSet<Position>; VARIETY_PLIES.len()],
}

impl Habits {
    /// Takes note of what one seat did in a game.
    pub fn add(&mut self, game: &Game, seat: Player, has_lost: bool) {
        let (mut position, mut steps, mut fences) = (*game.start(), 0, 0);
        let (mut wasted, mut stood) = (false, false);
        let moves = game.moves();
        for (ply, &mv) in (1..).zip(&moves) {
            let before = position;
            position.play(mv).expect("a game's moves are legal");
            for (reached, plies) in self.reached.iter_mut().zip(VARIETY_PLIES) {
                if ply == plies.min(moves.len()) {
                    reached.insert(position);
                }
            }
            match mv {
                Move::Pawn(_) if before.turn() == seat => steps += 1,
                Move::Fence(fence) if before.turn() == seat => {
                    let rivals = || before.players().filter(|&player| player != seat);
                    let blocks = rivals().any(|p| position.distance(p) > before.distance(p));
                    let joins = before.fences().any(|other| meet(fence, other));
                    let is_behind = rivals()
                        .filter_map(|rival| before.distance(rival))
                        .any(|distance| Some(distance) < before.distance(seat));
                    fences += 1;
                    self.blocks += u32::from(blocks);
                    self.joined += u32::from(joins);
                    self.steps_before_fence += if fences == 1 { steps } else { 0 };
                    wasted |= is_behind && !blocks && !joins && !is_near_a_route(&before, fence);
                    stood |= fences == 2 && steps == 0;
                }
                _ => {}
            }
        }
        let [full, left] = [game.start(), &position].map(|position| position.fences_left(seat));
        self.games += 1;
        self.fences += fences;
        self.games_with_fence += u32::from(fences > 0);
        self.losses += u32::from(has_lost);
        self.hoarding_losses +=
            u32::from(has_lost && left > 0 && 10 * left >= HOARDED_TENTHS * full);
        self.wasteful_games += u32::from(wasted);
        self.standing_starts += u32::from(stood);
    }
}

/// The three posts that a fence covers, on a grid that has the rim at -1.
fn posts(fence: Fence) -> [(i8, i8); 3] {
    let (file, row) = (fence.file() as i8, fence.row() as i8);
    match fence.orientation() {
        quoridor::Orientation::Horizontal => [-1, 0, 1].map(|step| (file + step, row)),
        quoridor::Orientation::Vertical => [-1, 0, 1].map(|step| (file, row + step)),
    }
}

fn meet(one: Fence, other: Fence) -> bool {
    posts(one).iter().any(|post| posts(other).contains(post))
}

/// Whether a fence's centre is within two squares of a pawn, or of a square on its way.
fn is_near_a_route(position: &Position, fence: Fence) -> bool {
    let near = |square: u8, post: u8| square <= post + 2 && post <= square + 1;
    let way = |player| position.route(player).into_iter().chain(position.pawn(player));
    let mut squares = position.players().flat_map(way);
    squares.any(|square| near(square.file(), fence.file()) && near(square.row(), fence.row()))
}

impl fmt::Display for Habits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = |part: u32, whole: u32| f64::from(part) / f64::from(whole.max(1));
        writeln!(
            f,
            "style: {:.1} fences a game, the first after {:.1} steps; {:.0}% block, {:.0}% join another",
            ratio(self.fences, self.games),
            ratio(self.steps_before_fence, self.games_with_fence),
            100.0 * ratio(self.blocks, self.fences),
            100.0 * ratio(self.joined, self.fences),
        )?;
        writeln!(
            f,
            "habits: kept most of its rack in {} of {} losses; of {} games, fenced far from every \
             route while behind in {}, and twice before its first step in {}",
            self.hoarding_losses,
            self.losses,
            self.games,
            self.wasteful_games,
            self.standing_starts,
        )?;
        let ([early, late], [soon, later]) =
            (self.reached.each_ref().map(HashSet::len), VARIETY_PLIES);
        write!(f, "variety: {early} positions after {soon} moves, and {late} after {later}")
    }
}
