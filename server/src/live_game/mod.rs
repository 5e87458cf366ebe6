//! One live game: a [`Match`], with the people in its seats and its place in a series or a tournament.
//!
//! It knows nothing of HTTP or the database, and is told the time. After a refusal it must be thrown
//! away, not saved.

mod absence;
mod seats;
mod setup;
mod stored;
mod view;

use quoridor::wire::{LiveStatus, MoveRequest};
use quoridor::{
    Action, Command, Effect, GameError, IllegalMove, Match, Move, Player, Position, Request,
};
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::Code;
pub use seats::Occupant;
pub use stored::moved;

// What a player is not charged of their moves' travel, in milliseconds. It is spent from an allowance, so
// that a client which lies about it gains little.
const TRAVEL_OF_A_MOVE: u64 = 500;
const TRAVEL_ALLOWANCE: u64 = 2000;
const TRAVEL_EARNED_BY_A_MOVE: u64 = 100;
/// So that people can follow what a computer does.
const COMPUTERS_PAUSE: u64 = 300;

/// How the players came together.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    #[default]
    Invitation,
    Pairing,
    Tournament(Code),
}

#[derive(Clone)]
pub struct LiveGame {
    pub code: Code,
    /// Rises with every change that clients can see.
    pub version: u64,
    pub origin: Origin,
    pub rated: bool,
    played: Match,
    /// The time of its last command.
    at: u64,
    turn_began: u64,
    occupants: Vec<Option<Occupant>>,
    open: bool,
    /// It was called off. Its record stays that of an unfinished game.
    aborted: bool,
    /// By a tournament's host.
    paused: bool,
    /// Those who want a computer in the place of the player to move.
    replacing: Vec<u8>,
    /// The rematch, once everyone has agreed.
    next: Option<Code>,
    /// This game's place in its series of rematches, from 1.
    round: u32,
}

impl LiveGame {
    pub const fn played(&self) -> &Match {
        &self.played
    }

    pub fn status(&self) -> LiveStatus {
        if self.aborted || self.played.game().outcome().is_some() {
            LiveStatus::Over
        } else if self.occupants.iter().any(Option::is_none) {
            LiveStatus::Waiting
        } else {
            LiveStatus::Playing
        }
    }

    /// Whether it belongs in the lobby, as long as someone is there.
    pub fn is_open(&self) -> bool {
        self.open && self.status() == LiveStatus::Waiting
    }

    pub fn is_among_strangers(&self) -> bool {
        self.open || self.origin == Origin::Pairing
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
        request: &MoveRequest,
        now: u64,
    ) -> Result<Effect, Refusal> {
        let mv =
            request.r#move.trim().parse::<Move>().map_err(|e| Refusal::illegal(e.code(), e))?;
        let turns = self.played.turns();
        if usize::try_from(request.ply).is_ok_and(|ply| turns.get(ply) == Some(&(player, mv))) {
            return Ok(Effect::Nothing);
        }
        if self.occupant(player).is_some_and(|seat| seat.unseen) {
            self.attend(player, now, 0);
        }
        let (mover, turn) = (self.played.turn(), now.saturating_sub(self.turn_began));
        let claimed = request
            .thought
            .filter(|_| player == mover)
            .map_or(0, |thought| turn.saturating_sub(thought));
        let travel = claimed.min(self.free_travel()).min(now.saturating_sub(self.at));
        let made_at = if player == mover { now - travel } else { self.before_flag(now) };
        self.apply(Command::Tick, made_at)?;
        self.require_playing()?;
        self.require_ply(request.ply)?;
        if self.paused {
            return Err(Refusal::conflict("paused", "the host has paused the round"));
        }
        if turns.len() >= limits::MOVES_IN_A_GAME && mv != Move::Out {
            let message = format!("a live game may have {} moves", limits::MOVES_IN_A_GAME);
            return Err(Refusal::illegal(quoridor::Limit::Moves.code(), message));
        }
        self.apply(Command::Move(player, mv), made_at)?;
        // Nor is the travel charged to the next player.
        self.played.apply(Command::Pause(true), made_at)?;
        self.begin_turn(now);
        if let Some(occupant) = &mut self.occupants[player.index()] {
            occupant.travel = (occupant.travel + travel).saturating_sub(TRAVEL_EARNED_BY_A_MOVE);
        }
        Ok(Effect::Changed)
    }

    pub fn act(&mut self, player: Player, action: Action, now: u64) -> Result<Effect, Refusal> {
        let is_rematch =
            matches!(action, Action::AskRematch | Action::AcceptRematch | Action::DeclineRematch);
        if is_rematch {
            self.require_no_tournament()?;
        }
        // A rematch is refused for its own reason, as at any time before the end.
        if self.aborted || (!is_rematch && self.status() == LiveStatus::Waiting) {
            self.require_playing()?;
        }
        let now = self.before_flag(now);
        let effect = self.apply(Command::Act(player, action), now)?;
        let agreement = match action {
            Action::AskRematch => Action::AcceptRematch,
            Action::AskTakeback => Action::AcceptTakeback,
            _ => return Ok(effect),
        };
        for computer in
            Vec::from_iter(self.players().filter(|&player| self.level(player).is_some()))
        {
            // One that is out of the game has no say.
            let _ = self.apply(Command::Act(computer, agreement), now);
        }
        let is_erased = |&(player, seat): &(Player, &Occupant)| {
            seat.holder.is_none() && self.level(player).is_none()
        };
        let erased = self.seated().find(is_erased).map(|(player, _)| player);
        if let Some(player) = erased.filter(|_| action == Action::AskRematch) {
            self.apply(Command::Act(player, Action::DeclineRematch), now)?;
        }
        Ok(effect)
    }

