//! Loading and saving games. Every change goes through [`edit`], which also does all that follows from it.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use quick_cache::Weighter;
use quoridor::Effect;
use quoridor::wire::LiveStatus;
use serde_json::json;

use crate::app::Counted;
use crate::database::values;
use crate::live_game::{LiveGame, Origin};
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::visitors::Address;
use crate::work::{Topic, Transaction, Update, presence};
use crate::{calendar, limits, players, tournaments};

/// Of stored text. A game takes some tens of times as much memory.
const CACHED_BYTES: u64 = 1_000_000;
const CACHED_GAMES: usize = 1000;
/// In seconds.
const HOUR: i64 = 3600;

/// A game as one text of its row holds it.
pub struct Snapshot {
    stored: String,
    game: LiveGame,
    /// Its view after the fields that time changes, and when its player to move is absent.
    timeless: OnceLock<(String, Option<u64>)>,
}

impl Deref for Snapshot {
    type Target = LiveGame;

    fn deref(&self) -> &LiveGame {
        &self.game
    }
}

impl Snapshot {
    pub fn shown(self: Arc<Self>, tx: &Transaction) -> Shown {
        Shown { game: self, now: tx.now, absence: tx.app.options.absence() }
    }
}

/// A game at one moment. Writing it out is left to whoever asked, so that a worker is not held up.
pub struct Shown {
    pub game: Arc<Snapshot>,
    now: u64,
    absence: u64,
}

