//! How anything gets done. Every change takes one path: a worker runs it as one transaction, again if a
//! rival got in first, and only then tells the sockets that it concerns, on this server and the others.

mod chores;
mod computers;
pub mod presence;
mod queue;
mod rooms;
pub mod uptime;

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crate::app::App;
use crate::database::{Conflict, Database, Outage};
use crate::log;
use crate::refusal::Refusal;
pub use computers::Computers;
pub use queue::Queue;
pub use rooms::{Rooms, Topic, Update, current, hear_others};
pub use uptime::Uptime;

const ATTEMPTS: u32 = 8;
/// A transaction that has lost to rivals this often has them wait.
const PATIENT_ATTEMPTS: u32 = 4;

/// A thread with a connection to the database.
pub struct Worker {
    pub app: Arc<App>,
    pub db: Box<dyn Database>,
}

/// One attempt at a job.
pub struct Transaction<'a> {
    pub app: &'a App,
    pub db: &'a mut dyn Database,
    /// The uptime, in milliseconds.
    pub now: u64,
    news: Vec<Topic>,
    has_erased: bool,
}

impl Transaction<'_> {
    /// Has a topic's sockets brought up to date, if this commits.
    pub fn tell(&mut self, topic: Topic) {
        if !self.news.contains(&topic) {
            self.news.push(topic);
        }
    }

    /// Has what was deleted overwritten, if this commits.
    pub fn erase_traces(&mut self) {
        self.has_erased = true;
    }
}

impl Worker {
    /// Runs a job that changes nothing. It works while the database cannot be written.
    pub fn read<T>(
        &mut self,
        job: impl Fn(&mut Transaction) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.persist(|tx, _| job(tx))
    }

    /// Runs a job whole or not at all. It may run more than once, so it must act only through the transaction.
    pub fn write<T>(
        &mut self,
        job: impl Fn(&mut Transaction) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let app = self.app.clone();
        self.persist(|tx, attempts| {
            let attempt = |tx: &mut Transaction| -> Result<T, Refusal> {
                tx.db.begin(attempts > PATIENT_ATTEMPTS)?;
                let done = job(tx)?;
                if app.options.data.is_shared() {
                    tx.db.announce(&Vec::from_iter(tx.news.iter().map(Topic::to_string)))?;
                }
                tx.db.script("COMMIT")?;
                Ok(done)
            };
            let outcome = attempt(tx);
            if let Err(refusal) = &outcome {
                let _ = tx.db.script("ROLLBACK");
                if refusal.fault.as_ref().is_some_and(anyhow::Error::is::<Outage>) {
                    app.uptime.lock().stand_still();
                }
                return outcome;
            }
            app.uptime.lock().note_change();
            // Other servers hear of it from the database, and so does this one if there are any.
            if !app.options.data.is_shared() {
                tx.news.drain(..).for_each(|topic| rooms::refresh(&app, topic));
            }
            if tx.has_erased {
                let _ = tx.db.scrub().inspect_err(log::fault);
            }
            outcome
        })
    }

    fn persist<T>(
        &mut self,
        attempt: impl Fn(&mut Transaction, u32) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut attempts = 1;
        loop {
            let now = self.app.uptime.lock().now();
            let (app, db) = (&*self.app, &mut *self.db);
            let outcome = attempt(
                &mut Transaction { app, db, now, news: Vec::new(), has_erased: false },
                attempts,
            );
            match outcome.as_ref().err().and_then(|refusal| refusal.fault.as_ref()) {
                Some(fault) if fault.is::<Conflict>() && attempts < ATTEMPTS => {
                    thread::sleep(Duration::from_micros(fastrand::u64(..200 << attempts)));
                    attempts += 1;
                }
                fault => {
                    fault.inspect(|fault| log::fault(fault));
                    return outcome;
                }
            }
        }
    }
}
