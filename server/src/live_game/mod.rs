//! One live game: who sits where, and what each of them may do. [`Game`] is the referee.
//!
//! A game knows nothing of HTTP or storage, and is told the time. Its fields are the stored format,
//! so a change to them needs a migration in `store`. After a refusal it must be thrown away, not saved.

mod clock;
mod offers;
mod seats;
mod setup;
mod view;

use quoridor::{Game, GameError, IllegalMove, Move, Player, Termination};
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::Code;
use clock::Clock;
use offers::Offer;
use seats::Seat;
pub use setup::Setup;

#[derive(Serialize, Deserialize)]
pub struct LiveGame {
    pub code: Code,
    /// Rises with every change that clients can see.
    pub version: u64,
    #[serde(with = "as_record", rename = "record")]
    game: Game,
    seats: Vec<Option<Seat>>,
    open: bool,
    clock: Option<Clock>,
    takeback: Option<Offer>,
    rematch: Option<Offer>,
    /// The rematch, once everyone has agreed.
    next: Option<Code>,
    /// This game's place in its series of rematches, from 1.
    round: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Leave,
    Resign,
    ClaimDraw,
    AskTakeback,
    AcceptTakeback,
    DeclineTakeback,
    AskRematch,
    AcceptRematch,
    DeclineRematch,
}

/// What a request that was not refused did. One that is sent twice does nothing the second time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Changed,
    Nothing,
}

impl LiveGame {
    pub fn status(&self) -> Status {
        if self.seats.iter().any(Option::is_none) {
            Status::Waiting
        } else if self.game.outcome().is_none() {
            Status::Playing
        } else {
            Status::Over
        }
    }

    /// Whether it belongs in the lobby.
    pub fn is_open(&self) -> bool {
        self.open && self.status() == Status::Waiting
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.status() {
            Status::Playing => self.game.position().legal_moves().to_vec(),
            _ => Vec::new(),
        }
    }

    /// Plays the move that follows `ply` others.
    pub fn play(
        &mut self,
        player: Player,
        ply: u64,
        mv: Move,
        now: u64,
    ) -> Result<Effect, Refusal> {
        let played = self.played();
        if usize::try_from(ply).is_ok_and(|ply| played.get(ply) == Some(&(player, mv))) {
            return Ok(Effect::Nothing);
        }
        self.require_playing()?;
        self.require_ply(ply)?;
        if player != self.turn() {
            return Err(Refusal::conflict(
                "out-of-turn",
                format!("it is the turn of {}", self.turn()),
            ));
        }
        if mv == Move::Out {
            self.game.position().check(mv).map_err(GameError::from)?;
            return self.resign(player, now);
        }
        if played.len() >= limits::MOVES_IN_A_GAME {
            let message = format!("a live game may have {} moves", limits::MOVES_IN_A_GAME);
            return Err(Refusal::illegal(quoridor::Limit::Moves.code(), message));
        }
        self.game.play(mv)?;
        if let Some(clock) = &mut self.clock {
            clock.end_turn(player, now);
        }
        self.go_on(now)
    }

    /// With `ply`, only if the game has not moved on since the player decided.
    pub fn act(
        &mut self,
        player: Player,
        action: Action,
        ply: Option<u64>,
        now: u64,
    ) -> Result<Effect, Refusal> {
        ply.map_or(Ok(()), |ply| self.require_ply(ply))?;
        match action {
            Action::Leave => self.leave(player),
            Action::Resign => self.resign(player, now),
            Action::ClaimDraw => self.claim_draw(player, now),
            Action::AskTakeback => self.ask_takeback(player),
            Action::AcceptTakeback => self.accept_takeback(player, now),
            Action::DeclineTakeback => self.decline_takeback(player),
            Action::AskRematch => self.ask_rematch(player),
            Action::AcceptRematch => self.accept_rematch(player),
            Action::DeclineRematch => self.decline_rematch(player),
        }
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<u64> {
        self.clock.as_ref()?.deadline()
    }

    /// Puts out the player to move if their time is up.
    pub fn check_flag(&mut self, now: u64) -> Result<Effect, Refusal> {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Ok(Effect::Nothing);
        }
        self.drop_out(self.turn(), Termination::Time, now)
    }

    fn resign(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        if self.seat(player).is_some_and(|seat| seat.resigned) {
            return Ok(Effect::Nothing);
        }
        self.require_contender(player)?;
        self.mark_resigned(player);
        self.drop_out(player, Termination::Resign, now)
    }

    /// The rules take a pawn off only on its turn, so one who resigns earlier is out when that comes.
    fn drop_out(
        &mut self,
        player: Player,
        reason: Termination,
        now: u64,
    ) -> Result<Effect, Refusal> {
        if player == self.turn() {
            self.retire_mover(reason, now)?;
        }
        if let (&[winner], None) = (&self.contenders()[..], self.game.outcome()) {
            self.game.award(winner, reason)?;
        }
        self.go_on(now)
    }

    fn retire_mover(&mut self, reason: Termination, now: u64) -> Result<(), GameError> {
        let mover = self.turn();
        if let Some(clock) = &mut self.clock {
            clock.run(None, now);
            clock.end_turn(mover, now);
        }
        self.game.retire(mover, reason)
    }

    fn claim_draw(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        if self.game.outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            return Ok(Effect::Nothing);
        }
        self.require_contender(player)?;
        self.game.claim_draw()?;
        self.go_on(now)
    }

    /// After any change to the game: passes over those who have resigned, and runs the right clock.
    fn go_on(&mut self, now: u64) -> Result<Effect, Refusal> {
        self.takeback = None;
        while self.status() == Status::Playing && !self.contenders().contains(&self.turn()) {
            self.retire_mover(Termination::Resign, now)?;
        }
        let timed = (self.status() == Status::Playing && self.ply() > 0).then(|| self.turn());
        if let Some(clock) = &mut self.clock {
            clock.run(timed, now);
        }
        Ok(Effect::Changed)
    }

    fn turn(&self) -> Player {
        self.game.position().turn()
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// Each move, with who made it.
    fn played(&self) -> Vec<(Player, Move)> {
        let mut position = *self.game.start();
        let with_mover = |mv| {
            let mover = position.turn();
            position.play(mv).expect("a game holds only legal moves");
            (mover, mv)
        };
        self.game.moves().into_iter().map(with_mover).collect()
    }

    /// Those who can still win.
    fn contenders(&self) -> Vec<Player> {
        let position = self.game.position();
        let is_in = |&player: &Player| {
            position.pawn(player).is_some() && self.seat(player).is_none_or(|seat| !seat.resigned)
        };
        position.players().filter(is_in).collect()
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Waiting => Err(Refusal::conflict("not-started", "a seat is still free")),
            Status::Playing => Ok(()),
            Status::Over => Err(GameError::from(IllegalMove::GameOver).into()),
        }
    }

    fn require_contender(&self, player: Player) -> Result<(), Refusal> {
        self.require_playing()?;
        if !self.contenders().contains(&player) {
            return Err(GameError::PlayerOut.into());
        }
        Ok(())
    }

    fn require_ply(&self, ply: u64) -> Result<(), Refusal> {
        let present = self.ply();
        if ply != present as u64 {
            return Err(Refusal::conflict(
                "wrong-ply",
                format!("the game is at ply {present}, not {ply}"),
            ));
        }
        Ok(())
    }
}

/// A game is stored as its record, which any later version can read.
mod as_record {
    use quoridor::{Game, Notation};
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(game)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let read = Game::read(&String::deserialize(deserializer)?, Some(Notation::Modern));
        read.map(|(game, _)| game).map_err(de::Error::custom)
    }
}
