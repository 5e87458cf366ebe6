//! Taking a seat, and leaving one.

use quoridor::wire::LiveStatus;
use quoridor::{Effect, Player};
use serde::{Deserialize, Serialize};

use super::LiveGame;
use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::TokenHash;

/// The person in a seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct Occupant {
    pub name: String,
    pub token: TokenHash,
    /// In the earlier games of the series.
    pub wins: u32,
}

impl LiveGame {
    pub fn player_with(&self, token: &TokenHash) -> Option<Player> {
        self.seated().find(|(_, seat)| seat.token == *token).map(|(player, _)| player)
    }

    pub fn is_empty(&self) -> bool {
        self.seated().next().is_none()
    }

    /// Seats someone as the player with the `wanted` number, or else in the first free seat.
    pub fn join(
        &mut self,
        name: &str,
        wanted: Option<i64>,
        token: TokenHash,
    ) -> Result<Player, Refusal> {
        let name = clean_name(name)?;
        let wanted = wanted.map(|number| self.player_numbered(number)).transpose()?;
        let first_free =
            self.played.game().start().players().find(|&player| self.occupant(player).is_none());
        let first_free =
            first_free.ok_or_else(|| Refusal::conflict("full", "every seat is taken"))?;
        let player = wanted.unwrap_or(first_free);
        if self.occupant(player).is_some() {
            return Err(Refusal::conflict("seat-taken", format!("the seat of {player} is taken")));
        }
        self.occupants[player.index()] = Some(Occupant { name, token, wins: 0 });
        Ok(player)
    }

    /// Once every seat is taken, writes the names and the date into the record.
    pub fn label(&mut self, date: &str) -> Result<(), Refusal> {
        for (player, seat) in self.played.game().start().players().zip(&self.occupants) {
            let name = seat.as_ref().map(|seat| seat.name.as_str()).filter(|name| !name.is_empty());
            self.played.set_tag(&format!("Player{}", player.number()), name)?;
        }
        Ok(self.played.set_tag("Date", Some(date))?)
    }

    pub(super) fn leave(&mut self, player: Player) -> Result<Effect, Refusal> {
        if self.status() != LiveStatus::Waiting {
            return Err(Refusal::conflict("started", "the game has begun: resign to leave it"));
        }
        self.occupants[player.index()] = None;
        // Whoever came from the lobby would wait for nobody.
        self.open &= !self.is_empty();
        Ok(Effect::Changed)
    }

    pub(super) fn occupant(&self, player: Player) -> Option<&Occupant> {
        self.occupants[player.index()].as_ref()
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (Player, &Occupant)> {
        self.played
            .game()
            .start()
            .players()
            .filter_map(|player| Some((player, self.occupant(player)?)))
    }

    /// The games of the series that a player has won, this one included.
    pub(super) fn score(&self, player: Player) -> u32 {
        let won =
            self.played.game().outcome().is_some_and(|outcome| outcome.winner == Some(player));
        self.occupant(player).map_or(0, |seat| seat.wins) + u32::from(won)
    }

    fn player_numbered(&self, number: i64) -> Result<Player, Refusal> {
        let found = self
            .played
            .game()
            .start()
            .players()
            .find(|player| i64::from(player.number()) == number);
        found.ok_or_else(|| {
            Refusal::illegal("bad-player", format!("the players are 1 to {}", self.occupants.len()))
        })
    }
}

/// One line, without the characters that would turn the text after it backwards.
fn clean_name(name: &str) -> Result<String, Refusal> {
    let name = name.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > limits::NAME_CHARACTERS {
        let message = format!("a name may have {} characters", limits::NAME_CHARACTERS);
        return Err(Refusal::illegal("bad-name", message));
    }
    Ok(name)
}
