//! The bindings for the page: the only module that names a browser crate. Players count from 1 here.
//!
//! They make three WebAssembly modules, so that a board can be played without the engine and the
//! reader of other sites' games.

#![cfg_attr(
    not(feature = "web-game"),
    allow(dead_code, reason = "the others need few of the helpers")
)]

#[cfg(feature = "web-engine")]
mod coach;
#[cfg(feature = "web-engine")]
mod engine;
mod error;
#[cfg(feature = "web-engine")]
mod film;
#[cfg(feature = "web-engine")]
mod findings;
#[cfg(feature = "web-game")]
mod game;
#[cfg(feature = "web-import")]
mod import;
#[cfg(feature = "web-game")]
mod matches;
#[cfg(feature = "web-game")]
mod records;
#[cfg(feature = "web-engine")]
mod review;
#[cfg(feature = "web-game")]
mod stored;
#[cfg(feature = "web-game")]
mod study;
#[cfg(feature = "web-game")]
mod view;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Notation, Player};

/// The released game's module does without, since every visitor waits for it. A panic there still traps.
#[cfg(any(debug_assertions, feature = "web-engine"))]
#[wasm_bindgen(start)]
fn show_panics_in_the_console() {
    console_error_panic_hook::set_once();
}

/// Plain data for JavaScript, with `null` for `None`.
fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_throw()
}

fn notation_named(name: Option<String>) -> Result<Option<Notation>, JsValue> {
    let Some(name) = name else { return Ok(None) };
    let refusal = || {
        error::coded("bad-notation", &"there is no notation of that name").with_text("value", &name)
    };
    Ok(Some(Notation::from_name(&name).ok_or_else(refusal)?))
}

fn player_numbered(number: usize) -> Result<Player, JsValue> {
    Player::from_index(number.wrapping_sub(1)).ok_or_else(|| crate::PositionError::Turn.into())
}
