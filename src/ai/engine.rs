//! The engine: picks the method that suits a position, and keeps it within its limits.

use std::sync::Arc;

use fastrand::Rng;

use super::alpha_beta::AlphaBeta;
use super::endgame::{self, Solver};
use super::key::key;
use super::net::{self, Network};
use super::puct::Puct;
use super::ranking::sort_best_first;
use super::report::{Line, Proof, Report};
use super::request::Budget;
use super::value::Value;
use super::{Level, Request};
use crate::rules::{MoveList, Position};

const MEGABYTE: usize = 1 << 20;
const DEFAULT_HASH: usize = 32 * MEGABYTE;
/// The lower levels have a table of their own, so that they play alike on every device.
const LEVEL_HASH: usize = 4 * MEGABYTE;

/// Cautious guesses at a device's speed, to turn time into nodes.
const NETWORK_NODES_A_MS: f64 = 200.0;
const PLAIN_NODES_A_MS: f64 = 1000.0;
/// The nodes between two looks at the clock. Alpha-beta pays for a pause, so it takes more.
const NETWORK_SLICE: u64 = 64;
const PLAIN_SLICE: u64 = 8192;
/// The most work that the exact solver is given, however long the search.
const MOST_SOLVING: u64 = 1_500_000;
/// In so many opening moves, even the top level varies its play. The others always do.
const OPENING_PLIES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    GameOver,
    Exact,
    Network,
    AlphaBeta,
}

/// The computer player.
///
/// ```
/// use quoridor::{Engine, Level, Request};
///
/// let mut request = Request::new("/ / e8 a2 / 0 0 / 1".parse()?);
/// request.level = Level::new(3);
/// assert_eq!(Engine::new().search(&request).best(), Some("e9".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    /// Milliseconds since any fixed moment.
    now: fn() -> f64,
    network: Option<Arc<Network>>,
    hash: usize,
    /// For the lower levels, and for full strength. Each is made when first needed.
    graphs: [Option<Puct>; 2],
    alpha_beta: AlphaBeta,
    solver: Option<Solver>,

    request: Request,
    moves: MoveList,
    method: Method,
    budget: Budget,
    started: f64,
    nodes: u64,
}

