//! Taking a seat, and leaving one.

use quoridor::Player;
use serde::{Deserialize, Serialize};

use super::{Effect, LiveGame, Status};
use crate::limits;
use crate::refusal::Refusal;
use crate::secrets::TokenHash;

#[derive(Clone, Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub token: TokenHash,
    /// In the earlier games of the series.
    pub wins: u32,
    pub resigned: bool,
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
        let first_free = self.game.start().players().find(|&player| self.seat(player).is_none());
        let first_free =
            first_free.ok_or_else(|| Refusal::conflict("full", "every seat is taken"))?;
        let player = wanted.unwrap_or(first_free);
        if self.seat(player).is_some() {
            return Err(Refusal::conflict("seat-taken", format!("the seat of {player} is taken")));
        }
        self.seats[player.index()] = Some(Seat { name, token, wins: 0, resigned: false });
        Ok(player)
    }

    /// Once every seat is taken, writes the names and the date into the record.
    pub fn label(&mut self, date: &str) -> Result<(), Refusal> {
        for (player, seat) in self.game.start().players().zip(&self.seats) {
            let name = seat.as_ref().map(|seat| seat.name.as_str()).filter(|name| !name.is_empty());
            self.game.set_tag(&format!("Player{}", player.number()), name)?;
        }
        Ok(self.game.set_tag("Date", Some(date))?)
    }

    pub(super) fn leave(&mut self, player: Player) -> Result<Effect, Refusal> {
        if self.status() != Status::Waiting {
            return Err(Refusal::conflict("started", "the game has begun: resign to leave it"));
        }
        self.seats[player.index()] = None;
        // Whoever came from the lobby would wait for nobody.
        self.open &= !self.is_empty();
        Ok(Effect::Changed)
    }

    pub(super) fn mark_resigned(&mut self, player: Player) {
        if let Some(seat) = &mut self.seats[player.index()] {
            seat.resigned = true;
        }
    }

    pub(super) fn seat(&self, player: Player) -> Option<&Seat> {
        self.seats[player.index()].as_ref()
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (Player, &Seat)> {
        self.game.start().players().filter_map(|player| Some((player, self.seat(player)?)))
    }

    /// The games of the series that a player has won, this one included.
    pub(super) fn score(&self, player: Player) -> u32 {
        let won = self.game.outcome().is_some_and(|outcome| outcome.winner == Some(player));
        self.seat(player).map_or(0, |seat| seat.wins) + u32::from(won)
    }

    fn player_numbered(&self, number: i64) -> Result<Player, Refusal> {
        let found = self.game.start().players().find(|player| i64::from(player.number()) == number);
        found.ok_or_else(|| {
            Refusal::illegal("bad-player", format!("the players are 1 to {}", self.seats.len()))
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
