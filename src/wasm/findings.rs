//! The engine's findings as plain data for the page: reports, reasons and reviews.

use serde::Serialize;
use tsify::Tsify;

use crate::ai::Reason;
use crate::{Fence, JudgedMove, Judgement, Line, Move, Player, Position, Proof, Report, Review};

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
            reason: report.best().map(|best| Reason::of(position, best).into()),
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
        Self { moves: names(&line.moves), chance: line.chance, lead: line.lead, plies }
    }
}

/// What a move does, counted from the position. Fields that a kind lacks are null.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ReasonView {
    kind: &'static str,
    /// Whose route is, or would be, made longer.
    player: Option<u8>,
    /// Gained by a jump, left after a walk, or added to a route by the fence in question.
    steps: Option<i32>,
    /// For a walk, the lead in steps; for a fence, the steps added to the mover's route.
    own: Option<i32>,
    /// The fence that is guarded against, or prepared.
    fence: Option<String>,
}

impl From<Reason> for ReasonView {
    fn from(reason: Reason) -> Self {
        let (kind, player, steps, own, fence) = match reason {
            Reason::Wins => ("wins", None, None, None, None),
            Reason::Jumps { steps } => ("jumps", None, Some(steps), None, None),
            Reason::Walks { steps, lead } => ("walks", None, Some(steps), Some(lead), None),
            Reason::Hinders { player, steps, own } => {
                ("hinders", Some(player), Some(steps), Some(own), None)
            }
            Reason::Guards { fence, steps } => ("guards", None, Some(steps), None, Some(fence)),
            Reason::Prepares { fence, player, steps } => {
                ("prepares", Some(player), Some(steps), None, Some(fence))
            }
            Reason::Waits => ("waits", None, None, None, None),
            Reason::Passes => ("passes", None, None, None, None),
        };
        Self {
            kind,
            player: player.map(Player::number),
            steps,
            own,
            fence: fence.as_ref().map(Fence::to_string),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReviewView {
    /// In the game's order. It grows from the end of the game.
    judged: Vec<JudgedView>,
    total: u32,
    /// The ply at which the game turned.
    turning_point: Option<u32>,
}

impl From<&Review> for ReviewView {
    fn from(review: &Review) -> Self {
        Self {
            judged: review.judged().map(JudgedView::from).collect(),
            total: review.total() as u32,
            turning_point: review.turning_point().map(|judged| judged.ply as u32),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct JudgedView {
    /// The number of moves before it.
    ply: u32,
    r#move: String,
    best: String,
    /// The best move, and what is expected to follow.
    line: Vec<String>,
    /// The mover's chance to win; null with three or four players.
    before: Option<f32>,
    after: Option<f32>,
    #[tsify(type = "'inaccuracy' | 'mistake' | 'blunder' | null")]
    judgement: Option<&'static str>,
}

impl From<&JudgedMove> for JudgedView {
    fn from(judged: &JudgedMove) -> Self {
        Self {
            ply: judged.ply as u32,
            r#move: judged.played.to_string(),
            best: judged.best_line[0].to_string(),
            line: names(&judged.best_line),
            before: judged.before,
            after: judged.after,
            judgement: judged.judgement.map(Judgement::name),
        }
    }
}

fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}
