//! A live game as the JSON of its row. A field can be added with a default; any other change needs a
//! step in `database::migrations`.

use anyhow::Result;
use quoridor::{Game, Match, MatchState, Notation};
use serde::{Deserialize, Serialize};

use super::{LiveGame, Occupant, Origin};
use crate::secrets::Code;

#[derive(Serialize, Deserialize)]
struct Stored {
    code: Code,
    version: u64,
    /// Any later version can read a record.
    record: String,
    state: MatchState,
    /// The time at which the clocks showed what `state` says.
    at: u64,
    turn_began: u64,
    occupants: Vec<Option<Occupant>>,
    open: bool,
    next: Option<Code>,
    round: u32,
    #[serde(default)]
    origin: Origin,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    aborted: bool,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    replacing: Vec<u8>,
}

impl LiveGame {
    pub fn from_stored(json: &str) -> Result<Self> {
        let stored: Stored = serde_json::from_str(json)?;
        let Stored {
            code,
            version,
            at,
            turn_began,
            open,
            next,
            round,
            origin,
            rated,
            aborted,
            paused,
            ..
        } = stored;
        let Stored { record, state, occupants, replacing, .. } = stored;
        let played = Match::restore(Game::read(&record, Some(Notation::Modern))?.0, state, at)?;
        let mut game = Self {
            code,
            version,
            origin,
            rated,
            played,
            at,
            turn_began,
            occupants,
            open,
            aborted,
            paused,
            replacing,
            next,
            round,
        };
        game.pace(at);
        Ok(game)
    }

    pub fn to_stored(&self) -> Result<String> {
        let Self {
            code,
            version,
            at,
            turn_began,
            open,
            next,
            round,
            origin,
            rated,
            aborted,
            paused,
            ..
        } = *self;
        let (record, state) = (self.played.game().to_string(), self.played.state(at));
        let (occupants, replacing) = (self.occupants.clone(), self.replacing.clone());
        Ok(serde_json::to_string(&Stored {
            code,
            version,
            record,
            state,
            at,
            turn_began,
            occupants,
            open,
            next,
            round,
            origin,
            rated,
            aborted,
            paused,
            replacing,
        })?)
    }
}

/// A stored game for another database, whose uptime is so much further on and where nobody is connected.
pub fn moved(json: &str, shift: i64) -> Result<String> {
    let mut stored: Stored = serde_json::from_str(json)?;
    let shifted = |time: u64| time.saturating_add_signed(shift);
    (stored.at, stored.turn_began) = (shifted(stored.at), shifted(stored.turn_began));
    for occupant in stored.occupants.iter_mut().flatten() {
        (occupant.connected, occupant.attended) = (false, shifted(occupant.attended));
    }
    Ok(serde_json::to_string(&stored)?)
}
