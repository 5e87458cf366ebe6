//! All the games of a server. Every change takes one path: load the table, change it, save it, and
//! only then tell anyone.

mod desk;
mod rooms;
mod uptime;

use axum::extract::ws::Utf8Bytes;
use quoridor::{Move, Player};
use tokio::sync::broadcast;

use crate::limits::{self, Deed};
use crate::log;
use crate::options::Options;
use crate::refusal::Refusal;
use crate::secrets::{Code, Shard, TokenHash};
use crate::store::Store;
use crate::table::{Effect, Setup, Status, Table};
use crate::visitors::{Address, Visitors};
pub use desk::Desk;
use rooms::Rooms;
use uptime::Uptime;

/// A game as JSON, shared by all who are sent it.
pub type GameJson = Utf8Bytes;

/// Who asks about which game.
pub struct Caller {
    pub address: Address,
    /// `None` if what they gave is no code at all.
    pub code: Option<Code>,
    pub token: Option<TokenHash>,
}

pub struct Hall {
    store: Store,
    rooms: Rooms,
    uptime: Uptime,
    visitors: Visitors,
    shard: Option<Shard>,
    max_games: usize,
}

impl Hall {
    pub fn new(store: Store, visitors: Visitors, options: &Options) -> anyhow::Result<Self> {
        let (uptime, rooms) = (Uptime::resume(store.uptime()?), Rooms::default());
        let (shard, max_games) = (options.shard, options.limits.max_games);
        Ok(Self { store, rooms, uptime, visitors, shard, max_games })
    }

    pub fn create(&mut self, address: Address, setup: &Setup) -> Result<GameJson, Refusal> {
        let table = Table::new(self.unused_code()?, setup)?;
        self.add(address, &table, None)?;
        Ok(self.view(&table))
    }

    pub fn show(&mut self, caller: &Caller) -> Result<GameJson, Refusal> {
        let table = self.find(caller)?;
        Ok(self.view(&table))
    }

    pub fn code(&mut self, caller: &Caller) -> Result<Code, Refusal> {
        Ok(self.find(caller)?.code)
    }

    pub fn legal_moves(&mut self, caller: &Caller) -> Result<Vec<Move>, Refusal> {
        Ok(self.find(caller)?.legal_moves())
    }

    pub fn player(&mut self, caller: &Caller) -> Result<Player, Refusal> {
        seat_of(caller, &self.find(caller)?)
    }

    /// A token that has a seat already gets the same one.
    pub fn join(
        &mut self,
        caller: &Caller,
        name: &str,
        wanted: Option<i64>,
    ) -> Result<Player, Refusal> {
        let mut table = self.find(caller)?;
        if let Ok(player) = seat_of(caller, &table) {
            return Ok(player);
        }
        let token = caller.token.clone().ok_or_else(Refusal::no_token)?;
        let player = table.join(name, wanted, token)?;
        if table.status() == Status::Playing {
            table.label(&self.store.date()?)?;
        }
        self.commit(&mut table)?;
        Ok(player)
    }

    /// Lets the caller's player do something at their table, at the present time.
    pub fn change(
        &mut self,
        caller: &Caller,
        act: impl FnOnce(&mut Table, Player, u64) -> Result<Effect, Refusal>,
    ) -> Result<GameJson, Refusal> {
        let now = self.uptime.now();
        let mut table = self.find(caller)?;
        let player = seat_of(caller, &table)?;
        if act(&mut table, player, now)? == Effect::Nothing {
            return Ok(self.view(&table));
        }
        if !table.awaits_rematch() {
            return Ok(self.commit(&mut table)?);
        }
        let mut next = table.start_rematch(self.unused_code()?)?;
        next.label(&self.store.date()?)?;
        table.version += 1;
        self.add(caller.address, &next, Some(&table))?;
        Ok(self.publish(&table))
    }

    /// The open games that someone is likely to be waiting at, the latest first.
    pub fn lobby(&mut self) -> Result<Vec<GameJson>, Refusal> {
        let mut listed = self.store.listed()?;
        listed
            .retain(|&(code, age)| age < limits::LISTED_UNATTENDED || self.rooms.has_player(code));
        let mut games = Vec::new();
        for (code, _) in listed.into_iter().take(limits::LOBBY_GAMES) {
            games.extend(self.store.load(code)?.map(|table| self.view(&table)));
        }
        Ok(games)
    }

