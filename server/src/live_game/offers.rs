//! What needs everyone's consent: a take-back and a rematch.

use quoridor::{Move, Player};
use serde::{Deserialize, Serialize};

use super::{Effect, LiveGame, Status};
use crate::refusal::Refusal;

/// Players are given by their numbers.
#[derive(Serialize, Deserialize)]
pub struct Offer {
    by: u8,
    agreed: Vec<u8>,
    /// Who said no, or withdrew it. The offer is then kept only so that the others learn of that.
    declined: Option<u8>,
}

impl Offer {
    fn new(by: Player) -> Self {
        Self { by: by.number(), agreed: vec![by.number()], declined: None }
    }

    pub fn asker(&self) -> Option<Player> {
        Player::from_index(usize::from(self.by) - 1)
    }

    fn stands(&self) -> bool {
        self.declined.is_none()
    }

    fn agree(&mut self, player: Player) -> Effect {
        if self.agreed.contains(&player.number()) {
            return Effect::Nothing;
        }
        self.agreed.push(player.number());
        Effect::Changed
    }
}

fn standing(offer: &mut Option<Offer>) -> Result<&mut Offer, Refusal> {
    let standing = offer.as_mut().filter(|offer| offer.stands());
    standing.ok_or_else(|| Refusal::conflict("no-offer", "nobody is asking for that"))
}

fn decline(offer: &mut Option<Offer>, player: Player) -> Result<Effect, Refusal> {
    if offer.as_ref().is_some_and(|offer| !offer.stands()) {
        return Ok(Effect::Nothing);
    }
    standing(offer)?.declined = Some(player.number());
    Ok(Effect::Changed)
}

impl LiveGame {
    pub(super) fn ask_takeback(&mut self, player: Player) -> Result<Effect, Refusal> {
        self.require_contender(player)?;
        let refuse = |code, message| Err(Refusal::conflict(code, message));
        if let Some(offer) = &self.takeback {
            match (offer.by == player.number(), offer.declined) {
                (true, None) => return Ok(Effect::Nothing),
                (false, None) => {
                    return refuse("offer-pending", "another take-back awaits an answer");
                }
                (true, Some(other)) if other != offer.by => {
                    return refuse("declined", "that take-back has been declined");
                }
                _ => {}
            }
        }
        if self.takeback_ply(player).is_none() {
            return refuse("nothing-to-take-back", "the player has no move that can be taken back");
        }
        self.takeback = Some(Offer::new(player));
        Ok(Effect::Changed)
    }

    pub(super) fn accept_takeback(&mut self, player: Player, now: u64) -> Result<Effect, Refusal> {
        self.require_contender(player)?;
        let needed = self.contenders().len();
        let offer = standing(&mut self.takeback)?;
        let effect = offer.agree(player);
        let granted_to = offer.asker().filter(|_| offer.agreed.len() == needed);
        let Some(ply) = granted_to.and_then(|asker| self.takeback_ply(asker)) else {
            return Ok(effect);
        };
        let undone = self.played().split_off(ply);
        for _ in &undone {
            self.game.undo();
        }
        if let Some(clock) = &mut self.clock {
            clock.take_back(undone.into_iter().map(|(mover, _)| mover));
        }
        self.go_on(now)
    }

    pub(super) fn decline_takeback(&mut self, player: Player) -> Result<Effect, Refusal> {
        self.require_contender(player)?;
        decline(&mut self.takeback, player)
    }

    /// How many moves are left once a player's last choice is taken back. Going out is final, so
    /// nothing before that can be.
    pub(super) fn takeback_ply(&self, player: Player) -> Option<usize> {
        let latest_first = self.played().into_iter().enumerate().rev();
        (latest_first.take_while(|&(_, (_, mv))| mv != Move::Out))
            .find(|&(_, (mover, mv))| mover == player && mv != Move::Pass)
            .map(|(ply, _)| ply)
    }

    /// Two who ask at once have agreed.
    pub(super) fn ask_rematch(&mut self, player: Player) -> Result<Effect, Refusal> {
        self.require_over()?;
        if let Ok(offer) = standing(&mut self.rematch) {
            return Ok(offer.agree(player));
        }
        self.rematch = Some(Offer::new(player));
        Ok(Effect::Changed)
    }

    pub(super) fn accept_rematch(&mut self, player: Player) -> Result<Effect, Refusal> {
        self.require_over()?;
        Ok(standing(&mut self.rematch)?.agree(player))
    }

    pub(super) fn decline_rematch(&mut self, player: Player) -> Result<Effect, Refusal> {
        self.require_over()?;
        if self.next.is_some() {
            return Err(Refusal::conflict("started", "the rematch has begun"));
        }
        decline(&mut self.rematch, player)
    }

    /// Whether everyone has agreed to a rematch that is still to be made.
    pub fn awaits_rematch(&self) -> bool {
        let agreed = self.rematch.as_ref().map_or(0, |offer| offer.agreed.len());
        agreed == self.seats.len() && self.next.is_none()
    }

    fn require_over(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Over => Ok(()),
            _ => Err(Refusal::conflict("not-over", "a rematch follows the end of the game")),
        }
    }
}
