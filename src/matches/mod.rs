//! A match: a game with its seats, its clocks and its offers. The page and the server run the same one.
//!
//! It has no I/O and no clock of its own. Each command comes with the time, in milliseconds from any start.

mod clock;
mod command;
mod offers;
mod rating;
mod rewind;
mod seat;
#[cfg(feature = "wire")]
pub mod wire;

use crate::game::SetupTags;
use crate::{Edition, Game, GameError, IllegalMove, Move, Player, Position, Setup, Termination};
use crate::{Outcome, TimeControl};
use clock::Clock;
pub use clock::ClockState;
pub use command::{Action, Command, Effect, MatchError};
pub use offers::Offer;
pub use rating::{Encounter, Rating};
pub use seat::Seat;

/// A game as it is played: who sits where, who may do what, and how much time they have.
///
/// ```
/// use quoridor::{Command, Game, Match, Player, Seat, Termination};
///
/// let mut played = Match::new(Game::default(), &[Seat::Far; 2], Some("1+0".parse()?))?;
/// played.apply(Command::Move(Player::FIRST, "e2".parse()?), 0)?;
/// played.apply(Command::Tick, 60_000)?;
/// assert_eq!(played.game().outcome().unwrap().reason, Some(Termination::Time));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    game: Game,
    seats: Vec<Seat>,
    /// The rules take a pawn off only on its turn, so one who resigns earlier waits here until then.
    resigned: Vec<Player>,
    clock: Option<Clock>,
    takeback: Option<Offer>,
    rematch: Option<Offer>,
    paused: bool,
}

/// What a match holds besides its game's record, as it is stored. Players count from 1.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[cfg_attr(feature = "web-game", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct MatchState {
    /// In turn order. A person at this screen takes any seat that is left out.
    #[cfg_attr(feature = "web-game", tsify(type = "string[]"))]
    pub seats: Vec<Seat>,
    /// Those who have resigned.
    pub resigned: Vec<u8>,
    /// `None` in a game without a clock.
    pub clock: Option<ClockState>,
    /// The offer to take a move back.
    pub takeback: Option<Offer>,
    /// The offer of another game.
    pub rematch: Option<Offer>,
}

impl From<Game> for Match {
    /// People at one screen, with no clock.
    fn from(game: Game) -> Self {
        let seats = vec![Seat::Here; game.start().player_count()];
        let (takeback, rematch) = (None, None);
        Self { game, seats, resigned: Vec::new(), clock: None, takeback, rematch, paused: false }
    }
}

impl Match {
    /// A match that is yet to begin, or that goes on from a game with full clocks at its next command.
    ///
    /// # Errors
    ///
    /// The record has no room for its `TimeControl` tag.
    pub fn new(
        game: Game,
        seats: &[Seat],
        control: Option<TimeControl>,
    ) -> Result<Self, MatchError> {
        let mut new = Self::from(game);
        new.seat(seats);
        if let (Some(control), None) = (control, new.game.outcome()) {
            new.game.set_tag("TimeControl", Some(&control.to_tag()))?;
        }
        new.clock = control.map(|control| Clock::new(control, new.seats.len()));
        Ok(new)
    }

    /// Takes a match up again, with its clocks showing at `now` what they showed in `state`.
    ///
    /// # Errors
    ///
    /// The state's time control is not one.
    pub fn restore(game: Game, state: MatchState, now: u64) -> Result<Self, MatchError> {
        let control = state.clock.as_ref().map(ClockState::control).transpose()?;
        let mut restored = Self::new(game, &state.seats, control)?;
        if let (Some(clock), Some(stored)) = (&mut restored.clock, state.clock) {
            clock.restore(stored);
        }
        restored.resigned =
            restored.players().filter(|player| state.resigned.contains(&player.number())).collect();
        (restored.takeback, restored.rematch) = (state.takeback, state.rematch);
        restored.retire_resigned(now)?;
        restored.run_clock(now);
        Ok(restored)
    }

    /// All that [`Match::restore`] needs besides the game.
    pub fn state(&self, now: u64) -> MatchState {
        MatchState {
            seats: self.seats.clone(),
            resigned: self
                .players()
                .filter(|&p| self.has_resigned(p))
                .map(Player::number)
                .collect(),
            clock: self.clock.as_ref().map(|clock| clock.state(now)),
            takeback: self.takeback.clone(),
            rematch: self.rematch.clone(),
        }
    }

