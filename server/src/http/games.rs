//! The routes of games. Each reads its request, and leaves the rest to a worker.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use quoridor::Move;
use quoridor::wire::{ActionRequest, JoinRequest, Joined, MoveRequest, OwnSeat, SetupRequest};

use super::extract::{Body, Parameters};
use super::qr::SiteAddress;
use super::socket::Opening;
use super::{Reply, created, ok, require_lobby};
use crate::app::App;
use crate::games::{self, Shown, Visit};
use crate::refusal::Refusal;
use crate::secrets::Token;
use crate::visitors::Caller;
use crate::work::Topic;

/// What is asked of one game goes to one worker, and so meets no rival on this server.
fn lane(caller: &Caller) -> Topic {
    Topic::Game(caller.code.unwrap_or_else(crate::secrets::Code::random))
}

fn as_json(text: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}

async fn visit(app: &App, caller: Caller) -> Result<Visit, Refusal> {
    app.queue.give_way(lane(&caller), move |worker| games::visit(worker, &caller)).await
}

pub async fn create(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(setup): Body<SetupRequest>,
) -> Reply {
    let game =
        app.queue.write(lane(&caller), move |tx| games::create(tx, caller.address, &setup)).await?;
    Ok((StatusCode::CREATED, as_json(game.json())).into_response())
}

pub async fn lobby(State(app): State<Arc<App>>) -> Reply {
    require_lobby(&app)?;
    let games = Vec::from_iter(app.queue.read(games::lobby).await?.iter().map(Shown::json));
    Ok(as_json(format!("[{}]", games.join(","))))
}

pub async fn show(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    Ok(as_json(visit(&app, caller).await?.shown.json()))
}

pub async fn join(
    State(app): State<Arc<App>>,
    mut caller: Caller,
    Body(join): Body<JoinRequest>,
) -> Reply {
    let JoinRequest { name, player, token } = join;
    let token = Token::brought_or_new(token)?;
    caller.token = Some(token.hash());
    let player = app
        .queue
        .write(lane(&caller), move |tx| games::join(tx, &caller, name.as_deref(), player))
        .await?;
    Ok(created(Joined { player: player.number(), token: token.reveal() }))
}

pub async fn own_seat(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let (player, _) = visit(&app, caller).await?.seat.ok_or_else(Refusal::no_token)?;
    Ok(ok(OwnSeat { player: player.number() }))
}

pub async fn legal_moves(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let moves = visit(&app, caller).await?.shown.game.legal_moves();
    Ok(ok(Vec::from_iter(moves.iter().map(Move::to_string))))
}

pub async fn play(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<MoveRequest>,
) -> Reply {
    Ok(as_json(
        app.queue.write(lane(&caller), move |tx| games::play(tx, &caller, &request)).await?.json(),
    ))
}

pub async fn act(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(request): Body<ActionRequest>,
) -> Reply {
    Ok(as_json(
        app.queue.write(lane(&caller), move |tx| games::act(tx, &caller, &request)).await?.json(),
    ))
}

pub async fn socket(State(app): State<Arc<App>>, opening: Opening) -> Reply {
    let Visit { shown, seat } = visit(&app, opening.caller.clone()).await?;
    if opening.caller.token.is_some() && seat.is_none() {
        return Err(Refusal::no_token());
    }
    opening.follow(app, Topic::Game(shown.game.code), seat.map(|(_, holder)| holder)).await
}

pub async fn invitation(
    State(app): State<Arc<App>>,
    caller: Caller,
    Parameters(site): Parameters<SiteAddress>,
) -> Reply {
    site.check()?;
    site.picture(&format!("live={}", visit(&app, caller).await?.shown.game.code))
}
