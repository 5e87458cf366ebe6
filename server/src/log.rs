//! The server's own faults, on standard error. No token or name is ever written there.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use crate::app::Shared;

const QUIET_TIME: Duration = Duration::from_secs(60);

/// A fault that repeats, as with a full disk, is written once a minute.
pub fn fault(error: &anyhow::Error) {
    static WRITTEN: LazyLock<Shared<HashMap<String, Instant>>> = LazyLock::new(Shared::default);
    let mut written = WRITTEN.lock();
    written.retain(|_, at| at.elapsed() < QUIET_TIME);
    written.entry(format!("{error:#}")).or_insert_with_key(|line| {
        // Games go on even if nobody reads the log any more.
        let _ = writeln!(std::io::stderr(), "quoridor-server: {line}");
        Instant::now()
    });
}
