//! The clocks, for the page. Times are in milliseconds.

use wasm_bindgen::prelude::*;

use super::player_numbered;
use crate::{Player, game};

#[wasm_bindgen]
pub struct Clocks {
    clocks: game::Clocks,
    players: usize,
}

#[wasm_bindgen]
impl Clocks {
    #[wasm_bindgen(constructor)]
    pub fn new(players: usize, base: f64, increment: f64) -> Self {
        Self { clocks: game::Clocks::new(base as u64, increment as u64), players }
    }

    pub fn left(&self, now: f64) -> Vec<f64> {
        Player::all(self.players)
            .map(|player| self.clocks.left(player, now as u64) as f64)
            .collect()
    }

    pub fn set(&mut self, player: usize, left: f64) -> Result<(), JsValue> {
        self.clocks.set(player_numbered(player)?, left as u64);
        Ok(())
    }

    pub fn running(&self) -> Option<u8> {
        self.clocks.running().map(Player::number)
    }

    pub fn flagged(&self, now: f64) -> bool {
        self.clocks.flagged(now as u64)
    }

    pub fn run(&mut self, player: Option<usize>, now: f64) -> Result<(), JsValue> {
        self.clocks.run(player.map(player_numbered).transpose()?, now as u64);
        Ok(())
    }

    pub fn press(&mut self, now: f64) {
        self.clocks.press(now as u64);
    }
}
