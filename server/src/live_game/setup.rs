//! Making a live game: from a set-up, or as the rematch of another.

use quoridor::wire::{Fences, SetupRequest};
use quoridor::{Edition, Game, Match, Position, PositionError, Seat, Setup, TimeControl};

use super::{LiveGame, Occupant, Origin};
use crate::refusal::Refusal;
use crate::secrets::{Code, random_id};

const USUAL_SIZE: u8 = 9;

impl LiveGame {
    pub fn new(code: Code, setup: &SetupRequest, now: u64) -> Result<Self, Refusal> {
        let edition = edition_of(setup)?;
        let start = match &setup.position {
            Some(text) => position_of(text, setup, edition)?,
            None => start_of(setup, edition).map_err(|e| Refusal::illegal(e.code(), e))?,
        };
        let mut game = Game::new(start);
        if edition == Edition::Junior {
            game.set_junior();
        }
        let played = Match::new(game, &seats_of(setup, start.player_count())?, control_of(setup)?)?;
        Ok(Self { open: setup.open.unwrap_or(false), ..Self::unseated(code, played, now)? })
    }

    /// Makes the next game of the series, in which everyone keeps their token and moves up one seat.
    pub fn start_rematch(&mut self, code: Code, now: u64) -> Result<Self, Refusal> {
        let mut next = Self::unseated(code, self.played.next_game()?, now)?;
        (next.round, next.origin) = (self.round + 1, self.origin);
        next.occupants = (self.seated())
            .map(|(player, Occupant { name, holder, .. })| {
                let (name, holder, wins) = (name.clone(), holder.clone(), self.score(player));
                Some(Occupant { name, holder, wins, ..Occupant::default() })
            })
            .collect();
        next.occupants.rotate_left(1);
        next.begin(now)?;
        self.next = Some(code);
        Ok(next)
    }

    fn unseated(code: Code, mut played: Match, now: u64) -> Result<Self, Refusal> {
        played.set_tag("Id", Some(&random_id()))?;
        let occupants =
            played.seats().iter().map(|&seat| (seat != Seat::Far).then(Occupant::default));
        Ok(Self {
            code,
            version: 0,
            origin: Origin::Invitation,
            rated: false,
            occupants: occupants.collect(),
            played,
            at: now,
            turn_began: now,
            open: false,
            aborted: false,
            paused: false,
            replacing: Vec::new(),
            next: None,
            round: 1,
        })
    }
}

fn seats_of(setup: &SetupRequest, players: usize) -> Result<Vec<Seat>, Refusal> {
    let Some(codes) = &setup.seats else { return Ok(vec![Seat::Far; players]) };
    let seat = |code: &String| match code.trim().to_ascii_lowercase().as_str() {
        "human" => Some(Seat::Far),
        "ai" => "ai:3".parse().ok(),
        code => code.parse().ok().filter(|&seat| seat != Seat::Far),
    };
    let seats = codes.iter().map(seat).collect::<Option<Vec<_>>>();
    seats.filter(|seats| seats.len() == players && seats.contains(&Seat::Far)).ok_or_else(|| {
        Refusal::illegal(
            "bad-seats",
            "each player's seat is human or ai:1 to ai:8, and at least one is human",
        )
    })
}

fn position_of(text: &str, setup: &SetupRequest, edition: Edition) -> Result<Position, Refusal> {
    let start: Position = text.parse().map_err(|e: PositionError| Refusal::illegal(e.code(), e))?;
    let size = setup.size.or(edition.size().map(i64::from));
    let racks = Vec::from_iter(start.players().map(|player| i64::from(start.fences_left(player))));
    let agrees = size.is_none_or(|size| size == i64::from(start.size()))
        && setup.players.is_none_or(|players| players == racks.len() as i64)
        && setup.fences.as_ref().is_none_or(|fences| match fences {
            Fences::Alike(count) => racks.iter().all(|rack| rack == count),
            Fences::Each(each) => *each == racks,
        });
    if !agrees {
        return Err(Refusal::illegal(
            "bad-position",
            "the position has another size, or other players or fences",
        ));
    }
    if start.winner().is_some() || start.players().any(|player| start.pawn(player).is_none()) {
        return Err(Refusal::illegal(
            "bad-position",
            "in that position someone has won, or is out",
        ));
    }
    Ok(start)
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
        (None, _) => setup.seats.as_ref().map_or(2, Vec::len),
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
