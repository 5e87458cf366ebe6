//! The routes of players, their devices, pairing and ratings.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use quoridor::wire::{
    CodeRequest, DeviceCode, DeviceRequest, HandedOver, Identity, PlayerRequest, ProfileRequest,
    SeatsRequest, SeekRequest, Sought,
};
use serde::Deserialize;

use super::extract::{Body, Parameters};
use super::qr::SiteAddress;
use super::socket::Opening;
use super::{Reply, created, done, ok, require_lobby};
use crate::app::App;
use crate::players::devices::{self, Newcomer};
use crate::players::{self, Profile, calling};
use crate::refusal::Refusal;
use crate::secrets::{Code, Token, TokenHash};
use crate::seeks;
use crate::visitors::Caller;
use crate::work::Topic;

/// All who seek a rival go to one worker.
const SEEKS: &str = "seeks";

fn identity(Profile { id, name, .. }: Profile, token: Token) -> Reply {
    Ok(created(Identity { id: id.to_string(), name, token: token.reveal() }))
}

pub async fn create(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<PlayerRequest>,
) -> Reply {
    let (token, name) = (Token::brought_or_new(request.token)?, request.name.unwrap_or_default());
    let newcomer =
        Newcomer { address: caller.address, token: token.hash(), device: request.device };
    identity(
        app.queue.write(token.hash(), move |tx| devices::first(tx, &newcomer, &name)).await?,
        token,
    )
}

pub async fn add_device(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<DeviceRequest>,
) -> Reply {
    let token = Token::brought_or_new(request.token)?;
    let newcomer =
        Newcomer { address: caller.address, token: token.hash(), device: request.device };
    identity(
        app.queue
            .write(token.hash(), move |tx| devices::by_code(tx, &newcomer, &request.code))
            .await?,
        token,
    )
}

pub async fn show(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    app.queue
        .read(move |tx| calling(tx, &caller).and_then(|profile| players::view(tx, profile)))
        .await
        .map(ok)
}

pub async fn edit(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<ProfileRequest>,
) -> Reply {
    app.queue
        .write(caller.token.clone(), move |tx| players::edit(tx, &caller, &request))
        .await
        .map(ok)
}

pub async fn erase(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let erased = app.queue.write(caller.token.clone(), move |tx| {
        calling(tx, &caller).and_then(|own| players::erase(tx, &own.id))
    });
    erased.await.map(done)
}

pub async fn socket(State(app): State<Arc<App>>, opening: Opening) -> Reply {
    let caller = opening.caller.clone();
    let id = app.queue.read(move |tx| calling(tx, &caller)).await?.id;
    opening.follow(app, Topic::Player(id.clone()), Some(id)).await
}

pub async fn make_code(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<CodeRequest>,
) -> Reply {
    let (site, recovery) =
        (request.site.map(|site| SiteAddress { site }), request.recovery.unwrap_or(false));
    site.as_ref().map_or(Ok(()), SiteAddress::check)?;
    let code = app
        .queue
        .write(caller.token.clone(), move |tx| devices::make_code(tx, &caller, recovery))
        .await?;
    let qr =
        site.filter(|_| !recovery).map(|site| site.svg(&format!("device={code}"))).transpose()?;
    Ok(created(DeviceCode { code, qr }))
}

pub async fn devices(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    app.queue.read(move |tx| devices::list(tx, &caller)).await.map(ok)
}

pub async fn remove_device(
    State(app): State<Arc<App>>,
    caller: Caller,
    id: Result<Path<String>, PathRejection>,
) -> Reply {
    let Path(id) = id.map_err(|error| Refusal::unreadable(error.body_text()))?;
    app.queue
        .write(caller.token.clone(), move |tx| devices::remove(tx, &caller, &id))
        .await
        .map(done)
}

pub async fn take_seats(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<SeatsRequest>,
) -> Reply {
    let other = TokenHash::of(request.token.as_bytes());
    let seats = app.queue.write(caller.token.clone(), move |tx| {
        let (own, other) = (calling(tx, &caller)?, players::holder_of(tx, &other)?);
        players::hand_over(tx, &other, &own.id)
    });
    Ok(ok(HandedOver { seats: seats.await? }))
}

#[derive(Deserialize)]
pub struct Since {
    #[serde(default)]
    after: u32,
}

pub async fn results(
    State(app): State<Arc<App>>,
    caller: Caller,
    Parameters(Since { after }): Parameters<Since>,
) -> Reply {
    let games = app.queue.read(move |tx| {
        let id = calling(tx, &caller)?.id;
        Ok(players::finished_games(tx, &id, after)?)
    });
    games.await.map(ok)
}

fn sought(game: Option<Code>) -> Reply {
    Ok(ok(Sought { game: game.map(String::from) }))
}

pub async fn seek(
    State(app): State<Arc<App>>,
    caller: Caller,
    body: Result<Body<SeekRequest>, Refusal>,
) -> Reply {
    require_lobby(&app)?;
    let Body(request) = body?;
    sought(app.queue.write(SEEKS, move |tx| seeks::ask(tx, &caller, &request)).await?)
}

pub async fn stop_seeking(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    require_lobby(&app)?;
    let game = app.queue.write(SEEKS, move |tx| {
        let id = calling(tx, &caller)?.id;
        Ok(seeks::cancel(tx, &id)?)
    });
    sought(game.await?)
}

pub async fn crowd(State(app): State<Arc<App>>) -> Reply {
    require_lobby(&app)?;
    app.queue.read(|tx| Ok(seeks::crowd(tx)?)).await.map(ok)
}

pub async fn ratings(State(app): State<Arc<App>>) -> Reply {
    require_lobby(&app)?;
    app.queue.read(|tx| Ok(players::best(tx)?)).await.map(ok)
}
