//! Set-ups: unchecked descriptions that become valid positions.

use thiserror::Error;

use super::{Board, Fence, IllegalMove, MAX_PLAYERS, Player, Position, Side, Square};

pub(crate) const MAX_RACK: u8 = 10;

/// A position as someone describes it, not yet checked.
///
/// ```
/// let mut handicap = quoridor::Setup::start(7, 2)?;
/// handicap.fences_left[1] = 5;
/// assert_eq!(handicap.position()?.to_string(), "/  / d1 d7 / 8 5 / 1 / 7");
/// # Ok::<(), quoridor::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The number of squares along a side: 3, 5, 7 or 9.
    pub size: u8,
    /// The fences on the board.
    pub fences: Vec<Fence>,
    /// Each player's pawn in turn order, or `None` for a player who is out.
    pub pawns: Vec<Option<Square>>,
    /// Each player's rack in turn order, from 0 to 10.
    pub fences_left: Vec<u8>,
    /// The player to move.
    pub turn: Player,
}

/// Why a set-up or a position string is not a position.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have five or six fields.
    #[error("a position has five or six fields, separated by /")]
    Fields,
    /// A field holds this word, which does not belong there.
    #[error("cannot read \"{0}\" in the position")]
    Unreadable(String),
    /// The size is not 3, 5, 7 or 9.
    #[error("the board's size must be 3, 5, 7 or 9")]
    Size,
    /// There are not two to four pawns.
    #[error("there must be two, three or four players")]
    Players,
    /// The racks do not match the players, or one holds too many fences.
    #[error("each player must have one rack of 0 to 10 fences")]
    Racks,
    /// The player to move has no seat, or is out.
    #[error("the player to move is not in the game")]
    Turn,
    /// This pawn is not on a board of this size.
    #[error("the pawn on {0} is off the board")]
    PawnOffBoard(Square),
    /// Two pawns stand on this square.
    #[error("two pawns stand on {0}")]
    SharedSquare(Square),
    /// This fence is off the board, or overlaps or crosses another.
    #[error("the fence {0} cannot stand: {1}")]
    Fence(Fence, IllegalMove),
    /// This player's pawn has no path to its goal.
    #[error("the pawn on {1} is sealed in: {0} has no path to their goal")]
    SealedIn(Player, Square),
    /// A second pawn is on its goal, on this square.
    #[error("the pawn on {0} is the second on its goal, but the game ends with the first")]
    TwoWinners(Square),
}

impl PositionError {
    /// A stable name for the error.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Fields | Self::Unreadable(_) => "unreadable",
            Self::Size => "bad-size",
            Self::Players => "bad-players",
            Self::Racks => "bad-fences",
            Self::Turn => "bad-turn",
            Self::PawnOffBoard(_) => "off-board",
            Self::SharedSquare(_) => "shared-square",
            Self::Fence(_, rule) => rule.code(),
            Self::SealedIn(..) => "sealed-in",
            Self::TwoWinners(_) => "two-winners",
        }
    }
}

impl Setup {
    /// The start of a game, with the usual number of fences for its size and players.
    ///
    /// # Errors
    ///
    /// The size or the number of players does not exist.
    pub fn start(size: u8, players: usize) -> Result<Self, PositionError> {
        check_dimensions(size, players)?;
        let by_players = match size {
            3 => [2, 1, 1],
            5 => [4, 3, 2],
            7 => [8, 5, 4],
            _ => [10, 6, 5],
        };
        Ok(Self {
            size,
            fences: Vec::new(),
            pawns: Player::all(players).map(|p| Some(Side::of(p, players).start(size))).collect(),
            fences_left: vec![by_players[players - 2]; players],
            turn: Player::FIRST,
        })
    }

    /// Checks the set-up against the rules.
    ///
    /// # Errors
    ///
    /// The first thing that makes it impossible.
    pub fn position(&self) -> Result<Position, PositionError> {
        let players = self.pawns.len();
        check_dimensions(self.size, players)?;
        if self.fences_left.len() != players || self.fences_left.iter().any(|&n| n > MAX_RACK) {
            return Err(PositionError::Racks);
        }
        if self.pawns.get(self.turn.index()).is_none_or(Option::is_none) {
            return Err(PositionError::Turn);
        }
        let mut position = Position {
            board: self.board()?,
            pawns: [None; MAX_PLAYERS],
            racks: [0; MAX_PLAYERS],
            players: players as u8,
            turn: self.turn,
            winner: None,
        };
        position.racks[..players].copy_from_slice(&self.fences_left);
        for (player, pawn) in Player::all(players).zip(&self.pawns) {
            if let Some(square) = *pawn {
                position.put_pawn(player, square)?;
            }
        }
        position.winner = position.winner.or(position.last_one_left());
        Ok(position)
    }

    fn board(&self) -> Result<Board, PositionError> {
        let mut board = Board::empty(self.size);
        for &fence in &self.fences {
            board.check_fit(fence).map_err(|rule| PositionError::Fence(fence, rule))?;
            board.place(fence);
        }
        Ok(board)
    }
}

impl Position {
    fn put_pawn(&mut self, player: Player, square: Square) -> Result<(), PositionError> {
        if !self.board.holds_square(square) {
            return Err(PositionError::PawnOffBoard(square));
        }
        if self.occupied().contains(square) {
            return Err(PositionError::SharedSquare(square));
        }
        self.pawns[player.index()] = Some(square);
        match self.distance(player) {
            None => Err(PositionError::SealedIn(player, square)),
            Some(0) if self.winner.replace(player).is_some() => {
                Err(PositionError::TwoWinners(square))
            }
            Some(_) => Ok(()),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let players = position.player_count();
        Self {
            size: position.size(),
            fences: position.fences().collect(),
            pawns: position.pawns[..players].to_vec(),
            fences_left: position.racks[..players].to_vec(),
            turn: position.turn,
        }
    }
}

fn check_dimensions(size: u8, players: usize) -> Result<(), PositionError> {
    if !matches!(size, 3 | 5 | 7 | 9) {
        Err(PositionError::Size)
    } else if !(2..=MAX_PLAYERS).contains(&players) {
        Err(PositionError::Players)
    } else {
        Ok(())
    }
}
