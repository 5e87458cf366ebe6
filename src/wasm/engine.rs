//! The engine, as the page's worker drives it.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::error::coded;
use crate::{GameError, Level, Line, Move, Network, Proof, Report, Request};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;

    /// A request as `www/engine/protocol.js` describes it. Getters weigh far less than a deserialiser.
    #[wasm_bindgen(typescript_type = "object")]
    pub type SearchRequest;
    #[wasm_bindgen(method, getter)]
    fn position(this: &SearchRequest) -> String;
    #[wasm_bindgen(method, getter)]
    fn moves(this: &SearchRequest) -> Option<Vec<String>>;
    #[wasm_bindgen(method, getter)]
    fn level(this: &SearchRequest) -> Option<u8>;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &SearchRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn movetime(this: &SearchRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn nodes(this: &SearchRequest) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn clock(this: &SearchRequest) -> Option<Clock>;
    #[wasm_bindgen(method, getter)]
    fn lines(this: &SearchRequest) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn infinite(this: &SearchRequest) -> Option<bool>;

    type Clock;
    #[wasm_bindgen(method, getter)]
    fn left(this: &Clock) -> f64;
    #[wasm_bindgen(method, getter)]
    fn increment(this: &Clock) -> f64;
}

impl SearchRequest {
    fn read(&self) -> Result<Request, JsValue> {
        let mut request = Request::new(self.position().parse()?);
        for text in self.moves().unwrap_or_default() {
            let mv = text.parse::<Move>().map_err(|error| coded(error.code(), &error))?;
            request.play(mv).map_err(GameError::from)?;
        }
        request.level = self.level().and_then(Level::new);
        request.seed = self.seed().unwrap_or_else(|| js_sys::Math::random() * 1e15) as u64;
        request.movetime = self.movetime().map(|millis| millis as u64);
        request.nodes = self.nodes().map(|nodes| nodes as u64);
        request.clock = self.clock().map(|clock| (clock.left() as u64, clock.increment() as u64));
        request.lines = self.lines().unwrap_or(1);
        request.infinite = self.infinite().unwrap_or(false);
        Ok(request)
    }
}

#[derive(Serialize)]
struct ReportView {
    best: Option<String>,
    nodes: u32,
    time: u32,
    lines: Vec<LineView>,
}

#[derive(Serialize)]
struct LineView {
    moves: Vec<String>,
    chance: Option<f32>,
    lead: i32,
    /// To a proven win, or negative to a proven loss, or 0 in a proven draw.
    plies: Option<i32>,
}

impl From<&Line> for LineView {
    fn from(line: &Line) -> Self {
        let plies = line.proof.map(|proof| match proof {
            Proof::Win(plies) => plies.into(),
            Proof::Loss(plies) => -i32::from(plies),
            Proof::Draw => 0,
        });
        let moves = line.moves.iter().map(Move::to_string).collect();
        Self { moves, chance: line.chance, lead: line.lead, plies }
    }
}

/// The computer player.
#[wasm_bindgen]
pub struct Engine(crate::Engine);

#[wasm_bindgen]
impl Engine {
    /// An engine with no network yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(crate::Engine::with_clock(|| PERFORMANCE.with(web_sys::Performance::now)))
    }

    /// Whether the network is worth fetching for a request.
    #[wasm_bindgen(js_name = wantsNetwork)]
    pub fn wants_network(request: &SearchRequest) -> Result<bool, JsValue> {
        Ok(crate::Engine::wants_network(&request.read()?))
    }

    /// Takes the contents of the network file.
    #[wasm_bindgen(js_name = setNetwork)]
    pub fn set_network(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        let network = Network::from_bytes(bytes).map_err(|error| coded("bad-network", &error))?;
        self.0.set_network(network);
        Ok(())
    }

    /// Forgets what earlier searches found.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) {
        self.0.new_game();
    }

    /// Begins a search.
    pub fn start(&mut self, request: &SearchRequest) -> Result<(), JsValue> {
        self.0.start(&request.read()?);
        Ok(())
    }

    /// Thinks for about so long. True when the search is finished.
    pub fn step(&mut self, millis: f64) -> bool {
        self.0.step(millis)
    }

    /// What the search has found so far.
    pub fn report(&self) -> JsValue {
        let report = self.0.report();
        let Report { nodes, millis, .. } = report;
        super::to_js(&ReportView {
            best: report.best().as_ref().map(Move::to_string),
            nodes: nodes as u32,
            time: millis as u32,
            lines: report.lines.iter().map(LineView::from).collect(),
        })
    }
}
