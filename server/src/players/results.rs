//! Finished games, which are kept for good for the players and tournaments that had them. Each player's
//! are numbered, so that a device can ask for those that it has not seen.

use anyhow::{Context, Result};
use quoridor::wire::FinishedGame;
use quoridor::{Game, Level, Notation};

use super::{load, save};
use crate::database::values;
use crate::limits;
use crate::live_game::{LiveGame, Origin};
use crate::secrets::{Code, Holder};
use crate::work::Transaction;

/// It may be called again when a seat has changed hands. It does nothing for a game without a result.
pub fn keep_result(tx: &mut Transaction, game: &LiveGame) -> Result<()> {
    let is_wanted = game.holders().any(|(_, holder)| holder.is_player())
        || matches!(game.origin, Origin::Tournament(_));
    if !is_wanted || game.played().game().outcome().is_none() {
        return Ok(());
    }
    let mut record = game.played().game().clone();
    for (player, seat) in game.seated() {
        record.set_tag(&format!("Player{}", player.number()), None)?;
        let (code, seat_number, holder) = (game.code, player.number(), seat.holder.as_ref());
        let known = "SELECT code FROM finishers WHERE code = $1 AND seat = $2 AND holder = $3";
        if tx.db.exists(known, values![code, seat_number, holder])? {
            continue;
        }
        let mut number = None;
        if let Some(mut profile) = holder.map_or(Ok(None), |holder| load(tx, holder))? {
            profile.finished += 1;
            number = Some(profile.finished);
            save(tx, &profile)?;
        }
        tx.db.run(
            "INSERT INTO finishers VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (code, seat) DO UPDATE SET holder = $3, number = $4",
            values![code, seat_number, holder, number, &*seat.name, game.level(player).map(Level::number)],
        )?;
    }
    tx.db.run(
        "INSERT INTO results VALUES ($1, $2) ON CONFLICT DO NOTHING",
        values![game.code, record.to_string()],
    )
}

/// Without its names.
pub fn record_of(tx: &mut Transaction, code: Code) -> Result<Option<Game>> {
    let row = tx.db.first("SELECT record FROM results WHERE code = $1", values![code])?;
    row.map(|row| Ok(Game::read(row.text(0)?, Some(Notation::Modern))?.0)).transpose()
}

/// Those that follow a player's first `after`, the earliest first.
pub fn finished_games(tx: &mut Transaction, id: &Holder, after: u32) -> Result<Vec<FinishedGame>> {
    let sql = "SELECT number, code, seat FROM finishers WHERE holder = $1 AND number > $2 ORDER BY number LIMIT $3";
    let mut games = Vec::new();
    for own in tx.db.query(sql, values![id, after, limits::RESULTS_IN_A_REPLY])? {
        let code: Code = own.parse(1)?;
        let mut record = record_of(tx, code)?.context("a result is missing")?;
        let seats = tx.db.query(
            "SELECT name, level FROM finishers WHERE code = $1 ORDER BY seat",
            values![code],
        )?;
        for (number, seat) in (1..).zip(&seats) {
            record.set_tag(
                &format!("Player{number}"),
                Some(seat.text(0)?).filter(|name| !name.is_empty()),
            )?;
        }
        games.push(FinishedGame {
            number: own.number(0)?,
            code: code.to_string(),
            player: own.number(2)?,
            record: record.to_string(),
            levels: seats.iter().map(|seat| seat.number(1).ok()).collect(),
        });
    }
    Ok(games)
}
