//! A game as clients see it.

use quoridor::wire::{
    self, Awaited, BriefGame, GameResult, LivePlayer, LiveSetup, LiveStatus, OwnGame, Takeback,
};
use quoridor::{Offer, Player, Seat, Setup};

use super::{LiveGame, Origin};

impl LiveGame {
    /// All that stays the same as time passes. It has no clocks, and no countdown.
    pub fn view(&self) -> wire::LiveGame {
        let (played, game, status) = (&self.played, self.played.game(), self.status());
        let called_off = GameResult { winner: None, reason: Some("aborted".to_owned()) };
        let takeback = played.takeback().filter(|_| !self.aborted);
        let unseen = self.seated().filter(|(_, seat)| seat.unseen && status == LiveStatus::Playing);
        wire::LiveGame {
            code: self.code.to_string(),
            version: self.version,
            status,
            setup: self.setup(),
            players: self.players_view(),
            history: game.moves().iter().map(ToString::to_string).collect(),
            position: game.position().to_string(),
            turn: self.turn(),
            clocks: None,
            running: played.running().map(Player::number),
            repeated: status == LiveStatus::Playing && game.is_repeated(),
            takeback: takeback.map(|(offer, ply)| Takeback { offer: offer.clone(), ply }),
            result: game.outcome().map(Into::into).or(self.aborted.then_some(called_off)),
            rematch: played.rematch().cloned(),
            next: self.next.map(|code| code.to_string()),
            round: self.round,
            record: game.to_string(),
            abortable: self.is_abortable(),
            absent_in: None,
            replacing: self.replacing.clone(),
            unseen: unseen.map(|(player, _)| player.number()).collect(),
            paused: self.paused && status == LiveStatus::Playing,
            paired: self.origin == Origin::Pairing,
            rated: self.rated && !self.aborted,
            tournament: self.tournament(),
        }
    }

    pub fn brief(&self, now: u64) -> BriefGame {
        BriefGame {
            code: self.code.to_string(),
            status: self.status(),
            setup: self.setup(),
            players: self.players_view(),
            position: self.played.game().position().to_string(),
            ply: self.ply(),
            turn: self.turn(),
            clocks: self.played.time_left(now),
            running: self.played.running().map(Player::number),
        }
    }

    /// As one of its players sees it among their others.
    pub fn brief_for(&self, player: Player, now: u64) -> OwnGame {
        OwnGame {
            game: self.brief(now),
            player: player.number(),
            awaits: self.awaits(player),
            unseen: self.occupant(player).is_some_and(|seat| seat.unseen),
            paired: self.origin == Origin::Pairing,
            tournament: self.tournament(),
        }
    }

    pub fn awaits(&self, player: Player) -> Option<Awaited> {
        let is_open =
            |offer: &Offer| offer.declined.is_none() && !offer.agreed.contains(&player.number());
        let is_in_play = self.status() == LiveStatus::Playing
            && !self.paused
            && self.played.contenders().contains(&player);
        if is_in_play && self.played.takeback().is_some_and(|(offer, _)| is_open(offer)) {
            Some(Awaited::Takeback)
        } else if is_in_play && self.played.turn() == player {
            Some(Awaited::Move)
        } else {
            self.played.rematch().is_some_and(is_open).then_some(Awaited::Rematch)
        }
    }

    pub fn setup(&self) -> LiveSetup {
        let (game, seats) = (self.played.game(), self.played.seats());
        let start = game.start();
        let fences = Vec::from_iter(start.players().map(|player| start.fences_left(player)));
        let usual = Setup::start(start.size(), seats.len())
            .map(|usual| Setup { fences_left: fences.clone(), ..usual });
        let code = |&seat: &Seat| if seat == Seat::Far { Seat::Here } else { seat }.to_string();
        LiveSetup {
            players: seats.len(),
            size: start.size(),
            fences,
            edition: game.edition().name().to_owned(),
            clock: self.played.control().map(|control| control.to_string()),
            open: self.open,
            seats: seats
                .iter()
                .any(|&seat| seat != Seat::Far)
                .then(|| seats.iter().map(code).collect()),
            position: (usual.and_then(|usual| usual.position()) != Ok(*start))
                .then(|| start.to_string()),
        }
    }

    fn turn(&self) -> Option<u8> {
        (self.status() != LiveStatus::Over).then(|| self.played.turn().number())
    }

    fn tournament(&self) -> Option<String> {
        match self.origin {
            Origin::Tournament(code) => Some(code.to_string()),
            _ => None,
        }
    }

    fn players_view(&self) -> Vec<Option<LivePlayer>> {
        let view = |player| {
            self.occupant(player).map(|occupant| LivePlayer {
                name: occupant.name.clone(),
                connected: occupant.connected || self.level(player).is_some(),
                resigned: self.played.has_resigned(player),
                score: self.score(player),
                stand_in: occupant.stand_in,
                rating: occupant.rating,
                change: occupant.change,
                greetings: occupant.greetings.clone(),
            })
        };
        self.players().map(view).collect()
    }
}
