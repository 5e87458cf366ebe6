//! The search that the network guides: PUCT over a graph of positions, with proven results.

mod choice;
mod explorer;
#[cfg(not(target_arch = "wasm32"))]
mod helper;
mod mate;
mod max_n;
mod round;
mod table;
mod tuning;

use std::sync::Arc;

use fastrand::Rng;

use super::Request;
use super::key::key;
use super::net::{Evaluator, Network};
use super::random::weighted_choice;
use super::ranking::sort_best_first;
use super::report::{LONGEST_LINE, Line};
use super::value::{Chances, Value, exp};
use super::variety::Variety;
use crate::rules::{Move, Position};
use explorer::Explorer;
use mate::MateSearch;
use round::Round;
use table::Table;
use tuning::Tuning;

/// Visits lag behind what the search has just found, so a move's value counts too, by this power of e.
const MERIT_OF_VALUE: f32 = 6.0;
/// Fewer are made sooner than another thread wakes.
#[cfg(not(target_arch = "wasm32"))]
const PLAYOUTS_WORTH_A_THREAD: u32 = 128;
/// With several lines wanted, each gets at least this share of the best one's visits.
const MULTIPV_SHARE: f32 = 0.2;
/// A move may be drawn for variety only if the best has less than this many times its visits.
const VARIETY_VISITS: i32 = 64;

/// The most nodes that are spent on shortening a proven win.
const MATE_NODES: u32 = 30_000;
/// A mate is looked for before any proof once a move has these visits and this value, so near home.
const MATE_PROBE_VISITS: i32 = 2_000;
const MATE_PROBE_VALUE: f32 = 0.8;
const MATE_PROBE_DISTANCE: u8 = 5;

/// A whole number that orders as the score does, since those find their maximum faster.
fn ordered(score: f32) -> i32 {
    let bits = score.to_bits() as i32;
    bits ^ (bits >> 31 & i32::MAX)
}

fn merit(visits: f32, value: Value) -> f32 {
    visits * exp(MERIT_OF_VALUE * value.expectation())
}

/// Orders moves: proven wins, then by merit, then proven losses.
fn rank_by_merit(visits: i32, value: Value) -> i64 {
    match value.is_proven() {
        true => (value.0 as i64) << 32,
        false => ordered(merit(visits as f32, value)).into(),
    }
}

/// A move at the root, and what the search has found of it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) mv: Move,
    pub(super) prior: f32,
    pub(super) visits: i32,
    pub(super) value: Value,
    /// With three or four players, the mean of its playouts.
    pub(super) chances: Chances,
}

pub(super) struct Puct {
    table: Arc<Table>,
    /// One for each thread.
    explorers: Vec<Explorer>,
    /// The threads beside the caller's own.
    #[cfg(not(target_arch = "wasm32"))]
    helpers: Vec<helper::Helper>,
    root: Position,
    /// The network's own, for the root.
    pub(super) estimate: Value,
    /// The moves that would draw by repetition.
    drawing: Vec<Move>,
    mate: Option<MateSearch>,
    /// A mate search has been begun for a proven win.
    has_shortened: bool,
    /// How unlikely the network finds [`Variety::telling_moves`], in bits.
    surprise: f32,
    /// Every legal move. Callers may change priors, or strike moves out, before the first playout.
    pub(super) candidates: Vec<Candidate>,
}

impl Puct {
    pub(super) fn new(network: &Arc<Network>, table_bytes: usize, threads: usize) -> Self {
        Self {
            table: Arc::new(Table::new(table_bytes, threads)),
            #[cfg(not(target_arch = "wasm32"))]
            helpers: (1..threads).map_while(|_| helper::Helper::start()).collect(),
            explorers: (0..threads).map(|_| Explorer::new(network.clone())).collect(),
            root: Position::default(),
            estimate: Value::DRAW,
            drawing: Vec::new(),
            mate: None,
            has_shortened: false,
            surprise: 0.0,
            candidates: Vec::new(),
        }
    }

    /// Changes to another network. A position's key tells its game, so the table can stay.
    pub(super) fn use_network(&mut self, network: &Arc<Network>) {
        for explorer in self.explorers.iter_mut().filter(|e| !e.evaluator.uses(network)) {
            explorer.evaluator = Evaluator::new(network.clone());
        }
    }

    pub(super) fn threads(&self) -> usize {
        self.explorers.len()
    }

    pub(super) fn forget(&mut self) {
        self.table.clear();
        self.explorers.iter_mut().for_each(|explorer| explorer.evaluator.forget());
    }

