//! The database, which is the only place where anything is kept: one SQLite file, or a PostgreSQL
//! database that several servers share. Both are asked the same queries, with parameters from `$1`.

mod checkpoints;
pub mod copies;
mod migrations;
mod postgresql;
mod sqlite;
mod values;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result};

pub use postgresql::listen;
pub(crate) use values::values;
pub use values::{Row, Value};

const SCHEMA: &str = include_str!("schema.sql");
/// How many transactions one server runs at once on PostgreSQL.
const POSTGRESQL_CONNECTIONS: usize = 4;

pub trait Database: Send {
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>>;

    /// Runs several statements, without values.
    fn script(&mut self, sql: &str) -> Result<()>;

    /// Begins a transaction that behaves as if it ran alone, or else fails with a [`Conflict`]. One that
    /// is `alone` has all others wait for it.
    fn begin(&mut self, alone: bool) -> Result<()>;

    /// Sends words to the other servers, if the transaction commits.
    fn announce(&mut self, _words: &[String]) -> Result<()> {
        Ok(())
    }

    /// Overwrites what has been deleted, as far as this program can.
    fn scrub(&mut self) -> Result<()> {
        Ok(())
    }
}

impl dyn Database + '_ {
    pub fn run(&mut self, sql: &str, values: &[Value]) -> Result<()> {
        self.query(sql, values).map(drop)
    }

    pub fn first(&mut self, sql: &str, values: &[Value]) -> Result<Option<Row>> {
        Ok(self.query(sql, values)?.into_iter().next())
    }

    pub fn exists(&mut self, sql: &str, values: &[Value]) -> Result<bool> {
        Ok(self.first(sql, values)?.is_some())
    }

    /// The one value of a query such as `SELECT count(*)`.
    pub fn number<T: TryFrom<i64>>(&mut self, sql: &str, values: &[Value]) -> Result<T> {
        self.first(sql, values)?.context("a count gave no row")?.number(0)
    }

    /// The first column of every row.
    pub fn column<T: FromStr>(&mut self, sql: &str, values: &[Value]) -> Result<Vec<T>> {
        self.query(sql, values)?.iter().map(|row| row.parse(0)).collect()
    }

    /// Does all of it or none, for a program that has no rivals to try again after.
    pub fn whole<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.begin(true)?;
        let done = work(self)?;
        self.script("COMMIT")?;
        Ok(done)
    }
}

/// Marks an error after which nothing has happened, and the same work may well succeed.
#[derive(Debug)]
pub struct Conflict;

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the database asks to try again")
    }
}

/// Marks any other error of the database itself, such as a full disk.
#[derive(Debug)]
pub struct Outage;

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the database has failed")
    }
}

/// Where the database is, as `--data` names it.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgresql(Box<postgres::Config>),
}

impl FromStr for Location {
    type Err = postgres::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_address = text.starts_with("postgres://") || text.starts_with("postgresql://");
        Ok(if is_address {
            Self::Postgresql(text.parse().map(Box::new)?)
        } else {
            Self::File(text.into())
        })
    }
}

/// It leaves out any password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => {
                std::path::absolute(path).as_deref().unwrap_or(path).display().fmt(f)
            }
            Self::Postgresql(config) => {
                let name = config.get_dbname().or(config.get_user()).unwrap_or_default();
                write!(f, "{name} on PostgreSQL")
            }
        }
    }
}

pub struct Opened {
    pub connections: Vec<Box<dyn Database>>,
    pub is_new: bool,
}

impl Location {
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Postgresql(_))
    }

    /// Opens it for a server, and makes it or brings it up to date.
    pub fn open(&self) -> Result<Opened> {
        match self {
            Self::File(path) => {
                let (db, is_new) = sqlite::Sqlite::open(path)?;
                Ok(Opened { connections: vec![Box::new(db)], is_new })
            }
            Self::Postgresql(config) => {
                let connect = || Box::new(postgresql::Postgresql::new(config)) as Box<dyn Database>;
                let is_new = postgresql::migrate(&mut *connect())?;
                let connections = (0..POSTGRESQL_CONNECTIONS).map(|_| connect()).collect();
                Ok(Opened { connections, is_new })
            }
        }
    }

    /// Opens it as it is, beside any server that is using it.
    pub fn visit(&self) -> Result<Box<dyn Database>> {
        Ok(match self {
            Self::File(path) => Box::new(sqlite::Sqlite::visit(path)?),
            Self::Postgresql(config) => Box::new(postgresql::Postgresql::new(config)),
        })
    }
}
