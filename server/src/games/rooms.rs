//! Who has a socket open on each game.

use std::collections::HashMap;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast;

use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::{Code, TokenHash};

struct Room {
    updates: broadcast::Sender<Utf8Bytes>,
    /// For each socket, its player's token or `None` for a watcher.
    present: Vec<Option<TokenHash>>,
}

#[derive(Default)]
pub struct Rooms(HashMap<Code, Room>);

impl Rooms {
    pub fn enter(
        &mut self,
        code: Code,
        token: Option<&TokenHash>,
    ) -> Result<broadcast::Sender<Utf8Bytes>, Refusal> {
        let (most, code_word, whose) = match token {
            Some(_) => (limits::SOCKETS_OF_A_SEAT, "too-many-sockets", "sockets of one player"),
            None => (limits::WATCHERS_OF_A_GAME, "too-many-watchers", "watchers"),
        };
        if self.count(code, token) >= most {
            return Err(Refusal::too_many(code_word, format!("a game may have {most} {whose}")));
        }
        let room = self.0.entry(code).or_insert_with(|| Room {
            updates: broadcast::Sender::new(limits::UPDATES_BEHIND),
            present: Vec::new(),
        });
        room.present.push(token.cloned());
        Ok(room.updates.clone())
    }

    pub fn exit(&mut self, code: Code, token: Option<&TokenHash>) {
        let Some(room) = self.0.get_mut(&code) else { return };
        if let Some(place) = room.present.iter().position(|each| each.as_ref() == token) {
            room.present.swap_remove(place);
        }
        if room.present.is_empty() {
            self.close(code);
        }
    }

    /// Ends every socket of a game.
    pub fn close(&mut self, code: Code) {
        self.0.remove(&code);
    }

    /// The sockets of one player, or with `None` of the watchers.
    pub fn count(&self, code: Code, token: Option<&TokenHash>) -> usize {
        self.present(code).iter().filter(|each| each.as_ref() == token).count()
    }

    pub fn has_player(&self, code: Code) -> bool {
        self.present(code).iter().any(Option::is_some)
    }

    pub fn tell(&self, code: Code, game: &Utf8Bytes) {
        if let Some(room) = self.0.get(&code) {
            // It fails only if nobody listens.
            let _ = room.updates.send(game.clone());
        }
    }

    fn present(&self, code: Code) -> &[Option<TokenHash>] {
        self.0.get(&code).map_or(&[], |room| &room.present)
    }
}
