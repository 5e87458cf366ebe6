//! A game's WebSocket: the game at once and after each change, for as long as the client answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{self, timeout};

use super::App;
use super::extract::Client;
use crate::allowance::Allowance;
use crate::games::{Caller, GameJson, Queue};
use crate::limits::{self, Holding};
use crate::log;
use crate::refusal::Refusal;
use crate::secrets::TokenHash;

/// A browser can give a socket no header but its list of protocols, so a player's token follows this
/// one there. In the address it would reach a proxy's log.
const PROTOCOL: &str = "quoridor";
const UNANSWERED_PINGS: u32 = 2;

/// A place in a game's room. Dropping it leaves the room, even if the socket never opened.
struct Presence {
    queue: Queue,
    caller: Arc<Caller>,
}

impl Drop for Presence {
    fn drop(&mut self) {
        let caller = self.caller.clone();
        self.queue
            .tell(move |games| games.depart(&caller).unwrap_or_else(|error| log::fault(&error)));
    }
}

pub async fn open(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    mut caller: Caller,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let upgrade = upgrade.map_err(|_| Refusal::unreadable("this route is a WebSocket"))?;
    if let Some(token) = upgrade.requested_protocols().find(|&protocol| protocol != PROTOCOL) {
        caller.token = Some(TokenHash::of(token.as_bytes()));
    }
    let held = app.visitors.hold(caller.address, Holding::Socket)?;
    let (queue, caller) = (app.queue.clone(), Arc::new(caller));
    let arrival =
        app.queue.ask(move |games| Ok((games.arrive(&caller)?, Presence { queue, caller })));
    let ((game, updates), presence) = arrival.await?;

    let patience = app.limits.patience();
    let upgrade = (upgrade.protocols([PROTOCOL]))
        .read_buffer_size(limits::SOCKET_MESSAGE_BYTES)
        .max_frame_size(limits::SOCKET_MESSAGE_BYTES)
        .max_message_size(limits::SOCKET_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(async move |mut socket| {
        let _while_open = (presence, held, client.slot);
        if let Some((code, reason)) = relay(&mut socket, game, updates, patience).await {
            let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
            let _ = timeout(patience, socket.send(farewell)).await;
        }
    }))
}

/// Returns why the socket is to be closed, unless nobody is left to tell.
async fn relay(
    socket: &mut WebSocket,
    game: GameJson,
    mut updates: Receiver<GameJson>,
    patience: Duration,
) -> Option<(u16, &'static str)> {
    let mut pings = time::interval_at(time::Instant::now() + patience, patience);
    // After the server itself stood still, clients get their full time to answer.
    pings.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    let mut unanswered = 0;
    let mut allowance = Allowance::whole(Instant::now());
    let mut outgoing = Some(Message::Text(game));
    loop {
        if let Some(message) = outgoing {
            timeout(patience, socket.send(message)).await.ok()?.ok()?;
        }
        outgoing = tokio::select! {
            update = updates.recv() => match update {
                Ok(game) => Some(Message::Text(game)),
                Err(RecvError::Lagged(_)) => None,
                Err(RecvError::Closed) => return Some((close_code::NORMAL, "no-such-game")),
            },
            incoming = socket.recv() => {
                unanswered = 0;
                if allowance.spend(limits::SOCKET_MESSAGES, Instant::now()).is_err() {
                    return Some((close_code::POLICY, "too-many-messages"));
                }
                match incoming? {
                    // A page cannot see the protocol's own pings.
                    Ok(Message::Text(text)) if text == "ping" => Some(Message::text("pong")),
                    Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => None,
                    _ => return Some((close_code::POLICY, "bad-message")),
                }
            },
            _ = pings.tick() => {
                if unanswered == UNANSWERED_PINGS {
                    return Some((close_code::POLICY, "too-slow"));
                }
                unanswered += 1;
                Some(Message::Ping(Default::default()))
            },
        };
    }
}
