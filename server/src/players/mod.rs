//! Players: identities with no account, each known by the tokens of their devices.

pub mod devices;
mod ratings;
mod results;
mod seats;

use anyhow::Result;
use quoridor::Rating;
use quoridor::wire::{LiveStatus, Me, ProfileRequest};
use serde::{Deserialize, Serialize};

use crate::database::values;
use crate::refusal::Refusal;
use crate::secrets::{Holder, TokenHash};
use crate::visitors::Caller;
use crate::work::{Topic, Transaction, Update};
use crate::{calendar, games, limits, names, seeks, tournaments};
pub use ratings::{best, rate};
pub use results::{finished_games, keep_result, record_of};
pub use seats::{admit_to_game, avoid, erase, hand_over, rename_in_games};

#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub id: Holder,
    pub name: String,
    pub nickname: String,
    /// Whether strangers see the name, and not the nickname.
    pub shows_name: bool,
    pub barred: bool,
    pub rating: Rating,
    /// How many of their games were rated, and how many they have finished in all.
    pub rated: u32,
    pub finished: u32,
}

impl Profile {
    fn new(name: String) -> Self {
        let (id, nickname, rating) = (Holder::new_player(), names::nickname(), ratings::NEWCOMER);
        Self { id, name, nickname, shows_name: false, barred: false, rating, rated: 0, finished: 0 }
    }

    pub fn public_name(&self) -> &str {
        if self.shows_name && !self.name.is_empty() { &self.name } else { &self.nickname }
    }

    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn require_welcome(&self) -> Result<(), Refusal> {
        if self.barred {
            Err(Refusal::forbidden("barred", "the server's owner has barred this player"))
        } else {
            Ok(())
        }
    }
}

/// A device's token stands for its player, and any other for itself.
pub fn holder_of(tx: &mut Transaction, token: &TokenHash) -> Result<Holder> {
    let player = tx.db.column("SELECT player FROM devices WHERE hash = $1", values![token])?.pop();
    Ok(player.unwrap_or_else(|| Holder::guest(token)))
}

/// `None` for a guest.
pub fn load(tx: &mut Transaction, holder: &Holder) -> Result<Option<Profile>> {
    if !holder.is_player() {
        return Ok(None);
    }
    tx.db
        .first("SELECT state FROM players WHERE id = $1", values![holder])?
        .map(|row| row.json(0))
        .transpose()
}

pub fn save(tx: &mut Transaction, profile: &Profile) -> Result<()> {
    let expires = (profile.finished == 0).then(|| calendar::after(limits::KEEP_NEWCOMER));
    let search = format!("{}\n{}\n{}", profile.id, profile.name, profile.nickname).to_lowercase();
    tx.tell(Topic::Player(profile.id.clone()));
    tx.db.run(
        "INSERT INTO players VALUES ($1, $2, $3, $4, $5)
         ON CONFLICT (id) DO UPDATE SET state = $2, ranking = $3, expires = $4, search = $5",
        values![
            &profile.id,
            serde_json::to_string(profile)?,
            ratings::ranking(profile),
            expires,
            search
        ],
    )
}

/// The player whose token the caller has.
pub fn calling(tx: &mut Transaction, caller: &Caller) -> Result<Profile, Refusal> {
    let holder = holder_of(tx, caller.token.as_ref().ok_or_else(Refusal::no_token)?)?;
    load(tx, &holder)?.ok_or_else(Refusal::no_token)
}

pub fn note_visit(tx: &mut Transaction, id: &Holder) -> Result<()> {
    let sql = "UPDATE players SET expires = $2 WHERE id = $1 AND expires IS NOT NULL";
    tx.db.run(sql, values![id, calendar::after(limits::KEEP_NEWCOMER)])
}

pub fn edit(
    tx: &mut Transaction,
    caller: &Caller,
    request: &ProfileRequest,
) -> Result<Me, Refusal> {
    let mut profile = calling(tx, caller)?;
    profile.require_welcome()?;
    if let Some(name) = &request.name {
        profile.name = names::clean(name)?;
    }
    profile.shows_name = request.shows_name.unwrap_or(profile.shows_name);
    save(tx, &profile)?;
    view(tx, profile)
}

pub fn view(tx: &mut Transaction, profile: Profile) -> Result<Me, Refusal> {
    let mut own = Vec::new();
    for code in games::current_of(tx, &profile.id)? {
        // One damaged game must not hide the others.
        let game = games::load(tx, code).inspect_err(crate::log::fault).ok().flatten();
        own.extend(
            game.and_then(|game| Some(game.brief_for(game.player_with(&profile.id)?, tx.now))),
        );
    }
    let time_left = |own: &quoridor::wire::OwnGame| {
        own.game.clocks.as_ref().map(|left| left[usize::from(own.player) - 1])
    };
    own.sort_by_key(|own| {
        (own.awaits.is_none(), time_left(own).unwrap_or(u64::MAX), own.game.code.clone())
    });
    let (rematches, games) = own.into_iter().partition(|own| own.game.status == LiveStatus::Over);
    Ok(Me {
        id: profile.id.to_string(),
        rating: profile.points(),
        rated: profile.rated,
        finished: profile.finished,
        shows_name: profile.shows_name,
        games,
        rematches,
        seek: seeks::of(tx, &profile.id)?,
        tournaments: tournaments::of(tx, &profile.id)?,
        name: profile.name,
        nickname: profile.nickname,
    })
}

/// For the player's sockets.
pub fn update(tx: &mut Transaction, id: &Holder) -> Result<Option<Update>, Refusal> {
    let Some(profile) = load(tx, id)? else { return Ok(None) };
    let readers = tx.db.column("SELECT hash FROM devices WHERE player = $1", values![id])?;
    let view = view(tx, profile)?;
    Ok(Some(Update::of(view).only_for(readers)))
}
