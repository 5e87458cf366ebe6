//! Pairing strangers. A player waits in the queue of one clock and edition, and the longer they wait the
//! further from their own a rival's rating may be.

use anyhow::Result;
use quoridor::wire::{Crowd, LiveStatus, SeekRequest, SetupRequest};

use crate::database::values;
use crate::live_game::{LiveGame, Occupant, Origin};
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::visitors::Caller;
use crate::work::{Topic, Transaction, Worker, presence};
use crate::{games, limits, players};

const CLOCKS: [&str; 3] = ["3+2", "5+3", "10+0"];
const EDITIONS: [&str; 2] = ["classic", "junior"];
/// How far apart two ratings may be at once, and how many milliseconds of waiting add a point to that.
const NEAR: u64 = 150;
const WAIT_FOR_A_POINT: u64 = 20;
/// Each second, so many of those who wait are looked at again.
const LOOKED_AT: usize = 50;

/// Takes a place in the queue, or keeps it. Until the game that it leads to is over, it gives that game.
pub fn ask(
    tx: &mut Transaction,
    caller: &Caller,
    request: &SeekRequest,
) -> Result<Option<Code>, Refusal> {
    let profile = players::calling(tx, caller)?;
    let (clock, edition) =
        (request.clock.replace(' ', ""), request.edition.as_deref().unwrap_or(EDITIONS[0]));
    if !CLOCKS.contains(&&*clock) {
        return Err(Refusal::illegal(
            "bad-clock",
            format!("the clock must be one of {}", CLOCKS.join(", ")),
        ));
    }
    if !EDITIONS.contains(&edition) {
        return Err(Refusal::illegal("bad-edition", "the edition must be classic or junior"));
    }
    if let Some(code) = paired_game(tx, &profile.id)? {
        return Ok(Some(code));
    }
    players::admit_to_game(tx, &profile.id)?;
    let same = "UPDATE seeks SET asked = $4 WHERE player = $1 AND clock = $2 AND edition = $3 AND game IS NULL RETURNING player";
    if !tx.db.exists(same, values![&profile.id, &*clock, edition, tx.now])? {
        tx.app.visitors.spend(caller.address, limits::RequestKind::NewGame)?;
        tx.db.run("DELETE FROM seeks WHERE player = $1", values![&profile.id])?;
        let row = values![&profile.id, clock, edition, profile.points(), tx.now];
        tx.db.run("INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $5, NULL)", row)?;
        tx.tell(Topic::Player(profile.id.clone()));
    }
    pair(tx, &profile.id, true)
}

/// Leaves the queue. If that comes too late, it gives the game.
pub fn cancel(tx: &mut Transaction, id: &Holder) -> Result<Option<Code>> {
    tx.db.run("DELETE FROM seeks WHERE player = $1 AND game IS NULL", values![id])?;
    tx.tell(Topic::Player(id.clone()));
    paired_game(tx, id)
}

pub fn of(tx: &mut Transaction, id: &Holder) -> Result<Option<SeekRequest>> {
    let row = tx.db.first(
        "SELECT clock, edition FROM seeks WHERE player = $1 AND game IS NULL",
        values![id],
    )?;
    row.map(|row| Ok(SeekRequest { clock: row.parse(0)?, edition: Some(row.parse(1)?) }))
        .transpose()
}

pub fn keep_place(tx: &mut Transaction, id: &Holder) -> Result<()> {
    tx.db.run("UPDATE seeks SET asked = $2 WHERE player = $1 AND game IS NULL", values![id, tx.now])
}

pub fn crowd(tx: &mut Transaction) -> Result<Crowd> {
    let waiting = tx.db.number("SELECT count(*) FROM seeks WHERE game IS NULL", &[])?;
    Ok(Crowd { online: presence::online(tx)?.max(waiting), waiting })
}

