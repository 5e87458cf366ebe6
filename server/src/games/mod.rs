//! What clients ask of games.

mod store;

use std::sync::Arc;

use quoridor::wire::{ActionRequest, LiveAction, MoveRequest, SeatAction, SetupRequest};
use quoridor::{Effect, Player};

use crate::database::values;
use crate::live_game::{LiveGame, Occupant};
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::visitors::{Address, Caller};
use crate::work::{Transaction, Worker, presence};
use crate::{limits, names, players};
use store::edit_loaded;
pub use store::{
    Cache, Shown, Snapshot, add, all_of, check_flag, current_of, delete_expired, edit, load,
    unused_code,
};

/// A request counts for this part of `--absence`, so that a player who keeps asking is seldom written down.
const ATTENDANCE_SHARE: u64 = 20;

/// A game that a caller has named, with whoever they are in it.
struct Found {
    game: Arc<Snapshot>,
    holder: Option<Holder>,
    player: Option<Player>,
}

pub struct Visit {
    pub shown: Shown,
    pub seat: Option<(Player, Holder)>,
}

pub fn create(
    tx: &mut Transaction,
    address: Address,
    setup: &SetupRequest,
) -> Result<Shown, Refusal> {
    let game = LiveGame::new(unused_code(tx)?, setup, tx.now)?;
    let game = add(tx, game, Some(address))?;
    tx.app.visitors.admit(address, game.code, true)?;
    Ok(game.shown(tx))
}

/// Looks at a game. If a player does, that shows that they are there.
pub fn visit(worker: &mut Worker, caller: &Caller) -> Result<Visit, Refusal> {
    let (mut visit, is_missed) = worker.read(|tx| {
        let Found { game, holder, player } = find(tx, caller)?;
        let is_missed = player.is_some_and(|player| game.misses(player, tx.now));
        let is_writable = !tx.app.uptime.lock().stands_still();
        Ok((Visit { shown: game.shown(tx), seat: player.zip(holder) }, is_missed && is_writable))
    })?;
    if is_missed {
        let ahead = worker.app.options.absence() / ATTENDANCE_SHARE;
        // Even with a full disk, the player may look at the game.
        let attended = worker.write(|tx| {
            change(tx, caller, |game, player, tx| Ok(game.attend(player, tx.now, ahead)))
        });
        visit.shown = attended.unwrap_or(visit.shown);
    }
    Ok(visit)
}

/// A token that has a seat already gets the same one.
pub fn join(
    tx: &mut Transaction,
    caller: &Caller,
    name: Option<&str>,
    wanted: Option<i64>,
) -> Result<Player, Refusal> {
    let Found { game, holder, player } = find(tx, caller)?;
    if let Some(player) = player {
        return Ok(player);
    }
    let holder = holder.ok_or_else(Refusal::no_token)?;
    let profile = players::admit_to_game(tx, &holder)?;
    let name = match (name, profile) {
        (None, Some(profile)) if game.is_among_strangers() => profile.public_name().to_owned(),
        (None, Some(profile)) => profile.name,
        _ => names::clean(name.unwrap_or_default())?,
    };
    let connected = presence::is_connected(tx, &holder, None)?;
    let occupant =
        Occupant { name, holder: Some(holder.clone()), connected, ..Occupant::default() };
    let game = edit_loaded(tx, game, |game, tx| {
        let player = game.join(occupant, wanted, tx.now)?;
        game.attend(player, tx.now, 0);
        Ok(Effect::Changed)
    })?;
    game.player_with(&holder).ok_or_else(Refusal::internal)
}

pub fn play(
    tx: &mut Transaction,
    caller: &Caller,
    request: &MoveRequest,
) -> Result<Shown, Refusal> {
    change(tx, caller, |game, player, tx| game.play(player, request, tx.now))
}

pub fn act(
    tx: &mut Transaction,
    caller: &Caller,
    request: &ActionRequest,
) -> Result<Shown, Refusal> {
    change(tx, caller, |game, player, tx| {
        let (now, absence) = (tx.now, tx.app.options.absence());
        let earlier = [game.check_flag(now)?, game.attend(player, now, 0)];
        // With `ply`, only if the game has not moved on since the player decided.
        request.ply.map_or(Ok(()), |ply| game.require_ply(ply))?;
        let effect = match request.action {
            LiveAction::Match(action) => game.act(player, action, now)?,
            LiveAction::Greeting(greeting) => game.greet(player, greeting)?,
            LiveAction::Seat(SeatAction::Leave) => game.leave(player)?,
            LiveAction::Seat(SeatAction::Abort) => game.abort(player, now)?,
            LiveAction::Seat(SeatAction::ClaimAbsence) => {
                game.claim_absence(player, absence, now)?
            }
            LiveAction::Seat(SeatAction::ReplaceAbsent) => {
                game.replace_absent(player, absence, now)?
            }
            LiveAction::Seat(SeatAction::Avoid) => {
                players::avoid(tx, game, player).map(|()| Effect::Nothing)?
            }
        };
        if game.awaits_rematch() {
            let mut next = game.start_rematch(unused_code(tx)?, now)?;
            for (_, holder) in next.holders() {
                players::admit_to_game(tx, holder)?;
            }
            // Whoever agrees last is there to see it begin.
            let own =
                game.occupant(player).and_then(|seat| next.player_with(seat.holder.as_ref()?));
            own.map(|player| next.attend(player, now, 0));
            let next = add(tx, next, Some(caller.address))?;
            tx.app.visitors.admit(caller.address, next.code, true)?;
        }
        Ok(if earlier.contains(&Effect::Changed) { Effect::Changed } else { effect })
    })
}

/// The open games at which someone is waiting, the latest first.
pub fn lobby(tx: &mut Transaction) -> Result<Vec<Shown>, Refusal> {
    let sql = "SELECT code FROM games WHERE listed IS NOT NULL AND attended >= $1 ORDER BY listed DESC LIMIT $2";
    let since = tx.now.saturating_sub(tx.app.options.absence());
    let mut games = Vec::new();
    for code in tx.db.column::<Code>(sql, values![since, limits::LOBBY_GAMES])? {
        games.extend(load(tx, code)?.map(|game| game.shown(tx)));
    }
    Ok(games)
}

/// Lets the caller's player do something in their game.
fn change(
    tx: &mut Transaction,
    caller: &Caller,
    act: impl FnOnce(&mut LiveGame, Player, &mut Transaction) -> Result<Effect, Refusal>,
) -> Result<Shown, Refusal> {
    let Found { game, player, .. } = find(tx, caller)?;
    let player = player.ok_or_else(Refusal::no_token)?;
    Ok(edit_loaded(tx, game, |game, tx| act(game, player, tx))?.shown(tx))
}

fn find(tx: &mut Transaction, caller: &Caller) -> Result<Found, Refusal> {
    let visitors = &tx.app.visitors;
    let Some(game) = caller.code.map_or(Ok(None), |code| load(tx, code))? else {
        return Err(visitors.guessed(
            caller.address,
            "no-such-game",
            "no game has that code, or it has expired",
        ));
    };
    let holder = caller.token.as_ref().map(|token| players::holder_of(tx, token)).transpose()?;
    let player = holder.as_ref().and_then(|holder| game.player_with(holder));
    visitors.admit(caller.address, game.code, player.is_some())?;
    Ok(Found { game, holder, player })
}
