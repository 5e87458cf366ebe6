//! What the coach asks of the engine without a search. It is here to keep the game's module small.

use wasm_bindgen::prelude::*;

use super::findings::{ReasonView, moves_named};
use super::review::FlawView;
use super::to_js;
use crate::ai::key::key;
use crate::{Flaw, GameError, Position, Reason};

/// A JavaScript number holds 53 bits.
const SPARE_BITS: u32 = 64 - 53;

/// A number for a position and for each one along some moves. A mirror image has the same.
#[wasm_bindgen(js_name = positionKeys)]
pub fn position_keys(start: &str, moves: Vec<String>) -> Result<Vec<f64>, JsValue> {
    let shared_key = |position: &Position| {
        (key(position).min(key(&position.mirrored().unwrap_or(*position))) >> SPARE_BITS) as f64
    };
    let mut position: Position = start.parse()?;
    let mut keys = vec![shared_key(&position)];
    for mv in moves_named(&moves)? {
        position.play(mv).map_err(GameError::from)?;
        keys.push(shared_key(&position));
    }
    Ok(keys)
}

/// What a move does.
#[wasm_bindgen(js_name = reasonFor, unchecked_return_type = "ReasonView")]
pub fn reason_for(position: &str, name: String) -> Result<JsValue, JsValue> {
    let reason = Reason::of(&position.parse()?, moves_named(&[name])?[0]);
    Ok(to_js(&ReasonView::from(reason.map_err(GameError::from)?)))
}

/// What is wrong with the first move of a line, beside a better move. The rest refutes it.
#[wasm_bindgen(js_name = flawOf, unchecked_return_type = "FlawView | null")]
pub fn flaw_of(position: &str, line: Vec<String>, better: String) -> Result<JsValue, JsValue> {
    let (position, line, better) =
        (position.parse()?, moves_named(&line)?, moves_named(&[better])?);
    let flaw = |(&played, replies)| Flaw::of(&position, played, better[0], replies);
    Ok(to_js(&line.split_first().and_then(flaw).map(FlawView::from)))
}
