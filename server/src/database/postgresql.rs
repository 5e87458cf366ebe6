//! A database that several servers share. Its transactions are serialisable, so they need no other agreement.

use std::collections::HashMap;
use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use postgres::error::SqlState;
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{ToSql, Type};
use postgres::{Client, Config, NoTls, Statement};

use super::migrations::LATEST;
use super::{Conflict, Database, Outage, Row, SCHEMA, Value, values};

/// A server that stands still must not keep its rows from the others. And a transaction that read a whole
/// table, however small, would be the rival of every one that writes to it.
const SESSION: &str = "SET idle_in_transaction_session_timeout = '3s'; SET lock_timeout = '4s'; SET enable_seqscan = off; SET jit = off";
const PATIENCE: Duration = Duration::from_secs(3);
/// PostgreSQL takes 8,000 bytes in a notification.
const WORDS_IN_A_MESSAGE: usize = 200;
/// Locks that mean nothing to PostgreSQL: one for migrating, and one that every running server holds a share of.
const MIGRATING: i64 = 0x5155_4f52_0001;
pub(super) const RUNNING: i64 = 0x5155_4f52_0002;

/// It connects when it is first used, and again after losing the connection.
pub(super) struct Postgresql {
    config: Config,
    connected: Option<(Client, HashMap<String, Statement>)>,
}

impl Postgresql {
    pub(super) fn new(config: &Config) -> Self {
        Self { config: config.clone(), connected: None }
    }

    fn with_client<T>(
        &mut self,
        act: impl FnOnce(&mut Client, &mut HashMap<String, Statement>) -> Result<T, postgres::Error>,
    ) -> Result<T> {
        let (client, prepared) = match &mut self.connected {
            Some(connected) => connected,
            none => none.insert((connect(&self.config).context(Outage)?, HashMap::new())),
        };
        let error = match act(client, prepared) {
            Ok(done) => return Ok(done),
            Err(error) => error,
        };
        let is_fatal = error.as_db_error().is_none_or(|error| error.severity() == "FATAL");
        if is_fatal {
            self.connected = None;
        }
        let rivalry = [
            SqlState::T_R_SERIALIZATION_FAILURE,
            SqlState::T_R_DEADLOCK_DETECTED,
            SqlState::UNIQUE_VIOLATION,
        ];
        let is_conflict = is_fatal || error.code().is_some_and(|code| rivalry.contains(code));
        // Its detail would quote the row, names and all.
        let error =
            error.as_db_error().map_or_else(|| error.to_string(), |error| error.message().into());
        let error = anyhow::Error::msg(error);
        Err(if is_conflict { error.context(Conflict) } else { error.context(Outage) })
    }
}

impl Database for Postgresql {
    fn query(&mut self, sql: &str, values: &[Value]) -> Result<Vec<Row>> {
        self.with_client(|client, prepared| {
            if !prepared.contains_key(sql) {
                prepared.insert(sql.to_owned(), client.prepare(sql)?);
            }
            let statement = &prepared[sql];
            let values: Vec<_> = values.iter().zip(statement.params()).map(parameter).collect();
            client.query(statement, &values)?.iter().map(read).collect()
        })
    }

    fn script(&mut self, sql: &str) -> Result<()> {
        let outcome = self.with_client(|client, _| client.batch_execute(sql));
        // A commit that got no answer may have happened, and so is not to be tried again.
        if sql == "COMMIT" && self.connected.is_none() {
            return outcome
                .map_err(|error| anyhow::anyhow!("{}", error.root_cause()).context(Outage));
        }
        outcome
    }

    fn begin(&mut self, alone: bool) -> Result<()> {
        // Unlike an advisory lock, this is taken before the transaction's view of the data is.
        let mode = if alone { "EXCLUSIVE" } else { "ROW EXCLUSIVE" };
        self.script(&format!("BEGIN ISOLATION LEVEL SERIALIZABLE; LOCK quoridor IN {mode} MODE"))
    }

    fn announce(&mut self, words: &[String]) -> Result<()> {
        for message in words.chunks(WORDS_IN_A_MESSAGE) {
            self.query(
                "SELECT count(*) FROM pg_notify('quoridor', $1)",
                values![message.join(" ")],
            )?;
        }
        Ok(())
    }
}

fn parameter<'a>((value, kind): (&'a Value, &Type)) -> &'a (dyn ToSql + Sync) {
    match value {
        Value::Integer(number) => number,
        Value::Text(text) => text,
        Value::Null if *kind == Type::TEXT => &None::<&str>,
        Value::Null => &None::<i64>,
    }
}

fn read(row: &postgres::Row) -> Result<Row, postgres::Error> {
    let values = row.columns().iter().enumerate().map(|(index, column)| match *column.type_() {
        Type::TEXT => row.try_get::<_, Option<String>>(index).map(Value::from),
        _ => row.try_get::<_, Option<i64>>(index).map(Value::from),
    });
    values.collect::<Result<_, _>>().map(Row)
}

fn connect(config: &Config) -> Result<Client> {
    let mut config = config.clone();
    config.connect_timeout(PATIENCE).tcp_user_timeout(PATIENCE).keepalives_idle(PATIENCE);
    let mut client = config.connect(NoTls)?;
    client.batch_execute(SESSION)?;
    Ok(client)
}

/// Makes the tables, and says whether it had to.
pub(super) fn migrate(db: &mut dyn Database) -> Result<bool> {
    db.script(&format!("BEGIN; SELECT pg_advisory_xact_lock({MIGRATING})"))?;
    let tables: Vec<String> =
        db.column("SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema", &[])?;
    if tables.is_empty() {
        db.script(SCHEMA)?;
        db.script(&format!("CREATE TABLE quoridor AS SELECT {LATEST}::bigint AS version"))?;
    } else {
        ensure!(tables.iter().any(|table| table == "quoridor"), "it belongs to another program");
        let found: usize = db.number("SELECT version FROM quoridor", &[])?;
        ensure!(
            found == LATEST,
            "it has version {found}, and this server knows only up to {LATEST}"
        );
    }
    db.script("COMMIT")?;
    Ok(tables.is_empty())
}

/// Hears what the servers announce, until the connection is lost. `ready` is called once nothing more can be missed.
pub fn listen(
    config: &Config,
    ready: impl FnOnce(),
    mut hear: impl FnMut(&str),
) -> Result<Infallible> {
    let mut client = connect(config)?;
    client.batch_execute(&format!("LISTEN quoridor; SELECT pg_advisory_lock_shared({RUNNING})"))?;
    ready();
    let mut notifications = client.notifications();
    let mut notifications = notifications.blocking_iter();
    loop {
        notifications
            .next()?
            .context("the database has hung up")?
            .payload()
            .split(' ')
            .for_each(&mut hear);
    }
}
