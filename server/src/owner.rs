//! What the server's owner may do. They are known by a secret alone, and never by where a request comes from.

use anyhow::{Context, Result};
use quoridor::wire::{ListedPlayer, Overview, OwnerAction};

use crate::app::Counted;
use crate::database::{Database, values};
use crate::players::Profile;
use crate::refusal::Refusal;
use crate::secrets::Token;
use crate::visitors::Caller;
use crate::work::{Transaction, presence};
use crate::{games, names, players, seeks, tournaments};

const MOST_FOUND: usize = 50;

/// It takes the place of any earlier one.
pub fn new_secret(db: &mut dyn Database) -> Result<String> {
    let secret = Token::random();
    let sql =
        "INSERT INTO settings VALUES ('owner', $1) ON CONFLICT (name) DO UPDATE SET value = $1";
    db.run(sql, values![&secret.hash()])
        .context("start this version of the server on it once first")?;
    Ok(secret.reveal())
}

pub fn require(tx: &mut Transaction, caller: &Caller) -> Result<(), Refusal> {
    let sql = "SELECT name FROM settings WHERE name = 'owner' AND value = $1";
    if tx.db.exists(sql, values![caller.token.as_ref()])? {
        Ok(())
    } else {
        Err(Refusal::no_token())
    }
}

/// With the players whose name, nickname or id holds the text `search`.
pub fn overview(
    tx: &mut Transaction,
    search: &str,
    connections: usize,
) -> Result<Overview, Refusal> {
    let search = names::clean(search)?;
    let mut found = Vec::new();
    if !search.is_empty() {
        let sql = "SELECT state FROM players WHERE replace(search, $1, '') <> search LIMIT $2";
        for row in tx.db.query(sql, values![search.to_lowercase(), MOST_FOUND])? {
            let Profile { id, name, nickname, barred, .. } = row.json(0)?;
            found.push(ListedPlayer { id: id.to_string(), name, nickname, barred });
        }
    }
    Ok(Overview {
        connections,
        online: presence::online(tx)?,
        playing: tx.db.number("SELECT count(*) FROM games WHERE playing = 1", &[])?,
        games: tx.app.census.of(Counted::Games),
        players: tx.app.census.of(Counted::Players),
        tournaments: tournaments::latest(tx)?,
        found,
    })
}

pub fn act(tx: &mut Transaction, action: &OwnerAction) -> Result<(), Refusal> {
    let code_of = |text: &str| {
        text.parse().map_err(|_| Refusal::not_found("no-such-game", "that is no code"))
    };
    match action {
        OwnerAction::Rename { player, name } => {
            let profile = Profile { name: names::clean(name)?, ..profile_of(tx, player)? };
            players::save(tx, &profile)?;
            players::rename_in_games(tx, &profile.id, &profile.name)
        }
        OwnerAction::Bar { player } | OwnerAction::Unbar { player } => {
            let profile = Profile {
                barred: matches!(action, OwnerAction::Bar { .. }),
                ..profile_of(tx, player)?
            };
            seeks::cancel(tx, &profile.id)?;
            Ok(players::save(tx, &profile)?)
        }
        OwnerAction::Close { code } => {
            match games::edit(tx, code_of(code)?, |game, tx| Ok(game.call_off(tx.now)))? {
                Some(_) => Ok(()),
                None => tournaments::host::close(tx, code_of(code)?),
            }
        }
        OwnerAction::Host { code, token } => {
            let host = players::holder_of(tx, &Token::brought_or_new(Some(token.clone()))?.hash())?;
            tournaments::edit(tx, code_of(code)?, |tournament| {
                tournament.host = Some(host);
                Ok(())
            })
        }
    }
}

fn profile_of(tx: &mut Transaction, id: &str) -> Result<Profile, Refusal> {
    let profile = id.parse().map_or(Ok(None), |id| players::load(tx, &id))?;
    profile.ok_or_else(|| Refusal::not_found("no-such-player", "no player has that id"))
}
