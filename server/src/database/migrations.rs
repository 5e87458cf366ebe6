//! The steps from each version of the database to the next. Add to them; never change one.

use anyhow::{Context, Result, ensure};
use quoridor::{Game, Match, Notation, TimeControl};
use rusqlite::{Connection, params};
use serde_json::{Value, json};

/// "QUOR", by which SQLite tells our files from those of other programs.
const APPLICATION_ID: i64 = 0x5155_4f52;

const STEPS: [fn(&Connection) -> Result<()>; 3] = [create_tables, store_match_states, add_players];
pub(super) const LATEST: usize = STEPS.len();

pub(super) fn is_ours(db: &Connection) -> Result<bool> {
    Ok(db.query_row("PRAGMA application_id", [], |row| row.get::<_, i64>(0))? == APPLICATION_ID)
}

/// Brings a SQLite file up to date, whole or not at all. Returns the version that it had.
pub(super) fn migrate(db: &mut Connection) -> Result<usize> {
    let transaction = db.transaction()?;
    let number = |sql| transaction.query_row(sql, [], |row| row.get::<_, i64>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    ensure!(is_new || is_ours(&transaction)?, "it belongs to another program");
    let found = usize::try_from(number("PRAGMA user_version")?)?;
    ensure!(found <= LATEST, "it has version {found}, and this server knows only up to {LATEST}");
    for (version, step) in (1i64..).zip(STEPS).skip(found) {
        step(&transaction)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    transaction.commit()?;
    if (1..LATEST).contains(&found) {
        // Earlier versions left deleted names in the file's free pages.
        db.execute_batch("VACUUM")?;
    }
    Ok(found)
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

/// Version 3 has the tables that PostgreSQL has. A seat's token becomes its holder, and absence counts from now.
fn add_players(db: &Connection) -> Result<()> {
    db.execute_batch(
        "DROP INDEX IF EXISTS games_by_deadline;
         DROP INDEX IF EXISTS games_by_listed;
         DROP INDEX IF EXISTS games_by_expires;
         ALTER TABLE games RENAME TO old_games;
         ALTER TABLE uptime RENAME TO old_uptime;",
    )?;
    db.execute_batch(super::SCHEMA)?;
    Ok(db.execute_batch(
        r#"INSERT INTO uptime SELECT '', milliseconds FROM old_uptime WHERE EXISTS (SELECT 1 FROM old_games);
        INSERT INTO games SELECT code, state, 0, deadline, NULL, listed, NULL, expires FROM old_games;
        UPDATE games SET
            state = json_set(replace(state, '"token":', '"holder":'), '$.turn_began', (SELECT milliseconds FROM uptime)),
            playing = state ->> 'record' LIKE '%[Date %[Result "*"]%'
        WHERE json_valid(state);
        INSERT OR IGNORE INTO seats
            SELECT code, seat.value ->> 'holder', state ->> 'record' LIKE '%[Result "*"]%'
            FROM games, json_each(iif(json_valid(state), state, '{}'), '$.occupants') AS seat
            WHERE seat.type = 'object';
        DROP TABLE old_games;
        DROP TABLE old_uptime;"#,
    )?)
}
