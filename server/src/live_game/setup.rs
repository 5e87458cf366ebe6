//! What a game is set up with, and a new game made from that.

use quoridor::{Game, Position, PositionError, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Clock, LiveGame, Seat};
use crate::refusal::Refusal;
use crate::secrets::{Code, record_id};

const EDITION_TAG: &str = "Edition";
const JUNIOR: &str = "Junior";
const CLASSIC_SIZE: i64 = 9;
const JUNIOR_SIZE: i64 = 7;

/// The body that creates a game. Numbers are wide, so that a wrong one gets the rules' own refusal.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    players: Option<i64>,
    size: Option<i64>,
    fences: Option<Fences>,
    edition: Option<String>,
    clock: Option<String>,
    open: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "fences must be a number, or a list with one for each player")]
enum Fences {
    Alike(i64),
    Each(Vec<i64>),
}

impl Setup {
    fn edition(&self) -> String {
        self.edition.as_deref().unwrap_or("custom").to_ascii_lowercase()
    }

    fn size(&self) -> Result<i64, Refusal> {
        let refuse = |message: &str| Err(Refusal::illegal("bad-edition", message));
        let size = match self.edition().as_str() {
            "custom" => return Ok(self.size.unwrap_or(CLASSIC_SIZE)),
            "classic" => CLASSIC_SIZE,
            "junior" => JUNIOR_SIZE,
            _ => return refuse("the edition must be classic, junior or custom"),
        };
        if self.size.is_some_and(|asked| asked != size) {
            return refuse(&format!("that edition's board has the size {size}"));
        }
        Ok(size)
    }

    fn start(&self, size: i64) -> Result<Position, PositionError> {
        let narrow = |number: i64| u8::try_from(number).unwrap_or(u8::MAX);
        let players = match (self.players, &self.fences) {
            (Some(players), _) => narrow(players).into(),
            (None, Some(Fences::Each(racks))) if racks.len() > 2 => racks.len(),
            (None, _) => 2,
        };
        let mut setup = quoridor::Setup::start(narrow(size), players)?;
        match &self.fences {
            Some(Fences::Alike(count)) => setup.fences_left.fill(narrow(*count)),
            Some(Fences::Each(racks)) => {
                setup.fences_left = racks.iter().copied().map(narrow).collect()
            }
            None => {}
        }
        setup.position()
    }

    fn control(&self) -> Result<Option<TimeControl>, Refusal> {
        let text = self.clock.as_deref().filter(|text| !text.trim().is_empty());
        text.map(str::parse::<TimeControl>).transpose().map_err(|e| Refusal::illegal(e.code(), e))
    }
}

impl LiveGame {
    pub fn new(code: Code, setup: &Setup) -> Result<Self, Refusal> {
        let start = setup.start(setup.size()?).map_err(|e| Refusal::illegal(e.code(), e))?;
        let (players, control) = (start.player_count(), setup.control()?);
        let mut game = Game::new(start);
        game.set_tag("Id", Some(&record_id()))?;
        game.set_tag(EDITION_TAG, (setup.edition() == "junior").then_some(JUNIOR))?;
        game.set_tag("TimeControl", control.map(TimeControl::to_tag).as_deref())?;
        Ok(Self {
            code,
            version: 0,
            game,
            seats: vec![None; players],
            open: setup.open.unwrap_or(false),
            clock: control.map(|control| Clock::new(control, players)),
            takeback: None,
            rematch: None,
            next: None,
            round: 1,
        })
    }

    /// Makes the next game of the series. Everyone moves up one seat, with their token and their
    /// number of fences, so that each in turn goes first.
    pub fn start_rematch(&mut self, code: Code) -> Result<Self, Refusal> {
        let mut setup = self.setup();
        setup.open = None;
        if let Some(Fences::Each(racks)) = &mut setup.fences {
            racks.rotate_left(1);
        }
        let mut next = Self::new(code, &setup)?;
        next.round = self.round + 1;
        next.seats = (self.seated())
            .map(|(player, seat)| {
                Some(Seat { wins: self.score(player), resigned: false, ..seat.clone() })
            })
            .collect();
        next.seats.rotate_left(1);
        self.next = Some(code);
        Ok(next)
    }

    /// What would create a game like this one.
    pub(super) fn setup(&self) -> Setup {
        let start = self.game.start();
        let (players, size) = (start.player_count(), i64::from(start.size()));
        let is_usual = quoridor::Setup::start(start.size(), players) == Ok(start.into());
        let edition = match self.game.tag(EDITION_TAG) {
            Some(JUNIOR) => "junior",
            _ if is_usual && size == CLASSIC_SIZE && players != 3 => "classic",
            _ => "custom",
        };
        Setup {
            players: Some(players as i64),
            size: Some(size),
            fences: Some(Fences::Each(
                start.players().map(|p| start.fences_left(p).into()).collect(),
            )),
            edition: Some(edition.to_owned()),
            clock: self.clock.as_ref().map(|clock| clock.control.to_string()),
            open: Some(self.open),
        }
    }
}
