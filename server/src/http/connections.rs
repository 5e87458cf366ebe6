//! Accepting connections, and bounding how many there are and what each may cost.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, Request, StatusCode, header};
use futures_util::TryFutureExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::Site;
use super::extract::{Client, origin};
use crate::app::{App, Shared};
use crate::limits::{self, Holding};
use crate::log;
use crate::refusal::Refusal;
use crate::visitors::Held;

/// How many connections past the limits are told so at one time. Any more are just closed.
const BEING_REFUSED: usize = 32;
/// Open files that are kept for those, the database and the site.
const SPARE_FILES: u64 = 128;

/// A connection's place within the limits. A socket keeps it after the HTTP has ended.
pub struct Slot {
    _of_server: OwnedSemaphorePermit,
    _of_address: Option<Held>,
}

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart has its port at once. On Windows it would let others take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(limits::UNSENT_BYTES)?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// What all connections come in by, on whichever address.
pub struct Door {
    app: Arc<App>,
    router: Router,
    most: usize,
    slots: Arc<Semaphore>,
    refusing: Arc<Semaphore>,
    /// The connections that have not become sockets.
    speaking_http: AtomicUsize,
    addresses: Shared<Vec<SocketAddr>>,
}

pub fn door(app: Arc<App>, site: Site) -> Arc<Door> {
    let visitors = app.visitors.clone();
    tokio::spawn(async move {
        loop {
            sleep(Duration::from_secs(60)).await;
            visitors.forget_idle();
        }
    });
    let most = possible_connections(app.options.limits.max_connections.into());
    Arc::new(Door {
        router: super::router(app.clone(), site),
        app,
        most,
        slots: Arc::new(Semaphore::new(most)),
        refusing: Arc::new(Semaphore::new(BEING_REFUSED)),
        speaking_http: AtomicUsize::new(0),
        addresses: Shared::default(),
    })
}

impl Door {
    /// Serves a listener for as long as the runtime lasts.
    pub fn open(self: &Arc<Self>, listener: TcpListener) -> io::Result<()> {
        self.addresses.lock().push(listener.local_addr()?);
        tokio::spawn(self.clone().accept(listener));
        Ok(())
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.addresses.lock().clone()
    }

    pub fn connections(&self) -> usize {
        self.most - self.slots.available_permits()
    }

    async fn accept(self: Arc<Self>, listener: TcpListener) {
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
                Err(error) => {
                    log::fault(&anyhow::Error::new(error).context("cannot accept a connection"));
                    sleep(Duration::from_millis(20)).await;
                    continue;
                }
            };
            match take_slot(&self.app, &self.slots, peer) {
                Ok(slot) => drop(tokio::spawn(converse(stream, peer, slot, self.clone()))),
                Err(refusal) => {
                    if let Ok(permit) = self.refusing.clone().try_acquire_owned() {
                        tokio::spawn(timeout(
                            Duration::from_secs(1),
                            refuse(stream, refusal, permit),
                        ));
                    }
                }
            }
        }
    }
}

/// Asks the system for enough open files, and makes do with what it grants.
fn possible_connections(wanted: u64) -> usize {
    let files = rlimit::increase_nofile_limit(wanted + SPARE_FILES).unwrap_or(u64::MAX);
    let possible = files.saturating_sub(SPARE_FILES).clamp(1, wanted);
    if possible < wanted {
        eprintln!("The system's limit on open files allows {possible} connections at once.");
    }
    possible as usize
}

fn take_slot(app: &App, slots: &Arc<Semaphore>, peer: IpAddr) -> Result<Slot, Refusal> {
    let is_proxy = app.options.proxies.contains(&peer);
    let of_address = (!is_proxy).then(|| app.visitors.hold(peer.into(), Holding::Connection));
    let of_server = slots.clone().try_acquire_owned();
    Ok(Slot {
        _of_address: of_address.transpose()?,
        _of_server: of_server.map_err(|_| Refusal::server_full("connections"))?,
    })
}

async fn converse(stream: TcpStream, peer: IpAddr, slot: Slot, door: Arc<Door>) {
    let Door { app, router, speaking_http, .. } = &*door;
    speaking_http.fetch_add(1, Ordering::Relaxed);
    let _ = stream.set_nodelay(true);
    let slot = Arc::new(slot);
    let service = service_fn(|mut request: Request<Incoming>| {
        let ip = origin(peer, request.headers(), &app.options.proxies);
        request.extensions_mut().insert(Client { ip, slot: slot.clone(), door: door.clone() });
        let is_crowded = speaking_http.load(Ordering::Relaxed) > limits::KEPT_ALIVE;
        TowerToHyperService::new(router.clone()).call(request).map_ok(move |mut response| {
            if is_crowded && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                response
                    .headers_mut()
                    .insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(app.options.limits.patience())
        .max_buf_size(limits::HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    if timeout(limits::CONNECTION_LIFE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(limits::CONNECTION_LIFE, connection).await;
    }
    speaking_http.fetch_sub(1, Ordering::Relaxed);
}

/// Answers without reading the request, or setting aside any of the memory that a connection needs.
async fn refuse(
    mut stream: TcpStream,
    refusal: Refusal,
    _permit: OwnedSemaphorePermit,
) -> io::Result<()> {
    let body = serde_json::to_string(&refusal)?;
    let reply = format!(
        "HTTP/1.1 {}\r\nretry-after: {}\r\naccess-control-allow-origin: *\r\nconnection: close\r\n\
         content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
        refusal.status,
        refusal.retry_after.unwrap_or(1),
        body.len(),
    );
    // A client may take a reply that comes before its request for a broken connection.
    stream.readable().await?;
    stream.write_all(reply.as_bytes()).await?;
    stream.shutdown().await?;
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}
