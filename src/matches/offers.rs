//! What needs everyone's consent: a take-back and a rematch.

use super::{Action, Effect, Match, MatchError};
use crate::Player;

/// Something that one player has asked of the others. Players count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "web-game", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Offer {
    /// Who asked.
    pub by: u8,
    /// Those who have agreed, the asker included.
    pub agreed: Vec<u8>,
    /// Who said no, or withdrew it. The offer is then kept only so that the others learn of that.
    pub declined: Option<u8>,
}

impl Offer {
    fn asker(&self) -> Option<Player> {
        Player::from_index(usize::from(self.by).checked_sub(1)?)
    }
}

impl Match {
    /// The take-back that has been asked for since the last move, and how many moves it would leave.
    pub fn takeback(&self) -> Option<(&Offer, usize)> {
        let offer = self.takeback.as_ref()?;
        Some((offer, self.takeback_ply(offer.asker()?)?))
    }

    /// The rematch that has been asked for.
    pub const fn rematch(&self) -> Option<&Offer> {
        self.rematch.as_ref()
    }

    /// Whether everyone has agreed to a rematch, which [`Match::next_game`] then makes.
    pub fn is_rematch_agreed(&self) -> bool {
        self.rematch.as_ref().is_some_and(|offer| offer.agreed.len() == self.seats.len())
    }

    pub(super) fn judge_offer(&self, player: Player, action: Action) -> Result<Effect, MatchError> {
        let offer = if is_takeback(action) {
            self.require_contender(player)?;
            self.takeback.as_ref()
        } else {
            self.game.outcome().ok_or(MatchError::NotOver)?;
            self.rematch.as_ref()
        };
        let number = player.number();
        let open = offer.filter(|offer| offer.declined.is_none());
        let was_refused =
            offer.is_some_and(|offer| offer.by == number && offer.declined != Some(number));
        match (action, open) {
            (Action::DeclineRematch, _) if self.is_rematch_agreed() => Err(MatchError::Started),
            (Action::DeclineTakeback | Action::DeclineRematch, Some(_)) => Ok(Effect::Changed),
            (Action::DeclineTakeback | Action::DeclineRematch, None) => {
                offer.map(|_| Effect::Nothing).ok_or(MatchError::NoOffer)
            }
            (Action::AskTakeback, Some(open)) if open.by != number => Err(MatchError::OfferPending),
            (Action::AskTakeback, None) if was_refused => Err(MatchError::Declined),
            (Action::AskTakeback, None) => match self.takeback_ply(player) {
                Some(_) => Ok(Effect::Changed),
                None => Err(MatchError::NothingToTakeBack),
            },
            (Action::AskRematch, None) => Ok(Effect::Changed),
            (_, Some(open)) if open.agreed.contains(&number) => Ok(Effect::Nothing),
            (_, Some(_)) => Ok(Effect::Changed),
            (_, None) => Err(MatchError::NoOffer),
        }
    }

    /// Does what [`Match::judge_offer`] has allowed.
    pub(super) fn answer_offer(&mut self, player: Player, action: Action, now: u64) {
        let number = player.number();
        let declines = matches!(action, Action::DeclineTakeback | Action::DeclineRematch);
        let offer = if is_takeback(action) { &mut self.takeback } else { &mut self.rematch };
        match offer.as_mut().filter(|offer| offer.declined.is_none()) {
            Some(open) if declines => open.declined = Some(number),
            Some(open) => open.agreed.push(number),
            None => *offer = Some(Offer { by: number, agreed: vec![number], declined: None }),
        }
        if let Some((offer, ply)) = self.takeback()
            && offer.agreed.len() == self.contenders().len()
        {
            self.take_back_to(ply, now);
        }
    }
}

const fn is_takeback(action: Action) -> bool {
    matches!(action, Action::AskTakeback | Action::AcceptTakeback | Action::DeclineTakeback)
}
