//! The legal moves of a position, generated as whole sets.

use super::{FenceSet, MAX_PLAYERS, Move, MoveList, Player, Position, Square, SquareSet};

/// For each player, the fences that would cut one of their routes, or all fences if none is known.
///
/// A fence outside that set leaves the route open, so it cannot seal that player in.
#[derive(Clone, Copy)]
pub(super) struct RouteCuts([FenceSet; MAX_PLAYERS]);

impl RouteCuts {
    const UNKNOWN: Self = Self([FenceSet::ALL; MAX_PLAYERS]);

    pub(super) fn of(position: &Position) -> Self {
        let mut cuts = Self::UNKNOWN;
        for (player, pawn) in position.pawns() {
            cuts.0[player.index()] = position.route_cuts(player, pawn);
        }
        cuts
    }

    /// What still holds after a move. Most fences cut no route, so tracing once serves many.
    #[inline]
    pub(super) fn after(mut self, mover: Player, mv: Move) -> Self {
        match mv {
            Move::Fence(fence) => {
                let cut = self.0.iter_mut().filter(|cuts| cuts.contains(fence));
                cut.for_each(|cuts| *cuts = FenceSet::ALL);
            }
            _ => self.0[mover.index()] = FenceSet::ALL,
        }
        self
    }
}

/// With more suspect fences than this, tracing a route first costs less than testing them all.
const SUSPECTS_WORTH_A_ROUTE: usize = 3;

impl Position {
    /// Every legal move: pawn moves and then fences, or the forced pass. None once the game is won.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        moves.extend(self.pawn_moves().map(Move::Pawn));
        moves.extend(self.fence_moves().map(Move::Fence));
        if moves.is_empty() && self.winner.is_none() {
            moves.push(Move::Pass);
        }
        moves
    }

    /// The squares that the player to move may go to.
    #[inline]
    pub(crate) fn pawn_moves(&self) -> SquareSet {
        match self.pawn(self.turn) {
            Some(pawn) if self.winner.is_none() => {
                self.board.maze().pawn_moves(pawn, self.occupied() - pawn.into())
            }
            _ => SquareSet::EMPTY,
        }
    }

    /// The fences that the player to move may place.
    pub(crate) fn fence_moves(&self) -> FenceSet {
        self.fence_moves_given(|| RouteCuts::UNKNOWN)
    }

    #[inline]
    pub(super) fn fence_moves_given(&self, cuts: impl FnOnce() -> RouteCuts) -> FenceSet {
        let mut legal = self.fitting_fences();
        if (legal & self.board.closing_slots()).is_empty() {
            return legal;
        }
        let cuts = cuts();
        for (player, pawn) in self.pawns() {
            let suspects = legal & self.board.closing_slots() & cuts.0[player.index()];
            if !suspects.is_empty() {
                legal = legal - self.sealing(suspects, player, pawn);
            }
        }
        legal
    }

    /// The fences that the player to move could place, were it not for the rule against sealing.
    pub(crate) fn fitting_fences(&self) -> FenceSet {
        if self.fences_left(self.turn) == 0 || self.winner.is_some() {
            return FenceSet::EMPTY;
        }
        self.board.free_slots()
    }

    pub(crate) fn occupied(&self) -> SquareSet {
        self.pawns.iter().flatten().fold(SquareSet::EMPTY, |set, &pawn| set | pawn.into())
    }

    fn route_cuts(&self, player: Player, pawn: Square) -> FenceSet {
        let (maze, mut route) = (self.board.maze(), SquareSet::from(pawn));
        maze.walk_route(pawn, self.goal(player), |square| route |= square.into());
        maze.fences_across(route)
    }

    /// Those of the suspects that would seal a player in.
    fn sealing(&self, mut suspects: FenceSet, player: Player, pawn: Square) -> FenceSet {
        let (maze, goal) = (self.board.maze(), self.goal(player));
        if suspects.len() > SUSPECTS_WORTH_A_ROUTE {
            suspects = suspects & self.route_cuts(player, pawn);
        }
        suspects
            .filter(|&fence| maze.with(fence).distance(pawn, goal).is_none())
            .fold(FenceSet::EMPTY, |set, fence| set | fence.into())
    }
}
