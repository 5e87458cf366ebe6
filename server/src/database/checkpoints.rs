//! Puts SQLite's write-ahead log safely on the disk, and from there into the database. That waits
//! for the disk, so it has its own thread: left to SQLite, it would hold up the moves of all games.

use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};
use rusqlite::Connection;

use super::sqlite::CARE;
use crate::log;

const USUAL_PAUSE: Duration = Duration::from_secs(1);
/// The log starts afresh only once it has all been copied, which under steady writing only the
/// writer itself can achieve. It does so at this many pages, or about 200 MB.
const LONGEST_LOG: i64 = 50_000;
/// Shortly before that, this thread keeps close behind, so as to leave the writer little to copy.
const NEARLY_LONGEST: i64 = LONGEST_LOG / 10 * 9;
const SHORT_PAUSE: Duration = Duration::from_millis(20);

pub struct Checkpoints {
    stop: mpsc::Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Checkpoints {
    pub fn start(path: &Path, writer: &Connection) -> Result<Self> {
        writer.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG)?;
        let db = Connection::open(path)?;
        db.execute_batch(CARE)?;
        db.busy_timeout(Duration::ZERO)?;
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            let (mut pause, mut before) = (USUAL_PAUSE, 0);
            while stopped.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                let pages = db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get(1));
                let logged: i64 = pages
                    .context("cannot write the database")
                    .inspect_err(log::fault)
                    .unwrap_or_default();
                pause = if logged > NEARLY_LONGEST { SHORT_PAUSE } else { USUAL_PAUSE };
                if logged > 0 && logged == std::mem::replace(&mut before, logged) {
                    // The server is idle, and the log may still hold names that have been deleted.
                    let _ = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()));
                }
            }
        });
        Ok(Self { stop, thread: Some(thread) })
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        self.thread.take().map(JoinHandle::join);
    }
}
