//! Reading a request: who sent it, about what, and with what body.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{BodyDataStream, HttpBody};
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::connections::{Door, Slot};
use crate::app::App;
use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::TokenHash;
use crate::visitors::Caller;

/// The sender of a request, which its connection attaches to it.
#[derive(Clone)]
pub struct Client {
    pub ip: IpAddr,
    pub slot: Arc<Slot>,
    pub door: Arc<Door>,
}

/// The address that a request came from. A proxy appends the one that it saw to `X-Forwarded-For`,
/// and whatever stands before that is only the client's word.
pub fn origin(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").into_iter().rev();
    let mut hops = (lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b',')))
        .map(|hop| str::from_utf8(hop).ok()?.trim().parse::<IpAddr>().ok());
    let mut sender = peer;
    while proxies.contains(&sender)
        && let Some(Some(earlier)) = hops.next()
    {
        sender = earlier.to_canonical();
    }
    sender
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let code = Path::<String>::from_request_parts(parts, app).await.ok();
        let client: &Client = parts.extensions.get().expect("the connection names the client");
        Ok(Self {
            address: client.ip.into(),
            code: code.and_then(|code| code.parse().ok()),
            token: bearer(&parts.headers),
        })
    }
}

fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim().as_bytes()))
}

/// What follows the `?` of the address.
pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Parameters<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> Result<Self, Refusal> {
        Ok(Self(
            Query::try_from_uri(&parts.uri)
                .map_err(|error| Refusal::unreadable(error.body_text()))?
                .0,
        ))
    }
}

/// A JSON object, whatever the `Content-Type`. No body at all is an empty one.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Refusal> {
        let too_slow =
            |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "too-slow", "the body did not arrive");
        let reading = read_all(request.into_body().into_data_stream());
        let bytes = timeout(app.options.limits.patience(), reading).await.map_err(too_slow)??;
        let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
            b"" => b"{}",
            object @ [b'{', ..] => object,
            _ => return Err(Refusal::unreadable("the body must be a JSON object")),
        };
        let read =
            axum::Json::from_bytes(json).map_err(|error| Refusal::unreadable(error.body_text()));
        Ok(Self(read?.0))
    }
}

async fn read_all(mut body: BodyDataStream) -> Result<Vec<u8>, Refusal> {
    let announced = HttpBody::size_hint(&body).lower();
    let mut bytes = Vec::new();
    while announced.max(bytes.len() as u64) <= limits::BODY_BYTES as u64 {
        match body.next().await {
            Some(chunk) => {
                bytes.extend(chunk.map_err(|_| Refusal::unreadable("the body is cut short"))?)
            }
            None => return Ok(bytes),
        }
    }
    // Closing on a client that is still sending would reset its connection before it reads the refusal.
    tokio::spawn(timeout(Duration::from_secs(2), async move {
        while let Some(Ok(_)) = body.next().await {}
    }));
    let message = format!("a body may have {} bytes", limits::BODY_BYTES);
    Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message))
}
