//! A WebSocket: its topic at once and after each change, for as long as the client answers.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use tokio::sync::broadcast::Receiver;
use tokio::sync::broadcast::error::RecvError;
use tokio::time::{self, timeout};

use super::Reply;
use super::extract::Client;
use crate::allowance::Allowance;
use crate::app::App;
use crate::limits::{self, Holding};
use crate::refusal::Refusal;
use crate::secrets::{Holder, TokenHash};
use crate::visitors::Caller;
use crate::work::{Topic, Update, current, presence};

/// A browser can give a socket no header but its list of protocols, so a player's token follows this
/// one there. In the address it would reach a proxy's log.
const PROTOCOL: &str = "quoridor";
const UNANSWERED_PINGS: u32 = 2;

/// A request for a socket.
pub struct Opening {
    pub caller: Caller,
    client: Client,
    upgrade: WebSocketUpgrade,
}

impl FromRequestParts<Arc<App>> for Opening {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, app).await;
        let upgrade = upgrade.map_err(|_| Refusal::unreadable("this route is a WebSocket"))?;
        let Ok(mut caller) = Caller::from_request_parts(parts, app).await;
        if let Some(token) = upgrade.requested_protocols().find(|&protocol| protocol != PROTOCOL) {
            caller.token = Some(TokenHash::of(token.as_bytes()));
        }
        let client = parts.extensions.remove().expect("the connection names the client");
        Ok(Self { caller, client, upgrade })
    }
}

/// A place in a room. Dropping it leaves the room, even if the socket never opened.
struct Place {
    app: Arc<App>,
    topic: Topic,
    holder: Option<Holder>,
}

impl Drop for Place {
    fn drop(&mut self) {
        let (topic, holder) = (self.topic.clone(), self.holder.take());
        self.app.queue.tell(topic.clone(), move |worker| {
            let mut rooms = worker.app.rooms.lock();
            rooms.exit(&topic, holder.as_ref());
            let gone = holder.filter(|holder| rooms.count(&topic, Some(holder)) == 0);
            drop(rooms);
            if let Some(holder) = gone {
                presence::announce(worker, topic, holder);
            }
        });
    }
}

impl Opening {
    pub async fn follow(self, app: Arc<App>, topic: Topic, holder: Option<Holder>) -> Reply {
        let Self { caller, client, upgrade } = self;
        let held = app.visitors.hold(caller.address, Holding::Socket)?;
        let arrival = app.queue.give_way(topic.clone(), move |worker| {
            let updates = worker.app.rooms.lock().enter(&topic, holder.as_ref())?;
            let place =
                Place { app: worker.app.clone(), topic: topic.clone(), holder: holder.clone() };
            if let Some(holder) =
                holder.filter(|holder| worker.app.rooms.lock().count(&topic, Some(holder)) == 1)
            {
                presence::announce(worker, topic.clone(), holder);
            }
            let first = worker.read(|tx| current(tx, &topic))?;
            Ok((
                place,
                first.ok_or_else(|| Refusal::not_found(topic.when_gone(), "it has just gone"))?,
                updates,
            ))
        });
        let (place, first, updates) = arrival.await?;

        let patience = app.options.limits.patience();
        let upgrade = (upgrade.protocols([PROTOCOL]))
            .read_buffer_size(limits::SOCKET_MESSAGE_BYTES)
            .max_frame_size(limits::SOCKET_MESSAGE_BYTES)
            .max_message_size(limits::SOCKET_MESSAGE_BYTES);
        Ok(upgrade.on_upgrade(async move |mut socket| {
            let feed =
                Feed { first, updates, token: caller.token, when_gone: place.topic.when_gone() };
            let _while_open = (place, held, client.slot);
            if let Some((code, reason)) = relay(&mut socket, feed, patience).await {
                let farewell = Message::Close(Some(CloseFrame { code, reason: reason.into() }));
                let _ = timeout(patience, socket.send(farewell)).await;
            }
        }))
    }
}

struct Feed {
    first: Update,
    updates: Receiver<Update>,
    token: Option<TokenHash>,
    when_gone: &'static str,
}

/// Returns why the socket is to be closed, unless nobody is left to tell.
async fn relay(
    socket: &mut WebSocket,
    feed: Feed,
    patience: Duration,
) -> Option<(u16, &'static str)> {
    let Feed { first, mut updates, token, when_gone } = feed;
    let mut sent = first.version;
    let mut pings = time::interval_at(time::Instant::now() + patience, patience);
    // After the server itself stood still, clients get their full time to answer.
    pings.set_missed_tick_behavior(time::MissedTickBehavior::Delay);
    let mut unanswered = 0;
    let mut allowance = Allowance::whole(Instant::now());
    let mut outgoing = Some(Message::Text(first.into_json()));
    loop {
        if let Some(message) = outgoing {
            timeout(patience, socket.send(message)).await.ok()?.ok()?;
        }
        outgoing = tokio::select! {
            update = updates.recv() => match update {
                Ok(update) if !update.is_for(token.as_ref()) => return Some((close_code::POLICY, "bad-token")),
                Ok(update) if update.version.is_some() && update.version == sent => None,
                Ok(update) => {
                    sent = update.version;
                    Some(Message::Text(update.into_json()))
                }
                Err(RecvError::Lagged(_)) => None,
                Err(RecvError::Closed) => return Some((close_code::NORMAL, when_gone)),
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
