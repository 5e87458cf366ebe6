//! The database: one SQLite file, with a row for each game. It is the only place where games are
//! kept, so a restart has nothing to rebuild and memory does not grow with their number.

mod checkpoints;
mod migrations;

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quoridor::wire::LiveStatus;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, params};

use crate::limits;
use crate::live_game::LiveGame;
use crate::secrets::Code;
use checkpoints::Checkpoints;
use migrations::migrate;

pub struct Store {
    _checkpoints: Checkpoints,
    db: Connection,
    count: usize,
    /// Keeps a second server out, while backups may still read.
    _lock: File,
}

impl Store {
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        let mut db = Connection::open(path)?;
        let lock = lock_beside(path)?;
        migrate(&mut db)?;
        // A commit is then in the system's hands, which outlive this process, without waiting for the disk.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
        db.pragma_update(None, "cache_size", -16_000)?;
        let count: u32 = db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        Ok(Self {
            _checkpoints: Checkpoints::start(path, &db)?,
            db,
            count: count as usize,
            _lock: lock,
        })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn load(&self, code: Code) -> Result<Option<LiveGame>> {
        let mut query = self.db.prepare_cached("SELECT state FROM games WHERE code = ?")?;
        let state: Option<String> =
            query.query_row([code.to_string()], |row| row.get(0)).optional()?;
        let game = state.map(|state| LiveGame::from_stored(&state)).transpose();
        game.with_context(|| format!("the game {code} is damaged"))
    }

    pub fn save(&mut self, game: &LiveGame) -> Result<()> {
        write(&self.db, game)
    }

    /// Saves a new game, and with it or not at all the one that it follows.
    pub fn add(&mut self, game: &LiveGame, follows: Option<&LiveGame>) -> Result<()> {
        let transaction = self.db.transaction()?;
        for game in follows.into_iter().chain([game]) {
            write(&transaction, game)?;
        }
        transaction.commit()?;
        self.count += 1;
        Ok(())
    }

    /// The games whose running clock has reached zero.
    pub fn flagged(&self, now: u64) -> Result<Vec<Code>> {
        self.codes("SELECT code FROM games WHERE deadline <= ?", [now as i64])
    }

    /// The latest open games, each with how long ago it changed.
    pub fn listed(&self) -> Result<Vec<(Code, Duration)>> {
        let mut query = self.db.prepare_cached(
            "SELECT code, max(0, unixepoch() - listed) FROM games WHERE listed IS NOT NULL
             ORDER BY listed DESC LIMIT 1000",
        )?;
        let rows = query.query_map([], |row| Ok((row.get(0)?, row.get::<_, u32>(1)?)))?;
        rows.map(|row| {
            let (code, age) = row?;
            Ok((read_code(code)?, Duration::from_secs(age.into())))
        })
        .collect()
    }

    /// Deletes a few expired games: all at once could hold up the moves of others.
    pub fn delete_expired(&mut self) -> Result<Vec<Code>> {
        let deleted = self.codes(
            "DELETE FROM games WHERE rowid IN
             (SELECT rowid FROM games WHERE expires <= unixepoch() LIMIT 100) RETURNING code",
            [],
        )?;
        self.count = self.count.saturating_sub(deleted.len());
        Ok(deleted)
    }

    pub fn uptime(&self) -> Result<u64> {
        let stored: i64 =
            self.db.query_row("SELECT milliseconds FROM uptime", [], |row| row.get(0))?;
        Ok(stored.try_into()?)
    }

    /// Returns whether it did: while no clock runs, the disk is left alone.
    pub fn save_uptime(&self, now: u64) -> Result<bool> {
        let sql = "UPDATE uptime SET milliseconds = ?
                   WHERE EXISTS (SELECT 1 FROM games WHERE deadline IS NOT NULL)";
        Ok(self.db.prepare_cached(sql)?.execute([now as i64])? > 0)
    }

    /// Today in UTC, as a record writes it.
    pub fn date(&self) -> Result<String> {
        Ok(self.db.query_row("SELECT strftime('%Y.%m.%d')", [], |row| row.get(0))?)
    }

    fn codes(&self, sql: &str, params: impl Params) -> Result<Vec<Code>> {
        let mut query = self.db.prepare_cached(sql)?;
        query.query_map(params, |row| row.get(0))?.map(|code| read_code(code?)).collect()
    }
}

/// Copies a database as it stands at one moment, also while a server uses it.
pub fn back_up(data: &Path, copy: &Path) -> Result<()> {
    ensure!(!copy.exists(), "{} exists already", copy.display());
    let db = Connection::open_with_flags(data, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    db.execute("VACUUM INTO ?", [copy.to_str().context("the copy's name is not Unicode")?])?;
    Ok(())
}

fn write(db: &Connection, game: &LiveGame) -> Result<()> {
    let kept = match game.status() {
        LiveStatus::Waiting if game.is_empty() => limits::KEEP_EMPTY,
        LiveStatus::Waiting => limits::KEEP_WAITING,
        LiveStatus::Playing => limits::KEEP_PLAYING,
        LiveStatus::Over => limits::KEEP_OVER,
    };
    let mut statement = db.prepare_cached(
        "INSERT INTO games VALUES (?, ?, ?, iif(?, unixepoch(), NULL), unixepoch() + ?)
         ON CONFLICT DO UPDATE SET state = excluded.state, deadline = excluded.deadline,
             listed = excluded.listed, expires = excluded.expires",
    )?;
    let (state, deadline) = (game.to_stored()?, game.deadline().map(|at| at as i64));
    let row =
        params![game.code.to_string(), state, deadline, game.is_open(), kept.as_secs() as i64];
    statement.execute(row).context("cannot save a game")?;
    Ok(())
}

fn read_code(text: String) -> Result<Code> {
    Code::try_from(text).map_err(|fault| anyhow!("the database holds what is {fault}"))
}

fn lock_beside(path: &Path) -> Result<File> {
    let mut name = path.canonicalize()?.into_os_string();
    name.push("-lock");
    let file = File::create(name)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}