    /// Turns to a position in play. `earlier` are the keys of the positions that it could repeat.
    pub(super) fn set_root(&mut self, root: &Position, earlier: &[u64], temperature: f32) {
        (self.root, self.mate, self.has_shortened) = (*root, None, false);
        self.table.grow_older();
        for explorer in &mut self.explorers {
            explorer.seen.clear();
            explorer.seen.extend(earlier.iter().copied().chain([key(root)]));
        }
        let (estimate, policy) = self.explorers[0].estimate(root);
        let untried = |(mv, prior)| Candidate {
            mv,
            prior,
            visits: 0,
            value: Value::DRAW,
            chances: Chances::default(),
        };
        self.estimate = estimate;
        self.candidates.clear();
        self.candidates.extend(policy.ranked(temperature).map(untried));
        for candidate in &mut self.candidates {
            let next = root.after(candidate.mv);
            if next.winner().is_some() {
                (candidate.visits, candidate.value) = (1, Value::win_in(1));
                candidate.chances[root.turn().index()] = 1.0;
            } else if let Some((value, visits)) = self.table.totals(key(&next))
                && root.player_count() == 2
                && !earlier.contains(&key(&next))
            {
                (candidate.visits, candidate.value) = (visits, value.backed_up());
            }
        }
    }

    /// Turns to a request, of whose legal moves only `moves` are thought of.
    pub(super) fn start(&mut self, request: &Request, moves: &[Move]) {
        let telling = Variety::telling_moves(request);
        self.surprise = telling.map(|(before, mv)| self.explorers[0].surprise(before, *mv)).sum();
        self.set_root(
            request.position(),
            &request.earlier,
            Tuning::of(request.position()).temperature,
        );
        self.explorers.iter_mut().for_each(|e| e.plays_as_a_level = request.level.is_some());
        self.candidates.retain(|candidate| moves.contains(&candidate.mv));
        self.drawing = moves.iter().copied().filter(|&mv| request.draws_by(mv)).collect();
        let share: f32 = self.candidates.iter().map(|candidate| candidate.prior).sum();
        self.candidates.iter_mut().for_each(|candidate| candidate.prior /= share);
        // However soon the search ends, it has as many lines as were asked for.
        for index in 0..request.lines.min(self.candidates.len()) {
            if self.candidates[index].visits == 0 {
                self.search_among(|other| other == index, 1);
            }
        }
    }

    /// Makes about `playouts` playouts, keeping the best `lines` moves well enough known to report.
    pub(super) fn work(&mut self, playouts: u32, lines: usize) -> u32 {
        if self.may_shorten_win() {
            self.shorten_win(playouts);
            return playouts;
        }
        let leaders = if lines > 1 { self.leaders(lines) } else { Vec::new() };
        let most = leaders.iter().map(|&index| self.candidates[index].visits).max().unwrap_or(0);
        let neglected = |&index: &usize| {
            let Candidate { visits, value, .. } = self.candidates[index];
            !value.is_proven() && visits as f32 <= MULTIPV_SHARE * most as f32
        };
        let Some(rank) = leaders.iter().position(neglected) else { return self.search(playouts) };
        // Not spent on that move itself, or a better one could never take its place.
        let made = self.search_among(|index| !leaders[..rank].contains(&index), playouts / 2);
        made + self.search(playouts - made)
    }

    /// The plies of the quickest win that is proven.
    fn proven_win(&self) -> Option<u16> {
        self.candidates.iter().filter(|c| c.value.is_win()).filter_map(|c| c.value.plies()).min()
    }

    /// The plies that a mate search should now try to beat: those of a proven win, or once, a few
    /// more than a winning position's walk home, since PUCT may take long to prove that.
    fn plies_to_beat(&self) -> Option<u16> {
        if let Some(plies) = self.proven_win() {
            return Some(plies).filter(|&plies| plies > 3 && !self.has_shortened);
        }
        let is_winning =
            |c: &Candidate| c.visits > MATE_PROBE_VISITS && c.value.0 > MATE_PROBE_VALUE;
        if self.mate.is_some()
            || self.root.player_count() > 2
            || !self.candidates.iter().any(is_winning)
        {
            return None;
        }
        let distance = self.root.distance(self.root.turn())?;
        (distance <= MATE_PROBE_DISTANCE).then_some(2 * u16::from(distance) + 3)
    }

    /// Whether a shorter win than any that is proven is still to be looked for.
    pub(super) fn may_shorten_win(&self) -> bool {
        self.mate.as_ref().is_some_and(|mate| !mate.is_finished()) || self.plies_to_beat().is_some()
    }

    fn shorten_win(&mut self, nodes: u32) {
        if let Some(plies) = self.plies_to_beat() {
            let moves = self.candidates.iter().map(|candidate| candidate.mv);
            let moves = moves.filter(|mv| !self.drawing.contains(mv)).collect();
            self.has_shortened = self.proven_win().is_some();
            let most_nodes = if self.has_shortened { MATE_NODES } else { MATE_PROBE_VISITS as u32 };
            self.mate = Some(MateSearch::new(&self.root, moves, plies, most_nodes));
        }
        let Some(mate) = &mut self.mate else { return };
        if let Some((mv, plies)) = mate.work(nodes)
            && let Some(candidate) = self.candidates.iter_mut().find(|candidate| candidate.mv == mv)
        {
            (candidate.visits, candidate.value) = (candidate.visits + 1, Value::win_in(plies));
            self.has_shortened = true;
        }
    }

    /// Whether the results of the best `lines` moves are all proven.
    pub(super) fn is_proven(&self, lines: usize) -> bool {
        let wins = self.candidates.iter().filter(|candidate| candidate.value.is_win()).count();
        wins >= lines || self.candidates.iter().all(|candidate| candidate.value.is_proven())
    }

