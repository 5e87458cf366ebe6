//! Checking one move, and naming the rule that it breaks.

use thiserror::Error;

use super::{Board, Direction, Fence, FenceSet, Move, Player, Position, Square, SquareSet};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Someone has won.
    #[error("the game is over")]
    GameOver,
    /// The square or fence is not on a board of this size.
    #[error("it is off the board")]
    OffBoard,
    /// A pawn stands on the square.
    #[error("a pawn stands on that square")]
    Occupied,
    /// A fence stands in the way of the step, jump or side-step.
    #[error("a fence is in the way")]
    Blocked,
    /// A diagonal move that is no side-step.
    #[error("a pawn moves diagonally only around a pawn that it cannot jump")]
    Diagonal,
    /// The square is out of the pawn's reach.
    #[error("a pawn moves one square, or jumps one pawn")]
    TooFar,
    /// The mover's rack is empty.
    #[error("the player has no fences left")]
    NoFences,
    /// The fence shares a groove with this one.
    #[error("it overlaps the fence {0}")]
    Overlap(Fence),
    /// The fence crosses this one.
    #[error("it crosses the fence {0}")]
    Crosses(Fence),
    /// The fence would leave a player no path to their goal.
    #[error("it would leave {player} no path to their goal")]
    SealsPath {
        /// The first player who would be sealed in.
        player: Player,
        /// The squares that would be left to them.
        region: SquareSet,
    },
    /// A pass while there is a legal move.
    #[error("a player may pass only with no legal move")]
    CannotPass,
    /// `out` in a game for two, which ends by resignation instead.
    #[error("a player goes out only in a game of three or four")]
    CannotGoOut,
}

impl IllegalMove {
    /// A stable name for the rule.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::Blocked => "blocked",
            Self::Diagonal => "diagonal",
            Self::TooFar => "too-far",
            Self::NoFences => "no-fences",
            Self::Overlap(_) => "overlap",
            Self::Crosses(_) => "crosses",
            Self::SealsPath { .. } => "seals-path",
            Self::CannotPass => "cannot-pass",
            Self::CannotGoOut => "cannot-go-out",
        }
    }
}

impl Position {
    /// Checks a move without playing it.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let (Some(pawn), None) = (self.pawn(self.turn), self.winner) else {
            return Err(IllegalMove::GameOver);
        };
        match mv {
            Move::Pawn(to) if self.pawn_moves().contains(to) => Ok(()),
            Move::Pawn(to) => Err(self.why_unreachable(pawn, to)),
            Move::Fence(_) if self.fences_left(self.turn) == 0 => Err(IllegalMove::NoFences),
            Move::Fence(fence) => {
                self.board.check_fit(fence)?;
                self.check_paths(fence)
            }
            Move::Pass if self.pawn_moves().is_empty() && self.fence_moves().is_empty() => Ok(()),
            Move::Pass => Err(IllegalMove::CannotPass),
            Move::Out if self.player_count() > 2 => Ok(()),
            Move::Out => Err(IllegalMove::CannotGoOut),
        }
    }

    /// Checks that a fence which fits seals nobody in.
    pub(crate) fn check_paths(&self, fence: Fence) -> Result<(), IllegalMove> {
        if !self.board.closing_slots().contains(fence) {
            return Ok(());
        }
        let maze = self.board.maze().with(fence);
        match self.pawns().find(|&(player, pawn)| maze.distance(pawn, self.goal(player)).is_none())
        {
            Some((player, pawn)) => {
                Err(IllegalMove::SealsPath { player, region: maze.region(pawn) })
            }
            None => Ok(()),
        }
    }

    fn why_unreachable(&self, from: Square, to: Square) -> IllegalMove {
        if !self.board.holds_square(to) {
            return IllegalMove::OffBoard;
        }
        if self.occupied().contains(to) {
            return IllegalMove::Occupied;
        }
        let open = Board::empty(self.size()).maze();
        let others = self.occupied() - from.into();
        let side_step_is_fenced = |direction: Direction| {
            let maze = self.board.maze();
            let jumped = maze.step(from.into(), direction) & others;
            (maze.step(jumped, direction) - others).is_empty()
                && direction.sideways().iter().any(|&side| open.step(jumped, side).contains(to))
        };
        if open.pawn_moves(from, others).contains(to)
            || Direction::ALL.into_iter().any(side_step_is_fenced)
        {
            IllegalMove::Blocked
        } else if from.file().abs_diff(to.file()) == 1 && from.row().abs_diff(to.row()) == 1 {
            IllegalMove::Diagonal
        } else {
            IllegalMove::TooFar
        }
    }
}

impl Board {
    /// Checks that a fence is on the board, and neither overlaps nor crosses another.
    pub(super) fn check_fit(&self, fence: Fence) -> Result<(), IllegalMove> {
        let new = FenceSet::from(fence);
        if !self.slots().contains(fence) {
            Err(IllegalMove::OffBoard)
        } else if let Some(other) = (self.fences() & new.overlapping()).next() {
            Err(IllegalMove::Overlap(other))
        } else if let Some(other) = (self.fences() & new.crossing()).next() {
            Err(IllegalMove::Crosses(other))
        } else {
            Ok(())
        }
    }
}
