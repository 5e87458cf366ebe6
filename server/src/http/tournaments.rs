//! The routes of tournaments.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use quoridor::wire::{Entered, EntryRequest, HostAction, Hosted, TournamentRequest};
use serde::Deserialize;

use super::extract::{Body, Parameters};
use super::qr::SiteAddress;
use super::socket::Opening;
use super::{Reply, created, ok};
use crate::app::App;
use crate::refusal::Refusal;
use crate::secrets::{Code, Token};
use crate::tournaments::{self, export, find, host};
use crate::visitors::Caller;
use crate::work::Topic;

#[derive(Deserialize)]
pub struct Detail {
    /// Leaves out the boards.
    standings: Option<String>,
}

async fn code_of(app: &App, caller: Caller) -> Result<Code, Refusal> {
    app.queue.read(move |tx| Ok(find(tx, &caller)?.code)).await
}

pub async fn create(
    State(app): State<Arc<App>>,
    mut caller: Caller,
    Body(mut request): Body<TournamentRequest>,
) -> Reply {
    let token = Token::brought_or_new(request.token.take())?;
    caller.token = Some(token.hash());
    let code =
        app.queue.write(token.hash(), move |tx| tournaments::create(tx, &caller, &request)).await?;
    Ok(created(Hosted { code: code.into(), token: token.reveal() }))
}

pub async fn show(
    State(app): State<Arc<App>>,
    caller: Caller,
    Parameters(detail): Parameters<Detail>,
) -> Reply {
    let boards = detail.standings.is_none();
    app.queue
        .read(move |tx| find(tx, &caller).and_then(|found| tournaments::view(tx, &found, boards)))
        .await
        .map(ok)
}

pub async fn enter(
    State(app): State<Arc<App>>,
    mut caller: Caller,
    Body(mut request): Body<EntryRequest>,
) -> Reply {
    let token = Token::brought_or_new(request.token.take())?;
    caller.token = Some(token.hash());
    let id =
        app.queue.write(caller.code, move |tx| tournaments::enter(tx, &caller, &request)).await?;
    Ok(created(Entered { id, token: token.reveal() }))
}

pub async fn act(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(action): Body<HostAction>,
) -> Reply {
    let tournament = app.queue.write(caller.code, move |tx| {
        host::act(tx, &caller, &action)?;
        find(tx, &caller).and_then(|found| tournaments::view(tx, &found, true))
    });
    tournament.await.map(ok)
}

pub async fn socket(
    State(app): State<Arc<App>>,
    Parameters(detail): Parameters<Detail>,
    opening: Opening,
) -> Reply {
    let code = code_of(&app, opening.caller.clone()).await?;
    opening
        .follow(
            app,
            if detail.standings.is_some() { Topic::Standings(code) } else { Topic::Boards(code) },
            None,
        )
        .await
}

pub async fn invitation(
    State(app): State<Arc<App>>,
    caller: Caller,
    Parameters(site): Parameters<SiteAddress>,
) -> Reply {
    site.check()?;
    site.picture(&format!("tournament={}", code_of(&app, caller).await?))
}

pub async fn spreadsheet(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let sheet = app.queue.read(move |tx| Ok(export::spreadsheet(&find(tx, &caller)?)?)).await?;
    Ok((
        [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, "attachment"),
        ],
        sheet,
    )
        .into_response())
}

pub async fn records(State(app): State<Arc<App>>, caller: Caller) -> Reply {
    let text = app
        .queue
        .read(move |tx| find(tx, &caller).and_then(|found| Ok(export::records(tx, &found)?)))
        .await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], text).into_response())
}
