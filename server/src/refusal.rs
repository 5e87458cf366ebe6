//! Why a request is refused, as the client is told.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use quoridor::{GameError, IllegalMove, MatchError};
use serde::Serialize;

/// For limits that free up only when someone else leaves.
const A_WHILE: Duration = Duration::from_secs(10);

#[derive(Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    /// In seconds.
    #[serde(skip)]
    pub retry_after: Option<u64>,
    /// A fault of the server's own, such as a full disk, is for its log and not for the client.
    #[serde(skip)]
    pub fault: Option<anyhow::Error>,
    code: &'static str,
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, retry_after: None, fault: None, code, message: message.to_string() }
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait.as_secs_f64().ceil() as u64), ..self }
    }

    pub fn unreadable(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub fn no_token() -> Self {
        Self::new(
            StatusCode::UNAUTHORIZED,
            "bad-token",
            "the request has no token that may do this",
        )
    }

    pub fn forbidden(code: &'static str, message: &str) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, message)
    }

    pub fn not_found(code: &'static str, message: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, message)
    }

    /// The request makes sense, but not as things stand.
    pub fn conflict(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn illegal(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    pub fn too_many(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, code, message).retry_after(A_WHILE)
    }

    pub fn server_full(things: &str) -> Self {
        let message = format!("the server has as many {things} as it may");
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "server-full", message).retry_after(A_WHILE)
    }

    pub fn internal() -> Self {
        let message = "the server failed, and changed nothing; its log says why";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }
}

impl From<GameError> for Refusal {
    fn from(error: GameError) -> Self {
        match error {
            GameError::Illegal(IllegalMove::GameOver)
            | GameError::OutOfTurn
            | GameError::PlayerOut
            | GameError::NotRepeated => Self::conflict(error.code(), error),
            _ => Self::illegal(error.code(), error),
        }
    }
}

impl From<MatchError> for Refusal {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::Game(error) => error.into(),
            _ => Self::conflict(error.code(), error),
        }
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        Self { fault: Some(error), ..Self::internal() }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = self.retry_after.map(|seconds| [(header::RETRY_AFTER, seconds)]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, retry, challenge, Json(self)).into_response()
    }
}
