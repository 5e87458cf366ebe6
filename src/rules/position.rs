//! A position: where everything stands, and who is to move.

use super::{Board, Fence, IllegalMove, MAX_PLAYERS, Move, Player, Setup, Side, Square, SquareSet};

/// A valid position. Make one from a [`Setup`], a position string or [`Position::default`].
///
/// ```
/// let position: quoridor::Position = "/ / e8 e9 / 10 10 / 1".parse()?;
/// assert_eq!(position.distance(position.turn()), Some(1));
/// # Ok::<(), quoridor::PositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) pawns: [Option<Square>; MAX_PLAYERS],
    pub(super) racks: [u8; MAX_PLAYERS],
    pub(super) players: u8,
    pub(super) turn: Player,
    pub(super) winner: Option<Player>,
}

impl Default for Position {
    /// The start of the classic game for two.
    fn default() -> Self {
        match Setup::start(9, 2).and_then(|setup| setup.position()) {
            Ok(position) => position,
            Err(_) => unreachable!("the classic set-up is valid"),
        }
    }
}

impl Position {
    /// The number of squares along a side of the board.
    pub const fn size(&self) -> u8 {
        self.board.size()
    }

    /// The number of seats, counting players who are out.
    pub const fn player_count(&self) -> usize {
        self.players as usize
    }

    /// Every seat, in turn order.
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone + use<> {
        Player::all(self.player_count())
    }

    /// The player to move.
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// Who has reached their goal, or is the last one left.
    pub const fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Where a player's pawn stands, unless they are out.
    pub const fn pawn(&self, player: Player) -> Option<Square> {
        self.pawns[player.index()]
    }

    /// The number of fences in a player's rack.
    pub const fn fences_left(&self, player: Player) -> u8 {
        self.racks[player.index()]
    }

    /// The fences on the board: horizontal ones first, by row and then by file.
    pub fn fences(&self) -> impl Iterator<Item = Fence> + use<> {
        self.board.fences()
    }

    /// The side where a player started.
    pub const fn side(&self, player: Player) -> Side {
        Side::of(player, self.player_count())
    }

    /// The squares that a player aims for.
    pub(crate) fn goal(&self, player: Player) -> SquareSet {
        self.side(player).goal(self.size())
    }

    /// The length of a player's shortest route, other pawns aside. `None` if they are out.
    pub fn distance(&self, player: Player) -> Option<u8> {
        self.board.maze().distance(self.pawn(player)?, self.goal(player))
    }

    /// One shortest route, from the first step to the goal, other pawns aside.
    pub fn route(&self, player: Player) -> Vec<Square> {
        let mut route = Vec::new();
        if let Some(pawn) = self.pawn(player) {
            self.board.maze().walk_route(pawn, self.goal(player), |square| route.push(square));
        }
        route
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// Plays a move that is known to be legal.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        let mover = self.turn;
        match mv {
            Move::Pawn(square) => {
                self.pawns[mover.index()] = Some(square);
                if self.goal(mover).contains(square) {
                    self.winner = Some(mover);
                }
            }
            Move::Fence(fence) => {
                self.board.place(fence);
                self.racks[mover.index()] -= 1;
            }
            Move::Pass => {}
            Move::Out => {
                self.pawns[mover.index()] = None;
                self.winner = self.last_one_left();
            }
        }
        self.turn = self.player_after(mover);
    }

    /// The position after a move that is known to be legal.
    #[inline]
    pub(crate) fn after(mut self, mv: Move) -> Self {
        self.play_unchecked(mv);
        self
    }

    pub(crate) const fn board(&self) -> &Board {
        &self.board
    }

    /// The same position with another player to move, for a search that fills in whole tables.
    pub(crate) const fn with_turn(mut self, turn: Player) -> Self {
        self.turn = turn;
        self
    }

    /// The next player in turn who is still in the game.
    pub(crate) fn player_after(&self, player: Player) -> Player {
        let mut next = player.next(self.player_count());
        while self.pawn(next).is_none() {
            next = next.next(self.player_count());
        }
        next
    }

    /// The players who are still in the game, with their pawns.
    pub(crate) fn pawns(&self) -> impl Iterator<Item = (Player, Square)> + '_ {
        self.players().filter_map(|player| Some((player, self.pawn(player)?)))
    }

    pub(super) fn last_one_left(&self) -> Option<Player> {
        let mut pawns = self.pawns();
        let (first, _) = pawns.next()?;
        pawns.next().is_none().then_some(first)
    }
}
