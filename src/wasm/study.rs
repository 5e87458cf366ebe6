//! The tree of variations, openings and routes, for the page.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::error::coded;
use super::game::{Game, with_move};
use super::to_js;
use super::view::step_into;
use crate::Square;
use crate::game::{Mark, NodeId};

#[derive(Serialize)]
struct NodeView<'a> {
    id: u32,
    parent: Option<u32>,
    children: Vec<u32>,
    r#move: Option<String>,
    player: Option<u8>,
    ply: u32,
    round: u32,
    mark: &'a str,
    comment: &'a str,
    preface: &'a str,
}

fn numbers(ids: &[NodeId]) -> Vec<u32> {
    ids.iter().map(|&id| id as u32).collect()
}

#[wasm_bindgen]
impl Game {
    /// Every node, parents first.
    pub fn tree(&self) -> JsValue {
        let tree = self.game.tree();
        let nodes = tree.walk().map(|(id, _)| {
            let (node, step) = (&tree[id], step_into(&self.game, id));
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
    pub fn line(&self) -> JsValue {
        to_js(&numbers(self.game.line()))
    }

    pub fn opening(&self) -> Option<String> {
        self.game.opening().map(str::to_owned)
    }

    /// Each player's shortest route in the position shown, or after a move there.
    pub fn routes(&self, supposed: Option<String>) -> Result<JsValue, JsValue> {
        let mut position = *self.game.position();
        if let Some(text) = supposed {
            with_move(&text, |mv| Ok(position.play(mv)?))?;
        }
        let routes = position.players().map(|player| {
            position.pawn(player)?;
            Some(position.route(player).iter().map(Square::to_string).collect::<Vec<_>>())
        });
        Ok(to_js(&routes.collect::<Vec<_>>()))
    }

    pub fn select(&mut self, id: usize) -> Result<(), JsValue> {
        self.game.select(self.node(id)?);
        Ok(())
    }

    pub fn promote(&mut self, id: usize) -> Result<(), JsValue> {
        Ok(self.game.promote(self.node(id)?)?)
    }

    pub fn remove(&mut self, id: usize) -> Result<(), JsValue> {
        self.game.remove(self.node(id)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, id: usize, comment: &str) -> Result<(), JsValue> {
        Ok(self.game.set_comment(self.node(id)?, comment)?)
    }

    #[wasm_bindgen(js_name = setMark)]
    pub fn set_mark(&mut self, id: usize, symbol: &str) -> Result<(), JsValue> {
        let mark = Mark::from_symbol(symbol).ok_or_else(|| coded("unreadable", &"no such mark"))?;
        self.game.set_mark(self.node(id)?, mark);
        Ok(())
    }
}

impl Game {
    fn node(&self, id: usize) -> Result<NodeId, JsValue> {
        if self.game.tree().holds(id) {
            Ok(id)
        } else {
            Err(coded("no-such-move", &"that move is no longer in the game").into())
        }
    }
}
