//! The engine, as the page's worker drives it.

use wasm_bindgen::prelude::*;

use super::error::coded;
use super::findings::{ReportView, moves_named};
use super::review::{ReviewRange, ReviewView};
use super::to_js;
use crate::{GameError, Level, Move, Network, Position, Request, Review};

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
    #[wasm_bindgen(method, getter)]
    fn review(this: &SearchRequest) -> Option<ReviewRange>;

    type Clock;
    #[wasm_bindgen(method, getter)]
    fn left(this: &Clock) -> f64;
    #[wasm_bindgen(method, getter)]
    fn increment(this: &Clock) -> f64;
}

impl SearchRequest {
    fn game(&self) -> Result<(Position, Vec<Move>), JsValue> {
        Ok((self.position().parse()?, moves_named(&self.moves().unwrap_or_default())?))
    }

    fn read(&self) -> Result<Request, JsValue> {
        let (start, moves) = self.game()?;
        let mut request = Request::new(start);
        moves.into_iter().try_for_each(|mv| request.play(mv)).map_err(GameError::from)?;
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

enum Task {
    Search(Position),
    Review(Box<Review>),
}

/// The computer player.
#[wasm_bindgen]
pub struct Engine {
    engine: crate::Engine,
    task: Task,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no network yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let engine = crate::Engine::with_clock(|| PERFORMANCE.with(web_sys::Performance::now));
        Self { engine, task: Task::Search(Position::default()) }
    }

    /// The kind of network that is worth fetching for a request, unless the engine has it.
    #[wasm_bindgen(js_name = missingNetwork)]
    pub fn missing_network(&self, request: &SearchRequest) -> Result<Option<String>, JsValue> {
        Ok(self.engine.missing_network(&request.read()?).map(|kind| kind.name().to_owned()))
    }

    /// Takes the contents of a network file.
    #[wasm_bindgen(js_name = setNetwork)]
    pub fn set_network(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        let network = Network::from_bytes(bytes).map_err(|error| coded("bad-network", &error))?;
        self.engine.set_network(network);
        Ok(())
    }

    /// Forgets what earlier searches found.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) {
        self.engine.new_game();
    }

    /// Begins a search or a review.
    pub fn start(&mut self, asked: &SearchRequest) -> Result<(), JsValue> {
        let request = asked.read()?;
        self.task = if let Some(range) = asked.review() {
            let (start, moves) = asked.game()?;
            let review =
                Review::new(start, moves, range.first_ply().unwrap_or(0), request.movetime);
            Task::Review(Box::new(range.narrow(review.map_err(GameError::from)?)))
        } else {
            self.engine.start(&request);
            Task::Search(*request.position())
        };
        Ok(())
    }

    /// Thinks for about so long. True when finished.
    pub fn step(&mut self, millis: f64) -> bool {
        match &mut self.task {
            Task::Search(_) => self.engine.step(millis),
            Task::Review(review) => review.step(&mut self.engine, millis),
        }
    }

    /// What has been found so far.
    pub fn report(&self) -> JsValue {
        match &self.task {
            Task::Search(position) => to_js(&ReportView::new(&self.engine.report(), position)),
            Task::Review(review) => to_js(&ReviewView::from(review.as_ref())),
        }
    }

    /// The player to move, counted from 1, after a request's moves.
    pub fn turn(request: &SearchRequest) -> Result<u8, JsValue> {
        Ok(request.read()?.position().turn().number())
    }
}
