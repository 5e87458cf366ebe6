//! A match's clocks, which can be stored and wound back.

use super::Seat;
use crate::{Clocks, ParseTimeControlError, Player, TimeControl};

/// A computer thinks for half of this at most. A longer turn was held up, by a device that slept or an
/// engine that would not load, and costs it nothing.
const LONGEST_COMPUTER_TURN: u64 = 5000;
/// What a player gets back when their fallen flag is undone and their earlier time is unknown.
const GRACE: u64 = 10_000;

/// The clocks as they are stored.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize), serde(default))]
#[cfg_attr(feature = "web-game", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ClockState {
    /// The seconds that each player starts with.
    pub base: f64,
    /// The seconds that each move adds.
    pub increment: f64,
    /// Each player's milliseconds.
    pub left: Vec<u64>,
    /// What was left after each number of moves, and then after the ending, where that is known.
    pub past: Vec<Option<Vec<u64>>>,
    /// Whether they wait for the next move.
    pub stopped: bool,
}

impl ClockState {
    pub(super) fn control(&self) -> Result<TimeControl, ParseTimeControlError> {
        TimeControl::from_seconds(self.base, self.increment)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    pub(super) stopped: bool,
    clocks: Clocks,
    players: usize,
    /// Since when a computer's clock has run, if one does.
    computer_since: Option<u64>,
    past: Vec<Option<Vec<u64>>>,
}

impl Clock {
    pub(super) const fn new(control: TimeControl, players: usize) -> Self {
        let clocks = Clocks::new(control.base(), control.increment());
        Self { control, stopped: false, clocks, players, computer_since: None, past: Vec::new() }
    }

    pub(super) fn restore(&mut self, ClockState { left, past, stopped, .. }: ClockState) {
        self.set(&left);
        let whole = |times: Option<Vec<u64>>| times.filter(|times| times.len() == self.players);
        self.past = past.into_iter().map(whole).collect();
        self.stopped = stopped;
    }

    pub(super) fn state(&self, now: u64) -> ClockState {
        let (base, increment) = self.control.seconds();
        let (left, past) = (self.left(now), self.past.clone());
        ClockState { base, increment, left, past, stopped: self.stopped }
    }

    pub(super) fn running(&self) -> Option<Player> {
        self.clocks.running()
    }

    pub(super) fn left(&self, now: u64) -> Vec<u64> {
        let now = self.charged_until(now);
        Player::all(self.players).map(|player| self.clocks.left(player, now)).collect()
    }

    pub(super) fn flagged(&self, now: u64) -> bool {
        self.clocks.flagged(self.charged_until(now))
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        let is_charged =
            |&at: &u64| self.computer_since.is_none_or(|since| at - since <= LONGEST_COMPUTER_TURN);
        self.clocks.deadline().filter(is_charged)
    }

    /// Runs this player's clock from now on, or nobody's.
    pub(super) fn run(&mut self, mover: Option<(Player, Seat)>, now: u64) {
        let mover = mover.filter(|_| !self.stopped);
        self.clocks.run(None, self.charged_until(now));
        self.clocks.run(mover.map(|(player, _)| player), now);
        self.computer_since = mover.filter(|(_, seat)| seat.is_computer()).map(|_| now);
    }

    /// Ends a turn, and adds the increment.
    pub(super) fn press(&mut self, now: u64) {
        let mover = self.running();
        self.clocks.press(self.charged_until(now));
        if let Some(mover) = mover.filter(|_| self.control.days().is_some()) {
            self.clocks.set(mover, self.control.base());
        }
        self.stopped = false;
    }

    /// Notes the times with which the game has come to a step, and forgets any later ones.
    pub(super) fn note(&mut self, step: usize, now: u64) {
        self.past.resize(step, None);
        self.past.push(Some(self.left(now)));
    }

    /// The times of a step. A save without a past has only its present, which is noted in their place so
    /// that playing a move again gains nothing twice.
    pub(super) fn recall(&mut self, step: usize, now: u64) -> Vec<u64> {
        if step == 0 {
            return vec![self.control.base(); self.players];
        }
        let present = self.left(now);
        self.past.resize(self.past.len().max(step + 1), None);
        self.past[step].get_or_insert(present).clone()
    }

    /// Stops the clocks, and sets them to what they showed at a step.
    pub(super) fn wind_to(&mut self, step: usize, playing: &[Player], now: u64) {
        let mut times = self.recall(step, now);
        for player in playing {
            if times[player.index()] == 0 {
                times[player.index()] = GRACE;
            }
        }
        self.run(None, now);
        self.set(&times);
    }

    fn set(&mut self, times: &[u64]) {
        for (player, &time) in Player::all(self.players).zip(times) {
            self.clocks.set(player, time);
        }
    }

    fn charged_until(&self, now: u64) -> u64 {
        let was_held_up = |&since: &u64| now.saturating_sub(since) > LONGEST_COMPUTER_TURN;
        self.computer_since.filter(was_held_up).unwrap_or(now)
    }
}
