//! Scripted opponents, so simple that a score against them means the same for ever.

use fastrand::Rng;

use super::key::key;
use crate::rules::{Fence, IllegalMove, Move, Player, Position, Square};

/// What an ambusher wants for a fence, in steps.
const AMBUSH_GAIN: i32 = 4;

/// A scripted opponent, to measure the engine with and to train it against.
///
/// ```
/// use quoridor::{Position, Yardstick};
///
/// let reply = Yardstick::Copier.choose(&Position::default(), &["a2h".parse()?], 0)?;
/// assert_eq!(reply, Some("h7h".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Yardstick {
    /// Only walks its shortest route.
    Walker,
    /// Walks, but when someone else leads the race, places the fence that sets them back most.
    Blocker,
    /// Walks, and fences only to gain four steps or to stop a win.
    Ambusher,
    /// Copies each move turned by 180°, and takes any jump. It plays as an ambusher where it cannot
    /// copy, and for good once its rival has at most one fence and steps away from their goal.
    Copier,
}

impl Yardstick {
    /// The one with this name, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "walker" => Some(Self::Walker),
            "blocker" => Some(Self::Blocker),
            "ambusher" => Some(Self::Ambusher),
            "copier" => Some(Self::Copier),
            _ => None,
        }
    }

    /// Its move after `moves` from `start`, unless the game is over. The seed breaks ties.
    ///
    /// # Errors
    ///
    /// One of the moves is not legal.
    pub fn choose(
        self,
        start: &Position,
        moves: &[Move],
        seed: u64,
    ) -> Result<Option<Move>, IllegalMove> {
        let (mut position, mut has_waited) = (*start, [false; 2]);
        for &mv in moves {
            let (before, mover) = (position, position.turn());
            position.play(mv)?;
            has_waited[mover.index() % 2] |= matches!(mv, Move::Pawn(_))
                && before.fences_left(mover) <= 1
                && position.distance(mover) > before.distance(mover);
        }
        let mut legal = position.legal_moves();
        Rng::with_seed(seed ^ key(&position)).shuffle(&mut legal);
        let options = Options { position, legal: &legal };

        let copies = position.player_count() == 2 && !has_waited[1 - position.turn().index() % 2];
        let scripted = match self {
            _ if options.wins() => None,
            Self::Walker => None,
            Self::Blocker => options.block(1, true),
            Self::Copier if copies => (options.jump())
                .or_else(|| options.copy(*moves.last()?))
                .or_else(|| options.ambush()),
            Self::Ambusher | Self::Copier => options.ambush(),
        };
        Ok(scripted.or_else(|| options.walk()))
    }
}

/// A position with its legal moves, of which the first wins a tie.
struct Options<'a> {
    position: Position,
    legal: &'a [Move],
}

impl Options<'_> {
    /// The best step, or any move if there is none.
    fn walk(&self) -> Option<Move> {
        let distance = |mv| self.position.after(mv).distance(self.position.turn());
        self.legal.iter().copied().min_by_key(|&mv| (matches!(mv, Move::Fence(_)), distance(mv)))
    }

    fn wins(&self) -> bool {
        self.position.pawn_moves().meets(self.position.goal(self.position.turn()))
    }

    /// A move over another pawn that comes two steps nearer the goal.
    fn jump(&self) -> Option<Move> {
        let mover = self.position.turn();
        let gain = |mv| steps(&self.position, mover) - steps(&self.position.after(mv), mover);
        self.walk().filter(|&mv| gain(mv) > 1)
    }

    fn copy(&self, mv: Move) -> Option<Move> {
        let last = self.position.size() - 1;
        let turned = match mv {
            Move::Pawn(to) => Move::Pawn(Square::new(last - to.file(), last - to.row())?),
            Move::Fence(fence) => {
                let (file, row) = (last - 1 - fence.file(), last - 1 - fence.row());
                Move::Fence(Fence::new(file, row, fence.orientation())?)
            }
            Move::Pass | Move::Out => return None,
        };
        self.legal.contains(&turned).then_some(turned)
    }

    fn ambush(&self) -> Option<Move> {
        let rival = self.position.player_after(self.position.turn());
        let can_win = |next: Position| next.pawn_moves().meets(next.goal(rival));
        if !can_win(self.position.after(self.walk()?)) {
            return self.block(AMBUSH_GAIN, false);
        }
        let stops = self.fences().filter(|&mv| !can_win(self.position.after(mv)));
        stops.min_by_key(|&mv| self.deficit(&self.position.after(mv), rival))
    }

    /// The fence that gains most on the leader, if it gains enough. The mover may count as leader.
    fn block(&self, least_gain: i32, only_if_behind: bool) -> Option<Move> {
        let (position, mover) = (&self.position, self.position.turn());
        // On equal distances, whoever moves sooner leads.
        let in_turn = position.players().cycle().skip(mover.index()).take(position.player_count());
        let leader = in_turn
            .filter(|&player| position.pawn(player).is_some())
            .skip(usize::from(!only_if_behind))
            .min_by_key(|&player| steps(position, player))?;
        let deficit = |mv| self.deficit(&position.after(mv), leader);
        let best = self.fences().min_by_key(|&mv| deficit(mv))?;
        (self.deficit(position, leader) - deficit(best) >= least_gain).then_some(best)
    }

    fn fences(&self) -> impl Iterator<Item = Move> {
        self.legal.iter().copied().filter(|mv| matches!(mv, Move::Fence(_)))
    }

    /// How many steps the mover is behind a rival, in some position.
    fn deficit(&self, position: &Position, rival: Player) -> i32 {
        steps(position, self.position.turn()) - steps(position, rival)
    }
}

fn steps(position: &Position, player: Player) -> i32 {
    position.distance(player).map_or(0, i32::from)
}
