//! The time that the games' clocks run on. It passes only while the server is there to take a move,
//! so a restart, a sleeping laptop or a change of the system's time is charged to nobody.

use std::time::{Duration, Instant};

/// The time is read many times a second, so a longer gap means that the server stood still.
const LONGEST_GAP: Duration = Duration::from_secs(1);

pub struct Uptime {
    passed: Duration,
    read_at: Instant,
}

impl Uptime {
    pub fn resume(milliseconds: u64) -> Self {
        Self { passed: Duration::from_millis(milliseconds), read_at: Instant::now() }
    }

    /// In milliseconds.
    pub fn now(&mut self) -> u64 {
        let now = Instant::now();
        let gap = now - std::mem::replace(&mut self.read_at, now);
        if gap <= LONGEST_GAP {
            self.passed += gap;
        }
        self.passed.as_millis() as u64
    }
}
