//! Tournaments: what one is, and how people come into it. Its games are live games like any other, which
//! tell it of their results.

pub mod export;
pub mod host;
mod pairing;
mod store;
mod view;

use quoridor::wire::{EntryRequest, LiveStatus, SetupRequest, TournamentFormat, TournamentRequest};
use quoridor::{Effect, Player};
use serde::{Deserialize, Serialize};

use crate::app::Counted;
use crate::live_game::{LiveGame, Origin};
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder};
use crate::visitors::Caller;
use crate::work::{Transaction, presence};
use crate::{calendar, games, limits, names, players};
pub use store::{delete, edit, latest, of, tell_of};
pub use view::{update, view};

/// Points are counted in halves.
const WIN: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Tournament {
    pub code: Code,
    name: String,
    made: i64,
    format: TournamentFormat,
    setup: SetupRequest,
    pub host: Option<Holder>,
    entrants: Vec<Entrant>,
    /// An id is never given twice.
    last_id: u32,
    rounds: Vec<Round>,
    paused: bool,
    finished: bool,
}

#[derive(Serialize, Deserialize)]
struct Entrant {
    id: u32,
    name: String,
    holder: Option<Holder>,
    withdrawn: bool,
    /// Any device may take the place.
    free: bool,
}

#[derive(Serialize, Deserialize)]
struct Round {
    games: Vec<Pairing>,
    bye: Option<u32>,
    /// The bye's game against a character, which counts for nothing.
    practice: Option<Code>,
}

#[derive(Serialize, Deserialize)]
struct Pairing {
    code: Code,
    players: [u32; 2],
    /// In halves, once it is decided.
    points: Option<[u32; 2]>,
}

impl Tournament {
    fn status(&self) -> LiveStatus {
        match (self.finished, self.rounds.len()) {
            (true, _) => LiveStatus::Over,
            (false, 0) => LiveStatus::Waiting,
            (false, _) => LiveStatus::Playing,
        }
    }

    fn entrant(&mut self, id: u32) -> Result<&mut Entrant, Refusal> {
        let found = self.entrants.iter_mut().find(|entrant| entrant.id == id);
        found.ok_or_else(|| {
            Refusal::not_found("no-such-player", "nobody in the tournament has that id")
        })
    }

    fn place_of(&self, holder: &Holder) -> Option<u32> {
        self.entrants
            .iter()
            .find(|entrant| entrant.holder.as_ref() == Some(holder))
            .map(|entrant| entrant.id)
    }

    fn pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    fn open_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.rounds
            .last()
            .into_iter()
            .flat_map(|round| &round.games)
            .filter(|game| game.points.is_none())
    }

    /// The games of this round that may still be on.
    fn open_games(&self) -> Vec<Code> {
        self.open_pairings()
            .map(|game| game.code)
            .chain(self.rounds.last().and_then(|round| round.practice))
            .collect()
    }

    /// An entrant's game of this round, with their seat in it.
    fn game_of(&self, id: u32) -> Option<(Code, Player)> {
        let round = self.rounds.last()?;
        let seat = |game: &Pairing| {
            Player::from_index(game.players.iter().position(|&player| player == id)?)
        };
        let paired = round.games.iter().find_map(|game| Some((game.code, seat(game)?)));
        paired.or(round.practice.filter(|_| round.bye == Some(id)).zip(Some(Player::FIRST)))
    }

    /// Two of the same name could not be told apart, so the second gets a number.
    fn distinct_name(&self, typed: &str, own: Option<u32>) -> Result<String, Refusal> {
        let name = names::clean(typed)?;
        if name.is_empty() {
            return Err(Refusal::illegal("bad-name", "a player in a tournament needs a name"));
        }
        let others = || self.entrants.iter().filter(|entrant| Some(entrant.id) != own);
        let is_free =
            |name: &String| others().all(|other| other.name.to_lowercase() != name.to_lowercase());
        let stem = String::from_iter(name.chars().take(limits::NAME_CHARACTERS - 4));
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        Ok(std::iter::once(name).chain(numbered).find(is_free).unwrap_or_default())
    }

    fn require_unfinished(&self) -> Result<(), Refusal> {
        if self.finished {
            Err(Refusal::conflict("finished", "the tournament is over"))
        } else {
            Ok(())
        }
    }
}

pub fn create(
    tx: &mut Transaction,
    caller: &Caller,
    request: &TournamentRequest,
) -> Result<Code, Refusal> {
    let (code, host) = (games::unused_code(tx)?, welcome(tx, caller)?);
    let setup = request.setup.clone().unwrap_or_default();
    let sample = LiveGame::new(code, &setup, tx.now)?.setup();
    if sample.players != 2 || sample.seats.is_some() || sample.open {
        return Err(Refusal::illegal(
            "bad-setup",
            "a tournament's games are for two people, and are not open",
        ));
    }
    let tournament = Tournament {
        code,
        name: names::clean(request.name.as_deref().unwrap_or_default())?,
        made: calendar::now(),
        format: request.format.unwrap_or(TournamentFormat::Swiss),
        setup,
        host: Some(host),
        entrants: Vec::new(),
        last_id: 0,
        rounds: Vec::new(),
        paused: false,
        finished: false,
    };
    tx.app.admit(Counted::Tournaments, Some(caller.address))?;
    tx.app.visitors.admit(caller.address, code, true)?;
    store::save(tx, &tournament, &[])?;
    Ok(code)
}

