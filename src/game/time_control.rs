//! Time controls as people write them. The arithmetic is in whole numbers, so that `0.1+0` reads back as it was written.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const DAY: u64 = 24 * 60 * MINUTE;
const LONGEST: u64 = DAY;
const MOST_DAYS: u64 = 14;
/// Six decimal places of a minute tell every millisecond apart.
const PLACES: usize = 6;
const SCALE: u64 = 10u64.pow(PLACES as u32);

/// Each player's time for a game, written as minutes and an increment in seconds. Either may have
/// decimals, and be at most a day. Or else it is so many days for each move, from `1d` to `14d`.
///
/// ```
/// let control: quoridor::TimeControl = "2.5 + 3".parse()?;
/// assert_eq!((control.base(), control.increment()), (150_000, 3_000));
/// assert_eq!((control.to_string(), control.to_tag()), ("2.5+3".into(), "150+3".into()));
/// # Ok::<(), quoridor::ParseTimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: u64,
    increment: u64,
}

/// Text that names no time control.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error(
    "a clock is minutes and an increment in seconds, such as 5+3, each of at most a day; or days for a move, from 1d to 14d"
)]
pub struct ParseTimeControlError;

impl ParseTimeControlError {
    /// A stable name for the error.
    pub const fn code(self) -> &'static str {
        "bad-clock"
    }
}

impl TimeControl {
    fn new(base: u64, increment: u64) -> Result<Self, ParseTimeControlError> {
        let fits = (1..=LONGEST).contains(&base) && increment <= LONGEST;
        let control = Self { base, increment };
        (fits || control.days().is_some()).then_some(control).ok_or(ParseTimeControlError)
    }

    /// The days for each move, if it is that kind: a move then fills the clock, and never overfills it.
    pub fn days(self) -> Option<u64> {
        let days = self.base / DAY;
        let is_refilled = self.base == days * DAY && self.increment == self.base;
        (is_refilled && (1..=MOST_DAYS).contains(&days)).then_some(days)
    }

    /// From the two parts as a save holds them.
    pub(crate) fn from_seconds(base: f64, increment: f64) -> Result<Self, ParseTimeControlError> {
        let [base, increment] = [base, increment].map(|part| (part * SECOND as f64).round() as u64);
        Self::new(base, increment)
    }

    pub(crate) fn seconds(self) -> (f64, f64) {
        (self.base as f64 / SECOND as f64, self.increment as f64 / SECOND as f64)
    }

    /// The milliseconds that each player starts with.
    pub const fn base(self) -> u64 {
        self.base
    }

    /// The milliseconds that a player gains with each move.
    pub const fn increment(self) -> u64 {
        self.increment
    }

    /// The value of a record's `TimeControl` tag, where both parts are in seconds.
    pub fn to_tag(self) -> String {
        if self.days().is_some() {
            return format!("1/{}", self.base / SECOND);
        }
        format!("{}+{}", write_time(self.base, SECOND), write_time(self.increment, SECOND))
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, ParseTimeControlError> {
        if let Some(days) = text.trim().strip_suffix('d') {
            let time = u64::from(days.parse::<u8>().map_err(|_| ParseTimeControlError)?) * DAY;
            return Self::new(time, time);
        }
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let parts = read_time(minutes.trim(), MINUTE).zip(read_time(seconds.trim(), SECOND));
        let (base, increment) = parts.ok_or(ParseTimeControlError)?;
        Self::new(base, increment)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(days) = self.days() {
            return write!(f, "{days}d");
        }
        write!(f, "{}+{}", write_time(self.base, MINUTE), write_time(self.increment, SECOND))
    }
}

/// A decimal number of units, to the nearest millisecond.
fn read_time(text: &str, unit: u64) -> Option<u64> {
    let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
    let digits = || whole.bytes().chain(decimals.bytes());
    if text.is_empty() || decimals.is_empty() || !digits().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let scaled = (digits().chain([b'0'; PLACES]).take(whole.len() + PLACES))
        .try_fold(0u64, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))?;
    Some(scaled.checked_mul(unit)?.checked_add(SCALE / 2)? / SCALE)
}

fn write_time(milliseconds: u64, unit: u64) -> String {
    let scaled = milliseconds * SCALE / unit;
    let text = format!("{}.{:0PLACES$}", scaled / SCALE, scaled % SCALE);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn it_is_read_as_people_write_it() {
        for (text, base, increment) in [
            ("5+3", 300_000, 3_000),
            (" 10 ", 600_000, 0),
            (".5 + 0.25", 30_000, 250),
            ("0.016666666666666666+0", 1_000, 0),
            ("1440+86400", LONGEST, LONGEST),
            ("14d", 14 * DAY, 14 * DAY),
        ] {
            assert_eq!(text.parse(), Ok(TimeControl { base, increment }), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused() {
        let huge = "9".repeat(30);
        for text in [
            "", "0+3", "+3", "5+", "5.", "-5", "5+3+1", "1e3", "1441", "1+86401", "0d", "15d",
            "1.5d", &huge,
        ] {
            assert_eq!(text.parse::<TimeControl>(), Err(ParseTimeControlError), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn what_is_written_reads_back(base in 1..=LONGEST, increment in 0..=LONGEST) {
            let control = TimeControl { base, increment };
            prop_assert_eq!(control.to_string().parse(), Ok(control));
        }
    }
}
