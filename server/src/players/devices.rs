//! How a device comes to be a player's: as their first, or by a code.

use quoridor::wire::Device;

use super::{Profile, calling, hand_over, holder_of, load, save};
use crate::app::Counted;
use crate::database::values;
use crate::refusal::Refusal;
use crate::secrets::{Holder, TokenHash, as_made, device_code, random_id};
use crate::visitors::{Address, Caller};
use crate::work::{Topic, Transaction};
use crate::{calendar, limits, names};

/// A device that asks to be let in.
pub struct Newcomer {
    pub address: Address,
    pub token: TokenHash,
    pub device: Option<String>,
}

/// A token that is a player's already gets the same one.
pub fn first(tx: &mut Transaction, newcomer: &Newcomer, name: &str) -> Result<Profile, Refusal> {
    let profile = Profile::new(names::clean(name)?);
    let holder = holder_of(tx, &newcomer.token)?;
    if let Some(known) = load(tx, &holder)? {
        return Ok(known);
    }
    tx.app.admit(Counted::Players, Some(newcomer.address))?;
    save(tx, &profile)?;
    add(tx, newcomer, &profile.id)
}

pub fn by_code(tx: &mut Transaction, newcomer: &Newcomer, code: &str) -> Result<Profile, Refusal> {
    let visitors = &tx.app.visitors;
    visitors.may_guess(newcomer.address)?;
    // The reply to the same request may have been lost.
    let holder = holder_of(tx, &newcomer.token)?;
    let hash = TokenHash::of(as_made(code).as_bytes());
    let sql = "SELECT player FROM codes WHERE hash = $1 AND (expires IS NULL OR expires > $2)";
    let player = tx.db.column::<Holder>(sql, values![&hash, calendar::now()])?.pop();
    if let Some(known) = load(tx, &holder)? {
        let is_other = player.is_some_and(|player| player != known.id);
        return if is_other {
            Err(Refusal::conflict("token-taken", "that token is another player's"))
        } else {
            Ok(known)
        };
    }
    let wrong = || {
        visitors.guessed(newcomer.address, "no-such-code", "that code is wrong, used or too old")
    };
    let player = player.ok_or_else(wrong)?;
    tx.db.run("DELETE FROM codes WHERE hash = $1 AND expires IS NOT NULL", values![&hash])?;
    if is_recovery(code) {
        // Someone who has lost every device cannot remove one to make room.
        let oldest = "DELETE FROM devices WHERE hash IN
            (SELECT hash FROM devices WHERE player = $1 ORDER BY added DESC LIMIT 1 OFFSET $2)";
        tx.db.run(oldest, values![&player, limits::DEVICES_OF_A_PLAYER - 1])?;
    }
    add(tx, newcomer, &player)
}

fn is_recovery(code: &str) -> bool {
    code.parse::<crate::secrets::Code>().is_err()
}

/// It takes the place of the player's last code of the same kind.
pub fn make_code(tx: &mut Transaction, caller: &Caller, recovery: bool) -> Result<String, Refusal> {
    let (id, code) = (calling(tx, caller)?.id, device_code(recovery));
    let kind = if recovery { "NULL" } else { "NOT NULL" };
    tx.db
        .run(&format!("DELETE FROM codes WHERE player = $1 AND expires IS {kind}"), values![&id])?;
    let expires = (!recovery).then(|| calendar::after(limits::DEVICE_CODE_LIFE));
    tx.db.run(
        "INSERT INTO codes VALUES ($1, $2, $3)",
        values![&TokenHash::of(code.as_bytes()), &id, expires],
    )?;
    Ok(code)
}

pub fn list(tx: &mut Transaction, caller: &Caller) -> Result<Vec<Device>, Refusal> {
    let id = calling(tx, caller)?.id;
    let rows = tx.db.query(
        "SELECT id, name, added, hash FROM devices WHERE player = $1 ORDER BY added, id",
        values![&id],
    )?;
    let device = |row: &crate::database::Row| {
        let current = caller.token == Some(row.parse(3)?);
        Ok(Device {
            id: row.parse(0)?,
            name: row.parse(1)?,
            added: calendar::date(row.number(2)?),
            current,
        })
    };
    rows.iter().map(device).collect()
}

/// Removing one that is gone already succeeds too.
pub fn remove(tx: &mut Transaction, caller: &Caller, device: &str) -> Result<(), Refusal> {
    let id = calling(tx, caller)?.id;
    let device = device.replace(char::is_control, "");
    tx.db.run("DELETE FROM devices WHERE player = $1 AND id = $2", values![&id, device])?;
    // It may have made a code with which to come back.
    tx.db.run("DELETE FROM codes WHERE player = $1 AND expires IS NOT NULL", values![&id])?;
    tx.tell(Topic::Player(id));
    Ok(())
}

fn add(tx: &mut Transaction, newcomer: &Newcomer, id: &Holder) -> Result<Profile, Refusal> {
    let name = names::clean(newcomer.device.as_deref().unwrap_or_default())?;
    let devices: usize =
        tx.db.number("SELECT count(*) FROM devices WHERE player = $1", values![id])?;
    if devices >= limits::DEVICES_OF_A_PLAYER {
        let message =
            format!("a player may have {} devices: remove one", limits::DEVICES_OF_A_PLAYER);
        return Err(Refusal::conflict("too-many-devices", message));
    }
    let row = values![&newcomer.token, random_id(), id, name, calendar::now()];
    tx.db.run("INSERT INTO devices VALUES ($1, $2, $3, $4, $5)", row)?;
    // The token now stands for the player, so any seat that it had as a guest must be theirs.
    hand_over(tx, &Holder::guest(&newcomer.token), id)?;
    tx.tell(Topic::Player(id.clone()));
    load(tx, id)?.ok_or_else(Refusal::internal)
}
