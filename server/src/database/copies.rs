//! Backing up, restoring and importing. Each works on a file of its own until it is done, and so does
//! its job whole or not at all. A backup is always a SQLite file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::migrations::{is_ours, migrate};
use super::postgresql::RUNNING;
use super::sqlite::{Sqlite, beside, lock_beside};
use super::{Database, Location, values};
use crate::work::uptime;
use crate::{calendar, limits, live_game};

/// Those whose rows outlast a server's run, each with a column that orders it.
const TABLES: [(&str, &str); 11] = [
    ("games", "code"),
    ("seats", "code"),
    ("results", "code"),
    ("finishers", "code"),
    ("players", "id"),
    ("devices", "hash"),
    ("codes", "hash"),
    ("avoided", "player"),
    ("tournaments", "code"),
    ("entrants", "code"),
    ("settings", "name"),
];
const KEYS_AT_A_TIME: usize = 1000;

/// Copies a database as it stands at one moment, also while a server uses it.
pub fn back_up(data: &Location, to: &Path) -> Result<()> {
    let is_own = matches!(data, Location::File(path) if beside(path, "") == beside(to, ""));
    ensure!(
        !is_own && (!to.exists() || is_backup(to)),
        "{} exists already, and is no backup",
        to.display()
    );
    let copy = match data {
        Location::File(path) => copy_of(path, to)?,
        Location::Postgresql(_) => {
            let copy = file_beside(to)?;
            migrate(&mut Connection::open(&copy)?)?;
            let mut from = data.visit()?;
            from.script("BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = 0")?;
            let target: &mut dyn Database = &mut Sqlite::visit(&copy)?;
            target.whole(|target| add(&mut *from, target))?;
            copy
        }
    };
    put_in_place(copy, to)
}

/// Puts a backup in the database's place. Returns where it has kept what was there, if anything was.
pub fn restore(data: &Location, backup: &Path) -> Result<Option<PathBuf>> {
    let ending = format!(".before-{}", calendar::moment());
    let Location::File(path) = data else {
        let copy = ready_copy(backup, backup)?;
        let mut db = data.open()?.connections.remove(0);
        let is_alone =
            db.exists("SELECT 'yes' WHERE pg_try_advisory_lock($1)", values![RUNNING])?;
        ensure!(is_alone, "a server is using it");
        let kept = beside(backup, &ending);
        back_up(data, &kept)?;
        db.whole(|db| {
            let tables = TABLES.iter().map(|&(table, _)| table).chain(["seeks", "presence"]);
            db.script(&format!("TRUNCATE {}", Vec::from_iter(tables).join(", ")))?;
            add(&mut Sqlite::visit(&copy)?, db)
        })?;
        return Ok(Some(kept));
    };
    fs::create_dir_all(folder_of(path))?;
    let _lock = lock_beside(path)?;
    let copy = ready_copy(backup, path)?;
    let kept = path.exists().then(|| beside(path, &ending));
    if let Some(kept) = &kept {
        // This folds a crash's log into the file. One that is too damaged for that keeps its log beside it.
        let _ = Sqlite::visit(path).and_then(|mut db| db.scrub());
        for part in ["", "-wal"].into_iter().filter(|part| beside(path, part).exists()) {
            let to = beside(kept, part);
            fs::copy(beside(path, part), &to)?;
            File::options().write(true).open(to)?.sync_all()?;
        }
    }
    // Another database's log would be played into the restored one.
    for log in ["-wal", "-shm"].map(|part| beside(path, part)).iter().filter(|log| log.exists()) {
        fs::remove_file(log)?;
    }
    put_in_place(copy, &beside(path, ""))?;
    Ok(kept)
}

/// Adds a SQLite file's contents to a database.
pub fn import(data: &Location, file: &Path) -> Result<()> {
    let copy = ready_copy(file, &std::env::temp_dir().join("import"))?;
    let mut db = data.open()?.connections.remove(0);
    let mut from = Sqlite::visit(&copy)?;
    // The owner stays the same.
    from.script("DELETE FROM settings")?;
    db.whole(|db| add(&mut from, db)).context("nothing was added; it may hold some of this already")
}

/// Only a server turns the write-ahead log on, so a database of ours without one is a backup.
fn is_backup(path: &Path) -> bool {
    let has_log = || -> Result<bool> {
        let mut header = [0; 20];
        std::io::Read::read_exact(&mut File::open(path)?, &mut header)?;
        Ok(header[18] == 2)
    };
    has_log().is_ok_and(|has_log| !has_log) && open_to_read(path).is_ok()
}

fn open_to_read(path: &Path) -> Result<Connection> {
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    ensure!(is_ours(&db)?, "{} is no database of this program", path.display());
    Ok(db)
}

fn copy_of(path: &Path, near: &Path) -> Result<TempPath> {
    let (db, copy) = (open_to_read(path)?, file_beside(near)?);
    db.execute("VACUUM INTO ?", [copy.to_str().context("the folder's name is not Unicode")?])?;
    Ok(copy)
}

/// A copy of the latest version, in which nothing has expired for the time that it lay unused.
fn ready_copy(path: &Path, near: &Path) -> Result<TempPath> {
    let copy = copy_of(path, near)?;
    let mut db = Connection::open(&copy)?;
    migrate(&mut db)?;
    for table in ["games", "players", "tournaments"] {
        let sql = format!("UPDATE {table} SET expires = ?1 WHERE expires < ?1");
        db.execute(&sql, [calendar::after(limits::KEEP_RESTORED)])?;
    }
    Ok(copy)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// An empty file that only its owner can read, and that goes unless it is put in place.
fn file_beside(path: &Path) -> Result<TempPath> {
    Ok(tempfile::NamedTempFile::new_in(folder_of(path))?.into_temp_path())
}

fn put_in_place(file: TempPath, path: &Path) -> Result<()> {
    File::options().write(true).open(&file)?.sync_all()?;
    Ok(file.persist(path)?)
}

/// Each database has its own uptime, so the games' times are moved from the one to the other.
fn add(from: &mut dyn Database, to: &mut dyn Database) -> Result<()> {
    let (then, found) = (uptime::stored(from)?, uptime::stored(to)?);
    let now = if to.exists("SELECT server FROM uptime", &[])? { found } else { then };
    to.run("INSERT INTO uptime VALUES ('', $1) ON CONFLICT DO NOTHING", values![now])?;
    for (table, key) in TABLES {
        let keys = format!(
            "SELECT {key} FROM {table} WHERE {key} > $1 ORDER BY {key} LIMIT {KEYS_AT_A_TIME}"
        );
        let mut after = String::new();
        while let Some(last) = from.column::<String>(&keys, values![&*after])?.pop() {
            let rows = format!("SELECT * FROM {table} WHERE {key} > $1 AND {key} <= $2");
            for row in from.query(&rows, values![after, &*last])? {
                let places = Vec::from_iter((1..=row.0.len()).map(|place| format!("${place}")));
                to.run(&format!("INSERT INTO {table} VALUES ({})", places.join(", ")), &row.0)?;
                if table == "games" {
                    let (state, shift) = (row.text(1)?, now as i64 - then as i64);
                    to.run(
                        "UPDATE games SET state = $2, deadline = deadline + $3, computer = computer + $3, attended = NULL
                         WHERE code = $1",
                        values![row.text(0)?, live_game::moved(state, shift).unwrap_or(state.into()), shift],
                    )?;
                }
            }
            after = last;
        }
    }
    Ok(())
}
