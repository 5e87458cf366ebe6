//! The server's own faults, on standard error. No token or name is ever written there.

use std::io::Write;
use std::sync::{Mutex, PoisonError};

/// A fault that repeats, as with a full disk, is written once.
pub fn fault(error: &anyhow::Error) {
    static LAST: Mutex<String> = Mutex::new(String::new());
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    let line = format!("{error:#}");
    if *last != line {
        // Games go on even if nobody reads the log any more.
        let _ = writeln!(std::io::stderr(), "quoridor-server: {line}");
        *last = line;
    }
}
