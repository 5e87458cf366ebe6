//! The time of day, which dates things and lets them expire. Clocks run on the uptime instead.

use std::time::Duration;

use chrono::{DateTime, Utc};

/// As a Unix time.
pub fn now() -> i64 {
    Utc::now().timestamp()
}

pub fn after(wait: Duration) -> i64 {
    now() + wait.as_secs() as i64
}

/// In UTC, as a record writes it.
pub fn date(unix_time: i64) -> String {
    DateTime::from_timestamp(unix_time, 0).unwrap_or_default().format("%Y.%m.%d").to_string()
}

/// For a file's name.
pub fn moment() -> String {
    Utc::now().format("%Y%m%d-%H%M%S-%3f").to_string()
}
