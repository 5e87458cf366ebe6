//! Clocks with increment. They never read the time themselves: each call is told it, in milliseconds,
//! so they are right however long the caller has slept.

use crate::Player;
use crate::rules::MAX_PLAYERS;

/// Every player's clock. At most one runs at a time.
///
/// ```
/// use quoridor::{Clocks, Player};
///
/// let mut clocks = Clocks::new(60_000, 2_000);
/// clocks.run(Some(Player::FIRST), 0);
/// clocks.press(5_000);
/// assert_eq!(clocks.left(Player::FIRST, 9_000), 57_000);
/// ```
#[derive(Clone, Debug)]
pub struct Clocks {
    /// For the running clock, what it showed when it was started.
    left: [u64; MAX_PLAYERS],
    increment: u64,
    /// Whose clock runs, and since when.
    running: Option<(Player, u64)>,
}

impl Clocks {
    /// Stopped clocks that all show `base`, and gain `increment` with each move.
    pub const fn new(base: u64, increment: u64) -> Self {
        Self { left: [base; MAX_PLAYERS], increment, running: None }
    }

    /// Whose clock runs.
    pub fn running(&self) -> Option<Player> {
        self.running.map(|(player, _)| player)
    }

    /// What a player's clock shows.
    pub fn left(&self, player: Player, now: u64) -> u64 {
        // A system clock that is set back gives nobody more than they had.
        let spent = match self.running {
            Some((running, since)) if running == player => now.saturating_sub(since),
            _ => 0,
        };
        self.left[player.index()].saturating_sub(spent)
    }

    /// Sets a clock. One that runs counts down from this value as of when it was started.
    pub const fn set(&mut self, player: Player, left: u64) {
        self.left[player.index()] = left;
    }

    /// Whether the running clock has reached zero.
    pub fn flagged(&self, now: u64) -> bool {
        self.running().is_some_and(|player| self.left(player, now) == 0)
    }

    /// When the running clock reaches zero.
    pub fn deadline(&self) -> Option<u64> {
        self.running.map(|(player, since)| since.saturating_add(self.left[player.index()]))
    }

    /// Stops the running clock, and starts this player's.
    pub fn run(&mut self, player: Option<Player>, now: u64) {
        if let Some(running) = self.running() {
            self.set(running, self.left(running, now));
        }
        self.running = player.map(|player| (player, now));
    }

    /// Ends a turn: stops the running clock and, unless its flag has fallen, adds the increment.
    pub fn press(&mut self, now: u64) {
        let Some(player) = self.running() else { return };
        let left = self.left(player, now);
        self.running = None;
        self.set(player, if left == 0 { 0 } else { left.saturating_add(self.increment) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Player = Player::FIRST;
    const SECOND: Player = Player::FIRST.next(2);

    #[test]
    fn a_turn_costs_its_time_and_earns_the_increment() {
        let mut clocks = Clocks::new(60_000, 3_000);
        clocks.run(Some(FIRST), 1_000);
        clocks.press(11_000);
        clocks.run(Some(SECOND), 11_000);
        assert_eq!((clocks.left(FIRST, 15_000), clocks.left(SECOND, 15_000)), (53_000, 56_000));
    }

    #[test]
    fn a_pause_costs_nothing_and_earns_nothing() {
        let mut clocks = Clocks::new(60_000, 3_000);
        clocks.run(Some(FIRST), 0);
        clocks.run(None, 5_000);
        clocks.run(Some(FIRST), 900_000);
        assert_eq!(clocks.left(FIRST, 901_000), 54_000);
    }

    #[test]
    fn a_flag_falls_during_a_sleep_and_no_increment_lifts_it() {
        let mut clocks = Clocks::new(60_000, 3_000);
        clocks.run(Some(FIRST), 0);
        assert!(!clocks.flagged(59_999));
        assert!(clocks.flagged(3_600_000));
        clocks.press(3_600_000);
        assert_eq!(clocks.left(FIRST, 3_600_000), 0);
    }

    #[test]
    fn setting_the_system_clock_back_gives_no_time() {
        let mut clocks = Clocks::new(60_000, 0);
        clocks.run(Some(FIRST), 500_000);
        assert_eq!(clocks.left(FIRST, 1_000), 60_000);
    }
}
