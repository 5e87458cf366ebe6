//! The engine: picks the method that suits a position, and keeps it within its limits.

use std::sync::Arc;

use fastrand::Rng;

use super::endgame::{self, Solver};
use super::key::key;
use super::net::{Network, NetworkKind};
use super::ranking::sort_best_first;
use super::report::{Line, Proof, Report};
use super::request::Budget;
use super::search::{MEGABYTE, Search, Spares, TableSize};
use super::value::Value;
use super::{Level, Request};
use crate::rules::{MoveList, Position};

/// Cautious guesses at a device's speed, to turn time into nodes.
const NETWORK_NODES_A_MS: f64 = 200.0;
const PLAIN_NODES_A_MS: f64 = 1000.0;
/// The nodes between two looks at the clock. Alpha-beta pays for a pause, so it takes more.
const NETWORK_SLICE: u64 = 64;
/// Threads wait for one another after a slice, so each of them takes more.
const THREAD_SLICE: u64 = 1024;
const PLAIN_SLICE: u64 = 8192;
/// The most work that the exact solver is given, however long the search.
const MOST_SOLVING: u64 = 1_500_000;

/// The networks that ship, in the order of [`NetworkKind::ALL`].
#[cfg(not(target_arch = "wasm32"))]
pub(super) const BUILT_IN: [&[u8]; NetworkKind::ALL.len()] = [
    include_bytes!("network.bin"),
    include_bytes!("network-junior.bin"),
    include_bytes!("network-multiplayer.bin"),
];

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
    /// By [`NetworkKind`].
    networks: [Option<Arc<Network>>; NetworkKind::ALL.len()],
    spares: Spares,

    search: Search,
    request: Request,
    moves: MoveList,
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
    /// An engine with the built-in networks.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new() -> Self {
        use std::sync::LazyLock;
        use std::time::Instant;

        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        static NETWORKS: LazyLock<[Option<Arc<Network>>; NetworkKind::ALL.len()]> =
            LazyLock::new(|| BUILT_IN.map(|file| Network::from_bytes(file).ok().map(Arc::new)));
        Self {
            networks: NETWORKS.clone(),
            ..Self::with_clock(|| EPOCH.elapsed().as_secs_f64() * 1e3)
        }
    }

    /// An engine with no network yet, which reads the time in milliseconds from `now`.
    pub fn with_clock(now: fn() -> f64) -> Self {
        Self {
            now,
            networks: Default::default(),
            spares: Spares::new(),
            search: Search::Idle,
            request: Request::new(Position::default()),
            moves: MoveList::new(),
            budget: Budget::default(),
            started: 0.0,
            nodes: 0,
        }
    }

    /// The network that a request would use, if the engine lacks it. Without it, play is only weaker.
    pub fn missing_network(&self, request: &Request) -> Option<NetworkKind> {
        request.network_kind().filter(|&kind| self.networks[kind as usize].is_none())
    }

    /// Replaces the network of the same [kind](Network::kind), and drops any search.
    pub fn set_network(&mut self, network: Network) {
        let kind = network.kind();
        self.networks[kind as usize] = Some(Arc::new(network));
        self.drop_search();
        self.spares.forget();
    }

    /// Sets the memory for the search's transposition table, and drops any search.
    pub fn set_hash(&mut self, megabytes: usize) {
        self.drop_search();
        self.spares.set_hash(megabytes * MEGABYTE);
    }

    /// Sets how many threads share a network's search at full strength, and drops any search. With
    /// more than one, the same request no longer gives the same answer.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn set_threads(&mut self, threads: std::num::NonZero<usize>) {
        self.drop_search();
        self.spares.set_threads(threads.get());
    }

    /// Forgets what earlier searches found, and readies the table so that no move pays for it.
    pub fn new_game(&mut self) {
        self.drop_search();
        self.spares.forget();
        if let Some(network) = self.networks.iter().flatten().next() {
            let table = TableSize::Full;
            let puct = self.spares.take_puct(table, network);
            self.spares.put_back(Search::Puct { puct, table });
        }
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
        self.drop_search();
        self.request = request.clone();
        self.request.lines = request.lines.max(1);
        let level = request.level.unwrap_or(Level::TOP);
        self.moves = level.noticed_moves(request, &mut self.rng());
        self.budget = request.budget(self.network().map(|network| network.kind()));
        if self.moves.is_empty() {
            return;
        }
        self.search = match level.uses_network().then(|| self.affordable_solver()).flatten() {
            Some(solver) => {
                let fallback = if solver.is_finished() { Search::Idle } else { self.new_search() };
                Search::Exact { solver, fallback: Box::new(fallback) }
            }
            None => self.new_search(),
        };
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
        let mut lines = self.lines(&self.search);
        let mover = self.request.position().turn().index();
        for line in &mut lines {
            if let Some(chance) = line.chance {
                line.chances = vec![1.0 - chance; 2];
                line.chances[mover] = chance;
            }
        }
        Report { lines, nodes: self.nodes, millis: self.elapsed() as u64 }
    }

    fn drop_search(&mut self) {
        self.spares.put_back(std::mem::take(&mut self.search));
    }

    /// PUCT where there is a network for the request, and else alpha-beta.
    fn new_search(&mut self) -> Search {
        if let Some(network) = self.network().cloned() {
            let table = if self.is_full_strength() { TableSize::Full } else { TableSize::Level };
            let mut puct = self.spares.take_puct(table, &network);
            puct.start(&self.request, &self.moves);
            return Search::Puct { puct, table };
        }
        let nodes = self.budget.nodes.min((self.budget.millis * PLAIN_NODES_A_MS) as u64);
        let mut alpha_beta = self.spares.take_alpha_beta();
        alpha_beta.start(&self.request, &self.moves, nodes, &mut self.rng());
        Search::AlphaBeta(alpha_beta)
    }

    /// A solver for the position, if it is solved already or can be in time.
    fn affordable_solver(&mut self) -> Option<Box<Solver>> {
        let position = self.request.position();
        let kept = self.spares.solver.take().filter(|solver| solver.serves(position));
        let affordable = self
            .budget
            .nodes
            .min((self.budget.millis * NETWORK_NODES_A_MS) as u64)
            .min(MOST_SOLVING);
        if endgame::cost(position).is_some_and(|cost| cost <= affordable) {
            kept.or_else(|| Some(Box::new(Solver::new(position))))
        } else {
            kept.filter(|solver| solver.is_finished() && self.is_full_strength())
        }
    }

    /// Does a slice of work, and returns its nodes.
    fn work(&mut self, elapsed: f64) -> u64 {
        let nodes_left = self.budget.nodes.saturating_sub(self.nodes);
        match &mut self.search {
            Search::Idle => 0,
            // A device too slow to solve it must still have time to search.
            Search::Exact { fallback, .. } if elapsed > 0.75 * self.budget.millis => {
                let fallback = std::mem::take(&mut **fallback);
                self.drop_search();
                self.search = fallback;
                0
            }
            Search::Exact { solver, .. } => solver.work(NETWORK_SLICE),
            Search::Puct { puct, .. } => {
                let variety = puct.variety(&self.request);
                let lines = self.request.lines.max(variety.map_or(1, |variety| variety.choices));
                let in_time = (self.budget.millis - elapsed) * NETWORK_NODES_A_MS / 2.0;
                let slice = match puct.threads() as u64 {
                    1 => NETWORK_SLICE,
                    threads => (in_time as u64).clamp(NETWORK_SLICE, threads * THREAD_SLICE),
                };
                puct.work(nodes_left.min(slice) as u32, lines).into()
            }
            Search::AlphaBeta(alpha_beta) => {
                let in_time = (self.budget.millis - elapsed) * PLAIN_NODES_A_MS / 4.0;
                alpha_beta.work(nodes_left.min(PLAIN_SLICE).min((in_time + 64.0) as u64))
            }
        }
    }

    fn is_finished(&self, elapsed: f64) -> bool {
        let (request, budget) = (&self.request, self.budget);
        let plays_at_once = self.moves.len() == 1 && request.level.is_some();
        let nodes_left = budget.nodes.saturating_sub(self.nodes);
        let time_left = budget.millis - elapsed;
        match &self.search {
            Search::Idle => true,
            _ if plays_at_once || time_left <= 0.0 => true,
            Search::Exact { solver, .. } => solver.is_finished(),
            _ if nodes_left == 0 => true,
            Search::Puct { puct, .. } => {
                // Where only the move matters, it is settled once no rival can catch up.
                let in_time = (time_left * (self.nodes + 1) as f64 / elapsed) as u64;
                let to_come =
                    if request.counts_only_nodes() { nodes_left } else { nodes_left.min(in_time) };
                let only_the_move =
                    request.level.is_some() && request.lines == 1 && !request.infinite;
                let is_settled = only_the_move && self.nodes > 0 && puct.is_settled(to_come);
                (is_settled || puct.is_proven(request.lines)) && !puct.may_shorten_win()
            }
            Search::AlphaBeta(alpha_beta) => alpha_beta.is_finished(),
        }
    }

    fn lines(&self, search: &Search) -> Vec<Line> {
        match search {
            Search::Idle => Vec::new(),
            Search::Exact { solver, .. } if solver.is_finished() => self.exact_lines(solver),
            Search::Exact { fallback, .. } => self.lines(fallback),
            Search::Puct { puct, .. } => {
                let variety = puct.variety(&self.request);
                puct.lines(self.request.lines, variety.map(|variety| (variety, self.rng())))
            }
            Search::AlphaBeta(alpha_beta) => alpha_beta.lines(),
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

    fn network(&self) -> Option<&Arc<Network>> {
        self.networks[self.request.network_kind()? as usize].as_ref()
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
