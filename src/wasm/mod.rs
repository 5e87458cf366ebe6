//! The bindings for the page: the only module that names a browser crate. Players count from 1 here.

mod clocks;
mod engine;
mod error;
mod game;
mod records;
mod study;
mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::Player;

#[wasm_bindgen(start)]
fn show_panics_in_the_console() {
    console_error_panic_hook::set_once();
}

/// Plain data for JavaScript, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_throw()
}

fn player_numbered(number: usize) -> Result<Player, JsValue> {
    Player::from_index(number.wrapping_sub(1)).ok_or_else(|| crate::PositionError::Turn.into())
}