/// The tournament that a caller has named.
pub fn find(tx: &mut Transaction, caller: &Caller) -> Result<Tournament, Refusal> {
    let visitors = &tx.app.visitors;
    let Some(found) = caller.code.map_or(Ok(None), |code| store::load(tx, code))? else {
        return Err(visitors.guessed(
            caller.address,
            "no-such-tournament",
            "no tournament has that code",
        ));
    };
    let holder = caller.token.as_ref().map(|token| players::holder_of(tx, token)).transpose()?;
    let belongs = holder
        .is_some_and(|holder| found.place_of(&holder).is_some() || found.host == Some(holder));
    visitors.admit(caller.address, found.code, belongs)?;
    Ok(found)
}

/// A token that has a place already gets the same one. A latecomer plays from the next round.
pub fn enter(
    tx: &mut Transaction,
    caller: &Caller,
    request: &EntryRequest,
) -> Result<u32, Refusal> {
    let (found, holder) = (find(tx, caller)?, welcome(tx, caller)?);
    if let Some(id) = found.place_of(&holder) {
        // A device that was given up for lost may be the one that comes back.
        return edit(tx, found.code, |tournament| {
            tournament.entrant(id)?.free &= request.player != Some(id);
            Ok(id)
        });
    }
    found.require_unfinished()?;
    if let Some(id) = request.player {
        return take_place(tx, found, id, &holder);
    }
    let own_name = players::load(tx, &holder)?.map(|profile| profile.name);
    let name = found
        .distinct_name(request.name.as_deref().or(own_name.as_deref()).unwrap_or_default(), None)?;
    edit(tx, found.code, |tournament| {
        if tournament.entrants.len() >= limits::TOURNAMENT_PLAYERS {
            return Err(Refusal::conflict(
                "full",
                format!("a tournament may have {} players", limits::TOURNAMENT_PLAYERS),
            ));
        }
        tournament.last_id += 1;
        let id = tournament.last_id;
        tournament.entrants.push(Entrant {
            id,
            name,
            holder: Some(holder),
            withdrawn: false,
            free: false,
        });
        Ok(id)
    })
}

fn take_place(
    tx: &mut Transaction,
    found: Tournament,
    id: u32,
    holder: &Holder,
) -> Result<u32, Refusal> {
    edit(tx, found.code, |tournament| {
        let entrant = tournament.entrant(id)?;
        if !entrant.free {
            return Err(Refusal::conflict("seat-taken", "the host has not freed that place"));
        }
        (entrant.free, entrant.holder) = (false, Some(holder.clone()));
        Ok(())
    })?;
    if let Some((code, player)) = found.game_of(id) {
        games::edit(tx, code, |game, tx| {
            if game.status() != LiveStatus::Playing {
                return Ok(Effect::Nothing);
            }
            game.occupant_mut(player).holder = Some(holder.clone());
            game.connect(player, presence::is_connected(tx, holder, Some(code))?, tx.now);
            Ok(Effect::Changed)
        })?;
    }
    Ok(id)
}

fn welcome(tx: &mut Transaction, caller: &Caller) -> Result<Holder, Refusal> {
    let holder = players::holder_of(tx, caller.token.as_ref().ok_or_else(Refusal::no_token)?)?;
    players::load(tx, &holder)?.map_or(Ok(()), |profile| profile.require_welcome())?;
    Ok(holder)
}

/// Called once, in the transaction that ends a game.
pub fn note_result(tx: &mut Transaction, game: &LiveGame) -> Result<(), Refusal> {
    let Origin::Tournament(code) = game.origin else { return Ok(()) };
    let points =
        game.played().game().outcome().map_or([0, 0], |outcome| points_for(outcome.winner));
    edit(tx, code, |tournament| {
        let mut games = tournament.rounds.iter_mut().flat_map(|round| &mut round.games);
        if let Some(pairing) = games.find(|pairing| pairing.code == game.code) {
            pairing.points = Some(points);
        }
        Ok(())
    })
}

fn points_for(winner: Option<Player>) -> [u32; 2] {
    [0, 1].map(|seat| winner.map_or(WIN / 2, |winner| if winner.index() == seat { WIN } else { 0 }))
}

/// Gives a player the places of another holder, and returns in how many tournaments.
pub fn hand_over(tx: &mut Transaction, from: &Holder, to: &Holder) -> Result<usize, Refusal> {
    let codes = store::codes_of(tx, from)?;
    for &code in &codes {
        edit(tx, code, |tournament| {
            if let Some(id) =
                tournament.place_of(from).filter(|_| tournament.place_of(to).is_none())
            {
                tournament.entrant(id)?.holder = Some(to.clone());
            }
            tournament
                .host
                .iter_mut()
                .filter(|host| *host == from)
                .for_each(|host| *host = to.clone());
            Ok(())
        })?;
    }
    Ok(codes.len())
}

/// Their points stay, since their rivals' Buchholz is made of them.
pub fn erase(tx: &mut Transaction, holder: &Holder) -> Result<(), Refusal> {
    for code in store::codes_of(tx, holder)? {
        edit(tx, code, |tournament| {
            tournament.host.take_if(|host| host == holder);
            if let Some(id) = tournament.place_of(holder) {
                *tournament.entrant(id)? =
                    Entrant { id, name: String::new(), holder: None, withdrawn: true, free: false };
                tournament.drop_if_unpaired(id);
            }
            Ok(())
        })?;
    }
    Ok(())
}

impl Tournament {
    /// Someone who leaves before their first round leaves no row in the standings.
    fn drop_if_unpaired(&mut self, id: u32) {
        let had_bye = self.rounds.iter().any(|round| round.bye == Some(id));
        if !had_bye && !self.pairings().any(|game| game.players.contains(&id)) {
            self.entrants.retain(|entrant| entrant.id != id);
        }
    }
}