impl Shown {
    /// A long game may be written out for hundreds of watchers at once, so most of that is done only once.
    pub fn json(&self) -> String {
        let Self { game, now, absence } = self;
        let (rest, absent_at) = game.timeless.get_or_init(|| {
            let whole = serde_json::to_string(&game.view()).expect("a view is plain data");
            let rest =
                whole.strip_prefix(r#"{"clocks":null,"absentIn":null,"#).expect("they come first");
            (rest.to_owned(), game.absent_at(*absence))
        });
        // A week's countdown is of no use until its last day.
        let is_near = |&wait: &u64| u128::from(wait) <= limits::days(1).as_millis();
        let absent_in = absent_at.map(|at| at.saturating_sub(*now)).filter(is_near);
        format!(
            r#"{{"clocks":{},"absentIn":{},{rest}"#,
            json!(game.played().time_left(*now)),
            json!(absent_in)
        )
    }

    pub fn update(self) -> Update {
        let version = self.game.version;
        Update::written_by(move || self.json()).at_version(version)
    }
}

/// Spares replaying a record. An entry counts only while its row has the same text, so none can be out of date.
pub struct Cache(quick_cache::unsync::Cache<Code, Arc<Snapshot>, ByLength>);

#[derive(Clone)]
struct ByLength;

impl Weighter<Code, Arc<Snapshot>> for ByLength {
    fn weight(&self, _: &Code, snapshot: &Arc<Snapshot>) -> u64 {
        snapshot.stored.len() as u64
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self(quick_cache::unsync::Cache::with_weighter(CACHED_GAMES, CACHED_BYTES, ByLength))
    }
}

fn remember(tx: &Transaction, game: LiveGame, stored: String) -> Arc<Snapshot> {
    let snapshot = Arc::new(Snapshot { stored, game, timeless: OnceLock::new() });
    tx.app.cache.lock().0.insert(snapshot.code, snapshot.clone());
    snapshot
}

pub fn load(tx: &mut Transaction, code: Code) -> Result<Option<Arc<Snapshot>>> {
    let Some(row) = tx.db.first("SELECT state FROM games WHERE code = $1", values![code])? else {
        return Ok(None);
    };
    let stored = row.text(0)?;
    let known = tx.app.cache.lock().0.get(&code).filter(|known| known.stored == stored).cloned();
    if known.is_some() {
        return Ok(known);
    }
    let game =
        LiveGame::from_stored(stored).with_context(|| format!("the game {code} is damaged"))?;
    Ok(Some(remember(tx, game, stored.to_owned())))
}

/// Changes a game, if there is one, and gives it as it then stands.
pub fn edit(
    tx: &mut Transaction,
    code: Code,
    change: impl FnOnce(&mut LiveGame, &mut Transaction) -> Result<Effect, Refusal>,
) -> Result<Option<Arc<Snapshot>>, Refusal> {
    load(tx, code)?.map(|before| edit_loaded(tx, before, change)).transpose()
}

pub(super) fn edit_loaded(
    tx: &mut Transaction,
    before: Arc<Snapshot>,
    change: impl FnOnce(&mut LiveGame, &mut Transaction) -> Result<Effect, Refusal>,
) -> Result<Arc<Snapshot>, Refusal> {
    let mut game = before.game.clone();
    if change(&mut game, tx)? == Effect::Nothing {
        return Ok(before);
    }
    game.version += 1;
    if game.status() == LiveStatus::Over && before.status() != LiveStatus::Over {
        players::rate(tx, &mut game)?;
        players::keep_result(tx, &game)?;
        tournaments::note_result(tx, &game)?;
    }

    Ok(write(tx, game, Some(&before))?)
}

/// Saves a new game. It counts against the address that has asked for it, if one has.
pub fn add(
    tx: &mut Transaction,
    mut game: LiveGame,
    by: Option<Address>,
) -> Result<Arc<Snapshot>, Refusal> {
    tx.app.admit(Counted::Games, by)?;
    for (player, holder) in
        Vec::from_iter(game.holders().map(|(player, holder)| (player, holder.clone())))
    {
        game.connect(player, presence::is_connected(tx, &holder, None)?, tx.now);
    }
    Ok(write(tx, game, None)?)
}

/// Games and tournaments share their codes, so that one field can take either.
pub fn unused_code(tx: &mut Transaction) -> Result<Code> {
    let used =
        "SELECT code FROM games WHERE code = $1 UNION ALL SELECT code FROM results WHERE code = $1
                UNION ALL SELECT code FROM tournaments WHERE code = $1";
    loop {
        let code = Code::random();
        if !tx.db.exists(used, values![code])? {
            return Ok(code);
        }
    }
}

/// A holder's unfinished games, and those whose rematch awaits them.
pub fn current_of(tx: &mut Transaction, holder: &Holder) -> Result<Vec<Code>> {
    tx.db.column("SELECT code FROM seats WHERE holder = $1 AND current = 1", values![holder])
}

/// Also the finished ones that have not expired.
pub fn all_of(tx: &mut Transaction, holder: &Holder) -> Result<Vec<Code>> {
    tx.db.column("SELECT code FROM seats WHERE holder = $1", values![holder])
}

/// Returns whether it had still expired.
pub fn delete_expired(tx: &mut Transaction, code: Code) -> Result<bool, Refusal> {
    let sql = "DELETE FROM games WHERE code = $1 AND expires <= $2 RETURNING code";
    if !tx.db.exists(sql, values![code, calendar::now()])? {
        return Ok(false);
    }
    for holder in
        tx.db.column("DELETE FROM seats WHERE code = $1 RETURNING holder", values![code])?
    {
        tx.tell(Topic::Player(holder));
    }
    tx.tell(Topic::Game(code));
    Ok(true)
}

/// For a game whose row says that its flag may have fallen.
pub fn check_flag(tx: &mut Transaction, code: Code) -> Result<(), Refusal> {
    let deadline =
        edit(tx, code, |game, tx| game.check_flag(tx.now))?.and_then(|game| game.deadline());
    Ok(tx.db.run("UPDATE games SET deadline = $2 WHERE code = $1", values![code, deadline])?)
}

/// Its rows in `seats`.
fn seats_of(game: &LiveGame) -> Vec<(Holder, bool)> {
    let is_current = |player| game.status() != LiveStatus::Over || game.awaits(player).is_some();
    game.holders().map(|(player, holder)| (holder.clone(), is_current(player))).collect()
}

fn write_row(
    tx: &mut Transaction,
    game: &LiveGame,
    stored: &str,
    before: Option<&LiveGame>,
) -> Result<()> {
    let expires = calendar::after(match game.status() {
        LiveStatus::Waiting if game.is_empty() => limits::KEEP_EMPTY,
        LiveStatus::Waiting => limits::KEEP_WAITING,
        LiveStatus::Playing => limits::KEEP_PLAYING,
        LiveStatus::Over => limits::KEEP_OVER,
    });
    let (code, deadline, playing) =
        (game.code, game.deadline(), game.status() == LiveStatus::Playing);

    // Indexes are most of what a move would write, so an expiry or a deadline that is only a little early stays.
    let is_routine =
        |game: &LiveGame| game.status() == LiveStatus::Playing && game.computer_due().is_none();
    let routine = "UPDATE games SET state = $2 WHERE code = $1 AND expires >= $3 AND coalesce(deadline, $5) <= $4 RETURNING code";
    if is_routine(game)
        && before.is_some_and(is_routine)
        && tx.db.exists(
            routine,
            values![code, stored, expires - HOUR, deadline.unwrap_or(u64::MAX), u64::MAX],
        )?
    {
        return Ok(());
    }
    let sql = match before {
        None => "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        Some(_) => "UPDATE games SET state = $2, playing = $3, deadline = $4, computer = $5, listed = $6, attended = $7,
                    expires = $8 WHERE code = $1",
    };
    let (listed, attended) = game.is_open().then(|| (calendar::now(), game.attended())).unzip();
    tx.db.run(
        sql,
        values![code, stored, playing, deadline, game.computer_due(), listed, attended, expires],
    )
}

fn write(tx: &mut Transaction, game: LiveGame, before: Option<&LiveGame>) -> Result<Arc<Snapshot>> {
    let (code, stored) = (game.code, game.to_stored()?);
    write_row(tx, &game, &stored, before).context("cannot save a game")?;

    let seats_before = before.map(seats_of).unwrap_or_default();
    let seats = seats_of(&game);
    for (holder, _) in seats_before.iter().filter(|&seat| !seats.contains(seat)) {
        tx.db.run("DELETE FROM seats WHERE code = $1 AND holder = $2", values![code, holder])?;
    }
    for (holder, is_current) in seats.iter().filter(|&seat| !seats_before.contains(seat)) {
        tx.db.run("INSERT INTO seats VALUES ($1, $2, $3)", values![code, holder, *is_current])?;
    }
    tx.tell(Topic::Game(code));
    for (holder, _) in seats.iter().chain(&seats_before).filter(|(holder, _)| holder.is_player()) {
        tx.tell(Topic::Player(holder.clone()));
    }
    if let Origin::Tournament(tournament) = game.origin {
        tx.tell(Topic::Boards(tournament));
    }
    Ok(remember(tx, game, stored))
}
