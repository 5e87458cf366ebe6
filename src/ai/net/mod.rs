//! The networks, which give a position's value and a policy: a probability for each of its moves.

mod bits;
mod features;
mod forward;
mod kind;
mod lanes;
mod outputs;
mod phase;
mod policy;
mod recent;
mod surveys;
mod threats;
mod view;
mod weights;

use std::sync::Arc;

pub(super) use features::Features;
pub use kind::NetworkKind;
pub(super) use phase::phase;
pub(super) use policy::Policy;
#[cfg(feature = "training")]
pub(super) use threats::Survey;
pub use weights::{Network, NetworkError};

use super::endgame::LastRace;
use super::value::{Chances, Value, exp, from_log_odds};
use super::walk::proven_by_a_walk;
use crate::rules::{MAX_PLAYERS, Position};
use features::Inputs;
use forward::{Hidden, Stage, Workspace};
use recent::Recent;
use surveys::Surveys;

pub(super) const WIDE: usize = 256;
pub(super) const NARROW: usize = 64;
pub(super) const OUTPUTS: usize = 256;
/// The first outputs hold the value, and then the terms of the pawn's steps.
const VALUE_OUTPUTS: usize = 4;
const STEP_OUTPUTS: usize = 32;

/// Activations and outputs are whole numbers, in which this stands for 1.
const ONE: f32 = 64.0;

/// The share of an estimate that is the plain race, so that a decided game is still played out well.
const RACE_SHARE: f32 = 0.03;

/// What the value of a position is made of.
#[derive(Clone, Copy, Default)]
struct Evaluation {
    /// For each seat from the mover's: its logit, or for two the mover's log-odds, and its distance.
    logits: [i16; MAX_PLAYERS],
    distances: [u8; MAX_PLAYERS],
}

/// A network, and what makes its next evaluation cheap. Positions are named by their keys.
///
/// A search sees most positions only once and never asks for their policy, which takes a quarter of
/// the work. So an evaluation stops at the value, and is kept for a while in case it is wanted again.
pub(super) struct Evaluator {
    network: Arc<Network>,
    /// One for each player to move, since inputs are seen from the mover's side.
    workspaces: Vec<Workspace>,
    surveys: Surveys,
    inputs: Inputs,
    evaluations: Recent<(Evaluation, Hidden), 16_384>,
    race: LastRace,
}

impl Evaluator {
    pub(super) fn new(network: Arc<Network>) -> Self {
        Self {
            workspaces: (0..MAX_PLAYERS).map(|_| Workspace::new(&network)).collect(),
            network,
            surveys: Surveys::default(),
            inputs: [0; _],
            evaluations: Recent::default(),
            race: LastRace::new(),
        }
    }

    pub(super) fn uses(&self, network: &Arc<Network>) -> bool {
        Arc::ptr_eq(&self.network, network)
    }

    /// Whether it has lately estimated a position.
    pub(super) fn remembers(&self, key: u64) -> bool {
        self.evaluations.find(key).is_some()
    }

    pub(super) fn forget(&mut self) {
        self.evaluations.clear();
    }

    /// The value of a position in play for two: exact where that is quickly found.
    pub(super) fn evaluate(&mut self, position: &Position, key: u64) -> Value {
        let exact = proven_by_a_walk(position).or_else(|| self.race.value(position));
        exact.unwrap_or_else(|| self.estimate(position, key))
    }

    /// The network's own value for two players, with no proof sought.
    pub(super) fn estimate(&mut self, position: &Position, key: u64) -> Value {
        let Evaluation { logits, distances, .. } = self.evaluation::<2>(position, key);
        let value = from_log_odds(f32::from(logits[0]) / ONE);
        // A fence in hand counts as a step.
        let [own, rival] =
            [position.turn(), position.turn().next(2)].map(|p| position.fences_left(p));
        let lead = f32::from(own + distances[1]) - f32::from(rival + distances[0]);
        Value(value + RACE_SHARE * (from_log_odds(lead / 4.0) - value))
    }

    /// The network's value for three or four players, and their distances.
    pub(super) fn estimate_multiplayer(
        &mut self,
        position: &Position,
        key: u64,
    ) -> (Chances, [u8; MAX_PLAYERS]) {
        let by_seat = self.evaluation::<MAX_PLAYERS>(position, key);
        let (mut odds, mut distances) = (Chances::default(), [0; MAX_PLAYERS]);
        for (player, _) in position.pawns() {
            let seat = (MAX_PLAYERS + player.index() - position.turn().index()) % MAX_PLAYERS;
            let [logit, movers] = [seat, 0].map(|seat| f32::from(by_seat.logits[seat]));
            odds[player.index()] = exp((logit - movers) / ONE);
            distances[player.index()] = by_seat.distances[seat];
        }
        let total: f32 = odds.iter().sum();
        (odds.map(|odds| odds / total), distances)
    }

    /// Fills in the policy, and returns the outputs. Those for fences only count if one is legal.
    pub(super) fn policy(
        &mut self,
        position: &Position,
        key: u64,
        policy: &mut Policy,
    ) -> &[i16; OUTPUTS] {
        match position.player_count() {
            2 => self.policy_for::<2>(position, key, policy),
            _ => self.policy_for::<MAX_PLAYERS>(position, key, policy),
        }
    }

    fn policy_for<const SEATS: usize>(
        &mut self,
        position: &Position,
        key: u64,
        policy: &mut Policy,
    ) -> &[i16; OUTPUTS] {
        let place = self.evaluated::<SEATS>(position, key);
        let (_, hidden) = &self.evaluations[place];
        let features = self.surveys.features::<SEATS>(position);
        let stage = if features.fence_moves.is_empty() { Stage::Steps } else { Stage::AllMoves };
        let work = &mut self.workspaces[position.turn().index()];
        forward::run(&self.network, phase(position), work, stage(hidden));
        policy.fill(&features, &work.outputs.0);
        &work.outputs.0
    }

    fn evaluation<const SEATS: usize>(&mut self, position: &Position, key: u64) -> Evaluation {
        let place = self.evaluated::<SEATS>(position, key);
        self.evaluations[place].0
    }

    /// The place of a position's evaluation, which is made unless it is remembered.
    fn evaluated<const SEATS: usize>(&mut self, position: &Position, key: u64) -> usize {
        if let Some(place) = self.evaluations.find(key) {
            return place;
        }
        let features = self.surveys.features::<SEATS>(position);
        let inputs = features.inputs(&mut self.inputs);
        let work = &mut self.workspaces[position.turn().index()];
        let place = self.evaluations.make_room(key);
        let (evaluation, hidden) = &mut self.evaluations[place];
        forward::run(&self.network, phase(position), work, Stage::Value(inputs, hidden));
        for (index, seat) in features.seats.iter().enumerate() {
            evaluation.logits[index] = work.outputs.0[index];
            evaluation.distances[index] = seat.route.distance;
        }
        place
    }
}
