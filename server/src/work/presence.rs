//! Who is connected. The database knows, so that every server does; each keeps its own rows true, and
//! clears away those of a server that has died.

use anyhow::Result;
use quoridor::Effect;

use super::{Topic, Transaction, Worker};
use crate::app::App;
use crate::database::values;
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::{games, players, seeks, tournaments};

/// A server that has not written its uptime for so many milliseconds has died.
pub(super) const SILENCE: u64 = 6000;

/// Whether a holder has a socket open on a game, or their own as a player. With no game, only that counts.
pub fn is_connected(tx: &mut Transaction, holder: &Holder, game: Option<Code>) -> Result<bool> {
    let sql = "SELECT server FROM presence WHERE holder = $1 AND game IN ('', $2) LIMIT 1";
    tx.db.exists(sql, values![holder, game])
}

/// How many players have their own socket open.
pub fn online(tx: &mut Transaction) -> Result<u32> {
    tx.db.number("SELECT count(DISTINCT holder) FROM presence WHERE game = ''", &[])
}

/// Tells the database whether a holder now has a socket here. It must run in the topic's lane.
pub fn announce(worker: &mut Worker, topic: Topic, holder: Holder) {
    let game = match topic {
        Topic::Game(code) => code.to_string(),
        _ => String::new(),
    };
    let is_here = worker.app.rooms.lock().count(&topic, Some(&holder)) > 0;
    let is_writable = !worker.app.uptime.lock().stands_still();
    if !is_writable || worker.write(|tx| record(tx, &holder, &game, &tx.app.id, is_here)).is_err() {
        worker.app.rooms.lock().unannounced.push((topic, holder));
    }
}

/// For a server that stood still, and may have been taken for dead.
pub(super) fn announce_again(app: &App) {
    let mut rooms = app.rooms.lock();
    let holders = rooms.holders();
    rooms.unannounced.extend(holders);
}

pub(super) fn tidy(worker: &mut Worker, most: usize) -> Result<()> {
    let app = worker.app.clone();
    let pending = Vec::from_iter((0..most).map_while(|_| app.rooms.lock().unannounced.pop()));
    for (topic, holder) in pending {
        app.queue.tell(topic.clone(), |worker| announce(worker, topic, holder));
    }

    // A file has only ever one server, so any other is of an earlier run.
    let now = app.uptime.lock().now();
    let silence = if app.options.data.is_shared() { SILENCE } else { 0 };
    let Some(since) = now.checked_sub(silence) else { return Ok(()) };
    let dead = "SELECT server FROM uptime WHERE server <> $1 AND milliseconds <= $2 LIMIT 1";
    let Some(server) = worker.db.column::<String>(dead, values![&*app.id, since])?.pop() else {
        return Ok(());
    };
    let rows = worker.db.query(
        "SELECT holder, game FROM presence WHERE server = $1 LIMIT $2",
        values![&*server, most],
    )?;
    if rows.is_empty() {
        let sql = "DELETE FROM uptime WHERE server = $1 AND milliseconds <= (SELECT milliseconds FROM uptime WHERE server = $2)";
        return worker.db.run(sql, values![server, &*app.id]);
    }
    for row in rows {
        let (holder, game) = (row.parse(0)?, row.text(1)?);
        let _ = worker.write(|tx| record(tx, &holder, game, &server, false));
    }
    Ok(())
}

fn record(
    tx: &mut Transaction,
    holder: &Holder,
    game: &str,
    server: &str,
    is_here: bool,
) -> Result<(), Refusal> {
    let sql = if is_here {
        "INSERT INTO presence VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM presence WHERE holder = $1 AND game = $2 AND server = $3"
    };
    tx.db.run(sql, values![holder, game, server])?;
    let codes = match game.parse() {
        Ok(code) => vec![code],
        Err(_) => {
            players::note_visit(tx, holder)?;
            seeks::keep_place(tx, holder)?;
            tournaments::tell_of(tx, holder)?;
            games::current_of(tx, holder)?
        }
    };
    for code in codes {
        let is_connected = is_here || is_connected(tx, holder, Some(code))?;
        games::edit(tx, code, |game, tx| {
            let seat = game.player_with(holder);
            Ok(seat.map_or(Effect::Nothing, |player| game.connect(player, is_connected, tx.now)))
        })?;
    }
    Ok(())
}
