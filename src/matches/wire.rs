//! What the server for live games and its clients send each other, as docs/server.md describes it.
//! The server is written against these types, and the page's declarations are generated from them.

#![allow(missing_docs, reason = "docs/server.md is their manual")]

use serde::{Deserialize, Serialize};

use super::{Action, Offer};
use crate::{Outcome, Player, Termination};

/// Declares types that are written and read as JSON, with `null` for `None`.
macro_rules! wire_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "web-game", derive(tsify::Tsify), tsify(missing_as_null))]
        $item
    )*};
}

wire_types! {
    pub struct About {
        pub name: String,
        pub version: String,
        pub lobby: bool,
        pub addresses: Vec<String>,
    }

    /// Numbers are wide, so that a wrong one gets the rules' own refusal.
    pub struct SetupRequest {
        pub players: Option<i64>,
        pub size: Option<i64>,
        pub fences: Option<Fences>,
        pub edition: Option<String>,
        pub clock: Option<String>,
        pub open: Option<bool>,
    }

    #[serde(untagged, expecting = "fences must be a number, or a list with one for each player")]
    pub enum Fences {
        Alike(i64),
        Each(Vec<i64>),
    }

    pub struct JoinRequest {
        pub name: Option<String>,
        pub player: Option<i64>,
        pub token: Option<String>,
    }

    pub struct Joined {
        pub player: u8,
        pub token: String,
    }

    pub struct OwnSeat {
        pub player: u8,
    }

    pub struct MoveRequest {
        pub ply: u64,
        pub r#move: String,
    }

    pub struct ActionRequest {
        pub action: LiveAction,
        pub ply: Option<u64>,
    }

    #[derive(Copy)]
    #[serde(untagged, expecting = "that is not the name of an action")]
    pub enum LiveAction {
        Match(Action),
        Seat(SeatAction),
    }

    #[derive(Copy)]
    #[serde(rename_all = "kebab-case")]
    pub enum SeatAction {
        Leave,
    }

    /// The same for every player and watcher. It holds no secret.
    pub struct LiveGame {
        pub code: String,
        pub version: u64,
        pub status: LiveStatus,
        pub setup: LiveSetup,
        pub players: Vec<Option<LivePlayer>>,
        pub history: Vec<String>,
        pub position: String,
        pub turn: Option<u8>,
        pub clocks: Option<Vec<u64>>,
        pub running: Option<u8>,
        pub repeated: bool,
        pub takeback: Option<Takeback>,
        pub result: Option<GameResult>,
        pub rematch: Option<Offer>,
        pub next: Option<String>,
        pub round: u32,
        pub record: String,
    }

    #[derive(Copy)]
    #[serde(rename_all = "lowercase")]
    pub enum LiveStatus {
        Waiting,
        Playing,
        Over,
    }

    pub struct LiveSetup {
        pub players: usize,
        pub size: u8,
        pub fences: Vec<u8>,
        pub edition: String,
        pub clock: Option<String>,
        pub open: bool,
    }

    pub struct LivePlayer {
        pub name: String,
        pub connected: bool,
        pub resigned: bool,
        pub score: u32,
    }

    pub struct Takeback {
        #[serde(flatten)]
        pub offer: Offer,
        pub ply: usize,
    }

    pub struct GameResult {
        /// Null in a draw.
        pub winner: Option<u8>,
        /// Null where a record gave none.
        #[cfg_attr(
            feature = "web-game",
            tsify(type = "'goal' | 'resign' | 'time' | 'repetition' | null")
        )]
        pub reason: Option<String>,
    }
}

impl From<Outcome> for GameResult {
    fn from(Outcome { winner, reason }: Outcome) -> Self {
        let reason = reason.map(Termination::name).map(str::to_owned);
        Self { winner: winner.map(Player::number), reason }
    }
}
