//! A game as clients see it.

use quoridor::Player;
use quoridor::wire::{self, LivePlayer, LiveSetup, LiveStatus, Takeback};

use super::LiveGame;
use crate::secrets::TokenHash;

impl LiveGame {
    pub fn to_json(&self, now: u64, is_connected: impl Fn(&TokenHash) -> bool) -> String {
        let (played, game, status) = (&self.played, self.played.game(), self.status());
        let start = game.start();
        let player_view = |player| {
            self.occupant(player).map(|occupant| LivePlayer {
                name: occupant.name.clone(),
                connected: is_connected(&occupant.token),
                resigned: played.has_resigned(player),
                score: self.score(player),
            })
        };
        let view = wire::LiveGame {
            code: self.code.to_string(),
            version: self.version,
            status,
            setup: LiveSetup {
                players: start.player_count(),
                size: start.size(),
                fences: start.players().map(|player| start.fences_left(player)).collect(),
                edition: game.edition().name().to_owned(),
                clock: played.control().map(|control| control.to_string()),
                open: self.open,
            },
            players: start.players().map(player_view).collect(),
            history: game.moves().iter().map(ToString::to_string).collect(),
            position: game.position().to_string(),
            turn: (status != LiveStatus::Over).then(|| played.turn().number()),
            clocks: played.time_left(now),
            running: played.running().map(Player::number),
            repeated: status == LiveStatus::Playing && game.is_repeated(),
            takeback: played.takeback().map(|(offer, ply)| Takeback { offer: offer.clone(), ply }),
            result: game.outcome().map(Into::into),
            rematch: played.rematch().cloned(),
            next: self.next.map(|code| code.to_string()),
            round: self.round,
            record: game.to_string(),
        };
        serde_json::to_string(&view).expect("a view is plain data")
    }
}