#[cfg(not(target_arch = "wasm32"))]
impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine with the built-in network.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new() -> Self {
        use std::sync::LazyLock;
        use std::time::Instant;

        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        static NETWORK: LazyLock<Option<Arc<Network>>> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")).ok().map(Arc::new));
        Self {
            network: NETWORK.clone(),
            ..Self::with_clock(|| EPOCH.elapsed().as_secs_f64() * 1e3)
        }
    }

    /// An engine with no network yet, which reads the time in milliseconds from `now`.
    pub fn with_clock(now: fn() -> f64) -> Self {
        Self {
            now,
            network: None,
            hash: DEFAULT_HASH,
            graphs: [None, None],
            alpha_beta: AlphaBeta::new(),
            solver: None,
            request: Request::new(Position::default()),
            moves: MoveList::new(),
            method: Method::GameOver,
            budget: Budget::default(),
            started: 0.0,
            nodes: 0,
        }
    }

    /// Whether the network would be used for a request. Without one, play is only weaker.
    pub(crate) fn wants_network(request: &Request) -> bool {
        net::covers(request.position()) && request.level.is_none_or(Level::uses_network)
    }

    /// Replaces the network, and drops any search.
    pub fn set_network(&mut self, network: Network) {
        (self.network, self.graphs) = (Some(Arc::new(network)), [None, None]);
        self.method = Method::GameOver;
    }

    /// Sets the memory for the search's table, and drops any search.
    pub fn set_hash(&mut self, megabytes: usize) {
        (self.hash, self.graphs[1]) = (megabytes * MEGABYTE, None);
        self.method = Method::GameOver;
    }

    /// Forgets what earlier searches found, and readies the table so that no move pays for it.
    pub fn new_game(&mut self) {
        (self.solver, self.method) = (None, Method::GameOver);
        self.graph(true).into_iter().for_each(Puct::forget);
    }

    /// Searches to the end of a request's limits.
    pub fn search(&mut self, request: &Request) -> Report {
        self.start(request);
        while !self.step(f64::INFINITY) {}
        self.report()
    }

    /// Begins a search, which [`Engine::step`] carries on. There is a move to report at once.
    pub fn start(&mut self, request: &Request) {
        (self.started, self.nodes) = ((self.now)(), 0);
        self.request = request.clone();
        self.request.lines = request.lines.max(1);
        let position = request.position();
        let level = request.level.unwrap_or(Level::TOP);
        self.moves = level.noticed_moves(position, &mut self.rng());
        self.budget = request.budget(self.has_network_for_request());
        if self.moves.is_empty() {
            self.method = Method::GameOver;
            return;
        }
        let solves = level.uses_network() && self.ready_solver();
        if !solves || !self.solver.as_ref().is_some_and(Solver::is_finished) {
            self.start_searching();
        }
        if solves {
            self.method = Method::Exact;
        }
    }

    /// Thinks for about `millis`. Returns true when the search is finished.
    pub fn step(&mut self, millis: f64) -> bool {
        let pause = self.elapsed() + millis;
        loop {
            let elapsed = self.elapsed();
            if self.is_finished(elapsed) {
                return true;
            }
            if elapsed >= pause {
                return false;
            }
            self.nodes += self.work(elapsed);
        }
    }

    /// What the search has found so far.
    pub fn report(&self) -> Report {
        let lines = match (self.method, &self.solver, self.active_graph()) {
            (Method::GameOver, ..) => Vec::new(),
            (Method::Exact, Some(solver), _) if solver.is_finished() => self.exact_lines(solver),
            (_, _, Some(graph)) => {
                let varies = self
                    .request
                    .level
                    .is_some_and(|level| level < Level::TOP || self.request.ply < OPENING_PLIES);
                graph.lines(self.request.lines, varies.then(|| self.rng()))
            }
            _ => self.alpha_beta.lines(),
        };
        Report { lines, nodes: self.nodes, millis: self.elapsed() as u64 }
    }

    fn start_searching(&mut self) {
        let (request, moves) = (self.request.clone(), self.moves.clone());
        let full_strength = self.is_full_strength();
        if self.has_network_for_request()
            && let Some(graph) = self.graph(full_strength)
        {
            if !full_strength {
                graph.forget();
            }
            graph.start(&request, &moves);
            self.method = Method::Network;
        } else {
            let nodes = self.budget.nodes.min((self.budget.millis * PLAIN_NODES_A_MS) as u64);
            let mut rng = self.rng();
            self.alpha_beta.start(&request, &moves, nodes, &mut rng);
            self.method = Method::AlphaBeta;
        }
    }

    /// Whether the position is solved already or can be in time, in which case the solver is set.
    fn ready_solver(&mut self) -> bool {
        let position = self.request.position();
        let kept = self.solver.take().filter(|solver| solver.serves(position));
        let affordable = self
            .budget
            .nodes
            .min((self.budget.millis * NETWORK_NODES_A_MS) as u64)
            .min(MOST_SOLVING);
        let in_reach = endgame::cost(position).is_some_and(|cost| cost <= affordable);
        self.solver = if in_reach {
            kept.or_else(|| Some(Solver::new(position)))
        } else {
            kept.filter(|solver| solver.is_finished() && self.is_full_strength())
        };
        self.solver.is_some()
    }

    fn work(&mut self, elapsed: f64) -> u64 {
        let nodes_left = self.budget.nodes.saturating_sub(self.nodes);
        let lines = self.request.lines;
        match (self.method, &mut self.solver) {
            // A device too slow to solve it must still have time to search.
            (Method::Exact, Some(_)) if elapsed > 0.75 * self.budget.millis => {
                self.start_searching();
                0
            }
            (Method::Exact, Some(solver)) => solver.work(NETWORK_SLICE),
            (Method::Network, _) => self
                .graph(self.is_full_strength())
                .map_or(0, |graph| graph.work(nodes_left.min(NETWORK_SLICE) as u32, lines).into()),
            _ => {
                let in_time = (self.budget.millis - elapsed) * PLAIN_NODES_A_MS / 4.0;
                self.alpha_beta.work(nodes_left.min(PLAIN_SLICE).min((in_time + 64.0) as u64))
            }
        }
    }

    fn is_finished(&self, elapsed: f64) -> bool {
        let (request, budget) = (&self.request, self.budget);
        let plays_at_once = self.moves.len() == 1 && request.level.is_some();
        let nodes_left = budget.nodes.saturating_sub(self.nodes);
        let time_left = budget.millis - elapsed;
        match (self.method, &self.solver, self.active_graph()) {
            (Method::GameOver, ..) => true,
            _ if plays_at_once || time_left <= 0.0 => true,
            (Method::Exact, Some(solver), _) => solver.is_finished(),
            _ if nodes_left == 0 => true,
            (_, _, Some(graph)) => {
                // Where only the move matters, it is settled once no rival can catch up.
                let in_time = (time_left * (self.nodes + 1) as f64 / elapsed) as u64;
                let is_timed = request.movetime.is_some() || request.clock.is_some();
                let to_come = if is_timed { nodes_left.min(in_time) } else { nodes_left };
                let only_the_move =
                    request.level.is_some() && request.lines == 1 && !request.infinite;
                graph.is_proven(request.lines)
                    || only_the_move && self.nodes > 0 && graph.lead() > to_come
            }
            _ => self.alpha_beta.is_finished(),
        }
    }

    fn exact_lines(&self, solver: &Solver) -> Vec<Line> {
        let position = self.request.position();
        let mut ranking = solver.ranking(position, &self.moves);
        for (_, value) in ranking.iter_mut().filter(|(mv, _)| self.request.draws_by(*mv)) {
            *value = Value::DRAW;
        }
        sort_best_first(&mut ranking, position, |&(mv, value)| (mv, value.0 as i64));
        let line = |&(mv, value): &(_, Value)| {
            let line = Line::judged(solver.line(*position, mv), value);
            Line { proof: line.proof.or(Some(Proof::Draw)), ..line }
        };
        ranking.iter().take(self.request.lines).map(line).collect()
    }

    fn graph(&mut self, full_strength: bool) -> Option<&mut Puct> {
        let network = self.network.as_ref()?;
        let bytes = if full_strength { self.hash } else { LEVEL_HASH };
        let graph = &mut self.graphs[usize::from(full_strength)];
        Some(graph.get_or_insert_with(|| Puct::new(network.clone(), bytes)))
    }

    fn active_graph(&self) -> Option<&Puct> {
        let graph = self.graphs[usize::from(self.is_full_strength())].as_ref();
        graph.filter(|_| self.has_network_for_request())
    }

    fn has_network_for_request(&self) -> bool {
        self.network.is_some() && Self::wants_network(&self.request)
    }

    fn is_full_strength(&self) -> bool {
        self.request.level.is_none_or(|level| level == Level::TOP)
    }

    /// The same for the same seed at the same point of a game.
    fn rng(&self) -> Rng {
        let moment = key(self.request.position()).wrapping_add(self.request.ply as u64);
        Rng::with_seed(Rng::with_seed(self.request.seed).u64(..) ^ moment)
    }

    fn elapsed(&self) -> f64 {
        (self.now)() - self.started
    }
}
