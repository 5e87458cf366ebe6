//! Loading and saving tournaments.

use anyhow::{Context, Result};
use quoridor::wire::{ListedTournament, LiveStatus, OwnTournament};

use super::Tournament;
use crate::app::Counted;
use crate::database::values;
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::work::{Topic, Transaction};
use crate::{calendar, limits};

const HOST: u32 = 0;
const LATEST: usize = 100;

pub(super) fn load(tx: &mut Transaction, code: Code) -> Result<Option<Tournament>> {
    let row = tx.db.first("SELECT state FROM tournaments WHERE code = $1", values![code])?;
    row.map(|row| row.json(0))
        .transpose()
        .with_context(|| format!("the tournament {code} is damaged"))
}

/// A change has no transaction of its own to act in, since any game that it ended would edit the tournament too.
pub fn edit<T>(
    tx: &mut Transaction,
    code: Code,
    change: impl FnOnce(&mut Tournament) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let missing = || Refusal::not_found("no-such-tournament", "no tournament has that code");
    let mut tournament = load(tx, code)?.ok_or_else(missing)?;
    let (places, status) = (places_of(&tournament), tournament.status());
    let done = change(&mut tournament)?;
    save(tx, &tournament, &places)?;
    if tournament.status() != status {
        places.into_iter().for_each(|(_, holder)| tx.tell(Topic::Player(holder)));
    }
    Ok(done)
}

/// Its rows in `entrants`.
fn places_of(tournament: &Tournament) -> Vec<(u32, Holder)> {
    let entrants = tournament.entrants.iter().map(|entrant| (entrant.id, &entrant.holder));
    entrants
        .chain([(HOST, &tournament.host)])
        .filter_map(|(place, holder)| Some((place, holder.clone()?)))
        .collect()
}

pub(super) fn save(
    tx: &mut Transaction,
    tournament: &Tournament,
    places_before: &[(u32, Holder)],
) -> Result<()> {
    let Tournament { code, name, made, .. } = tournament;
    let expires = tournament.rounds.is_empty().then(|| calendar::after(limits::KEEP_UNPLAYED));
    let (state, status) =
        (serde_json::to_string(tournament)?, serde_json::to_string(&tournament.status())?);
    tx.db.run(
        "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (code) DO UPDATE SET state = $2, status = $4, expires = $6",
        values![*code, state, &**name, status, *made, expires],
    )?;
    let places = places_of(tournament);
    for (place, holder) in places_before.iter().filter(|&place| !places.contains(place)) {
        tx.db.run("DELETE FROM entrants WHERE code = $1 AND place = $2", values![*code, *place])?;
        tx.tell(Topic::Player(holder.clone()));
    }
    for (place, holder) in places.iter().filter(|&place| !places_before.contains(place)) {
        tx.db.run("INSERT INTO entrants VALUES ($1, $2, $3)", values![*code, *place, holder])?;
        tx.tell(Topic::Player(holder.clone()));
    }
    tell(tx, *code);
    Ok(())
}

/// Only one that has had no round expires, so it has no games.
pub fn delete(tx: &mut Transaction, code: Code) -> Result<(), Refusal> {
    let sql = "DELETE FROM tournaments WHERE code = $1 AND expires <= $2 RETURNING code";
    if tx.db.exists(sql, values![code, calendar::now()])? {
        tx.db.run("DELETE FROM entrants WHERE code = $1", values![code])?;
        tx.app.census.remove_one(Counted::Tournaments);
        tell(tx, code);
    }
    Ok(())
}

fn tell(tx: &mut Transaction, code: Code) {
    tx.tell(Topic::Boards(code));
    tx.tell(Topic::Standings(code));
}

/// Shows their tournaments' hosts that a player has come or gone.
pub fn tell_of(tx: &mut Transaction, holder: &Holder) -> Result<()> {
    for own in of(tx, holder)?.into_iter().filter(|own| own.status != LiveStatus::Over) {
        tx.tell(Topic::Boards(own.code.parse().map_err(anyhow::Error::msg)?));
    }
    Ok(())
}

pub(super) fn codes_of(tx: &mut Transaction, holder: &Holder) -> Result<Vec<Code>> {
    tx.db.column("SELECT DISTINCT code FROM entrants WHERE holder = $1", values![holder])
}

/// The latest in which a holder plays or which they host.
pub fn of(tx: &mut Transaction, holder: &Holder) -> Result<Vec<OwnTournament>> {
    let sql = "SELECT code, name, status, min(place), max(place) FROM entrants JOIN tournaments USING (code)
               WHERE holder = $1 GROUP BY code, name, status, made ORDER BY made DESC LIMIT $2";
    let own = |row: &crate::database::Row| {
        let (host, player) =
            (row.number::<u32>(3)? == HOST, Some(row.number(4)?).filter(|&place| place != HOST));
        Ok(OwnTournament {
            code: row.parse(0)?,
            name: row.parse(1)?,
            status: row.json(2)?,
            host,
            player,
        })
    };
    tx.db.query(sql, values![holder, limits::LISTED_TOURNAMENTS])?.iter().map(own).collect()
}

pub fn latest(tx: &mut Transaction) -> Result<Vec<ListedTournament>> {
    let rows = tx.db.query(
        "SELECT code, name, status, made FROM tournaments ORDER BY made DESC LIMIT $1",
        values![LATEST],
    )?;
    let listed = |row: &crate::database::Row| {
        let date = calendar::date(row.number(3)?);
        Ok(ListedTournament {
            code: row.parse(0)?,
            name: row.parse(1)?,
            status: row.json(2)?,
            date,
        })
    };
    rows.iter().map(listed).collect()
}
