//! The engine's findings as plain data for the page: reports and reasons.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::error::coded;
use crate::{Fence, Line, Move, Player, Position, Proof, Reason, Report};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct ReportView {
    best: Option<String>,
    reason: Option<ReasonView>,
    nodes: u32,
    time: u32,
    lines: Vec<LineView>,
}

impl ReportView {
    pub(super) fn new(report: &Report, position: &Position) -> Self {
        Self {
            best: report.best().as_ref().map(Move::to_string),
            reason: report.best().and_then(|best| Reason::of(position, best).ok()).map(Into::into),
            nodes: report.nodes as u32,
            time: report.millis as u32,
            lines: report.lines.iter().map(LineView::from).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct LineView {
    moves: Vec<String>,
    /// To win, from 0 to 1, for the player to move.
    chance: Option<f32>,
    /// Each player's, in the order of play. Empty for three or four without a network.
    chances: Vec<f32>,
    /// The same verdict in hundredths of a step, for any number of players.
    lead: i32,
    /// To a proven win, or negative to a proven loss, or 0 in a proven draw.
    plies: Option<i32>,
}

impl From<&Line> for LineView {
    fn from(line: &Line) -> Self {
        let plies = line.proof.map(|proof| match proof {
            Proof::Win(plies) => plies.into(),
            Proof::Loss(plies) => -i32::from(plies),
            Proof::Draw => 0,
        });
        let Line { chance, lead, .. } = *line;
        Self { moves: names(&line.moves), chance, chances: line.chances.clone(), lead, plies }
    }
}

/// What a move does, counted from the position. Fields that a kind lacks are null.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct ReasonView {
    kind: &'static str,
    /// Whose route is, or would be, made longer. For a walk, the rival nearest to their goal.
    player: Option<u8>,
    /// Gained by a jump, left after a walk, or added to a route by a detour or the fence in question.
    steps: Option<i32>,
    /// The steps that the fence in question adds to the mover's route now.
    own: Option<i32>,
    /// The steps that are left to that rival after a walk.
    theirs: Option<i32>,
    /// The fence that is guarded against, or prepared.
    fence: Option<String>,
}

impl From<Reason> for ReasonView {
    fn from(reason: Reason) -> Self {
        let (kind, player, steps, own, fence) = match reason {
            Reason::Wins => ("wins", None, None, None, None),
            Reason::Jumps { steps } => ("jumps", None, Some(steps), None, None),
            Reason::Walks { steps, player, .. } => ("walks", Some(player), Some(steps), None, None),
            Reason::Hinders { player, steps, own } => {
                ("hinders", Some(player), Some(steps), Some(own), None)
            }
            Reason::Guards { fence, steps } => ("guards", None, Some(steps), None, Some(fence)),
            Reason::Softens { fence, steps, own } => {
                ("softens", None, Some(steps), Some(own), Some(fence))
            }
            Reason::Prepares { fence, player, steps } => {
                ("prepares", Some(player), Some(steps), None, Some(fence))
            }
            Reason::Detours { steps } => ("detours", None, Some(steps), None, None),
            Reason::Builds => ("builds", None, None, None, None),
            Reason::Waits => ("waits", None, None, None, None),
            Reason::Passes => ("passes", None, None, None, None),
        };
        Self {
            kind,
            player: player.map(Player::number),
            steps,
            own,
            theirs: if let Reason::Walks { theirs, .. } = reason { Some(theirs) } else { None },
            fence: fence.as_ref().map(Fence::to_string),
        }
    }
}

pub(super) fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub(super) fn moves_named(names: &[String]) -> Result<Vec<Move>, JsValue> {
    let read = |name: &String| name.parse::<Move>().map_err(|error| coded(error.code(), &error));
    Ok(names.iter().map(read).collect::<Result<_, _>>()?)
}
