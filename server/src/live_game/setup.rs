//! Making a live game: from a set-up, or as the rematch of another.

use quoridor::wire::{Fences, SetupRequest};
use quoridor::{Edition, Game, Match, Position, PositionError, Seat, Setup, TimeControl};

use super::{LiveGame, Occupant};
use crate::refusal::Refusal;
use crate::secrets::{Code, record_id};

const USUAL_SIZE: u8 = 9;

impl LiveGame {
    pub fn new(code: Code, setup: &SetupRequest) -> Result<Self, Refusal> {
        let edition = edition_of(setup)?;
        let start = start_of(setup, edition).map_err(|e| Refusal::illegal(e.code(), e))?;
        let mut game = Game::new(start);
        if edition == Edition::Junior {
            game.set_junior();
        }
        let played = Match::new(game, &vec![Seat::Far; start.player_count()], control_of(setup)?)?;
        Ok(Self { open: setup.open.unwrap_or(false), ..Self::unseated(code, played)? })
    }

    /// Makes the next game of the series, in which everyone keeps their token and moves up one seat.
    pub fn start_rematch(&mut self, code: Code) -> Result<Self, Refusal> {
        let mut next = Self::unseated(code, self.played.next_game()?)?;
        next.round = self.round + 1;
        next.occupants = (self.seated())
            .map(|(player, occupant)| {
                Some(Occupant { wins: self.score(player), ..occupant.clone() })
            })
            .collect();
        next.occupants.rotate_left(1);
        self.next = Some(code);
        Ok(next)
    }

    fn unseated(code: Code, mut played: Match) -> Result<Self, Refusal> {
        played.set_tag("Id", Some(&record_id()))?;
        let occupants = vec![None; played.seats().len()];
        Ok(Self { code, version: 0, played, at: 0, occupants, open: false, next: None, round: 1 })
    }
}

fn edition_of(setup: &SetupRequest) -> Result<Edition, Refusal> {
    let refusal = |message: &str| Refusal::illegal("bad-edition", message);
    let edition = setup.edition.as_deref().map_or(Some(Edition::Custom), Edition::from_name);
    let edition =
        edition.ok_or_else(|| refusal("the edition must be classic, junior or custom"))?;
    match edition.size().zip(setup.size) {
        Some((size, asked)) if asked != i64::from(size) => {
            Err(refusal(&format!("that edition's board has the size {size}")))
        }
        _ => Ok(edition),
    }
}

fn start_of(setup: &SetupRequest, edition: Edition) -> Result<Position, PositionError> {
    let narrow = |number: i64| u8::try_from(number).unwrap_or(u8::MAX);
    let players = match (setup.players, &setup.fences) {
        (Some(players), _) => narrow(players).into(),
        (None, Some(Fences::Each(racks))) if racks.len() > 2 => racks.len(),
        (None, _) => 2,
    };
    let size = setup.size.map(narrow).or(edition.size()).unwrap_or(USUAL_SIZE);
    let mut start = Setup::start(size, players)?;
    match &setup.fences {
        Some(Fences::Alike(count)) => start.fences_left.fill(narrow(*count)),
        Some(Fences::Each(racks)) => {
            start.fences_left = racks.iter().copied().map(narrow).collect()
        }
        None => {}
    }
    start.position()
}

fn control_of(setup: &SetupRequest) -> Result<Option<TimeControl>, Refusal> {
    let text = setup.clock.as_deref().filter(|text| !text.trim().is_empty());
    text.map(str::parse::<TimeControl>).transpose().map_err(|e| Refusal::illegal(e.code(), e))
}
