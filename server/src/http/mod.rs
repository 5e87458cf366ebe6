//! The server's face on the network: which request goes where, and what holds for all of them.

mod connections;
mod extract;
mod games;
mod metrics;
mod owner;
mod players;
mod qr;
mod site;
mod socket;
mod tournaments;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Extension, Json, Router};
use serde::Serialize;
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::app::App;
use crate::limits::{self, RequestKind};
use crate::refusal::Refusal;
pub use connections::{door, listen};
use extract::Client;
use metrics::Metrics;
pub use site::Site;

type Reply = Result<Response, Refusal>;

fn ok(value: impl Serialize) -> Response {
    Json(value).into_response()
}

fn created(value: impl Serialize) -> Response {
    (StatusCode::CREATED, Json(value)).into_response()
}

fn done((): ()) -> Response {
    ok(serde_json::json!({}))
}

fn api() -> Router<Arc<App>> {
    Router::new()
        .route("/server", get(owner::about))
        .route("/server/network", post(owner::open_network))
        .route("/games", post(games::create).get(games::lobby))
        .route("/games/{code}", get(games::show))
        .route("/games/{code}/players", post(games::join))
        .route("/games/{code}/players/me", get(games::own_seat))
        .route("/games/{code}/moves", post(games::play).get(games::legal_moves))
        .route("/games/{code}/actions", post(games::act))
        .route("/games/{code}/socket", get(games::socket))
        .route("/games/{code}/qr", get(games::invitation))
        .route("/players", post(players::create))
        .route("/players/me", get(players::show).post(players::edit).delete(players::erase))
        .route("/players/me/socket", get(players::socket))
        .route("/players/me/codes", post(players::make_code))
        .route("/players/me/devices", get(players::devices))
        .route("/players/me/devices/{id}", delete(players::remove_device))
        .route("/players/me/seats", post(players::take_seats))
        .route("/players/me/results", get(players::results))
        .route("/devices", post(players::add_device))
        .route("/seeks", post(players::seek).get(players::crowd).delete(players::stop_seeking))
        .route("/ratings", get(players::ratings))
        .route("/tournaments", post(tournaments::create))
        .route("/tournaments/{code}", get(tournaments::show))
        .route("/tournaments/{code}/players", post(tournaments::enter))
        .route("/tournaments/{code}/actions", post(tournaments::act))
        .route("/tournaments/{code}/socket", get(tournaments::socket))
        .route("/tournaments/{code}/qr", get(tournaments::invitation))
        .route("/tournaments/{code}/results.csv", get(tournaments::spreadsheet))
        .route("/tournaments/{code}/games.txt", get(tournaments::records))
        .route("/owner", get(owner::overview))
        .route("/owner/actions", post(owner::act))
        .fallback(async || Refusal::not_found("no-such-route", "the API has no such route"))
        .method_not_allowed_fallback(async || {
            Refusal::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "bad-method",
                "the route has no such method",
            )
        })
}

fn router(app: Arc<App>, site: Site) -> Router {
    let always =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let api = api().layer(always(
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; frame-ancestors 'none'",
    ));
    // Tokens travel in a header that no browser adds by itself, so any origin may ask.
    let any_origin = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .expose_headers([header::RETRY_AFTER])
        .allow_private_network(true)
        .max_age(Duration::from_secs(24 * 60 * 60));
    let metrics = Arc::new(Metrics::new(&app));
    let routes = Router::new()
        .nest("/api", api)
        .route("/health", get(owner::health))
        .route("/metrics", get(metrics::show));
    (site.serve(routes))
        .layer(middleware::from_fn_with_state(app.clone(), admit))
        .layer(middleware::from_fn(metrics::observe))
        .layer(Extension(metrics))
        .layer(any_origin)
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(always(header::REFERRER_POLICY, "no-referrer"))
        // Any page of the site may be an embed, so it is the app that refuses to act for a player in a frame.
        .layer(always(
            header::CONTENT_SECURITY_POLICY,
            "object-src 'none'; base-uri 'none'; form-action 'none'",
        ))
        .with_state(app)
}

async fn admit(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Reply {
    let path = request.uri().path();
    let is_file = !path.starts_with("/api/") && !["/health", "/metrics"].contains(&path);
    app.visitors
        .spend(client.ip.into(), if is_file { RequestKind::File } else { RequestKind::Request })?;
    if !path.starts_with('/') || path.len() > limits::PATH_BYTES {
        let most = limits::PATH_BYTES;
        return Err(Refusal::unreadable(format!("a path starts with / and may have {most} bytes")));
    }
    Ok(next.run(request).await)
}

fn require_lobby(app: &App) -> Result<(), Refusal> {
    if app.options.lobby {
        Ok(())
    } else {
        Err(Refusal::not_found("no-lobby", "this server has no lobby"))
    }
}
