//! Who is there, and the ways out when someone is not: calling the game off, claiming it, or seating a computer.

use quoridor::wire::LiveStatus;
use quoridor::{Command, Effect, GameError, Level, Player, Seat, Termination};

use super::{LiveGame, Occupant, Origin};
use crate::limits;
use crate::refusal::Refusal;

/// Without a clock, strangers may think for so many times `--absence`.
const STRANGERS_PATIENCE: u64 = 10;
const FRIENDS_PATIENCE: u64 = limits::days(7).as_millis() as u64;
const STAND_IN: Level = Level::new(4).unwrap();

impl LiveGame {
    /// Notes a player's request. It counts for `ahead` milliseconds more, so that not every one has to be written.
    pub fn attend(&mut self, player: Player, now: u64, ahead: u64) -> Effect {
        if !self.misses(player, now) {
            return Effect::Nothing;
        }
        if let Some(occupant) = &mut self.occupants[player.index()] {
            (occupant.unseen, occupant.attended) = (false, now + ahead);
        }
        self.pace(self.before_flag(now));
        Effect::Changed
    }

    /// Whether a request of this player's would tell anything new.
    pub fn misses(&self, player: Player, now: u64) -> bool {
        let Some(occupant) = self.occupant(player) else { return false };
        let is_playing = self.status() == LiveStatus::Playing;
        let is_awaited =
            self.is_open() || (is_playing && player == self.played.turn() && self.is_brisk());
        (is_playing && occupant.unseen)
            || (is_awaited && !occupant.connected && occupant.attended <= now)
    }

    pub fn connect(&mut self, player: Player, connected: bool, now: u64) -> Effect {
        match &mut self.occupants[player.index()] {
            Some(occupant) if occupant.connected != connected => {
                (occupant.connected, occupant.attended) = (connected, now)
            }
            _ => return Effect::Nothing,
        }
        if connected && player == self.played.turn() {
            self.replacing.clear();
        }
        Effect::Changed
    }

    /// When someone was last at an open game. It is `u64::MAX` while they are connected.
    pub fn attended(&self) -> u64 {
        let last =
            |(_, seat): (_, &Occupant)| if seat.connected { u64::MAX } else { seat.attended };
        self.seated().map(last).fold(self.at, u64::max)
    }

    /// When the player to move can be called absent, if things stay as they are.
    pub fn absent_at(&self, absence: u64) -> Option<u64> {
        let mover = self.occupant(self.played.turn())?;
        if self.status() != LiveStatus::Playing || self.paused || self.computer_due().is_some() {
            return None;
        }
        let gone = (self.is_brisk() && !mover.connected)
            .then(|| mover.attended.max(self.turn_began) + absence);
        // A tournament's game cannot be called off, so it needs this until its clocks run.
        let is_held_up =
            matches!(self.origin, Origin::Tournament(_)) && self.played.running().is_none();
        let patience =
            if self.is_brisk() { STRANGERS_PATIENCE * absence } else { FRIENDS_PATIENCE };
        let idle =
            (self.played.control().is_none() || is_held_up).then_some(self.turn_began + patience);
        gone.into_iter().chain(idle).min()
    }

    pub fn is_abortable(&self) -> bool {
        let has_everyone_moved = self.ply() >= self.occupants.len();
        self.status() == LiveStatus::Playing
            && !has_everyone_moved
            && self.require_no_tournament().is_ok()
    }

    pub fn abort(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        if self.aborted {
            return Ok(Effect::Nothing);
        }
        self.require_contender(player)?;
        self.require_no_tournament()?;
        if !self.is_abortable() {
            return Err(Refusal::conflict(
                "started",
                "everyone has moved: resign to leave the game",
            ));
        }
        Ok(self.call_off(now))
    }

    /// Ends it with no result, whatever has happened in it.
    pub fn call_off(&mut self, now: u64) -> Effect {
        if self.status() == LiveStatus::Over {
            return Effect::Nothing;
        }
        self.aborted = true;
        self.pace(now);
        Effect::Changed
    }

    pub fn claim_absence(
        &mut self,
        player: Player,
        absence: u64,
        now: u64,
    ) -> Result<Effect, Refusal> {
        let outcome = self.played.game().outcome();
        if outcome.is_some_and(|ended| {
            ended.reason == Some(Termination::Absent) && ended.winner == Some(player)
        }) {
            return Ok(Effect::Nothing);
        }
        self.require_absent_rival(player, absence, now)?;
        self.apply(Command::Absent, self.before_flag(now))
    }

    /// Agrees to a computer in the absent player's place. It sits down once all the others have.
    pub fn replace_absent(
        &mut self,
        player: Player,
        absence: u64,
        now: u64,
    ) -> Result<Effect, Refusal> {
        self.require_no_tournament()?;
        self.require_absent_rival(player, absence, now)?;
        if self.rated {
            return Err(Refusal::conflict("rated", "no computer plays in a rated game"));
        }
        if self.replacing.contains(&player.number()) {
            return Ok(Effect::Nothing);
        }
        self.replacing.push(player.number());
        let mover = self.played.turn();
        let objects = |&other: &Player| {
            other != mover
                && self.level(other).is_none()
                && !self.replacing.contains(&other.number())
        };
        if !self.played.contenders().iter().any(objects) {
            let mut seats = self.played.seats().to_vec();
            seats[mover.index()] = Seat::Computer(STAND_IN);
            self.apply(Command::Seat(seats), self.before_flag(now))?;
            self.occupants[mover.index()] =
                Some(Occupant { stand_in: true, ..Occupant::default() });
            self.write_names()?;
            self.begin_turn(self.before_flag(now));
        }
        Ok(Effect::Changed)
    }

    /// Whether its players are expected to stay, as they are not in a game of days or a slow one between friends.
    fn is_brisk(&self) -> bool {
        match self.played.control() {
            Some(control) => control.days().is_none(),
            None => self.open || self.origin != Origin::Invitation,
        }
    }

    fn require_absent_rival(&self, player: Player, absence: u64, now: u64) -> Result<(), Refusal> {
        self.require_contender(player)?;
        if player != self.played.turn() && self.absent_at(absence).is_some_and(|at| at <= now) {
            return Ok(());
        }
        Err(Refusal::conflict("not-absent", "the player to move has not been away for long enough"))
    }

    fn require_contender(&self, player: Player) -> Result<(), Refusal> {
        self.require_playing()?;
        if self.played.contenders().contains(&player) {
            Ok(())
        } else {
            Err(GameError::PlayerOut.into())
        }
    }
}
