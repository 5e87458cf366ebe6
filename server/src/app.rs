//! What the threads of one server share. All of it can be lost without harm.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::Result;

use crate::database::Database;
use crate::games::Cache;
use crate::limits::{Limits, RequestKind};
use crate::options::Options;
use crate::refusal::Refusal;
use crate::secrets::random_id;
use crate::visitors::{Address, Visitors};
use crate::work::{Computers, Queue, Rooms, Uptime, uptime};

pub struct App {
    /// Tells this run of this server from all others in the database.
    pub id: String,
    pub options: Options,
    pub queue: Queue,
    pub visitors: Visitors,
    pub computers: Computers,
    pub census: Census,
    pub rooms: Shared<Rooms>,
    pub uptime: Shared<Uptime>,
    pub cache: Shared<Cache>,
}

impl App {
    pub fn new(options: Options, queue: Queue, db: &mut dyn Database) -> Result<Arc<Self>> {
        let census = Census::default();
        census.count(db)?;
        Ok(Arc::new(Self {
            id: random_id(),
            queue,
            visitors: Visitors::new(options.limits),
            computers: Computers::default(),
            census,
            rooms: Shared::default(),
            uptime: Shared(Mutex::new(Uptime::resume(uptime::stored(db)?, Instant::now))),
            cache: Shared::default(),
            options,
        }))
    }

    /// Counts a new thing against the server, and against the address that asks for it if one does.
    pub fn admit(&self, kind: Counted, by: Option<Address>) -> Result<(), Refusal> {
        let Limits { max_games, max_players, max_tournaments, .. } = self.options.limits;
        let (most, rate) = match kind {
            Counted::Games => (max_games, RequestKind::NewGame),
            Counted::Players => (max_players, RequestKind::NewPlayer),
            Counted::Tournaments => (max_tournaments, RequestKind::NewTournament),
        };
        if self.census.of(kind) >= most {
            return Err(Refusal::server_full(kind.table()));
        }
        by.map_or(Ok(()), |address| self.visitors.spend(address, rate))?;
        self.census.0[kind as usize].fetch_add(1, Ordering::Relaxed);
        Ok(())
    }
}

/// A mutex that outlives a panic: a bug in one game must not end the others.
#[derive(Default)]
pub struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy)]
pub enum Counted {
    Games,
    Players,
    Tournaments,
}

impl Counted {
    const fn table(self) -> &'static str {
        ["games", "players", "tournaments"][self as usize]
    }
}

/// About how many things the database holds. Counting them for each request would be slow.
#[derive(Default)]
pub struct Census([AtomicUsize; 3]);

impl Census {
    pub fn of(&self, kind: Counted) -> usize {
        self.0[kind as usize].load(Ordering::Relaxed)
    }

    pub fn count(&self, db: &mut dyn Database) -> Result<()> {
        for kind in [Counted::Games, Counted::Players, Counted::Tournaments] {
            let count = db.number(&format!("SELECT count(*) FROM {}", kind.table()), &[])?;
            self.0[kind as usize].store(count, Ordering::Relaxed);
        }
        Ok(())
    }

    pub fn remove_one(&self, kind: Counted) {
        let fewer = |count: usize| count.checked_sub(1);
        let _ = self.0[kind as usize].fetch_update(Ordering::Relaxed, Ordering::Relaxed, fewer);
    }
}
