//! The steps from each version of the database to the next. Add to them; never change one.

use anyhow::{Context, Result, ensure};
use quoridor::{Game, Match, Notation, TimeControl};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

/// "QUOR", by which SQLite tells our files from those of other programs.
const APPLICATION_ID: i64 = 0x5155_4f52;

const STEPS: [fn(&Connection) -> Result<()>; 2] = [create_tables, store_match_states];

/// Brings a database up to date, whole or not at all.
pub fn migrate(db: &mut Connection) -> Result<()> {
    let transaction = db.transaction()?;
    let number = |sql| transaction.query_row(sql, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    ensure!(
        is_new || number("PRAGMA application_id")? == APPLICATION_ID,
        "it belongs to another program"
    );
    let (found, latest) = (usize::try_from(number("PRAGMA user_version")?)?, STEPS.len());
    ensure!(found <= latest, "it has version {found}, and this server knows only up to {latest}");
    for (version, step) in (1i64..).zip(STEPS).skip(found) {
        step(&transaction)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    Ok(transaction.commit()?)
}

fn create_tables(db: &Connection) -> Result<()> {
    Ok(db.execute_batch(
        "CREATE TABLE games (
            code TEXT NOT NULL UNIQUE,
            state TEXT NOT NULL,       -- the game, as JSON
            deadline INTEGER,          -- the uptime at which its running clock reaches zero
            listed INTEGER,            -- for an open game, the Unix time of its last change
            expires INTEGER NOT NULL   -- Unix time
        ) STRICT;
        CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
        CREATE INDEX games_by_listed ON games (listed) WHERE listed IS NOT NULL;
        CREATE INDEX games_by_expires ON games (expires);
        CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
        INSERT INTO uptime VALUES (0);",
    )?)
}

/// Version 1 had clocks and offers of its own. Version 2 keeps them as a match's state.
fn store_match_states(db: &Connection) -> Result<()> {
    let mut games = db.prepare("SELECT rowid, state FROM games")?;
    let mut update = db.prepare("UPDATE games SET state = ? WHERE rowid = ?")?;
    for row in games.query_map([], |row| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?)))? {
        let (id, old) = row?;
        // A game that was damaged stays as it is, and keeps no other from opening.
        if let Ok(new) = with_match_state(&old) {
            update.execute(params![new.to_string(), id])?;
        }
    }
    Ok(())
}

fn with_match_state(old: &str) -> Result<Value> {
    let old: Value = serde_json::from_str(old)?;
    let seats = old["seats"].as_array().context("no seats")?;
    let resigned = (1..).zip(seats).filter(|(_, seat)| seat["resigned"] == true);
    let clock = (!old["clock"].is_null()).then(|| clock_state(&old)).transpose()?;
    Ok(json!({
        "code": old["code"],
        "version": old["version"],
        "record": old["record"],
        "state": {
            "seats": vec!["far"; seats.len()],
            "resigned": Vec::from_iter(resigned.map(|(player, _)| player)),
            "clock": clock,
            "takeback": old["takeback"],
            "rematch": old["rematch"],
        },
        "at": old["clock"]["since"].as_u64().unwrap_or(0),
        "occupants": seats,
        "open": old["open"],
        "next": old["next"],
        "round": old["round"],
    }))
}

/// `earlier` has what each player had at the start, and after each of their own turns.
fn clock_state(old: &Value) -> Result<Value> {
    let clock = &old["clock"];
    let control: TimeControl = clock["control"].as_str().context("no control")?.parse()?;
    let record = old["record"].as_str().context("no record")?;
    let played = Match::from(Game::read(record, Some(Notation::Modern))?.0);
    let mut turns_made = vec![0; played.seats().len()];
    let mut past = vec![Value::Null];
    for (mover, _) in played.turns() {
        turns_made[mover.index()] += 1;
        let times = turns_made.iter().enumerate().map(|(who, &turn)| &clock["earlier"][who][turn]);
        past.push(json!(times.map(Value::as_u64).collect::<Option<Vec<_>>>()));
    }
    let [base, increment] = [control.base(), control.increment()].map(|part| part as f64 / 1000.0);
    Ok(json!({ "base": base, "increment": increment, "left": clock["left"], "past": past }))
}
