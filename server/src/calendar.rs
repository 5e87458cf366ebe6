//! The time of day, which dates things and lets them expire. Clocks run on the uptime instead.

use std::time::Duration;

use jiff::Timestamp;

/// As a Unix time.
pub fn now() -> i64 {
    Timestamp::now().as_second()
}

pub fn after(wait: Duration) -> i64 {
    now() + wait.as_secs() as i64
}

/// In UTC, as a record writes it.
pub fn date(unix_time: i64) -> String {
    Timestamp::from_second(unix_time).unwrap_or_default().strftime("%Y.%m.%d").to_string()
}

/// For a file's name.
pub fn moment() -> String {
    Timestamp::now().strftime("%Y%m%d-%H%M%S-%3f").to_string()
}