    /// The variety that a request allows, as the move with the most visits stands now.
    pub(super) fn variety(&self, request: &Request) -> Option<Variety> {
        let favourite = self.candidates.iter().max_by_key(|c| c.visits);
        let best = favourite.map_or(self.estimate, |c| c.value);
        let values = self.candidates.iter().filter(|c| c.visits > 0).map(|c| c.value);
        Some(Variety::of(request, best, self.surprise)?.among(best, values))
    }

    /// Whether no other move could overtake the favourite with so many more visits.
    pub(super) fn is_settled(&self, to_come: u64) -> bool {
        let open = || self.candidates.iter().filter(|c| !c.value.is_loss());
        let Some(best) = open().max_by_key(|c| rank_by_merit(c.visits, c.value)) else {
            return false;
        };
        // A rival's value may yet rise to the favourite's.
        let most_merit = |c: &Candidate| {
            let value = if c.visits > 0 && c.value > best.value { c.value } else { best.value };
            merit(c.visits as f32 + to_come as f32, value)
        };
        let lead = merit(best.visits as f32, best.value);
        best.visits as u64 > to_come && open().all(|c| c.mv == best.mv || most_merit(c) < lead)
    }

    /// Makes up to `playouts` playouts, and returns how many: fewer once every result is proven.
    pub(super) fn search(&mut self, playouts: u32) -> u32 {
        self.search_among(|_| true, playouts)
    }

    fn search_among(&mut self, wanted: impl Fn(usize) -> bool, playouts: u32) -> u32 {
        let (root, candidates) = ((self.root, self.estimate), std::mem::take(&mut self.candidates));
        let round = Arc::new(Round::new(self.table.clone(), root, candidates, wanted, playouts));
        #[cfg(not(target_arch = "wasm32"))]
        let helpers = {
            let count = self.helpers.len().min((playouts / PLAYOUTS_WORTH_A_THREAD) as usize);
            let lent = self.helpers.iter().zip(self.explorers.drain(1..1 + count));
            lent.for_each(|(helper, explorer)| helper.begin(&round, explorer));
            &self.helpers[..count]
        };
        round.work(&mut self.explorers[0]);
        #[cfg(not(target_arch = "wasm32"))]
        self.explorers.extend(helpers.iter().map(helper::Helper::finish));
        let left;
        (self.candidates, left) = round.finish();
        playouts - left
    }

    /// The indices of the best few candidates, best first.
    fn leaders(&self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.candidates.len()).collect();
        sort_best_first(&mut order, &self.root, |&index| {
            let Candidate { mv, visits, value, .. } = self.candidates[index];
            (mv, rank_by_merit(visits, value))
        });
        order.truncate(count);
        order
    }

    /// The candidates, best first.
    pub(super) fn ranking(&self) -> Vec<Candidate> {
        self.leaders(usize::MAX).into_iter().map(|index| self.candidates[index]).collect()
    }

    /// The best lines. With `variety`, the first is drawn from the moves within its margin of the best.
    pub(super) fn lines(&self, count: usize, variety: Option<(Variety, Rng)>) -> Vec<Line> {
        let mut ranking = self.ranking();
        // An untried move has no value to report, so a proven loss must do instead.
        ranking.retain(|candidate| candidate.visits > 0);
        let best = ranking[0];
        if let Some((variety, mut rng)) = variety.filter(|_| !best.value.is_proven()) {
            let is_near = |c: &Candidate| {
                c.value.0 > best.value.0 - variety.margin && c.visits > best.visits / VARIETY_VISITS
            };
            let weight = |c: &Candidate| if is_near(c) { variety.weight(c.visits) } else { 0.0 };
            let chosen = weighted_choice(&mut rng, &ranking, weight).mv;
            let place = ranking.iter().position(|candidate| candidate.mv == chosen);
            ranking.swap(0, place.unwrap_or_default());
        }
        // Merit finds the best move. The visits of its rivals were handed out, so they go by value.
        ranking.truncate(count);
        sort_best_first(&mut ranking[1..], &self.root, |c| (c.mv, ordered(c.value.0).into()));
        let line = |c: &Candidate| match self.root.player_count() {
            2 => Line::judged(self.line(c.mv), c.value),
            _ => Line::with_chances(self.line(c.mv), c.value, c.chances, &self.root),
        };
        ranking.iter().map(line).collect()
    }

    /// The moves that searches have tried in a position, as far as the table remembers.
    #[cfg(feature = "training")]
    pub(super) fn tried_moves(&self, position: &Position) -> Vec<Move> {
        self.table.tried(key(position)).into_iter().map(|(mv, ..)| mv).collect()
    }

    /// The expected course of the game after a candidate, starting with it.
    fn line(&self, first: Move) -> Vec<Move> {
        let mut position = self.root;
        std::iter::successors(Some(first), |&mv| {
            position.play_unchecked(mv);
            self.table.favourite(key(&position))
        })
        .take(LONGEST_LINE)
        .collect()
    }
}
