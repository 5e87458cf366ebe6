//! Starting, reading and writing games, for the page.

use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{notation_named, player_numbered, to_js};
use crate::game::SetupTags;
use crate::{Limit, Move, Player, Setup};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct SetupView {
    size: u8,
    fences: Vec<u32>,
    /// Null where the other two say it all.
    position: Option<String>,
    #[tsify(type = "'classic' | 'junior' | 'custom'")]
    edition: &'static str,
    /// Whether it is its edition as that comes in the box.
    standard: bool,
}

/// The records of a text that we wrote, such as the chapters of a study.
#[wasm_bindgen(js_name = recordsIn, unchecked_return_type = "string[]")]
pub fn records_in(text: &str) -> Result<Array, JsValue> {
    let records = Array::new();
    for found in crate::Game::read_all(text, None)? {
        records.push(&found?.0.to_string().into());
    }
    Ok(records)
}

/// Whether a text is one for the module that reads other sites' games.
#[wasm_bindgen(js_name = isForeign)]
pub fn is_foreign(text: &str) -> bool {
    crate::Game::is_foreign(text)
}

/// The most bytes that a record may have, so that a larger file need not be read to be refused.
#[wasm_bindgen(js_name = maxRecordBytes)]
pub fn max_record_bytes() -> usize {
    Limit::Bytes.max()
}

/// The usual number of fences for each player.
#[wasm_bindgen(js_name = defaultFences)]
pub fn default_fences(size: u8, players: usize) -> Result<u8, JsValue> {
    Ok(Setup::start(size, players)?.fences_left[Player::FIRST.index()])
}

/// Writes a set-up as a position string, whether or not it is possible. An empty pawn is a player who is out.
#[wasm_bindgen(js_name = writePosition)]
pub fn write_position(
    size: u8,
    fences: Vec<String>,
    pawns: Vec<String>,
    racks: Vec<u8>,
    turn: usize,
) -> Result<String, JsValue> {
    let mut setup = Setup {
        size,
        fences: Vec::new(),
        pawns: Vec::new(),
        fences_left: racks,
        turn: player_numbered(turn)?,
    };
    for name in fences.iter().chain(&pawns) {
        match name.parse() {
            Ok(Move::Fence(fence)) => setup.fences.push(fence),
            Ok(Move::Pawn(square)) => setup.pawns.push(Some(square)),
            _ => setup.pawns.push(None),
        }
    }
    Ok(setup.to_string())
}

#[wasm_bindgen]
impl Game {
    /// Reads a game in any notation, or without a text starts one. The other arguments are as
    /// a record's tags of the same names, and count where the text does not say otherwise.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: Option<String>,
        notation: Option<String>,
        players: Option<String>,
        size: Option<String>,
        fences: Option<String>,
        position: Option<String>,
    ) -> Result<Self, JsValue> {
        let mut setup = SetupTags::default();
        let tags =
            [("Players", players), ("Size", size), ("Fences", fences), ("Position", position)];
        for (name, value) in &tags {
            if let Some(value) = value {
                setup.set(name, value)?;
            }
        }
        let game = match text {
            Some(text) => crate::Game::read_with(&text, notation_named(notation)?, &setup)?.0,
            None => crate::Game::new(setup.starts()?[0]),
        };
        Ok(Self { played: game.into() })
    }

    /// Whether the bare moves would be read back with this set-up. With a handicap they would not.
    #[wasm_bindgen(js_name = movesTellSetup)]
    pub fn moves_tell_setup(&self) -> bool {
        self.game().moves_tell_setup()
    }

    #[wasm_bindgen(unchecked_return_type = "SetupView")]
    pub fn setup(&self) -> JsValue {
        let start = self.game().start();
        to_js(&SetupView {
            size: start.size(),
            fences: start.players().map(|player| start.fences_left(player).into()).collect(),
            position: SetupTags::describing(start).position.map(|position| position.to_string()),
            edition: self.game().edition().name(),
            standard: self.game().is_standard(self.game().edition()),
        })
    }

    #[wasm_bindgen(js_name = setJunior)]
    pub fn set_junior(&mut self) {
        self.game_mut().set_junior();
    }

    pub fn record(&self) -> String {
        self.game().to_string()
    }

    /// The record with all that Redo would bring back.
    #[wasm_bindgen(js_name = recordBeforeUndoing)]
    pub fn record_before_undoing(&self) -> String {
        self.game().before_undoing().to_string()
    }

    pub fn qf(&self) -> Result<String, JsValue> {
        Ok(self.game().to_qf()?)
    }

    pub fn tag(&self, name: &str) -> Option<String> {
        self.game().tag(name).map(str::to_owned)
    }

    #[wasm_bindgen(js_name = setTag)]
    pub fn set_tag(&mut self, name: &str, value: Option<String>) -> Result<(), JsValue> {
        Ok(self.game_mut().set_tag(name, value.as_deref())?)
    }
}