    /// When the running clock has reached zero, and a move that was made in time would have arrived.
    pub fn deadline(&self) -> Option<u64> {
        Some(self.played.deadline()? + self.free_travel())
    }

    /// Puts out the player to move if their time is up.
    pub fn check_flag(&mut self, now: u64) -> Result<Effect, Refusal> {
        self.apply(Command::Tick, self.before_flag(now))
    }

    /// Holds the clocks and the moves, or lets them go on.
    pub fn pause(&mut self, paused: bool, now: u64) -> Effect {
        if paused == self.paused || self.status() != LiveStatus::Playing {
            return Effect::Nothing;
        }
        self.paused = paused;
        self.begin_turn(self.before_flag(now));
        Effect::Changed
    }

    /// Ends it by the host's decision, unless it has ended by itself.
    pub fn adjudicate(&mut self, winner: Option<Player>, now: u64) -> Result<Effect, Refusal> {
        if self.check_flag(now)? == Effect::Changed {
            return Ok(Effect::Changed);
        }
        if self.status() != LiveStatus::Playing {
            return Ok(Effect::Nothing);
        }
        self.apply(Command::Adjudicate(winner), self.before_flag(now))
    }

    /// When a computer should begin to think, if one is to move.
    pub fn computer_due(&self) -> Option<u64> {
        let is_due = self.status() == LiveStatus::Playing
            && !self.paused
            && self.level(self.played.turn()).is_some();
        is_due.then_some(self.turn_began + COMPUTERS_PAUSE)
    }

    pub fn computers_request(&self) -> Option<Request> {
        self.computer_due()?;
        let game = self.played.game();
        let mut request = Request::new(*game.start());
        game.moves().into_iter().try_for_each(|mv| request.play(mv)).ok()?;
        request.level = self.level(self.played.turn());
        request.seed =
            self.code.to_string().bytes().fold(0, |seed, byte| seed << 8 | u64::from(byte));
        Some(request)
    }

    /// Plays what a computer has found, unless the game has moved on.
    pub fn play_for_computer(
        &mut self,
        position: &Position,
        mv: Move,
        now: u64,
    ) -> Result<Effect, Refusal> {
        if self.computer_due().is_none() || self.played.game().position() != position {
            return Ok(Effect::Nothing);
        }
        if self.check_flag(now)? == Effect::Changed {
            return Ok(Effect::Changed);
        }
        let has_room = self.ply() < limits::MOVES_IN_A_GAME;
        let mover = self.played.turn();
        self.apply(
            if has_room { Command::Move(mover, mv) } else { Command::Act(mover, Action::Resign) },
            now,
        )
    }

    /// Whether everyone has agreed to a rematch that is still to be made.
    pub fn awaits_rematch(&self) -> bool {
        self.played.is_rematch_agreed() && self.next.is_none()
    }

    pub fn require_ply(&self, ply: u64) -> Result<(), Refusal> {
        match self.ply() as u64 {
            present if present == ply => Ok(()),
            present => Err(Refusal::conflict(
                "wrong-ply",
                format!("the game is at ply {present}, not {ply}"),
            )),
        }
    }

    fn ply(&self) -> usize {
        self.played.game().moves().len()
    }

    fn players(&self) -> impl Iterator<Item = Player> + use<> {
        self.played.game().start().players()
    }

    fn free_travel(&self) -> u64 {
        let mover = self.occupant(self.played.turn()).filter(|occupant| occupant.holder.is_some());
        mover.map_or(0, |mover| TRAVEL_OF_A_MOVE.min(TRAVEL_ALLOWANCE.saturating_sub(mover.travel)))
    }

    /// The time, or the last moment of the running clock while a move may still be on its way.
    fn before_flag(&self, now: u64) -> u64 {
        let zero = self.played.deadline().filter(|zero| now < zero + self.free_travel());
        zero.map_or(now, |zero| now.min(zero.saturating_sub(1)))
    }

    fn apply(&mut self, command: Command, now: u64) -> Result<Effect, Refusal> {
        let ply = self.ply();
        let effect = self.played.apply(command, now)?;
        if self.ply() != ply {
            self.begin_turn(now);
        } else if effect == Effect::Changed {
            self.pace(now);
        }
        Ok(effect)
    }

    fn begin_turn(&mut self, now: u64) {
        self.turn_began = now;
        self.replacing.clear();
        self.pace(now);
    }

    /// No clock runs for a player who may not know that the game has begun.
    fn pace(&mut self, now: u64) {
        let is_unseen = self.occupant(self.played.turn()).is_some_and(|mover| mover.unseen);
        // A pause is never refused.
        let _ = self.played.apply(Command::Pause(is_unseen || self.paused || self.aborted), now);
        self.at = now;
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            LiveStatus::Waiting => Err(Refusal::conflict("not-started", "a seat is still free")),
            LiveStatus::Playing => Ok(()),
            LiveStatus::Over => Err(GameError::from(IllegalMove::GameOver).into()),
        }
    }

    fn require_no_tournament(&self) -> Result<(), Refusal> {
        match self.origin {
            Origin::Tournament(_) => {
                Err(Refusal::conflict("in-tournament", "in a tournament, that is for the host"))
            }
            _ => Ok(()),
        }
    }
}
