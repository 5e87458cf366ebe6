//! Counting and logging requests. Each is known by its route alone, so no code, name or address is kept.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Reply;
use super::extract::Client;
use crate::app::App;
use crate::owner;
use crate::visitors::Caller;

pub struct Metrics {
    registry: Registry,
    requests: Family<[(&'static str, String); 2], Counter>,
    seconds: Histogram,
    /// In the order of [`GAUGES`].
    gauges: [Gauge; 6],
}

const GAUGES: [(&str, &str); 6] = [
    ("connections", "Connections to this server"),
    ("computer_moves_waiting", "Computers' moves that this server has taken on"),
    ("players_online", "Players with a socket open on any server"),
    ("games_playing", "Games in play"),
    ("games", "Games in the database"),
    ("players", "Players in the database"),
];

impl Metrics {
    pub fn new(app: &App) -> Self {
        if app.options.log_requests {
            tracing_subscriber::fmt().with_target(false).with_writer(std::io::stderr).init();
        }
        let mut registry = Registry::with_prefix("quoridor");
        let (requests, seconds) =
            (Family::default(), Histogram::new(exponential_buckets(0.001, 2.0, 13)));
        registry.register("requests", "Requests by route and status", requests.clone());
        registry.register("request_seconds", "How long requests took", seconds.clone());
        let gauges = GAUGES.map(|(name, help)| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        });
        Self { registry, requests, seconds, gauges }
    }
}

pub async fn observe(
    Extension(metrics): Extension<Arc<Metrics>>,
    request: Request,
    next: Next,
) -> Response {
    let (method, start) = (request.method().clone(), Instant::now());
    let route =
        request.extensions().get::<MatchedPath>().map_or("other", MatchedPath::as_str).to_owned();
    let response = next.run(request).await;
    let (status, took) = (response.status().as_u16(), start.elapsed());
    tracing::info!(%method, %route, status, ?took);
    metrics.requests.get_or_create(&[("route", route), ("status", status.to_string())]).inc();
    metrics.seconds.observe(took.as_secs_f64());
    response
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(metrics): Extension<Arc<Metrics>>,
    Extension(client): Extension<Client>,
    caller: Caller,
) -> Reply {
    let connections = client.door.connections();
    let load = app
        .queue
        .read(move |tx| {
            owner::require(tx, &caller).and_then(|()| owner::overview(tx, "", connections))
        })
        .await?;
    let values = [
        connections,
        app.computers.waiting(),
        load.online as usize,
        load.playing as usize,
        load.games,
        load.players,
    ];
    for (gauge, value) in metrics.gauges.iter().zip(values) {
        gauge.set(value as i64);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
        .expect("a string takes any text");
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text).into_response())
}
