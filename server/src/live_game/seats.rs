//! Taking a seat, and leaving one.

use quoridor::wire::{Greeting, LiveStatus};
use quoridor::{Action, Effect, Level, Player, Seat};
use serde::{Deserialize, Serialize};

use super::LiveGame;
use crate::refusal::Refusal;
use crate::secrets::Holder;
use crate::{calendar, limits};

/// Whoever is in a seat.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Occupant {
    pub name: String,
    /// `None` for a computer, and for a player who has erased themselves.
    pub holder: Option<Holder>,
    /// A computer that took over from a person who was away.
    pub stand_in: bool,
    /// In the earlier games of the series.
    pub wins: u32,
    pub connected: bool,
    /// The time of their last request, or at which their last socket closed.
    pub attended: u64,
    /// They have made no request since the game began.
    pub unseen: bool,
    /// What they have spent of their allowance for travel.
    pub travel: u64,
    /// In a rated game, their rating before it and then what it did to that.
    pub rating: Option<i32>,
    pub change: Option<i32>,
    pub greetings: Vec<Greeting>,
}

impl LiveGame {
    pub fn player_with(&self, holder: &Holder) -> Option<Player> {
        self.holders().find(|&(_, seated)| seated == holder).map(|(player, _)| player)
    }

    pub fn holders(&self) -> impl Iterator<Item = (Player, &Holder)> {
        self.seated().filter_map(|(player, seat)| Some((player, seat.holder.as_ref()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.holders().next().is_none()
    }

    pub fn level(&self, player: Player) -> Option<Level> {
        match self.played.seats()[player.index()] {
            Seat::Computer(level) => Some(level),
            _ => None,
        }
    }

    /// Seats someone as the player with the `wanted` number, or else in the first free seat.
    pub fn join(
        &mut self,
        occupant: Occupant,
        wanted: Option<i64>,
        now: u64,
    ) -> Result<Player, Refusal> {
        let wanted = wanted.map(|number| self.player_numbered(number)).transpose()?;
        let first_free =
            self.players().find(|&player| self.occupant(player).is_none() && !self.aborted);
        let first_free =
            first_free.ok_or_else(|| Refusal::conflict("full", "every seat is taken"))?;
        let player = wanted.unwrap_or(first_free);
        if self.occupant(player).is_some() {
            return Err(Refusal::conflict("seat-taken", format!("the seat of {player} is taken")));
        }
        self.occupants[player.index()] = Some(Occupant { attended: now, ..occupant });
        if self.status() == LiveStatus::Playing {
            self.begin(now)?;
        }
        Ok(player)
    }

    pub fn leave(&mut self, player: Player) -> Result<Effect, Refusal> {
        if self.status() != LiveStatus::Waiting {
            return Err(Refusal::conflict("started", "the game has begun: resign to leave it"));
        }
        self.occupants[player.index()] = None;
        // Whoever came from the lobby would wait for nobody.
        self.open &= !self.is_empty();
        Ok(Effect::Changed)
    }

    /// Takes a player out of it for good, in the way that costs the others least.
    pub fn erase(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        if self.status() == LiveStatus::Waiting {
            return self.leave(player);
        }
        self.occupants[player.index()] = Some(Occupant::default());
        self.write_names()?;
        self.pace(self.before_flag(now));
        Ok(Effect::Changed)
    }

    /// Calls the game off if that is still possible, and otherwise resigns it.
    pub fn give_up(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        let flag = self.check_flag(now)?;
        if self.status() != LiveStatus::Playing || !self.played.contenders().contains(&player) {
            return Ok(flag);
        }
        if self.is_abortable() {
            self.abort(player, now)
        } else {
            self.act(player, Action::Resign, now)
        }
    }

    pub fn rename(&mut self, player: Player, name: &str) -> Result<Effect, Refusal> {
        name.clone_into(&mut self.occupant_mut(player).name);
        if self.status() != LiveStatus::Waiting {
            self.write_names()?;
        }
        Ok(Effect::Changed)
    }

    pub fn greet(&mut self, player: Player, greeting: Greeting) -> Result<Effect, Refusal> {
        let said = &mut self.occupant_mut(player).greetings;
        if said.last() == Some(&greeting) {
            return Ok(Effect::Nothing);
        }
        if said.len() >= limits::GREETINGS_IN_A_GAME {
            let message =
                format!("a player may send {} greetings in a game", limits::GREETINGS_IN_A_GAME);
            return Err(Refusal::conflict("too-many-greetings", message));
        }
        said.push(greeting);
        Ok(Effect::Changed)
    }

    pub fn occupant(&self, player: Player) -> Option<&Occupant> {
        self.occupants[player.index()].as_ref()
    }

    /// The seat must be taken.
    pub fn occupant_mut(&mut self, player: Player) -> &mut Occupant {
        self.occupants[player.index()].as_mut().expect("the seat is taken")
    }

    pub fn seated(&self) -> impl Iterator<Item = (Player, &Occupant)> {
        self.players().filter_map(|player| Some((player, self.occupant(player)?)))
    }

    /// Once every seat is taken. Each player has yet to show that they know of it.
    pub(super) fn begin(&mut self, now: u64) -> Result<(), Refusal> {
        for occupant in self.occupants.iter_mut().flatten() {
            occupant.unseen = occupant.holder.is_some();
        }
        self.write_names()?;
        self.played.set_tag("Date", Some(&calendar::date(calendar::now())))?;
        self.begin_turn(now);
        Ok(())
    }

    pub(super) fn write_names(&mut self) -> Result<(), Refusal> {
        for (player, seat) in self.players().zip(&self.occupants) {
            let name = seat.as_ref().map(|seat| seat.name.as_str()).filter(|name| !name.is_empty());
            self.played.set_tag(&format!("Player{}", player.number()), name)?;
        }
        Ok(())
    }

    /// The games of the series that a player has won, this one included.
    pub(super) fn score(&self, player: Player) -> u32 {
        let won =
            self.played.game().outcome().is_some_and(|outcome| outcome.winner == Some(player));
        self.occupant(player).map_or(0, |seat| seat.wins) + u32::from(won)
    }

    fn player_numbered(&self, number: i64) -> Result<Player, Refusal> {
        let found = self.players().find(|player| i64::from(player.number()) == number);
        found.ok_or_else(|| {
            Refusal::illegal("bad-player", format!("the players are 1 to {}", self.occupants.len()))
        })
    }
}
