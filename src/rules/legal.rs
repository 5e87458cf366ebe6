//! The legal moves of a position, generated as whole sets.

use super::{FenceSet, Move, MoveList, Player, Position, Square, SquareSet};

/// With more suspect fences than this, tracing a route first costs less than testing them all.
const SUSPECTS_WORTH_A_ROUTE: usize = 2;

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
        let mut legal = self.fitting_fences();
        for (player, pawn) in self.pawns() {
            let suspects = legal & self.board.closing_slots();
            if suspects.is_empty() {
                break;
            }
            legal = legal - self.sealing(suspects, player, pawn);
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

    /// Those of the suspects that would seal a player in.
    fn sealing(&self, mut suspects: FenceSet, player: Player, pawn: Square) -> FenceSet {
        let (maze, goal) = (self.board.maze(), self.goal(player));
        if suspects.len() > SUSPECTS_WORTH_A_ROUTE {
            let mut route = SquareSet::from(pawn);
            maze.walk_route(pawn, goal, |square| route |= square.into());
            suspects = suspects & maze.fences_across(route);
        }
        suspects
            .filter(|&fence| maze.with(fence).distance(pawn, goal).is_none())
            .fold(FenceSet::EMPTY, |set, fence| set | fence.into())
    }
}
