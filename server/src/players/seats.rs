//! What concerns all of a player's seats at once.

use quoridor::wire::LiveStatus;
use quoridor::{Effect, Player};

use super::{Profile, keep_result, load};
use crate::app::Counted;
use crate::database::values;
use crate::live_game::LiveGame;
use crate::refusal::Refusal;
use crate::secrets::Holder;
use crate::work::{Topic, Transaction, presence};
use crate::{games, limits, tournaments};

/// Refuses a player who may have no more games. It gives no profile for a guest.
pub fn admit_to_game(tx: &mut Transaction, holder: &Holder) -> Result<Option<Profile>, Refusal> {
    let profile = load(tx, holder)?;
    profile.as_ref().map_or(Ok(()), Profile::require_welcome)?;
    if profile.is_some() && games::current_of(tx, holder)?.len() >= limits::GAMES_OF_A_PLAYER {
        let message = format!("a player may have {} unfinished games", limits::GAMES_OF_A_PLAYER);
        return Err(Refusal::conflict("too-many-own-games", message));
    }
    Ok(profile)
}

/// Gives a player the seats and places of another holder, and returns how many. A rated game stays where
/// it is, or a loss could be given away.
pub fn hand_over(tx: &mut Transaction, from: &Holder, to: &Holder) -> Result<usize, Refusal> {
    if from == to {
        return Ok(0);
    }
    let mut count = tournaments::hand_over(tx, from, to)?;
    let codes =
        if from.is_player() { games::current_of(tx, from)? } else { games::all_of(tx, from)? };
    for code in codes {
        games::edit(tx, code, |game, tx| {
            let is_free = !game.rated && game.player_with(to).is_none();
            let Some(player) = game.player_with(from).filter(|_| is_free) else {
                return Ok(Effect::Nothing);
            };
            admit_to_game(tx, to)?;
            game.occupant_mut(player).holder = Some(to.clone());
            game.connect(player, presence::is_connected(tx, to, Some(code))?, tx.now);
            keep_result(tx, game)?;
            count += 1;
            Ok(Effect::Changed)
        })?;
    }
    Ok(count)
}

/// Keeps a player from being paired with the others of a game again.
pub fn avoid(tx: &mut Transaction, game: &LiveGame, player: Player) -> Result<(), Refusal> {
    let players = || game.holders().filter(|(_, holder)| holder.is_player());
    let (_, id) = players().find(|&(seat, _)| seat == player).ok_or_else(Refusal::no_token)?;
    let count: usize =
        tx.db.number("SELECT count(*) FROM avoided WHERE player = $1", values![id])?;
    if count >= limits::AVOIDED_BY_A_PLAYER {
        let message = format!("a player may avoid {} others", limits::AVOIDED_BY_A_PLAYER);
        return Err(Refusal::conflict("too-many-avoided", message));
    }
    for (_, rival) in players().filter(|&(seat, _)| seat != player) {
        tx.db.run(
            "INSERT INTO avoided VALUES ($1, $2) ON CONFLICT DO NOTHING",
            values![id, rival],
        )?;
    }
    Ok(())
}

pub fn rename_in_games(tx: &mut Transaction, id: &Holder, name: &str) -> Result<(), Refusal> {
    for code in games::all_of(tx, id)? {
        games::edit(tx, code, |game, _| {
            game.player_with(id).map_or(Ok(Effect::Nothing), |own| game.rename(own, name))
        })?;
    }
    tx.erase_traces();
    Ok(tx.db.run("UPDATE finishers SET name = $2 WHERE holder = $1", values![id, name])?)
}

/// Gives up a player's games, and then leaves nothing of them but their moves.
pub fn erase(tx: &mut Transaction, id: &Holder) -> Result<(), Refusal> {
    for code in games::all_of(tx, id)? {
        let game = games::load(tx, code)?;
        let Some((game, own)) = game.and_then(|game| Some((game.status(), game.player_with(id)?)))
        else {
            continue;
        };
        if game == LiveStatus::Playing {
            games::edit(tx, code, |game, tx| game.give_up(own, tx.now))?;
        }
        games::edit(tx, code, |game, tx| game.erase(own, tx.now))?;
    }
    tournaments::erase(tx, id)?;
    for sql in [
        "UPDATE finishers SET holder = NULL, number = NULL, name = '' WHERE holder = $1",
        "DELETE FROM devices WHERE player = $1",
        "DELETE FROM codes WHERE player = $1",
        "DELETE FROM seeks WHERE player = $1",
        "DELETE FROM avoided WHERE player = $1 OR rival = $1",
        "DELETE FROM players WHERE id = $1",
    ] {
        tx.db.run(sql, values![id])?;
    }
    tx.app.census.remove_one(Counted::Players);
    tx.tell(Topic::Player(id.clone()));
    tx.erase_traces();
    Ok(())
}
