//! Whatever a player brings, as records that the game's module reads.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{notation_named, to_js};
use crate::{Game, Notice, Reading, Setup};

/// A game that was brought, and how it was read.
#[derive(Serialize, Tsify)]
struct Brought<'a> {
    record: String,
    notation: &'static str,
    players: u8,
    size: u8,
    plies: u32,
    notices: Vec<NoticeView<'a>>,
}

#[derive(Serialize, Tsify)]
struct NoticeView<'a> {
    code: &'static str,
    /// The fences each, the player who lost, or how much was left out; else 0.
    number: u32,
    /// What is unclear, or the starts of the first and the last thing that was left out; else empty.
    first: &'a str,
    last: &'a str,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct WrittenSetup {
    size: u8,
    fences: Vec<String>,
    pawns: Vec<Option<String>>,
    racks: Vec<u32>,
    turn: u8,
}

/// Every game of a text, or in its place why it cannot be read.
#[wasm_bindgen(js_name = readGames, unchecked_return_type = "(Brought | Error)[]")]
pub fn read_games(text: &str, notation: Option<String>) -> Result<Array, JsValue> {
    let games = Game::read_all(text, notation_named(notation)?)?.into_iter();
    Ok(games.map(|found| found.map_or_else(Into::into, brought)).collect())
}

/// The one game of a text. A second is refused.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "Brought")]
pub fn read_game(text: &str, notation: Option<String>) -> Result<JsValue, JsValue> {
    Ok(brought(Game::read(text, notation_named(notation)?)?))
}

/// Reads a position string, whether or not the position is possible.
#[wasm_bindgen(js_name = readSetup, unchecked_return_type = "WrittenSetup")]
pub fn read_setup(text: &str) -> Result<JsValue, JsValue> {
    let setup: Setup = text.parse()?;
    Ok(to_js(&WrittenSetup {
        size: setup.size,
        fences: setup.fences.iter().map(ToString::to_string).collect(),
        pawns: setup.pawns.iter().map(|pawn| pawn.map(|square| square.to_string())).collect(),
        racks: setup.fences_left.iter().map(|&rack| rack.into()).collect(),
        turn: setup.turn.number(),
    }))
}

fn brought((game, reading): (Game, Reading)) -> JsValue {
    let notices = reading.notices().map(|notice| {
        let (number, [first, last]) = match notice {
            Notice::Racks(fences) => (fences.into(), ["", ""]),
            Notice::Resigned(player) => (player.number().into(), ["", ""]),
            Notice::UnclearDate(text) | Notice::UnclearResult(text) => (0, [text, ""]),
            Notice::Skipped { count, first, last } => (count as u32, [first, last]),
            _ => (0, ["", ""]),
        };
        NoticeView { code: notice.name(), number, first, last }
    });
    to_js(&Brought {
        record: game.to_string(),
        notation: reading.notation.name(),
        players: reading.players as u8,
        size: reading.size,
        plies: game.moves().len() as u32,
        notices: notices.collect(),
    })
}
