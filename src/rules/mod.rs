//! Squares, fences, positions and legal moves. This module knows nothing of games or players' minds.

mod bitboard;
mod board;
mod fence;
mod illegal;
mod legal;
mod loops;
mod mirror;
mod moves;
mod paths;
mod perft;
mod player;
mod position;
mod position_text;
mod setup;
mod square;
#[cfg(test)]
mod tests;

pub use fence::{Fence, Orientation};
pub use illegal::IllegalMove;
pub use moves::{Move, MoveList, ParseMoveError};
pub use perft::perft;
pub use player::{Player, Side};
pub use position::Position;
pub use setup::{PositionError, Setup};
pub use square::{Square, SquareSet};

pub(crate) use board::{Board, Maze};
pub(crate) use fence::FenceSet;
pub(crate) use paths::Rings;
pub(crate) use player::MAX_PLAYERS;
pub(crate) use square::Direction;