    /// The moves, the tags and the result.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// For notes, variations and the position shown. Play goes through [`Match::apply`].
    #[cfg(feature = "web-game")]
    pub(crate) const fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// As [`Game::set_tag`].
    ///
    /// # Errors
    ///
    /// The same.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), GameError> {
        self.game.set_tag(name, value)
    }

    /// Who plays, in turn order.
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The player to move at the end of the game, whichever position is shown.
    pub fn turn(&self) -> Player {
        self.position().turn()
    }

    /// Each move of the game, with who made it.
    pub fn turns(&self) -> Vec<(Player, Move)> {
        let nodes = std::iter::successors(Some(self.game.root()), |node| node.next());
        nodes.filter_map(|node| Some((node.position().turn(), node.next()?.last_move()?))).collect()
    }

    /// Whether a player has resigned, even if their pawn is still to leave.
    pub fn has_resigned(&self, player: Player) -> bool {
        self.resigned.contains(&player)
    }

    /// Those who can still win.
    pub fn contenders(&self) -> Vec<Player> {
        let on_board = self.position().pawns().map(|(player, _)| player);
        on_board.filter(|&player| !self.has_resigned(player)).collect()
    }

    /// The time control, if there is one.
    pub fn control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    /// Each player's milliseconds left.
    pub fn time_left(&self, now: u64) -> Option<Vec<u64>> {
        self.clock.as_ref().map(|clock| clock.left(now))
    }

    /// Whose clock runs.
    pub fn running(&self) -> Option<Player> {
        self.clock.as_ref()?.running()
    }

    /// Whether the clocks wait for the next move.
    pub fn are_clocks_stopped(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.stopped)
    }

    /// When the running clock reaches zero, and so when [`Command::Tick`] is due.
    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline()
    }

    /// The next game of a series. Everyone moves up one seat with their name and their number of
    /// fences, so that each in turn goes first.
    ///
    /// # Errors
    ///
    /// The names are too long for a record.
    pub fn next_game(&self) -> Result<Self, MatchError> {
        let start = self.game.start();
        let mut setup = Setup::from(start);
        // In a position that was set up, the racks belong to the position.
        if SetupTags::describing(start).position.is_none() {
            setup.fences_left.rotate_left(1);
        }
        let mut game = Game::new(setup.position().unwrap_or(*start));
        if self.game.edition() == Edition::Junior {
            game.set_junior();
        }
        let name_tag = |player: Player| format!("Player{}", player.number());
        for player in self.players() {
            let name = self.game.tag(&name_tag(player.next(self.seats.len())));
            game.set_tag(&name_tag(player), name)?;
        }
        let mut seats = self.seats.clone();
        seats.rotate_left(1);
        Self::new(game, &seats, self.control())
    }

    /// Carries out a command. One that is given twice does nothing the second time, where that can be told.
    ///
    /// # Errors
    ///
    /// The command is not allowed now, and has changed nothing. Once a flag has fallen, only
    /// [`Command::Tick`] and a pause are.
    pub fn apply(&mut self, command: Command, now: u64) -> Result<Effect, MatchError> {
        let is_flagged = self.clock.as_ref().is_some_and(|clock| clock.flagged(now));
        match command {
            Command::Tick if is_flagged => self.drop_out(self.turn(), Termination::Time, now)?,
            Command::Tick => return Ok(Effect::Nothing),
            Command::Pause(paused) => self.paused = paused,
            _ if is_flagged => return Err(MatchError::OutOfTime),
            Command::Move(player, mv) => self.make_move(player, mv, now)?,
            Command::Play(mv) if self.game.shown_id() == self.game.end() => {
                self.make_move(self.turn(), mv, now)?;
            }
            Command::Play(mv) => {
                self.game.play(mv)?;
                self.end_turn(now)?;
            }
            Command::Act(player, action) => {
                if self.judge(player, action)? == Effect::Nothing {
                    return Ok(Effect::Nothing);
                }
                self.act(player, action, now)?;
            }
            Command::Absent => {
                self.require_unfinished()?;
                self.drop_out(self.turn(), Termination::Absent, now)?;
            }
            Command::Adjudicate(winner) => {
                self.game.adjudicate(winner)?;
                self.note_step(now);
            }
            Command::Undo if self.can_undo() => self.rewind(Game::undo, now),
            Command::Redo if self.game.undone() > 0 => self.rewind(Game::redo, now),
            Command::Undo | Command::Redo => return Ok(Effect::Nothing),
            Command::Seat(seats) => self.seat(&seats),
            Command::StopClocks => match &mut self.clock {
                Some(clock) if self.game.outcome().is_none() => clock.stopped = true,
                _ => return Ok(Effect::Nothing),
            },
        }
        self.run_clock(now);
        Ok(Effect::Changed)
    }

    /// What an action would do, without doing it.
    ///
    /// # Errors
    ///
    /// Why it would be refused.
    pub fn judge(&self, player: Player, action: Action) -> Result<Effect, MatchError> {
        let is_drawn = matches!(self.game.outcome(), Some(Outcome { winner: None, .. }));
        match action {
            Action::Resign if self.has_resigned(player) => Ok(Effect::Nothing),
            Action::Resign => self.require_contender(player).map(|()| Effect::Changed),
            Action::ClaimDraw if is_drawn => Ok(Effect::Nothing),
            Action::ClaimDraw => {
                self.require_contender(player)?;
                let is_repeated = self.game.is_repeated();
                Ok(is_repeated.then_some(Effect::Changed).ok_or(GameError::NotRepeated)?)
            }
            _ => self.judge_offer(player, action),
        }
    }

    /// Whose actions are taken at this screen: the player to move, or else the only one who is here.
    pub fn actor(&self) -> Option<Player> {
        let is_over = self.game.outcome().is_some();
        let mut here = if is_over { self.players().collect() } else { self.contenders() };
        here.retain(|player| self.seats[player.index()] == Seat::Here);
        match here[..] {
            _ if here.contains(&self.turn()) => Some(self.turn()),
            [only] => Some(only),
            _ => here.first().copied().filter(|_| is_over),
        }
    }

    fn act(&mut self, player: Player, action: Action, now: u64) -> Result<(), MatchError> {
        match action {
            Action::Resign => {
                self.resigned.push(player);
                self.drop_out(player, Termination::Resign, now)
            }
            Action::ClaimDraw => {
                self.game.claim_draw()?;
                self.note_step(now);
                Ok(())
            }
            _ => {
                self.answer_offer(player, action, now);
                Ok(())
            }
        }
    }

    fn make_move(&mut self, player: Player, mv: Move, now: u64) -> Result<(), MatchError> {
        self.require_unfinished()?;
        if player != self.turn() {
            return Err(MatchError::OutOfTurn(self.turn()));
        }
        if mv == Move::Out {
            self.position().check(mv).map_err(GameError::from)?;
            return self.act(player, Action::Resign, now);
        }
        self.game.append(mv)?;
        self.end_turn(now)
    }

    fn end_turn(&mut self, now: u64) -> Result<(), MatchError> {
        if let Some(clock) = &mut self.clock {
            clock.press(now);
        }
        self.note_step(now);
        self.retire_resigned(now)?;
        let is_computer = |player: &Player| self.seats[player.index()].is_computer();
        // No person is left to claim it.
        if !self.paused
            && self.contenders().iter().all(is_computer)
            && self.game.claim_draw().is_ok()
        {
            self.note_step(now);
        }
        Ok(())
    }

    fn drop_out(&mut self, player: Player, why: Termination, now: u64) -> Result<(), MatchError> {
        self.takeback = None;
        if player == self.turn() {
            self.retire_mover(why, now)?;
        }
        if let (&[winner], None) = (&self.contenders()[..], self.game.outcome()) {
            self.game.award(winner, why)?;
            self.note_step(now);
        }
        self.retire_resigned(now)
    }

    fn retire_resigned(&mut self, now: u64) -> Result<(), MatchError> {
        while self.game.outcome().is_none() && self.has_resigned(self.turn()) {
            self.retire_mover(Termination::Resign, now)?;
        }
        Ok(())
    }

    fn retire_mover(&mut self, why: Termination, now: u64) -> Result<(), MatchError> {
        self.game.retire(self.turn(), why)?;
        self.note_step(now);
        Ok(())
    }

    /// After a move or an ending: notes the clocks for whoever comes back to it, and ends any take-back.
    fn note_step(&mut self, now: u64) {
        self.takeback = None;
        let step = self.step();
        if let Some(clock) = &mut self.clock {
            clock.note(step, now);
        }
    }

    /// Clocks start after the first move.
    fn run_clock(&mut self, now: u64) {
        let runs = !self.paused && self.game.outcome().is_none() && self.ply() > 0;
        let mover = runs.then(|| (self.turn(), self.seats[self.turn().index()]));
        if let Some(clock) = &mut self.clock {
            clock.run(mover, now);
        }
    }

    fn seat(&mut self, seats: &[Seat]) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            *seat = seats.get(index).copied().unwrap_or(Seat::Here);
        }
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<> {
        Player::all(self.seats.len())
    }

    fn position(&self) -> &Position {
        &self.game.tree()[self.game.end()].position
    }

    fn ply(&self) -> usize {
        self.game.tree()[self.game.end()].ply
    }

    /// An ending is undone and redone as a move is.
    fn step(&self) -> usize {
        self.ply() + usize::from(self.game.outcome().is_some())
    }

    fn require_unfinished(&self) -> Result<(), GameError> {
        self.game.outcome().map_or(Ok(()), |_| Err(IllegalMove::GameOver.into()))
    }

    fn require_contender(&self, player: Player) -> Result<(), MatchError> {
        self.require_unfinished()?;
        if self.contenders().contains(&player) { Ok(()) } else { Err(GameError::PlayerOut.into()) }
    }
}
