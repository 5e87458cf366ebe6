//! The search that is running, and the memory that is kept from one search for the next.

use std::sync::Arc;

use super::alpha_beta::AlphaBeta;
use super::endgame::Solver;
use super::net::Network;
use super::puct::Puct;

pub(super) const MEGABYTE: usize = 1 << 20;
const DEFAULT_HASH: usize = 32 * MEGABYTE;
const LEVEL_HASH: usize = 4 * MEGABYTE;

/// The method at work on the present request.
#[derive(Default)]
pub(super) enum Search {
    /// There is no request, or its game is over.
    #[default]
    Idle,
    /// The exact solver, and the search that answers until it has finished.
    Exact {
        solver: Box<Solver>,
        fallback: Box<Search>,
    },
    Puct {
        puct: Box<Puct>,
        table: TableSize,
    },
    AlphaBeta(Box<AlphaBeta>),
}

/// Which of the two transposition tables a network's search uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TableSize {
    /// For the lower levels. It is emptied for each move, so that they play alike on every device.
    Level,
    Full,
}

/// The searchers that are not at work. Each is made when first needed.
pub(super) struct Spares {
    hash: usize,
    threads: usize,
    /// By [`TableSize`].
    pucts: [Option<Box<Puct>>; 2],
    alpha_beta: Option<Box<AlphaBeta>>,
    pub(super) solver: Option<Box<Solver>>,
}

impl Spares {
    pub(super) fn new() -> Self {
        Self { hash: DEFAULT_HASH, threads: 1, pucts: [None, None], alpha_beta: None, solver: None }
    }

    pub(super) fn set_hash(&mut self, bytes: usize) {
        (self.hash, self.pucts[TableSize::Full as usize]) = (bytes, None);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn set_threads(&mut self, threads: usize) {
        (self.threads, self.pucts[TableSize::Full as usize]) = (threads, None);
    }

    pub(super) fn take_puct(&mut self, table: TableSize, network: &Arc<Network>) -> Box<Puct> {
        let (bytes, threads) =
            if table == TableSize::Full { (self.hash, self.threads) } else { (LEVEL_HASH, 1) };
        let kept = self.pucts[table as usize].take();
        let mut puct = kept.unwrap_or_else(|| Box::new(Puct::new(network, bytes, threads)));
        puct.use_network(network);
        if table == TableSize::Level {
            puct.forget();
        }
        puct
    }

    pub(super) fn take_alpha_beta(&mut self) -> Box<AlphaBeta> {
        self.alpha_beta.take().unwrap_or_else(|| Box::new(AlphaBeta::new()))
    }

    pub(super) fn put_back(&mut self, search: Search) {
        match search {
            Search::Idle => {}
            Search::Exact { solver, fallback } => {
                self.solver = Some(solver);
                self.put_back(*fallback);
            }
            Search::Puct { puct, table } => self.pucts[table as usize] = Some(puct),
            Search::AlphaBeta(alpha_beta) => self.alpha_beta = Some(alpha_beta),
        }
    }

    /// Forgets what earlier searches found, but keeps the tables' memory.
    pub(super) fn forget(&mut self) {
        self.solver = None;
        self.pucts.iter_mut().flatten().for_each(|puct| puct.forget());
    }
}
