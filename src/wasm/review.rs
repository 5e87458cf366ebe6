//! Reviews for the page: what is asked, and the verdicts as plain data.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::findings::{moves_named, names};
use crate::{Flaw, JudgedMove, Judgement, Phase, Review};

#[wasm_bindgen]
extern "C" {
    /// A request's `review`, as `www/engine/protocol.js` describes it.
    pub(super) type ReviewRange;
    #[wasm_bindgen(method, getter = from)]
    pub(super) fn first_ply(this: &ReviewRange) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn part(this: &ReviewRange) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn parts(this: &ReviewRange) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn known(this: &ReviewRange) -> Option<Vec<Known>>;

    /// A [`JudgedView`] that comes back.
    type Known;
    #[wasm_bindgen(method, getter)]
    fn ply(this: &Known) -> usize;
    #[wasm_bindgen(method, getter = "move")]
    fn played(this: &Known) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn line(this: &Known) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn before(this: &Known) -> Option<f32>;
    #[wasm_bindgen(method, getter)]
    fn after(this: &Known) -> Option<f32>;
    #[wasm_bindgen(method, getter)]
    fn chances(this: &Known) -> Option<Vec<f32>>;
    #[wasm_bindgen(method, getter)]
    fn judgement(this: &Known) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn refutation(this: &Known) -> Option<Vec<String>>;
}

impl ReviewRange {
    /// The review without the work that is known already, or is another part's.
    pub(super) fn narrow(&self, mut review: Review) -> Review {
        let known = self.known().unwrap_or_default();
        known.iter().filter_map(Known::read).for_each(|judged| review.adopt(judged));
        match self.part().zip(self.parts()) {
            Some((index, count)) => review.part(index, count),
            None => review,
        }
    }
}

impl Known {
    /// One that is damaged, or was stored without a refutation, is judged again.
    fn read(&self) -> Option<JudgedMove> {
        let moves = |names: Vec<String>| moves_named(&names).ok();
        let name = self.judgement();
        let judgements = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];
        Some(JudgedMove {
            ply: self.ply(),
            played: self.played()?.parse().ok()?,
            best_line: moves(self.line()?)?,
            before: self.before(),
            after: self.after(),
            chances: self.chances()?,
            judgement: judgements.into_iter().find(|one| name.as_deref() == Some(one.name())),
            refutation: moves(self.refutation()?)?,
            flaw: None,
        })
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReviewView {
    /// In the game's order.
    judged: Vec<JudgedView>,
    total: u32,
    /// The ply at which the game turned.
    turning_point: Option<u32>,
    /// From 0 to 100 for each player; null for one with no judged move.
    accuracy: Vec<Option<f64>>,
    /// The same for the opening, the middle game and the ending.
    phases: Vec<Vec<Option<f64>>>,
}

impl From<&Review> for ReviewView {
    fn from(review: &Review) -> Self {
        Self {
            judged: review.judged().map(JudgedView::from).collect(),
            total: review.total() as u32,
            accuracy: in_tenths(review.accuracy()),
            phases: Phase::ALL.map(|phase| in_tenths(review.accuracy_in(phase))).to_vec(),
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
    /// With three or four players, each one's chance before the move. Else empty.
    chances: Vec<f32>,
    #[tsify(type = "'inaccuracy' | 'mistake' | 'blunder' | null")]
    judgement: Option<&'static str>,
    /// For an error, the rival's best reply and what follows it.
    refutation: Vec<String>,
    flaw: Option<FlawView>,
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
            chances: if judged.before.is_some() { Vec::new() } else { judged.chances.clone() },
            judgement: judged.judgement.map(Judgement::name),
            refutation: names(&judged.refutation),
            flaw: judged.flaw.map(FlawView::from),
        }
    }
}

/// Why an error is one, counted from the position. Fields that a kind lacks are null.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub(super) struct FlawView {
    kind: &'static str,
    /// The rival's fence that it allows or leads to.
    fence: Option<String>,
    /// Gained by a jump, added to a route, or left to the mover at the refutation's end.
    steps: Option<i32>,
    /// What an allowed fence adds after the better move, or the steps left to the rival at that end.
    other: Option<i32>,
    /// Left to the mover and to the rival at that end.
    fences: Option<Vec<u32>>,
}

impl From<Flaw> for FlawView {
    fn from(flaw: Flaw) -> Self {
        let (fence, steps, other, fences) = match flaw {
            Flaw::MissesWin | Flaw::AllowsWin | Flaw::LosesTempo => (None, None, None, None),
            Flaw::AllowsFence { fence, steps, otherwise } => {
                (Some(fence), Some(steps), otherwise, None)
            }
            Flaw::LeadsToFence { fence, steps } => (Some(fence), Some(steps), None, None),
            Flaw::AllowsJump { steps }
            | Flaw::MissesFence { steps }
            | Flaw::MissesJump { steps }
            | Flaw::LosesRoute { steps }
            | Flaw::SpendsFence { steps } => (None, Some(steps), None, None),
            Flaw::LeadsToRace { steps: [own, theirs], fences } => {
                (None, Some(own), Some(theirs), Some(fences.map(u32::from).to_vec()))
            }
        };
        Self {
            kind: flaw.name(),
            fence: fence.map(|fence| fence.to_string()),
            steps,
            other,
            fences,
        }
    }
}

/// Widened as it is, 16.7 would read 16.700000762939453.
fn in_tenths(accuracy: Vec<Option<f32>>) -> Vec<Option<f64>> {
    accuracy.into_iter().map(|of_one| Some(f64::from((of_one? * 10.0).round()) / 10.0)).collect()
}
