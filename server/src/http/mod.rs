//! The server's face on the network: which request goes where, and what holds for all of them.

mod connections;
mod extract;
mod games;
mod socket;

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use quoridor::wire::About;
use tower_http::cors::{Any, CorsLayer};
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::games::Queue;
use crate::limits::{self, Limits, RequestKind};
use crate::network;
use crate::options::Options;
use crate::refusal::Refusal;
use crate::visitors::Visitors;
pub use connections::{listen, serve};
use extract::Client;

/// What every request may need.
pub struct App {
    queue: Queue,
    visitors: Visitors,
    limits: Limits,
    proxies: Vec<IpAddr>,
    lobby: bool,
    listening: SocketAddr,
}

impl App {
    pub fn new(
        options: &Options,
        listening: SocketAddr,
        queue: Queue,
        visitors: Visitors,
    ) -> Arc<Self> {
        let proxies = options.proxies.iter().map(IpAddr::to_canonical).collect();
        Arc::new(Self {
            queue,
            visitors,
            limits: options.limits,
            proxies,
            lobby: options.lobby,
            listening,
        })
    }
}

fn router(app: Arc<App>, site: Option<PathBuf>) -> Router {
    let api = Router::new()
        .route("/server", get(about))
        .route("/games", post(games::create).get(games::lobby))
        .route("/games/{code}", get(games::show))
        .route("/games/{code}/players", post(games::join))
        .route("/games/{code}/players/me", get(games::own_seat))
        .route("/games/{code}/moves", post(games::play).get(games::legal_moves))
        .route("/games/{code}/actions", post(games::act))
        .route("/games/{code}/socket", get(socket::open))
        .route("/games/{code}/qr", get(games::invitation))
        .fallback(async || Refusal::not_found("no-such-route", "the API has no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "bad-method",
                "the route has no such method",
            )
        });
    let router = Router::new().nest("/api", api);
    let router = match site {
        Some(site) => router.fallback_service(ServeDir::new(site).with_buf_chunk_size(16 * 1024)),
        None => router.fallback(async || Refusal::not_found("no-site", "this server has no site")),
    };
    // Tokens travel in a header that no browser adds by itself, so any origin may ask.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .allow_private_network(true)
        .max_age(Duration::from_secs(24 * 60 * 60));
    let always =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    router
        .layer(middleware::from_fn_with_state(app.clone(), admit))
        .layer(any_origin)
        // Games change, and the site's files keep their names from one release to the next.
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(app)
}

async fn admit(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let path = request.uri().path();
    let kind = if path.starts_with("/api/") { RequestKind::Request } else { RequestKind::File };
    app.visitors.spend(client.ip.into(), kind)?;
    if !path.starts_with('/') || path.len() > limits::PATH_BYTES {
        let most = limits::PATH_BYTES;
        return Err(Refusal::unreadable(format!("a path starts with / and may have {most} bytes")));
    }
    Ok(next.run(request).await)
}

/// Lets a page learn that there is a server here. A page on the server's own machine may be at
/// `localhost`, so it is also told the addresses that its invitations need.
async fn about(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
) -> Json<About> {
    let is_own_page = client.ip.is_loopback() && !headers.contains_key(header::ORIGIN);
    let addresses = is_own_page.then(|| network::shared_urls(app.listening));
    Json(About {
        name: env!("CARGO_PKG_NAME").to_owned(),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        lobby: app.lobby,
        addresses: addresses.unwrap_or_default(),
    })
}