/// Drops those who have gone, and pairs those who have waited long enough for one another.
pub fn pair_waiting(worker: &mut Worker) -> Result<()> {
    let waiting = "SELECT player FROM seeks WHERE game IS NULL ORDER BY since LIMIT $1";
    for id in worker.db.column::<Holder>(waiting, values![LOOKED_AT])? {
        // Most would find nobody, and looking is cheaper than a transaction.
        let is_due = worker.read(|tx| Ok(has_gone(tx, &id)? || rival_of(tx, &id)?.is_some()));
        if is_due.is_ok_and(|is_due| is_due) {
            let _ = worker.write(|tx| {
                if has_gone(tx, &id)? { Ok(cancel(tx, &id)?) } else { pair(tx, &id, false) }
            });
        }
    }
    Ok(())
}

const IS_THERE: &str = "(other.asked >= $2 OR EXISTS (SELECT 1 FROM presence WHERE holder = other.player AND presence.game = ''))";

fn earliest_request(tx: &Transaction) -> u64 {
    tx.now.saturating_sub(limits::SEEK_LIFE)
}

fn has_gone(tx: &mut Transaction, id: &Holder) -> Result<bool> {
    let sql = format!("SELECT player FROM seeks AS other WHERE player = $1 AND NOT {IS_THERE}");
    tx.db.exists(&sql, values![id, earliest_request(tx)])
}

fn rival_of(tx: &mut Transaction, id: &Holder) -> Result<Option<Holder>> {
    let sql = format!(
        "SELECT other.player FROM seeks AS own JOIN seeks AS other ON other.clock = own.clock AND other.edition = own.edition
         WHERE own.player = $1 AND own.game IS NULL AND other.game IS NULL AND other.player <> $1 AND {IS_THERE}
           AND abs(other.rating - own.rating) <=
               {NEAR} + ($3 - CASE WHEN own.since < other.since THEN own.since ELSE other.since END) / {WAIT_FOR_A_POINT}
           AND NOT EXISTS (SELECT 1 FROM avoided WHERE avoided.player = $1 AND rival = other.player)
           AND NOT EXISTS (SELECT 1 FROM avoided WHERE avoided.player = other.player AND rival = $1)
         ORDER BY abs(other.rating - own.rating), other.since LIMIT 1"
    );
    Ok(tx.db.column(&sql, values![id, earliest_request(tx), tx.now])?.pop())
}

/// `is_asking` if the player is told of the game in the reply.
fn pair(tx: &mut Transaction, id: &Holder, is_asking: bool) -> Result<Option<Code>, Refusal> {
    let Some((rival, seek)) = rival_of(tx, id)?.zip(of(tx, id)?) else { return Ok(None) };
    let setup =
        SetupRequest { clock: Some(seek.clock), edition: seek.edition, ..SetupRequest::default() };
    let mut game = LiveGame::new(games::unused_code(tx)?, &setup, tx.now)?;
    (game.origin, game.rated) = (Origin::Pairing, true);
    let mut both = [id, &rival];
    fastrand::shuffle(&mut both);
    for holder in both {
        let profile = players::load(tx, holder)?.ok_or_else(Refusal::internal)?;
        let (name, rating) = (profile.public_name().to_owned(), Some(profile.points()));
        game.join(
            Occupant { name, holder: Some(profile.id), rating, ..Occupant::default() },
            None,
            tx.now,
        )?;
        tx.db.run("UPDATE seeks SET game = $2 WHERE player = $1", values![holder, game.code])?;
    }
    if let Some(own) = game.player_with(id).filter(|_| is_asking) {
        game.attend(own, tx.now, 0);
    }
    Ok(Some(games::add(tx, game, None)?.code))
}

fn paired_game(tx: &mut Transaction, id: &Holder) -> Result<Option<Code>> {
    let code = tx
        .db
        .column("SELECT game FROM seeks WHERE player = $1 AND game IS NOT NULL", values![id])?
        .pop();
    let game = code.map_or(Ok(None), |code| games::load(tx, code))?;
    Ok(game.filter(|game| game.status() == LiveStatus::Playing).map(|game| game.code))
}
