//! The match round a game, for the page. Times are `Date.now()`.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::error::coded;
use super::game::{Game, with_move};
use super::view::move_made;
use super::{player_numbered, stored, to_js};
use crate::game::NodeId;
use crate::matches::wire::GameResult;
use crate::{Action, Command, Effect, Encounter, Match, Move, Player, Rating, TimeControl};

/// Where the match stands, whichever position is shown.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(rename_all = "camelCase")]
struct Status {
    /// The id of the main line's last position.
    node: u32,
    ply: u32,
    turn: u8,
    /// The players whose pawns are on the board.
    playing: Vec<u8>,
    /// Those of them who have resigned, and go out when their turn comes.
    leaving: Vec<u8>,
    must_pass: bool,
    /// The position stands for the third time.
    repeated: bool,
    can_undo: bool,
    /// How many times Redo would bring something back.
    undone: u32,
    /// The player whose actions are taken at this screen.
    actor: Option<u8>,
    /// What they can do now.
    actions: Vec<Action>,
    result: Option<GameResult>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct ClockReading {
    /// As people write it: `5+3`.
    control: String,
    /// In milliseconds.
    increment: f64,
    left: Vec<u64>,
    running: Option<u8>,
    deadline: Option<f64>,
    /// They wait for the next move.
    stopped: bool,
}

/// In seconds.
#[derive(Serialize, Tsify)]
struct Control {
    base: f64,
    increment: f64,
}

/// Reads minutes and an increment in seconds, as in `5+3`.
#[wasm_bindgen(js_name = parseClock, unchecked_return_type = "Control")]
pub fn parse_clock(text: &str) -> Result<JsValue, JsValue> {
    let control = text.parse::<TimeControl>();
    let control = control.map_err(|error| coded(error.code(), &error).with_text("value", &text))?;
    let (base, increment) = control.seconds();
    Ok(to_js(&Control { base, increment }))
}

/// A rating after a rating period of one game, against a rival's rating and its deviation.
#[wasm_bindgen(unchecked_return_type = "Rating")]
pub fn rated(
    rating: f64,
    deviation: f64,
    volatility: f64,
    rival: f64,
    rival_deviation: f64,
    score: f64,
) -> JsValue {
    let game = Encounter { rating: rival, deviation: rival_deviation, score };
    to_js(&Rating { rating, deviation, volatility }.after(&[game]))
}

#[wasm_bindgen]
impl Game {
    /// Gives the game its seats, clocks and offers. Until then it has people at one screen, and no clock.
    pub fn restore(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "MatchState")] state: JsValue,
        now: f64,
    ) -> Result<(), JsValue> {
        let state = stored::match_state(&state)?;
        self.played = Match::restore(self.game().clone(), state, now as u64)?;
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Required<MatchState>")]
    pub fn state(&self, now: f64) -> JsValue {
        to_js(&self.played.state(now as u64))
    }

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        let (played, game) = (&self.played, self.game());
        let end = &game.tree()[game.end()];
        let playing = || end.position.pawns().map(|(player, _)| player);
        let is_leaving = |&player: &Player| played.has_resigned(player) && end.outcome().is_none();
        let actor = played.actor();
        let is_possible = |&action: &Action| {
            actor.is_some_and(|player| played.judge(player, action) == Ok(Effect::Changed))
        };
        to_js(&Status {
            node: game.end() as u32,
            ply: end.ply as u32,
            turn: played.turn().number(),
            playing: playing().map(Player::number).collect(),
            leaving: playing().filter(is_leaving).map(Player::number).collect(),
            must_pass: end.position.check(Move::Pass).is_ok(),
            repeated: game.is_repeated(),
            can_undo: played.can_undo(),
            undone: game.undone() as u32,
            actor: actor.map(Player::number),
            actions: Action::ALL.iter().copied().filter(is_possible).collect(),
            result: end.outcome().map(Into::into),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "ClockReading | null")]
    pub fn clocks(&self, now: f64) -> JsValue {
        let played = &self.played;
        to_js(&played.control().map(|control| ClockReading {
            control: control.to_string(),
            increment: control.increment() as f64,
            left: played.time_left(now as u64).unwrap_or_default(),
            running: played.running().map(Player::number),
            deadline: played.deadline().map(|at| at as f64),
            stopped: played.are_clocks_stopped(),
        }))
    }

    /// The next game of a series, with everyone moved up one seat.
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&self) -> Result<Self, JsValue> {
        Ok(Self { played: self.played.next_game()? })
    }

    /// Plays a move in the position shown; or with a player, for them at the end of the game.
    #[wasm_bindgen(unchecked_return_type = "MoveMade[]")]
    pub fn play(
        &mut self,
        text: &str,
        now: Option<f64>,
        player: Option<usize>,
    ) -> Result<JsValue, JsValue> {
        let player = player.map(player_numbered).transpose()?;
        let from = if player.is_some() { self.game().end() } else { self.game().shown_id() };
        with_move(text, |mv| {
            let command = player.map_or(Command::Play(mv), |player| Command::Move(player, mv));
            self.played.apply(command, now.unwrap_or_default() as u64)
        })?;
        Ok(self.moves_after(from))
    }

    /// Gives the moves `out` that it has led to.
    #[wasm_bindgen(unchecked_return_type = "MoveMade[]")]
    pub fn act(
        &mut self,
        player: usize,
        #[wasm_bindgen(unchecked_param_type = "Action")] action: JsValue,
        now: f64,
    ) -> Result<JsValue, JsValue> {
        let from = self.game().end();
        let action = Action::ALL.iter().find(|known| to_js(known) == action);
        let action = action.ok_or_else(|| coded("internal", &"there is no such action"))?;
        self.apply(Command::Act(player_numbered(player)?, *action), now)?;
        Ok(self.moves_after(from))
    }

    /// As `act`, if a flag has fallen.
    #[wasm_bindgen(unchecked_return_type = "MoveMade[] | null")]
    pub fn tick(&mut self, now: f64) -> Result<JsValue, JsValue> {
        let from = self.game().end();
        let has_fallen = self.played.apply(Command::Tick, now as u64)? == Effect::Changed;
        Ok(if has_fallen { self.moves_after(from) } else { JsValue::NULL })
    }

    /// Undoes, or redoes, until someone here has a choice.
    pub fn rewind(&mut self, redo: bool, now: f64) -> Result<(), JsValue> {
        self.apply(if redo { Command::Redo } else { Command::Undo }, now)
    }

    pub fn seat(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] codes: JsValue,
        now: f64,
    ) -> Result<(), JsValue> {
        self.apply(Command::Seat(stored::seats(&codes)?), now)
    }

    pub fn pause(&mut self, paused: bool, now: f64) -> Result<(), JsValue> {
        self.apply(Command::Pause(paused), now)
    }

    #[wasm_bindgen(js_name = stopClocks)]
    pub fn stop_clocks(&mut self, now: f64) -> Result<(), JsValue> {
        self.apply(Command::StopClocks, now)
    }
}

impl Game {
    fn apply(&mut self, command: Command, now: f64) -> Result<(), JsValue> {
        self.played.apply(command, now as u64)?;
        Ok(())
    }

    /// The moves of the game that follow one of its positions.
    fn moves_after(&self, from: NodeId) -> JsValue {
        let game = self.game();
        let latest_first = game.tree().ancestry(game.end()).take_while(|&id| id != from);
        let mut made: Vec<_> = latest_first.filter_map(|id| move_made(game, id)).collect();
        made.reverse();
        to_js(&made)
    }
}
