//! The tree of variations, openings and routes, for the page.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::error::coded;
use super::game::{Game, with_move};
use super::to_js;
use super::view::step_into;
use crate::game::{Mark, NodeId};
use crate::{GameError, Square};

/// A position in the tree of variations. The start has id 0 and no move.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct NodeView<'a> {
    id: u32,
    parent: Option<u32>,
    /// The first continues the line; the others are variations.
    children: Vec<u32>,
    r#move: Option<String>,
    /// Who made the move.
    player: Option<u8>,
    ply: u32,
    round: u32,
    mark: &'a str,
    comment: &'a str,
    /// A comment before the move that opens a variation.
    preface: &'a str,
}

fn numbers(ids: &[NodeId]) -> Vec<u32> {
    ids.iter().map(|&id| id as u32).collect()
}

#[wasm_bindgen]
impl Game {
    /// Every node, parents first.
    #[wasm_bindgen(unchecked_return_type = "NodeView[]")]
    pub fn tree(&self) -> JsValue {
        let tree = self.game().tree();
        let nodes = tree.walk().map(|(id, _)| {
            let (node, step) = (&tree[id], step_into(self.game(), id));
            NodeView {
                id: id as u32,
                parent: node.parent().map(|parent| parent as u32),
                children: numbers(&node.children),
                r#move: step.map(|(_, mv)| mv.to_string()),
                player: step.map(|(before, _)| before.turn().number()),
                ply: node.ply as u32,
                round: node.parent().map_or(0, |parent| tree[parent].round as u32),
                mark: node.mark.symbol(),
                comment: &node.comment,
                preface: &node.preface,
            }
        });
        to_js(&nodes.collect::<Vec<_>>())
    }

    /// The ids along the line that is followed.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn line(&self) -> JsValue {
        to_js(&numbers(self.game().line()))
    }

    pub fn opening(&self) -> Option<String> {
        self.game().opening().map(str::to_owned)
    }

    /// Each player's shortest route in the position shown, or after a move there.
    #[wasm_bindgen(unchecked_return_type = "(string[] | null)[]")]
    pub fn routes(&self, supposed: Option<String>) -> Result<JsValue, JsValue> {
        let mut position = *self.game().position();
        if let Some(text) = supposed {
            with_move(&text, |mv| position.play(mv).map_err(GameError::from))?;
        }
        let routes = position.players().map(|player| {
            position.pawn(player)?;
            Some(position.route(player).iter().map(Square::to_string).collect::<Vec<_>>())
        });
        Ok(to_js(&routes.collect::<Vec<_>>()))
    }

    /// The record of this game with the moves, notes and tags of another copy added.
    #[wasm_bindgen(js_name = mergedWith)]
    pub fn merged_with(&self, other: &Self) -> Result<String, JsValue> {
        let mut game = self.game().clone();
        game.merge(other.game())?;
        Ok(game.to_string())
    }

    /// The record of the main line alone.
    #[wasm_bindgen(js_name = withoutNotes)]
    pub fn without_notes(&self) -> String {
        self.game().without_notes().to_string()
    }

    /// The record as it is studied, with these moves (parted by spaces) as the main line.
    pub fn arranged(&self, main_line: &str) -> Result<String, JsValue> {
        let moves: Vec<_> = main_line.split(' ').map_while(|text| text.parse().ok()).collect();
        Ok(self.game().arranged(&moves)?.to_string())
    }

    pub fn select(&mut self, id: usize) -> Result<(), JsValue> {
        let id = self.node(id)?;
        self.game_mut().select(id);
        Ok(())
    }

    pub fn promote(&mut self, id: usize) -> Result<(), JsValue> {
        let id = self.node(id)?;
        Ok(self.game_mut().promote(id)?)
    }

    pub fn remove(&mut self, id: usize) -> Result<(), JsValue> {
        let id = self.node(id)?;
        self.game_mut().remove(id);
        Ok(())
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, id: usize, comment: &str) -> Result<(), JsValue> {
        let id = self.node(id)?;
        Ok(self.game_mut().set_comment(id, comment)?)
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, id: usize, symbol: &str) -> Result<(), JsValue> {
        let mark = Mark::from_symbol(symbol).ok_or_else(|| coded("unreadable", &"no such mark"))?;
        let id = self.node(id)?;
        self.game_mut().set_mark(id, mark);
        Ok(())
    }
}

impl Game {
    fn node(&self, id: usize) -> Result<NodeId, JsValue> {
        if self.game().tree().holds(id) {
            Ok(id)
        } else {
            Err(coded("no-such-move", &"that move is no longer in the game").into())
        }
    }
}
