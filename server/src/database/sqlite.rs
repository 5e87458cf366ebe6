//! A database in one file, which one server has to itself.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use rusqlite::types::{Assign, Null, ValueRef};
use rusqlite::{Connection, OpenFlags, ToSql, params_from_iter};

use super::checkpoints::Checkpoints;
use super::migrations::migrate;
use super::{Database, Outage, Row, Value};

/// Deleted text is overwritten. And on macOS, only a full sync waits for the disk itself.
pub(super) const CARE: &str =
    "PRAGMA secure_delete = ON; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;";
/// A server that is locked out for longer goes back to the requests that only read.
const LOCKED_OUT: Duration = Duration::from_millis(500);

pub(super) struct Sqlite {
    _checkpoints: Option<Checkpoints>,
    db: Connection,
    _lock: Option<File>,
}

impl Sqlite {
    /// Also says whether the database is new.
    pub(super) fn open(path: &Path) -> Result<(Self, bool)> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = lock_beside(path)?;
        let mut db = Connection::open(path)?;
        db.execute_batch(CARE)?;
        let is_new = migrate(&mut db)? == 0;
        keep_private(path)?;
        // A commit is then in the system's hands, which outlive this process, without waiting for the disk.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
        db.pragma_update(None, "cache_size", -16_000)?;
        db.busy_timeout(LOCKED_OUT)?;
        db.set_prepared_statement_cache_capacity(128);
        let _checkpoints = Some(Checkpoints::start(path, &db)?);
        Ok((Self { _checkpoints, db, _lock: Some(lock) }, is_new))
    }

    /// The file must be there.
    pub(super) fn visit(path: &Path) -> Result<Self> {
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.execute_batch(CARE)?;
        Ok(Self { _checkpoints: None, db, _lock: None })
    }

    fn rows(&self, sql: &str, values: &[Value]) -> rusqlite::Result<Vec<Row>> {
        let mut statement = self.db.prepare_cached(&sql.replace('$', "?"))?;
        let columns = statement.column_count();
        let read = |row: &rusqlite::Row| {
            let value = |column| match row.get_ref(column)? {
                ValueRef::Null => Ok(Value::Null),
                ValueRef::Integer(number) => Ok(Value::Integer(number)),
                _ => row.get(column).map(Value::Text),
            };
            (0..columns).map(value).collect::<Result<_, _>>().map(Row)
        };
        statement.query_map(params_from_iter(values), read)?.collect()
    }
}

impl Database for Sqlite {
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.rows(sql, values).map_err(outage)
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        self.db.execute_batch(sql).map_err(outage)
    }

    fn begin(&mut self, _alone: bool) -> Result<()> {
        self.script("BEGIN IMMEDIATE")
    }

    fn scrub(&mut self) -> Result<()> {
        self.query("PRAGMA wal_checkpoint(TRUNCATE)", &[]).map(drop)
    }
}

impl ToSql for Value {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        match self {
            Self::Null => Null.to_sql(assign),
            Self::Integer(number) => number.to_sql(assign),
            Self::Text(text) => text.to_sql(assign),
        }
    }
}

fn outage(error: rusqlite::Error) -> anyhow::Error {
    anyhow::Error::new(error).context(Outage)
}

/// A file that belongs to a database, such as its `-wal`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.into()).into_os_string();
    name.push(ending);
    name.into()
}

/// Keeps a second server out, while backups may still read.
pub(super) fn lock_beside(path: &Path) -> Result<File> {
    let file = File::create(beside(path, "-lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another server is using it"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// On Windows a file is as private as its folder, which a user's own folders are.
fn keep_private(path: &Path) -> Result<()> {
    #[cfg(unix)]
    for file in ["", "-wal", "-shm"].map(|ending| beside(path, ending)) {
        if file.exists() {
            fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        }
    }
    Ok(())
}
