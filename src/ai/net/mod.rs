//! The network that judges two-player positions on the 9×9 board, and guesses their best moves.

mod forward;
mod inputs;
mod lanes;
mod policy;

mod weights;

use std::sync::Arc;

use inputs::Inputs;
pub(super) use inputs::Sight;
pub(super) use policy::Policy;
pub use weights::{Network, NetworkError};

use super::value::{Value, from_log_odds};
use super::walk::proven_by_walking;
use crate::rules::Position;
use forward::Workspace;

pub(super) const INPUTS: usize = 768;
pub(super) const WIDE: usize = 256;
pub(super) const NARROW: usize = 64;
pub(super) const OUTPUTS: usize = 256;

/// Activations and outputs are whole numbers, in which this stands for 1.
const ONE: f32 = 64.0;

/// The share of an estimate that is the plain race, so that a decided game is still played out well.
const RACE_SHARE: f32 = 0.03;

/// Whether the network knows this kind of game.
pub(super) fn covers(position: &Position) -> bool {
    position.size() == 9 && position.player_count() == 2
}

/// A network, and the sums that make its next evaluation cheap.
pub(super) struct Evaluator {
    network: Arc<Network>,
    /// One for each player to move, since inputs are seen from the mover's side.
    workspaces: Box<[Workspace; 2]>,
}

impl Evaluator {
    pub(super) fn new(network: Arc<Network>) -> Self {
        let workspaces = Box::new([Workspace::new(&network), Workspace::new(&network)]);
        Self { network, workspaces }
    }

    /// Judges a position in play: by proof where walking decides it, else by the network.
    pub(super) fn judge(&mut self, position: &Position, policy: &mut Policy) -> Value {
        let routes = Sight::routes(position);
        proven_by_walking(position, [routes[0].distance, routes[1].distance])
            .unwrap_or_else(|| self.run(&Sight::with_routes(position, routes), policy))
    }

    /// The network's own opinion, with no proof sought.
    pub(super) fn estimate(&mut self, position: &Position, policy: &mut Policy) -> Value {
        self.run(&Sight::new(position), policy)
    }

    fn run(&mut self, sight: &Sight, policy: &mut Policy) -> Value {
        let work = &mut self.workspaces[usize::from(sight.flipped)];
        let wanted = if sight.fence_moves.is_empty() { policy::FENCE_ROWS } else { OUTPUTS };
        forward::run(&self.network, work, &sight.inputs(), wanted);
        let outputs = &work.outputs;
        policy.fill(sight, &outputs.0);
        let verdict = from_log_odds(f32::from(outputs.0[0]) / ONE);
        let race = from_log_odds(f32::from(sight.lead()) / 4.0);
        Value(verdict + RACE_SHARE * (race - verdict))
    }
}
