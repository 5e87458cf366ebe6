//! All the games of a server. Every change takes one path: load the game, change it, save it, and
//! only then tell anyone.

mod queue;
mod rooms;
mod uptime;

use axum::extract::ws::Utf8Bytes;
use quoridor::wire::{LiveStatus, SetupRequest};
use quoridor::{Effect, Move, Player};
use tokio::sync::broadcast;

use crate::limits::{self, RequestKind};
use crate::live_game::LiveGame;
use crate::log;
use crate::options::Options;
use crate::refusal::Refusal;
use crate::secrets::{Code, Shard, TokenHash};
use crate::store::Store;
use crate::visitors::{Address, Visitors};
pub use queue::Queue;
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

pub struct Games {
    store: Store,
    rooms: Rooms,
    uptime: Uptime,
    visitors: Visitors,
    shard: Option<Shard>,
    max_games: usize,
}

impl Games {
    pub fn new(store: Store, visitors: Visitors, options: &Options) -> anyhow::Result<Self> {
        let (uptime, rooms) = (Uptime::resume(store.uptime()?), Rooms::default());
        let (shard, max_games) = (options.shard, options.limits.max_games);
        Ok(Self { store, rooms, uptime, visitors, shard, max_games })
    }

    pub fn create(&mut self, address: Address, setup: &SetupRequest) -> Result<GameJson, Refusal> {
        let game = LiveGame::new(self.unused_code()?, setup)?;
        self.add(address, &game, None)?;
        Ok(self.view(&game))
    }

    pub fn show(&mut self, caller: &Caller) -> Result<GameJson, Refusal> {
        let game = self.find(caller)?;
        Ok(self.view(&game))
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
        let mut game = self.find(caller)?;
        if let Ok(player) = seat_of(caller, &game) {
            return Ok(player);
        }
        let token = caller.token.clone().ok_or_else(Refusal::no_token)?;
        let player = game.join(name, wanted, token)?;
        if game.status() == LiveStatus::Playing {
            game.label(&self.store.date()?)?;
        }
        self.commit(&mut game)?;
        Ok(player)
    }

    /// Lets the caller's player do something in their game, at the present time.
    pub fn change(
        &mut self,
        caller: &Caller,
        act: impl FnOnce(&mut LiveGame, Player, u64) -> Result<Effect, Refusal>,
    ) -> Result<GameJson, Refusal> {
        let now = self.uptime.now();
        let mut game = self.find(caller)?;
        let player = seat_of(caller, &game)?;
        if act(&mut game, player, now)? == Effect::Nothing {
            return Ok(self.view(&game));
        }
        if !game.awaits_rematch() {
            return Ok(self.commit(&mut game)?);
        }
        let mut next = game.start_rematch(self.unused_code()?)?;
        next.label(&self.store.date()?)?;
        game.version += 1;
        self.add(caller.address, &next, Some(&game))?;
        Ok(self.publish(&game))
    }

    /// The open games that someone is likely to be waiting at, the latest first.
    pub fn lobby(&mut self) -> Result<Vec<GameJson>, Refusal> {
        let mut listed = self.store.listed()?;
        listed
            .retain(|&(code, age)| age < limits::LISTED_UNATTENDED || self.rooms.has_player(code));
        let mut games = Vec::new();
        for (code, _) in listed.into_iter().take(limits::LOBBY_GAMES) {
            games.extend(self.store.load(code)?.map(|game| self.view(&game)));
        }
        Ok(games)
    }

    /// Opens a socket on a game, and gives the game and all that follows. [`Games::depart`] must end it.
    pub fn arrive(
        &mut self,
        caller: &Caller,
    ) -> Result<(GameJson, broadcast::Receiver<GameJson>), Refusal> {
        let mut game = self.find(caller)?;
        let token = caller.token.as_ref();
        if token.is_some() {
            seat_of(caller, &game)?;
        }
        let updates = self.rooms.enter(game.code, token)?;
        if token.is_some() && self.rooms.count(game.code, token) == 1 {
            // Even with a full disk, the player may look at the game.
            let _ = self.commit(&mut game).inspect_err(log::fault);
        }
        Ok((self.view(&game), updates.subscribe()))
    }

    pub fn depart(&mut self, caller: &Caller) -> anyhow::Result<()> {
        let Some(code) = caller.code else { return Ok(()) };
        let token = caller.token.as_ref();
        self.rooms.exit(code, token);
        if token.is_some()
            && self.rooms.count(code, token) == 0
            && let Some(mut game) = self.store.load(code)?
        {
            self.commit(&mut game)?;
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

    /// A game as it stands now: if a flag has fallen, that has happened first.
    fn load(&mut self, code: Code) -> Result<Option<LiveGame>, Refusal> {
        let Some(mut game) = self.store.load(code)? else { return Ok(None) };
        if game.check_flag(self.uptime.now())? == Effect::Changed {
            self.commit(&mut game)?;
        }
        Ok(Some(game))
    }

    fn find(&mut self, caller: &Caller) -> Result<LiveGame, Refusal> {
        let Some(game) = caller.code.map_or(Ok(None), |code| self.load(code))? else {
            self.visitors.spend(caller.address, RequestKind::WrongCode)?;
            return Err(Refusal::not_found(
                "no-such-game",
                "no game has that code, or it has expired",
            ));
        };
        self.visitors.admit(caller.address, game.code, seat_of(caller, &game).is_ok())?;
        Ok(game)
    }

    fn unused_code(&self) -> anyhow::Result<Code> {
        loop {
            let code = Code::random(self.shard);
            if self.store.load(code)?.is_none() {
                return Ok(code);
            }
        }
    }

    fn add(
        &mut self,
        by: Address,
        game: &LiveGame,
        follows: Option<&LiveGame>,
    ) -> Result<(), Refusal> {
        if self.store.count() >= self.max_games {
            return Err(Refusal::server_full("games"));
        }
        self.visitors.spend(by, RequestKind::NewGame)?;
        self.store.add(game, follows)?;
        self.visitors.admit(by, game.code, true)
    }

    fn commit(&mut self, game: &mut LiveGame) -> anyhow::Result<GameJson> {
        game.version += 1;
        self.store.save(game)?;
        Ok(self.publish(game))
    }

    fn publish(&mut self, game: &LiveGame) -> GameJson {
        let json = self.view(game);
        self.rooms.tell(game.code, &json);
        json
    }

    fn view(&mut self, game: &LiveGame) -> GameJson {
        let now = self.uptime.now();
        game.to_json(now, |token| self.rooms.count(game.code, Some(token)) > 0).into()
    }
}

fn seat_of(caller: &Caller, game: &LiveGame) -> Result<Player, Refusal> {
    caller.token.as_ref().and_then(|token| game.player_with(token)).ok_or_else(Refusal::no_token)
}
