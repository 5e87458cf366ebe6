//! The game, for the page: showing it and moving about in it. `matches`, `records` and `study` add to the same class.

use wasm_bindgen::prelude::*;

use super::error::{Coded, coded};
use super::to_js;
use super::view::{View, move_made};
use crate::{GameError, Match, Move, ParseMoveError};

/// An error quotes no more of a bad move than this many characters.
const LONGEST_QUOTE: usize = 24;

#[wasm_bindgen]
pub struct Game {
    pub(super) played: Match,
}

#[wasm_bindgen(typescript_custom_section)]
const REFUSAL: &str = "
/** An error's code and detail as one value. `region` is what a fence would seal in. */
export type Refusal = { code: string, player?: number, region?: string[] } & Record<string, unknown>;
";

/// Reads a move and does something with it. An error names the move.
pub(super) fn with_move<T, E: Into<Coded>>(
    text: &str,
    act: impl FnOnce(Move) -> Result<T, E>,
) -> Result<T, Coded> {
    let acted = match text.trim().parse() {
        Ok(mv) => act(mv).map_err(Into::into),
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
        to_js(&View::of(self.game(), exploring))
    }

    pub fn players(&self) -> usize {
        self.game().start().player_count()
    }

    /// The moves of the line that is followed.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn history(&self) -> JsValue {
        names(&self.game().moves_along(self.game().line()))
    }

    #[wasm_bindgen(js_name = mainLine, unchecked_return_type = "string[]")]
    pub fn main_line(&self) -> JsValue {
        names(&self.game().moves())
    }

    #[wasm_bindgen(js_name = startPosition)]
    pub fn start_position(&self) -> String {
        self.game().start().to_string()
    }

    /// Why the move is illegal in the position shown, or `null`.
    #[wasm_bindgen(unchecked_return_type = "Refusal | null")]
    pub fn refusal(&self, text: &str, exploring: bool) -> JsValue {
        let game = self.game();
        let check = |mv| if exploring { game.position().check(mv) } else { game.check(mv) };
        with_move(text, |mv| check(mv).map_err(GameError::from))
            .map_or_else(Coded::into_refusal, |()| JsValue::NULL)
    }

    /// Tries a move in the position shown. One that departs from the game becomes a variation.
    #[wasm_bindgen(unchecked_return_type = "MoveMade")]
    pub fn explore(&mut self, text: &str) -> Result<JsValue, JsValue> {
        with_move(text, |mv| self.game_mut().explore(mv))?;
        Ok(to_js(&move_made(self.game(), self.game().shown_id())))
    }

    /// Takes one move or ending out of the record, whoever plays.
    pub fn undo(&mut self) -> bool {
        self.game_mut().undo()
    }

    pub fn redo(&mut self) -> bool {
        self.game_mut().redo()
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, ply: f64) {
        self.game_mut().go_to(ply as usize);
    }
}

impl Game {
    pub(super) const fn game(&self) -> &crate::Game {
        self.played.game()
    }

    pub(super) const fn game_mut(&mut self) -> &mut crate::Game {
        self.played.game_mut()
    }
}
