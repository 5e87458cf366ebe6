//! The engine's findings as plain data for the page: reports, reasons and reviews.

use serde::Serialize;

use crate::ai::Reason;
use crate::{Fence, JudgedMove, Judgement, Line, Move, Player, Position, Proof, Report, Review};

#[derive(Serialize)]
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

#[derive(Serialize)]
struct LineView {
    moves: Vec<String>,
    chance: Option<f32>,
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

#[derive(Serialize)]
struct ReasonView {
    kind: &'static str,
    player: Option<u8>,
    steps: Option<i32>,
    own: Option<i32>,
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReviewView {
    judged: Vec<JudgedView>,
    total: u32,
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

#[derive(Serialize)]
struct JudgedView {
    ply: u32,
    r#move: String,
    best: String,
    line: Vec<String>,
    before: Option<f32>,
    after: Option<f32>,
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
