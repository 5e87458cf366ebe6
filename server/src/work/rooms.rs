//! The sockets of this server, by what they follow. News names only a topic: each server that has a
//! room for it reads the topic afresh, once for all its sockets.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use serde::Serialize;
use tokio::sync::broadcast;

use super::Transaction;
use crate::app::App;
use crate::database::{self, Location};
use crate::refusal::Refusal;
use crate::secrets::{Code, Holder, TokenHash};
use crate::{games, limits, log, players, tournaments};

const AFTER_A_FAULT: Duration = Duration::from_millis(500);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(Code),
    Player(Holder),
    /// A tournament with its boards, which change with every move.
    Boards(Code),
    Standings(Code),
}

impl Topic {
    /// The reason with which its sockets are closed.
    pub const fn when_gone(&self) -> &'static str {
        match self {
            Self::Game(_) => "no-such-game",
            Self::Player(_) => "bad-token",
            Self::Boards(_) | Self::Standings(_) => "no-such-tournament",
        }
    }
}

#[derive(Clone)]
pub struct Update {
    /// It is written out by the first socket that needs it, so that no worker is held up.
    json: Arc<LazyLock<Utf8Bytes, Box<dyn FnOnce() -> Utf8Bytes + Send>>>,
    /// A game's. No socket is sent the same one twice.
    pub version: Option<u64>,
    /// For a player, the only tokens that may see it.
    readers: Option<Arc<[TokenHash]>>,
}

impl Update {
    pub fn of(view: impl Serialize + Send + 'static) -> Self {
        Self::written_by(move || serde_json::to_string(&view).expect("a view is plain data"))
    }

    pub fn written_by(write: impl FnOnce() -> String + Send + 'static) -> Self {
        Self {
            json: Arc::new(LazyLock::new(Box::new(|| write().into()))),
            version: None,
            readers: None,
        }
    }

    pub fn at_version(self, version: u64) -> Self {
        Self { version: Some(version), ..self }
    }

    pub fn only_for(self, readers: Vec<TokenHash>) -> Self {
        Self { readers: Some(readers.into()), ..self }
    }

    pub fn is_for(&self, token: Option<&TokenHash>) -> bool {
        self.readers
            .as_ref()
            .is_none_or(|readers| token.is_some_and(|token| readers.contains(token)))
    }

    pub fn into_json(self) -> Utf8Bytes {
        Utf8Bytes::clone(&self.json)
    }
}

struct Room {
    updates: broadcast::Sender<Update>,
    /// For each socket, its holder or `None` for a watcher.
    present: Vec<Option<Holder>>,
    /// Whether a fresh reading is on its way.
    is_stale: bool,
}

#[derive(Default)]
pub struct Rooms {
    rooms: HashMap<Topic, Room>,
    /// Comings and goings that the database has yet to be told of.
    pub(super) unannounced: Vec<(Topic, Holder)>,
}

impl Rooms {
    pub fn enter(
        &mut self,
        topic: &Topic,
        holder: Option<&Holder>,
    ) -> Result<broadcast::Receiver<Update>, Refusal> {
        let (most, code, whose) = match holder {
            Some(_) => (limits::SOCKETS_OF_A_SEAT, "too-many-sockets", "sockets of one player"),
            None => (limits::WATCHERS_OF_A_GAME, "too-many-watchers", "watchers"),
        };
        if self.count(topic, holder) >= most {
            return Err(Refusal::too_many(code, format!("there may be {most} {whose}")));
        }
        let room = self.rooms.entry(topic.clone()).or_insert_with(|| Room {
            updates: broadcast::Sender::new(limits::UPDATES_BEHIND),
            present: Vec::new(),
            is_stale: false,
        });
        room.present.push(holder.cloned());
        Ok(room.updates.subscribe())
    }

    pub fn exit(&mut self, topic: &Topic, holder: Option<&Holder>) {
        let Some(room) = self.rooms.get_mut(topic) else { return };
        if let Some(place) = room.present.iter().position(|each| each.as_ref() == holder) {
            room.present.swap_remove(place);
        }
        if room.present.is_empty() {
            self.rooms.remove(topic);
        }
    }

    /// The sockets of one holder, or with `None` of the watchers.
    pub fn count(&self, topic: &Topic, holder: Option<&Holder>) -> usize {
        let present = self.rooms.get(topic).map_or(&[][..], |room| &room.present);
        present.iter().filter(|each| each.as_ref() == holder).count()
    }

    pub(super) fn holders(&self) -> Vec<(Topic, Holder)> {
        let holders = self.rooms.iter().flat_map(|(topic, room)| {
            room.present.iter().flatten().map(|holder| (topic.clone(), holder.clone()))
        });
        holders.collect()
    }
}

/// A topic as it stands, unless it is gone.
pub fn current(tx: &mut Transaction, topic: &Topic) -> Result<Option<Update>, Refusal> {
    match topic {
        Topic::Game(code) => Ok(games::load(tx, *code)?.map(|game| game.shown(tx).update())),
        Topic::Player(id) => players::update(tx, id),
        Topic::Boards(code) => tournaments::update(tx, *code, true),
        Topic::Standings(code) => tournaments::update(tx, *code, false),
    }
}

/// Sends a topic to its sockets, if it has any here.
pub(super) fn refresh(app: &App, topic: Topic) {
    match app.rooms.lock().rooms.get_mut(&topic) {
        Some(room) if !room.is_stale => room.is_stale = true,
        _ => return,
    }
    app.queue.tell(topic.clone(), move |worker| {
        match worker.app.rooms.lock().rooms.get_mut(&topic) {
            Some(room) => room.is_stale = false,
            None => return,
        }
        let update = worker.read(|tx| current(tx, &topic));
        let rooms = &mut worker.app.rooms.lock().rooms;
        match (update, rooms.get(&topic)) {
            (Ok(Some(update)), Some(room)) => drop(room.updates.send(update)),
            (Ok(None), _) => drop(rooms.remove(&topic)),
            _ => {}
        }
    });
}

/// Follows the news of all the servers that share the database.
pub fn hear_others(app: &Arc<App>) {
    let Location::Postgresql(config) = app.options.data.clone() else { return };
    let app = app.clone();
    thread::spawn(move || {
        loop {
            let catch_up = || {
                let topics = Vec::from_iter(app.rooms.lock().rooms.keys().cloned());
                topics.into_iter().for_each(|topic| refresh(&app, topic));
            };
            let hear = |word: &str| word.parse().into_iter().for_each(|topic| refresh(&app, topic));
            let Err(error) = database::listen(&config, catch_up, hear);
            log::fault(&error);
            thread::sleep(AFTER_A_FAULT);
        }
    });
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(code) => write!(f, "game:{code}"),
            Self::Player(id) => write!(f, "player:{id}"),
            Self::Boards(code) => write!(f, "boards:{code}"),
            Self::Standings(code) => write!(f, "standings:{code}"),
        }
    }
}

impl FromStr for Topic {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        match word.split_once(':') {
            Some(("game", code)) => code.parse().map(Self::Game),
            Some(("player", id)) => id.parse().map(Self::Player),
            Some(("boards", code)) => code.parse().map(Self::Boards),
            Some(("standings", code)) => code.parse().map(Self::Standings),
            _ => Err("not a topic"),
        }
    }
}
