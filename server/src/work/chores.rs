//! What happens with nobody asking: time passes, flags fall, computers move, seekers meet and old things expire.

use anyhow::Result;

use super::{Worker, computers, presence, uptime};
use crate::app::Counted;
use crate::database::values;
use crate::secrets::{Code, Holder};
use crate::{calendar, games, log, players, seeks, tournaments};

/// How many things one tick deals with: all at once could hold up the moves of others.
const FEW: usize = 25;
const TICKS_A_SECOND: u64 = 10;
/// A clock with longer to run can spare what a crash gives back.
const HOUR: u64 = 3_600_000;

type Chore = fn(&mut Worker) -> Result<()>;

#[derive(Default)]
pub struct Chores {
    ticks: u64,
}

impl Chores {
    pub fn tick(&mut self, worker: &mut Worker) {
        self.ticks += 1;
        if !worker.app.uptime.lock().may_try() {
            return;
        }
        if let Err(error) = keep_time(worker) {
            worker.app.uptime.lock().stand_still();
            return log::fault(&error);
        }
        let due = |seconds| self.ticks.is_multiple_of(seconds * TICKS_A_SECOND);
        let chores: [(bool, Chore); 6] = [
            (true, drop_flags),
            (true, computers::take_on_moves),
            (true, |worker| presence::tidy(worker, FEW)),
            (true, expire),
            (due(1) && worker.app.options.lobby, seeks::pair_waiting),
            (due(60) && worker.app.options.data.is_shared(), |worker| {
                worker.app.census.count(&mut *worker.db)
            }),
        ];
        for (_, chore) in chores.into_iter().filter(|&(is_due, _)| is_due) {
            let _ = chore(worker).inspect_err(log::fault);
        }
    }
}

fn keep_time(worker: &mut Worker) -> Result<()> {
    let Worker { app, db } = worker;
    let stored = uptime::stored(&mut **db)?;
    let behind = app.uptime.lock().agree(stored);
    let now = app.uptime.lock().now();
    // A server that shares its database must also show that it is alive.
    let is_needed = app.options.data.is_shared() || app.uptime.lock().is_unsaved();
    if is_needed
        || db.exists(
            "SELECT code FROM games WHERE deadline < $1 LIMIT 1",
            values![now + 24 * HOUR],
        )?
    {
        app.uptime.lock().note_saved();
        uptime::save(&mut **db, &app.id, now)?;
    }
    if behind > presence::SILENCE / 2 {
        presence::announce_again(app);
    }
    Ok(())
}

fn drop_flags(worker: &mut Worker) -> Result<()> {
    let now = worker.app.uptime.lock().now();
    let sql = "SELECT code FROM games WHERE deadline <= $1 ORDER BY deadline DESC LIMIT $2";
    for code in worker.db.column::<Code>(sql, values![now, FEW])? {
        // A failure is in the log by now, and must not keep the other flags from falling.
        let _ = worker.write(|tx| games::check_flag(tx, code));
    }
    Ok(())
}

fn expire(worker: &mut Worker) -> Result<()> {
    let expired = |table, key| format!("SELECT {key} FROM {table} WHERE expires <= $1 LIMIT {FEW}");
    let now = values![calendar::now()];
    for code in worker.db.column::<Code>(&expired("games", "code"), now)? {
        if matches!(worker.write(|tx| games::delete_expired(tx, code)), Ok(true)) {
            worker.app.census.remove_one(Counted::Games);
        }
    }
    for code in worker.db.column::<Code>(&expired("tournaments", "code"), now)? {
        let _ = worker.write(|tx| tournaments::delete(tx, code));
    }
    for id in worker.db.column::<Holder>(&expired("players", "id"), now)? {
        let _ = worker.write(|tx| players::erase(tx, &id));
    }
    Ok(())
}
