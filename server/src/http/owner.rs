//! The routes of the server itself, and of whoever runs it.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use quoridor::wire::{About, NetworkRequest, OwnerAction};
use serde::Deserialize;

use super::extract::{Body, Client, Parameters};
use super::{Reply, done, listen, ok};
use crate::app::App;
use crate::refusal::Refusal;
use crate::visitors::Caller;
use crate::work::uptime;
use crate::{network, owner};

/// Whether a request comes from the site as it is opened on the server's own machine, and through no proxy.
fn is_own_page(client: &Client, headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let host = text(header::HOST).unwrap_or_default();
    let is_relayed = ["forwarded", "x-forwarded-for", "x-real-ip", "via"]
        .iter()
        .any(|&name| headers.contains_key(name));
    client.ip.is_loopback()
        && !is_relayed
        && ["localhost:", "127.0.0.1:"].iter().any(|own| host.starts_with(own))
        && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
}

fn offered(app: &App, client: &Client, headers: &HeaderMap) -> Vec<Ipv4Addr> {
    if !app.options.offers_network() || !is_own_page(client, headers) {
        return Vec::new();
    }
    let open = client.door.addresses();
    network::own_addresses()
        .into_iter()
        .filter(|&ip| open.iter().all(|address| address.ip() != ip))
        .collect()
}

/// Lets a page learn that there is a server here. A page on the server's own machine may be at
/// `localhost`, so it is also told the addresses that its invitations need.
pub async fn about(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
) -> Reply {
    let listening =
        if is_own_page(&client, &headers) { client.door.addresses() } else { Vec::new() };
    Ok(ok(About {
        name: env!("CARGO_PKG_NAME").to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        lobby: app.options.lobby,
        addresses: listening.into_iter().rev().flat_map(network::shared_urls).collect(),
        offered: offered(&app, &client, &headers).iter().map(Ipv4Addr::to_string).collect(),
    }))
}

/// Listens on one of the offered addresses too.
pub async fn open_network(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    Body(request): Body<NetworkRequest>,
) -> Reply {
    let ip =
        request.address.parse().ok().filter(|ip| offered(&app, &client, &headers).contains(ip));
    let ip = ip.ok_or_else(|| {
        Refusal::forbidden("not-offered", "the server has not offered to listen there")
    })?;
    let opened = listen(SocketAddr::new(ip.into(), app.options.address().port()))
        .and_then(|listener| client.door.open(listener));
    opened.map_err(|error| Refusal::conflict("cannot-listen", error))?;
    app.queue.write("owner", move |tx| Ok(network::remember(tx.db, ip)?)).await?;
    about(State(app), Extension(client), headers).await
}

pub async fn health(State(app): State<Arc<App>>) -> Reply {
    let answered = app.queue.read(|tx| Ok(uptime::stored(tx.db)?)).await;
    answered.map_err(|_| {
        Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "no-database", "the database does not answer")
    })?;
    Ok("ok\n".into_response())
}

#[derive(Deserialize)]
pub struct Search {
    #[serde(default)]
    find: String,
}

pub async fn overview(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    caller: Caller,
    Parameters(Search { find }): Parameters<Search>,
) -> Reply {
    let connections = client.door.connections();
    app.queue
        .read(move |tx| {
            owner::require(tx, &caller).and_then(|()| owner::overview(tx, &find, connections))
        })
        .await
        .map(ok)
}

pub async fn act(
    State(app): State<Arc<App>>,
    caller: Caller,
    Body(action): Body<OwnerAction>,
) -> Reply {
    app.queue
        .write("owner", move |tx| {
            owner::require(tx, &caller).and_then(|()| owner::act(tx, &action))
        })
        .await
        .map(done)
}
