//! A rate limit that allows a burst (the generic cell rate algorithm). Unlike a ready-made one, it
//! can be asked without being spent, which is what slows the guessing of codes.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Rate {
    at_once: u32,
    then_every: Duration,
}

impl Rate {
    pub const fn new(at_once: u32, then_every: Duration) -> Self {
        Self { at_once, then_every }
    }
}

#[derive(Clone, Copy)]
pub struct Allowance {
    whole_at: Instant,
}

impl Allowance {
    pub fn whole(now: Instant) -> Self {
        Self { whole_at: now }
    }

    pub fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }

    /// The error is how long to wait.
    pub fn check(&self, rate: Rate, now: Instant) -> Result<(), Duration> {
        let spent = self.whole_at.saturating_duration_since(now);
        let wait = spent.saturating_sub(rate.then_every * (rate.at_once - 1));
        if wait.is_zero() { Ok(()) } else { Err(wait) }
    }

    pub fn spend(&mut self, rate: Rate, now: Instant) -> Result<(), Duration> {
        self.check(rate, now)?;
        self.whole_at = self.whole_at.max(now) + rate.then_every;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_passes_and_then_one_in_each_period() {
        let (start, second) = (Instant::now(), Duration::from_secs(1));
        let (mut allowance, rate) = (Allowance::whole(start), Rate::new(3, 2 * second));
        let mut passed_at = |seconds| {
            (0..9).filter(|_| allowance.spend(rate, start + seconds * second).is_ok()).count()
        };
        assert_eq!([0, 1, 2, 6, 600].map(&mut passed_at), [3, 0, 1, 2, 3]);
        assert_eq!(allowance.check(rate, start + 601 * second), Err(second));
    }
}