    /// Opens a socket on a game, and gives the game and all that follows. [`Hall::depart`] must end it.
    pub fn arrive(
        &mut self,
        caller: &Caller,
    ) -> Result<(GameJson, broadcast::Receiver<GameJson>), Refusal> {
        let mut table = self.find(caller)?;
        let token = caller.token.as_ref();
        if token.is_some() {
            seat_of(caller, &table)?;
        }
        let updates = self.rooms.enter(table.code, token)?;
        if token.is_some() && self.rooms.count(table.code, token) == 1 {
            // Even with a full disk, the player may look at the game.
            let _ = self.commit(&mut table).inspect_err(log::fault);
        }
        Ok((self.view(&table), updates.subscribe()))
    }

    pub fn depart(&mut self, caller: &Caller) -> anyhow::Result<()> {
        let Some(code) = caller.code else { return Ok(()) };
        let token = caller.token.as_ref();
        self.rooms.exit(code, token);
        if token.is_some()
            && self.rooms.count(code, token) == 0
            && let Some(mut table) = self.store.load(code)?
        {
            self.commit(&mut table)?;
        }
        Ok(())
    }

    /// What happens with nobody asking: flags fall, and old games expire.
    fn tick(&mut self) {
        let _ = self.keep_clocks().inspect_err(log::fault);
        for code in self.store.delete_expired().inspect_err(log::fault).unwrap_or_default() {
            self.rooms.close(code);
        }
    }

    fn keep_clocks(&mut self) -> anyhow::Result<()> {
        let now = self.uptime.now();
        for code in self.store.flagged(now)? {
            // A failure is in the log by now, and must not keep the other flags from falling.
            let _ = self.load(code);
        }
        if !self.store.save_uptime(now)? {
            // Time must not run ahead of what is saved, or after a crash a new clock would start in the future.
            self.uptime = Uptime::resume(self.store.uptime()?);
        }
        Ok(())
    }

    /// A table as it stands now: if a flag has fallen, that has happened first.
    fn load(&mut self, code: Code) -> Result<Option<Table>, Refusal> {
        let Some(mut table) = self.store.load(code)? else { return Ok(None) };
        if table.check_flag(self.uptime.now())? == Effect::Changed {
            self.commit(&mut table)?;
        }
        Ok(Some(table))
    }

    fn find(&mut self, caller: &Caller) -> Result<Table, Refusal> {
        let Some(table) = caller.code.map_or(Ok(None), |code| self.load(code))? else {
            self.visitors.spend(caller.address, Deed::WrongCode)?;
            return Err(Refusal::not_found(
                "no-such-game",
                "no game has that code, or it has expired",
            ));
        };
        self.visitors.admit(caller.address, table.code, seat_of(caller, &table).is_ok())?;
        Ok(table)
    }

    fn unused_code(&self) -> anyhow::Result<Code> {
        loop {
            let code = Code::random(self.shard);
            if self.store.load(code)?.is_none() {
                return Ok(code);
            }
        }
    }

    fn add(&mut self, by: Address, table: &Table, follows: Option<&Table>) -> Result<(), Refusal> {
        if self.store.count() >= self.max_games {
            return Err(Refusal::server_full("games"));
        }
        self.visitors.spend(by, Deed::NewGame)?;
        self.store.add(table, follows)?;
        self.visitors.admit(by, table.code, true)
    }

    fn commit(&mut self, table: &mut Table) -> anyhow::Result<GameJson> {
        table.version += 1;
        self.store.save(table)?;
        Ok(self.publish(table))
    }

    fn publish(&mut self, table: &Table) -> GameJson {
        let game = self.view(table);
        self.rooms.tell(table.code, &game);
        game
    }

    fn view(&mut self, table: &Table) -> GameJson {
        let now = self.uptime.now();
        table.to_json(now, |token| self.rooms.count(table.code, Some(token)) > 0).into()
    }
}

fn seat_of(caller: &Caller, table: &Table) -> Result<Player, Refusal> {
    caller.token.as_ref().and_then(|token| table.player_with(token)).ok_or_else(Refusal::no_token)
}
