//! A match's state as the page hands it in. A part that is missing or damaged reads as none, since that
//! is no reason to give up the game that was saved with it.

use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

use crate::{ClockState, MatchError, MatchState, Offer, Seat};

/// Far more than any clock shows, and still a whole number to JavaScript.
const LONGEST_TIME: f64 = 1e15;

pub(super) fn match_state(state: &JsValue) -> Result<MatchState, MatchError> {
    Ok(MatchState {
        seats: seats(&field(state, "seats"))?,
        resigned: players(&field(state, "resigned")),
        clock: clock(&field(state, "clock")),
        takeback: offer(&field(state, "takeback")),
        rematch: offer(&field(state, "rematch")),
    })
}

pub(super) fn seats(codes: &JsValue) -> Result<Vec<Seat>, MatchError> {
    items(codes).iter().map(|code| code.as_string().unwrap_or_default().parse()).collect()
}

fn clock(clock: &JsValue) -> Option<ClockState> {
    clock.is_object().then(|| ClockState {
        base: field(clock, "base").as_f64().unwrap_or_default(),
        increment: field(clock, "increment").as_f64().unwrap_or_default(),
        left: times(&field(clock, "left")).unwrap_or_default(),
        past: items(&field(clock, "past")).iter().map(|step| times(&step)).collect(),
        stopped: field(clock, "stopped").as_bool() == Some(true),
    })
}

fn offer(offer: &JsValue) -> Option<Offer> {
    let [by, declined] = ["by", "declined"].map(|key| Some(field(offer, key).as_f64()? as u8));
    Some(Offer { by: by?, agreed: players(&field(offer, "agreed")), declined })
}

fn times(list: &JsValue) -> Option<Vec<u64>> {
    items(list).iter().map(|time| Some(time.as_f64()?.min(LONGEST_TIME) as u64)).collect()
}

fn players(list: &JsValue) -> Vec<u8> {
    items(list).iter().filter_map(|number| Some(number.as_f64()? as u8)).collect()
}

fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

fn items(list: &JsValue) -> Array {
    list.clone().dyn_into().unwrap_or_default()
}
