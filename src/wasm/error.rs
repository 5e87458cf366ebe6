//! Rust errors as JavaScript ones, with a stable `code` and a `detail` from which the page words a message.

use std::fmt::Display;

use js_sys::{Array, Error, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::{
    GameError, IllegalMove, Limit, MatchError, MoveFault, PositionError, QfError, ReadError,
};

/// An error on its way to JavaScript.
pub(super) struct Coded {
    error: Error,
    code: JsValue,
    detail: Object,
}

/// The page has its own words for the game's errors, so that module, which every visitor waits for, carries none.
#[inline(always)]
pub(super) fn coded(code: &str, message: &dyn Display) -> Coded {
    if cfg!(feature = "web-game") {
        error_of(code, code)
    } else {
        error_of(code, &message.to_string())
    }
}

fn error_of(code: &str, message: &str) -> Coded {
    let (error, code, detail) = (Error::new(message), code.into(), Object::new());
    set(&error, "code", &code);
    set(&error, "detail", &detail);
    Coded { error, code, detail }
}

fn set(object: &Object, key: &str, value: &JsValue) {
    // Setting a property of a new, plain object cannot fail.
    let _ = Reflect::set(object, &key.into(), value);
}

impl Coded {
    pub(super) fn with_text(self, key: &str, value: &dyn Display) -> Self {
        set(&self.detail, key, &value.to_string().into());
        self
    }

    fn with_number(self, key: &str, value: usize) -> Self {
        set(&self.detail, key, &value.into());
        self
    }

    fn with_rule(self, rule: IllegalMove) -> Self {
        match rule {
            IllegalMove::Overlap(fence) | IllegalMove::Crosses(fence) => {
                self.with_text("fence", &fence)
            }
            IllegalMove::SealsPath { player, region } => {
                let squares = Array::new();
                for square in region {
                    squares.push(&square.to_string().into());
                }
                set(&self.detail, "region", &squares);
                self.with_number("player", player.number().into())
            }
            _ => self,
        }
    }

    /// The code beside the detail, for a caller who asks rather than tries.
    pub(super) fn into_refusal(self) -> JsValue {
        set(&self.detail, "code", &self.code);
        self.detail.into()
    }
}

impl From<Coded> for JsValue {
    fn from(coded: Coded) -> Self {
        coded.error.into()
    }
}

impl From<GameError> for Coded {
    fn from(error: GameError) -> Self {
        let js = coded(error.code(), &error);
        match error {
            GameError::Illegal(rule) => js.with_rule(rule),
            GameError::Limit(limit) => js.with_number("limit", limit.max()),
            _ => js,
        }
    }
}

impl From<GameError> for JsValue {
    fn from(error: GameError) -> Self {
        Coded::from(error).into()
    }
}

impl From<MatchError> for Coded {
    fn from(error: MatchError) -> Self {
        match error {
            MatchError::Game(error) => error.into(),
            MatchError::OutOfTurn(player) => {
                coded(error.code(), &error).with_number("player", player.number().into())
            }
            _ => coded(error.code(), &error),
        }
    }
}

impl From<MatchError> for JsValue {
    fn from(error: MatchError) -> Self {
        Coded::from(error).into()
    }
}

impl From<Limit> for JsValue {
    fn from(limit: Limit) -> Self {
        GameError::from(limit).into()
    }
}

impl From<QfError> for JsValue {
    fn from(error: QfError) -> Self {
        coded(error.code(), &error).into()
    }
}

impl From<PositionError> for JsValue {
    fn from(error: PositionError) -> Self {
        let js = coded(error.code(), &error).with_text("where", &"position");
        match error {
            PositionError::Unreadable(text) => js.with_text("text", &text),
            PositionError::PawnOffBoard(square)
            | PositionError::SharedSquare(square)
            | PositionError::TwoWinners(square) => js.with_text("square", &square),
            PositionError::Fence(fence, rule) => js.with_text("move", &fence).with_rule(rule),
            PositionError::SealedIn(player, square) => {
                js.with_text("square", &square).with_number("player", player.number().into())
            }
            _ => js,
        }
        .into()
    }
}

impl From<ReadError> for JsValue {
    fn from(error: ReadError) -> Self {
        let js = coded(error.code(), &error);
        match error {
            ReadError::Position(error) => return error.into(),
            ReadError::Limit(limit) => return limit.into(),
            ReadError::Empty => js,
            ReadError::Round { round, .. } => js.with_number("round", round),
            ReadError::Qf(_) => js.with_text("where", &"qf"),
            ReadError::Tag(text)
            | ReadError::Bracket(text)
            | ReadError::Result(text)
            | ReadError::Link(text)
            | ReadError::SecondGame(text) => js.with_text("text", &text),
            ReadError::Move { number, round, text, fault, suggestion } => {
                let mut js = js.with_text("where", &"record").with_text("move", &text);
                js = js.with_number("number", number).with_number("round", round);
                if let Some(notation) = suggestion {
                    js = js.with_text("suggestion", &notation);
                }
                match fault {
                    MoveFault::Illegal(rule) => js.with_rule(rule),
                    MoveFault::OutOfTurn(player) => {
                        js.with_number("player", player.number().into())
                    }
                    MoveFault::Unreadable | MoveFault::Mixed => js,
                }
            }
        }
        .into()
    }
}
