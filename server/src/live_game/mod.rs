//! One live game: a [`Match`], with the people in its seats and its place in a series of rematches.
//!
//! It knows nothing of HTTP or the database, and is told the time. After a refusal it must be thrown
//! away, not saved.

mod seats;
mod setup;
mod stored;
mod view;

use quoridor::wire::{LiveAction, LiveStatus, SeatAction};
use quoridor::{Command, Effect, GameError, IllegalMove, Match, Move, Player};

use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::Code;
use seats::Occupant;

pub struct LiveGame {
    pub code: Code,
    /// Rises with every change that clients can see.
    pub version: u64,
    played: Match,
    /// The time of its last command.
    at: u64,
    occupants: Vec<Option<Occupant>>,
    open: bool,
    /// The rematch, once everyone has agreed.
    next: Option<Code>,
    /// This game's place in its series of rematches, from 1.
    round: u32,
}

impl LiveGame {
    pub fn status(&self) -> LiveStatus {
        if self.occupants.iter().any(Option::is_none) {
            LiveStatus::Waiting
        } else if self.played.game().outcome().is_none() {
            LiveStatus::Playing
        } else {
            LiveStatus::Over
        }
    }

    /// Whether it belongs in the lobby.
    pub fn is_open(&self) -> bool {
        self.open && self.status() == LiveStatus::Waiting
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.status() {
            LiveStatus::Playing => self.played.game().position().legal_moves().to_vec(),
            _ => Vec::new(),
        }
    }

    /// Plays the move that follows `ply` others. One that is sent twice does nothing the second time.
    pub fn play(
        &mut self,
        player: Player,
        ply: u64,
        mv: Move,
        now: u64,
    ) -> Result<Effect, Refusal> {
        let turns = self.played.turns();
        if usize::try_from(ply).is_ok_and(|ply| turns.get(ply) == Some(&(player, mv))) {
            return Ok(Effect::Nothing);
        }
        self.require_started()?;
        if self.status() == LiveStatus::Over {
            return Err(GameError::from(IllegalMove::GameOver).into());
        }
        self.require_ply(ply)?;
        if turns.len() >= limits::MOVES_IN_A_GAME && mv != Move::Out {
            let message = format!("a live game may have {} moves", limits::MOVES_IN_A_GAME);
            return Err(Refusal::illegal(quoridor::Limit::Moves.code(), message));
        }
        self.apply(Command::Move(player, mv), now)
    }

    /// With `ply`, only if the game has not moved on since the player decided.
    pub fn act(
        &mut self,
        player: Player,
        action: LiveAction,
        ply: Option<u64>,
        now: u64,
    ) -> Result<Effect, Refusal> {
        ply.map_or(Ok(()), |ply| self.require_ply(ply))?;
        match action {
            LiveAction::Seat(SeatAction::Leave) => self.leave(player),
            LiveAction::Match(action) => {
                // A rematch is refused for its own reason, as at any time before the end.
                if self.played.judge(player, action) != Err(quoridor::MatchError::NotOver) {
                    self.require_started()?;
                }
                self.apply(Command::Act(player, action), now)
            }
        }
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<u64> {
        self.played.deadline()
    }

    /// Puts out the player to move if their time is up.
    pub fn check_flag(&mut self, now: u64) -> Result<Effect, Refusal> {
        self.apply(Command::Tick, now)
    }

    /// Whether everyone has agreed to a rematch that is still to be made.
    pub fn awaits_rematch(&self) -> bool {
        self.played.is_rematch_agreed() && self.next.is_none()
    }

    fn apply(&mut self, command: Command, now: u64) -> Result<Effect, Refusal> {
        let effect = self.played.apply(command, now)?;
        if effect == Effect::Changed {
            self.at = now;
        }
        Ok(effect)
    }

    fn require_started(&self) -> Result<(), Refusal> {
        match self.status() {
            LiveStatus::Waiting => Err(Refusal::conflict("not-started", "a seat is still free")),
            _ => Ok(()),
        }
    }

    fn require_ply(&self, ply: u64) -> Result<(), Refusal> {
        let present = self.played.game().moves().len();
        if ply != present as u64 {
            return Err(Refusal::conflict(
                "wrong-ply",
                format!("the game is at ply {present}, not {ply}"),
            ));
        }
        Ok(())
    }
}
