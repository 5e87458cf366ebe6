//! The networks, which give a position's value and a policy: a probability for each of its moves.

mod features;
mod forward;
mod kind;
mod lanes;
mod outputs;
mod policy;
mod surveys;
mod threats;
mod view;
mod weights;

use std::sync::Arc;

pub(super) use features::Features;
#[cfg(feature = "training")]
pub(super) use features::input_words;
pub use kind::NetworkKind;
pub(super) use policy::Policy;
pub use weights::{Network, NetworkError};

use super::endgame::LastRace;
use super::value::{Chances, Value, exp, from_log_odds};
use super::walk::proven_by_a_walk;
use crate::rules::{MAX_PLAYERS, Position};
use forward::Workspace;
use surveys::Surveys;

pub(super) const WIDE: usize = 256;
pub(super) const NARROW: usize = 64;
pub(super) const OUTPUTS: usize = 256;

/// Activations and outputs are whole numbers, in which this stands for 1.
const ONE: f32 = 64.0;

/// The share of an estimate that is the plain race, so that a decided game is still played out well.
const RACE_SHARE: f32 = 0.03;

/// A network, and the sums that make its next evaluation cheap.
pub(super) struct Evaluator {
    network: Arc<Network>,
    /// One for each player to move, since inputs are seen from the mover's side.
    workspaces: Vec<Workspace>,
    surveys: Surveys,
    race: LastRace,
}

impl Evaluator {
    pub(super) fn new(network: Arc<Network>) -> Self {
        let workspaces = (0..MAX_PLAYERS).map(|_| Workspace::new(&network)).collect();
        Self { network, workspaces, surveys: Surveys::default(), race: LastRace::new() }
    }

    pub(super) fn uses(&self, network: &Arc<Network>) -> bool {
        Arc::ptr_eq(&self.network, network)
    }

    /// The value of a position in play for two. The policy is filled in unless the value is proven.
    pub(super) fn evaluate(&mut self, position: &Position, policy: &mut Policy) -> Value {
        let exact = proven_by_a_walk(position).or_else(|| self.race.value(position));
        if let Some(value) = exact.filter(|value| value.is_proven()) {
            return value;
        }
        let estimate = self.estimate(position, policy);
        exact.unwrap_or(estimate)
    }

    /// The network's own value and policy for two players, with no proof sought.
    pub(super) fn estimate(&mut self, position: &Position, policy: &mut Policy) -> Value {
        let features = self.surveys.features::<2>(position);
        let value = from_log_odds(f32::from(self.run(&features, policy)[0]) / ONE);
        // A fence in hand counts as a step.
        let [own, rival] =
            features.seats.each_ref().map(|s| f32::from(s.rack) - f32::from(s.route.distance));
        Value(value + RACE_SHARE * (from_log_odds((own - rival) / 4.0) - value))
    }

    /// The network's value and policy for three or four players, and their distances.
    pub(super) fn estimate_multiplayer(
        &mut self,
        position: &Position,
        policy: &mut Policy,
    ) -> (Chances, [u8; MAX_PLAYERS]) {
        let features = self.surveys.features::<MAX_PLAYERS>(position);
        let logits = self.run(&features, policy);
        let (mut odds, mut distances) = (Chances::default(), [0; MAX_PLAYERS]);
        for (seat, &logit) in features.seats.iter().zip(logits) {
            if let Some(player) = seat.player {
                odds[player.index()] = exp((f32::from(logit) - f32::from(logits[0])) / ONE);
                distances[player.index()] = seat.route.distance;
            }
        }
        let total: f32 = odds.iter().sum();
        (odds.map(|odds| odds / total), distances)
    }

    /// Fills in the policy, and returns the outputs. Those for fences only count if one is legal.
    pub(super) fn run<const SEATS: usize>(
        &mut self,
        features: &Features<SEATS>,
        policy: &mut Policy,
    ) -> &[i16; OUTPUTS] {
        let work = &mut self.workspaces[features.seats[0].player.map_or(0, |p| p.index())];
        let places = usize::from(Features::<SEATS>::LAYOUT.places);
        let wanted = if features.fence_moves.is_empty() { places } else { OUTPUTS };
        let inputs = &features.inputs()[..features::input_words(SEATS)];
        forward::run(&self.network, work, inputs, wanted);
        policy.fill(features, &work.outputs.0);
        &work.outputs.0
    }
}
