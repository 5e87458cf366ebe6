//! The time that the games' clocks run on. It passes only while a server is there to take a move and save
//! it, so a restart, a full disk, a sleeping laptop or a change of the system's time is charged to nobody.
//!
//! Each server writes its reading to the database, and takes up any that is further on.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::database::{Database, values};

/// The time is read many times a second, so a longer gap means that the server stood still.
const LONGEST_GAP: Duration = Duration::from_secs(1);
/// After a failed write. It is longer than a page waits before it sends its move again.
const STANDSTILL: Duration = Duration::from_secs(2);
/// How often an idle server saves the time.
const IDLE_PAUSE: Duration = Duration::from_secs(10);

pub struct Uptime {
    clock: fn() -> Instant,
    passed: Duration,
    read_at: Instant,
    /// Time passes only until then, unless the database is heard from.
    trusted_until: Instant,
    saved: Duration,
    failed_at: Option<Instant>,
    has_changes: bool,
}

/// The furthest that any server has come.
pub fn stored(db: &mut dyn Database) -> Result<u64> {
    db.number("SELECT coalesce(max(milliseconds), 0) FROM uptime", &[])
}

pub fn save(db: &mut dyn Database, server: &str, now: u64) -> Result<()> {
    db.run(
        "INSERT INTO uptime VALUES ($1, $2) ON CONFLICT (server) DO UPDATE SET milliseconds = $2",
        values![server, now],
    )
}

impl Uptime {
    pub fn resume(milliseconds: u64, clock: fn() -> Instant) -> Self {
        let (passed, now) = (Duration::from_millis(milliseconds), clock());
        Self {
            clock,
            passed,
            read_at: now,
            trusted_until: now,
            saved: passed,
            failed_at: None,
            has_changes: true,
        }
    }

    /// In milliseconds.
    pub fn now(&mut self) -> u64 {
        let now = (self.clock)();
        let gap = now - std::mem::replace(&mut self.read_at, now);
        if gap <= LONGEST_GAP && now <= self.trusted_until && !self.stands_still() {
            self.passed += gap;
        }
        self.passed.as_millis() as u64
    }

    pub fn stands_still(&self) -> bool {
        self.failed_at.is_some_and(|at| (self.clock)() - at < STANDSTILL)
    }

    /// The database could not be written.
    pub fn stand_still(&mut self) {
        self.failed_at = Some((self.clock)());
    }

    pub fn note_change(&mut self) {
        self.has_changes = true;
    }

    /// Whether it is time to try the database. One that is locked makes every try wait.
    pub(super) fn may_try(&self) -> bool {
        self.failed_at.is_none_or(|at| (self.clock)() - at > STANDSTILL / 2)
    }

    /// Takes up the database's time if that is further on, and returns by how many milliseconds.
    pub(super) fn agree(&mut self, stored: u64) -> u64 {
        let behind = stored.saturating_sub(self.now());
        self.passed += Duration::from_millis(behind);
        self.trusted_until = (self.clock)() + LONGEST_GAP;
        behind
    }

    /// Whether the time should be saved even though no clock runs.
    pub(super) fn is_unsaved(&self) -> bool {
        self.has_changes || self.stands_still() || self.passed - self.saved > IDLE_PAUSE
    }

    pub(super) fn note_saved(&mut self) {
        (self.saved, self.has_changes) = (self.passed, false);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        static NOW: Cell<Instant> = Cell::new(Instant::now());
    }

    fn running_from(milliseconds: u64) -> Uptime {
        let mut uptime = Uptime::resume(milliseconds, || NOW.get());
        uptime.agree(0);
        uptime
    }

    /// Lets so many milliseconds pass, and hears from the database.
    fn after(milliseconds: u64, uptime: &mut Uptime) -> u64 {
        NOW.set(NOW.get() + Duration::from_millis(milliseconds));
        uptime.agree(0);
        uptime.now()
    }

    #[test]
    fn the_time_that_a_server_was_suspended_does_not_count() {
        let mut uptime = running_from(5000);
        let readings = [200, 1000, 1001, 3_600_000, 300].map(|gap| after(gap, &mut uptime));
        assert_eq!(readings, [5200, 6200, 6200, 6200, 6500]);
    }

    #[test]
    fn nor_does_the_time_after_a_failed_write() {
        let mut uptime = running_from(0);
        uptime.stand_still();
        assert_eq!([900, 900, 900].map(|gap| after(gap, &mut uptime)), [0, 0, 900]);
    }
}
