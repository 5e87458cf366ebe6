//! A game as clients see it. It is the same for every player and watcher, and holds no secret.

use quoridor::{Player, Termination};
use serde::Serialize;

use super::{Clock, LiveGame, Offer, Setup, Status};
use crate::secrets::{Code, TokenHash};

#[derive(Serialize)]
struct View<'a> {
    code: Code,
    version: u64,
    status: Status,
    setup: Setup,
    players: Vec<Option<PlayerView<'a>>>,
    history: Vec<String>,
    position: String,
    turn: Option<u8>,
    clocks: Option<Vec<u64>>,
    running: Option<u8>,
    repeated: bool,
    takeback: Option<TakebackView<'a>>,
    result: Option<ResultView>,
    rematch: &'a Option<Offer>,
    next: Option<Code>,
    round: u32,
    record: String,
}

#[derive(Serialize)]
struct PlayerView<'a> {
    name: &'a str,
    connected: bool,
    resigned: bool,
    score: u32,
}

#[derive(Serialize)]
struct TakebackView<'a> {
    #[serde(flatten)]
    offer: &'a Offer,
    ply: Option<usize>,
}

#[derive(Serialize)]
struct ResultView {
    winner: Option<u8>,
    reason: Option<&'static str>,
}

impl LiveGame {
    pub fn to_json(&self, now: u64, is_connected: impl Fn(&TokenHash) -> bool) -> String {
        let status = self.status();
        let player_view = |player| {
            self.seat(player).map(|seat| PlayerView {
                name: &seat.name,
                connected: is_connected(&seat.token),
                resigned: seat.resigned,
                score: self.score(player),
            })
        };
        let view = View {
            code: self.code,
            version: self.version,
            status,
            setup: self.setup(),
            players: self.game.start().players().map(player_view).collect(),
            history: self.game.moves().iter().map(ToString::to_string).collect(),
            position: self.game.position().to_string(),
            turn: (status != Status::Over).then(|| self.turn().number()),
            clocks: self.clock.as_ref().map(|clock| clock.left(now)),
            running: self.clock.as_ref().and_then(Clock::running).map(Player::number),
            repeated: status == Status::Playing && self.game.is_repeated(),
            takeback: self.takeback.as_ref().map(|offer| TakebackView {
                offer,
                ply: offer.asker().and_then(|asker| self.takeback_ply(asker)),
            }),
            result: self.game.outcome().map(|outcome| ResultView {
                winner: outcome.winner.map(Player::number),
                reason: outcome.reason.map(Termination::name),
            }),
            rematch: &self.rematch,
            next: self.next,
            round: self.round,
            record: self.game.to_string(),
        };
        serde_json::to_string(&view).expect("a view is plain data")
    }
}
