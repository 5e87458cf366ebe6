//! The routes of games. Each reads its request, and leaves the rest to `Games`.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use qrcode::QrCode;
use qrcode::render::svg;
use quoridor::Move;
use quoridor::wire::{ActionRequest, JoinRequest, Joined, MoveRequest, OwnSeat, SetupRequest};
use serde::Deserialize;

use super::App;
use super::extract::{Body, Client};
use crate::games::{Caller, GameJson};
use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::Token;

type Reply = Result<Response, Refusal>;

fn as_json(text: impl Into<Bytes>) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text.into()).into_response()
}

pub async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    Body(setup): Body<SetupRequest>,
) -> Reply {
    let address = client.ip.into();
    let game = app.queue.ask(move |games| games.create(address, &setup)).await?;
    Ok((StatusCode::CREATED, as_json(game)).into_response())
}

pub async fn lobby(State(app): State<Arc<App>>) -> Reply {
    if !app.lobby {
        return Err(Refusal::not_found("no-lobby", "this server lists no games"));
    }
    let games = app.queue.ask(|games| games.lobby()).await?;
    Ok(as_json(format!("[{}]", games.iter().map(GameJson::as_str).collect::<Vec<_>>().join(","))))
}

pub async fn show(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    app.queue.ask(move |games| games.show(&caller)).await.map(as_json)
}

pub async fn join(
    State(app): State<Arc<App>>,
    mut caller: Caller,
    Body(join): Body<JoinRequest>,
) -> Reply {
    let token =
        join.token.map_or_else(|| Some(Token::random()), Token::brought).ok_or_else(|| {
            Refusal::illegal("weak-token", "a token is 32 to 128 random letters, digits, - and _")
        })?;
    caller.token = Some(token.hash());
    let name = join.name.unwrap_or_default();
    let player = app.queue.ask(move |games| games.join(&caller, &name, join.player)).await?;
    Ok((StatusCode::CREATED, Json(Joined { player: player.number(), token: token.reveal() }))
        .into_response())
}

pub async fn own_seat(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let player = app.queue.ask(move |games| games.player(&caller)).await?;
    Ok(Json(OwnSeat { player: player.number() }).into_response())
}

pub async fn legal_moves(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let moves = app.queue.ask(move |games| games.legal_moves(&caller)).await?;
    Ok(Json(moves.iter().map(Move::to_string).collect::<Vec<_>>()).into_response())
}

pub async fn play(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(play): Body<MoveRequest>,
) -> Reply {
    let mv = play.r#move.trim().parse::<Move>().map_err(|e| Refusal::illegal(e.code(), e));
    let changed = app.queue.ask(move |games| {
        games.change(&caller, |game, player, now| game.play(player, play.ply, mv?, now))
    });
    changed.await.map(as_json)
}

pub async fn act(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(act): Body<ActionRequest>,
) -> Reply {
    let changed = app.queue.ask(move |games| {
        games.change(&caller, |game, player, now| game.act(player, act.action, act.ply, now))
    });
    changed.await.map(as_json)
}

#[derive(Deserialize)]
pub struct Invitation {
    site: String,
}

/// The invitation as a QR code. Only the page knows the address of its site.
pub async fn invitation(
    State(app): State<Arc<App>>,
    caller: Caller,
    query: Result<Query<Invitation>, QueryRejection>,
) -> Reply {
    let Query(Invitation { site }) =
        query.map_err(|error| Refusal::unreadable(error.body_text()))?;
    let is_web = site.starts_with("http://") || site.starts_with("https://");
    if !is_web || site.contains('#') || site.len() > limits::LINK_BYTES {
        let most = limits::LINK_BYTES;
        return Err(Refusal::unreadable(format!(
            "site must be a web address of up to {most} bytes, with no #"
        )));
    }
    let code = app.queue.ask(move |games| games.code(&caller)).await?;
    let qr = QrCode::new(format!("{site}#live={code}")).map_err(Refusal::unreadable)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], qr.render::<svg::Color>().build())
        .into_response())
}
