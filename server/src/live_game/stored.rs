//! A live game as the JSON of its row. A change here needs a step in `store::migrations`.

use anyhow::Result;
use quoridor::{Game, Match, MatchState, Notation};
use serde::{Deserialize, Serialize};

use super::{LiveGame, Occupant};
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
    occupants: Vec<Option<Occupant>>,
    open: bool,
    next: Option<Code>,
    round: u32,
}

impl LiveGame {
    pub fn from_stored(json: &str) -> Result<Self> {
        let Stored { code, version, record, state, at, occupants, open, next, round } =
            serde_json::from_str(json)?;
        let played = Match::restore(Game::read(&record, Some(Notation::Modern))?.0, state, at)?;
        Ok(Self { code, version, played, at, occupants, open, next, round })
    }

    pub fn to_stored(&self) -> Result<String> {
        let Self { code, version, at, open, next, round, .. } = *self;
        let (record, state) = (self.played.game().to_string(), self.played.state(at));
        let occupants = self.occupants.clone();
        let stored = Stored { code, version, record, state, at, occupants, open, next, round };
        Ok(serde_json::to_string(&stored)?)
    }
}
