//! The game, for the page: playing it and showing it. `records` and `study` add to the same class.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::error::{Coded, coded};
use super::view::{Status, View, step_into};
use super::{player_numbered, to_js};
use crate::{GameError, Move, ParseMoveError, Player, Reading, Termination};

/// An error quotes no more of a bad move than this many characters.
const LONGEST_QUOTE: usize = 24;

#[wasm_bindgen]
pub struct Game {
    pub(super) game: crate::Game,
    /// The notation that it was read in.
    pub(super) reading: Option<Reading>,
}

#[wasm_bindgen(typescript_custom_section)]
const REFUSAL: &str = "
/** An error's code and detail as one value. `region` is what a fence would seal in. */
export type Refusal = { code: string, player?: number, region?: string[] } & Record<string, unknown>;
";

#[derive(Serialize, Tsify)]
struct MoveMade {
    r#move: String,
    player: u8,
    position: String,
}

/// Reads a move and does something with it. An error names the move.
pub(super) fn with_move<T>(
    text: &str,
    act: impl FnOnce(Move) -> Result<T, GameError>,
) -> Result<T, Coded> {
    let acted = match text.trim().parse() {
        Ok(mv) => act(mv).map_err(Coded::from),
        Err(ParseMoveError) => Err(coded(ParseMoveError.code(), &ParseMoveError)),
    };
    acted.map_err(|error| {
        error.with_text("move", &text.trim().chars().take(LONGEST_QUOTE).collect::<String>())
    })
}

fn names(moves: &[Move]) -> JsValue {
    to_js(&moves.iter().map(Move::to_string).collect::<Vec<_>>())
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self, exploring: bool) -> JsValue {
        to_js(&View::of(&self.game, exploring))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        to_js(&Status::of(&self.game))
    }

    pub fn players(&self) -> usize {
        self.game.start().player_count()
    }

    /// The moves of the line that is followed.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn history(&self) -> JsValue {
        names(&self.game.moves_along(self.game.line()))
    }

    #[wasm_bindgen(js_name = mainLine, unchecked_return_type = "string[]")]
    pub fn main_line(&self) -> JsValue {
        names(&self.game.moves())
    }

    #[wasm_bindgen(js_name = startPosition)]
    pub fn start_position(&self) -> String {
        self.game.start().to_string()
    }

    /// Whether undoing could bring this player back to a choice.
    #[wasm_bindgen(js_name = hasHadChoice)]
    pub fn has_had_choice(&self, player: usize) -> Result<bool, JsValue> {
        let (game, player) = (&self.game, player_numbered(player)?);
        let end = &game.tree()[game.end()].position;
        let mut steps = game.tree().ancestry(game.end()).filter_map(|id| step_into(game, id));
        Ok(game.outcome().is_some() && end.winner().is_none()
            || steps.any(|(before, mv)| before.turn() == player && mv != Move::Pass))
    }

    /// Why the move is illegal in the position shown, or `null`.
    #[wasm_bindgen(unchecked_return_type = "Refusal | null")]
    pub fn refusal(&self, text: &str, exploring: bool) -> JsValue {
        let game = &self.game;
        let check = |mv| Ok(if exploring { game.position().check(mv) } else { game.check(mv) }?);
        with_move(text, check).map_or_else(Coded::into_refusal, |()| JsValue::NULL)
    }

    /// Plays a move in the position shown.
    #[wasm_bindgen(unchecked_return_type = "MoveMade")]
    pub fn play(&mut self, text: &str) -> Result<JsValue, JsValue> {
        with_move(text, |mv| self.game.play(mv))?;
        Ok(self.move_into(self.game.shown_id()))
    }

    /// As `play`, but a move that departs from the game becomes a variation.
    #[wasm_bindgen(unchecked_return_type = "MoveMade")]
    pub fn explore(&mut self, text: &str) -> Result<JsValue, JsValue> {
        with_move(text, |mv| self.game.explore(mv))?;
        Ok(self.move_into(self.game.shown_id()))
    }

    /// As `play`, but at the end of the main line.
    #[wasm_bindgen(unchecked_return_type = "MoveMade")]
    pub fn append(&mut self, text: &str) -> Result<JsValue, JsValue> {
        with_move(text, |mv| self.game.append(mv))?;
        Ok(self.move_into(self.game.end()))
    }

    /// Returns the move `out` as `play` would, or `null` in a game for two.
    #[wasm_bindgen(unchecked_return_type = "MoveMade | null")]
    pub fn resign(&mut self, player: usize) -> Result<JsValue, JsValue> {
        self.retire(player_numbered(player)?, Termination::Resign)
    }

    /// As `resign`, for the player to move.
    #[wasm_bindgen(js_name = timeOut, unchecked_return_type = "MoveMade | null")]
    pub fn time_out(&mut self) -> Result<JsValue, JsValue> {
        self.retire(self.game.tree()[self.game.end()].position.turn(), Termination::Time)
    }

    #[wasm_bindgen(js_name = claimDraw)]
    pub fn claim_draw(&mut self) -> Result<(), JsValue> {
        Ok(self.game.claim_draw()?)
    }

    pub fn undo(&mut self) -> bool {
        self.game.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.game.redo()
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, ply: f64) {
        self.game.go_to(ply as usize);
    }
}

impl Game {
    fn retire(&mut self, player: Player, reason: Termination) -> Result<JsValue, JsValue> {
        self.game.retire(player, reason)?;
        Ok(if self.players() == 2 { JsValue::NULL } else { self.move_into(self.game.end()) })
    }

    fn move_into(&self, id: usize) -> JsValue {
        to_js(&step_into(&self.game, id).map(|(before, mv)| MoveMade {
            r#move: mv.to_string(),
            player: before.turn().number(),
            position: self.game.tree()[id].position.to_string(),
        }))
    }
}
