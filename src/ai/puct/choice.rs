//! Sharing out a batch of playouts among the moves of one position.
//!
//! A well visited move is given several playouts at a time. So the search seldom walks the top of
//! the graph, and looks at like positions one after another, which the network does faster.

use arrayvec::ArrayVec;

use super::explorer::Explorer;
use super::ordered;
use super::table::{MOST_PAGES, Node, PAGE, Place, Shard, Table, page_key};
use super::tuning::Tuning;
use crate::ai::quad::{Floats, Ints};
use crate::ai::value::Value;
use crate::rules::{Move, Position};

/// A move that is chosen gets one playout, and one more for every so many that it has had. Larger
/// batches are a little faster, and play worse.
const VISITS_A_PLAYOUT: u32 = 3;
/// Where the moves so far fall short of the network's estimate, a better one is likely still to be
/// found, so the search looks wider, and expects a share of the shortfall from an untried move.
const URGE_OF_A_SHORTFALL: f32 = 2.3;
const HOPE_OF_A_SHORTFALL: f32 = 0.27;
/// A move's first visit tells more than any later one, so it counts for so many.
const FIRST_VISIT: f32 = 1.75;

/// Playouts that are asked of a move.
pub(super) struct Batch {
    pub(super) mv: Move,
    pub(super) playouts: u32,
    /// The move has had none yet.
    pub(super) is_first: bool,
    /// The moves between the root and this one.
    pub(super) depth: usize,
}

impl Batch {
    pub(super) fn new(mv: Move, visits: i32, most: u32, depth: usize) -> Self {
        let playouts = most.min(1 + visits as u32 / VISITS_A_PLAYOUT);
        Self { mv, playouts, is_first: visits == 0, depth }
    }
}

/// Where a move of a position is kept.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) node: Place,
    pub(super) page: Place,
    pub(super) index: usize,
}

impl Edge {
    /// A full table may drop either page while playouts run below.
    pub(super) fn is_kept(&self, shard: &Shard) -> bool {
        shard.holds(self.node) && shard.holds(self.page)
    }

    pub(super) fn value(&self, shard: &Shard) -> Value {
        shard.node(self.page.slot).values[self.index]
    }

    pub(super) fn visits(&self, shard: &Shard) -> i32 {
        shard.node(self.page.slot).edge_visits[self.index]
    }

    /// Its share of the playouts that are left, so many moves from the root.
    pub(super) fn batch(&self, shard: &Shard, left: u32, depth: usize) -> Batch {
        Batch::new(shard.node(self.page.slot).mv(self.index), self.visits(shard), left, depth)
    }

    /// Sets its value and changes its visits, and its position's totals with them.
    #[inline]
    pub(super) fn update(&self, shard: &mut Shard, value: Value, more_visits: i32) {
        let page = shard.touch(self.page.slot);
        let (old, visits) = (page.values[self.index], page.edge_visits[self.index]);
        // A page that was dropped and made anew has lost what was reserved on it.
        let new_visits = (visits + more_visits).max(1);
        (page.values[self.index], page.edge_visits[self.index]) = (value, new_visits);
        shard.touch(self.node.slot).reweigh([old, value], [visits, new_visits]);
    }
}

/// The moves of a position, ranked by their value plus their claim to more visits. The position's
/// totals change little in one batch, so a page is ranked again only after it has been used.
pub(super) struct Choice {
    node: Place,
    fpu: f32,
    exploration: f32,
    /// For each page so far: its slot, and the rank of its best move.
    pages: ArrayVec<(usize, i32), MOST_PAGES>,
    /// No move on a further page ranks above this.
    rest: i32,
    last_used: usize,
}

impl Choice {
    #[inline(always)]
    pub(super) fn new(totals: &Node, node: Place, tuning: &Tuning) -> Self {
        let shortfall = totals.shortfall().clamp(-1.0, 1.0);
        let urge = 1.0 + URGE_OF_A_SHORTFALL * shortfall.max(0.0);
        Self {
            node,
            fpu: tuning.first_play_urgency(totals.value().expectation())
                + HOPE_OF_A_SHORTFALL * shortfall,
            exploration: urge * tuning.exploration(totals.visits),
            pages: ArrayVec::new(),
            rest: i32::MAX,
            last_used: 0,
        }
    }

    /// The best move now, unless a full table has dropped its page meanwhile.
    #[inline(always)]
    pub(super) fn next(
        &mut self,
        shard: &mut Shard,
        explorer: &mut Explorer,
        position: &Position,
    ) -> Option<Edge> {
        loop {
            if let Some(&(slot, _)) = self.pages.get(self.last_used) {
                self.pages[self.last_used].1 = self.rank(shard.node(slot));
            }
            let (mut best, mut number) = (i32::MIN, 0);
            for (page, &(_, rank)) in self.pages.iter().enumerate() {
                (best, number) = if rank > best { (rank, page) } else { (best, number) };
            }
            while self.rest > best && !self.pages.is_full() {
                let slot = match self.pages.len() {
                    0 => self.node.slot,
                    later => explorer.later_page(shard, position, self.node.key, later),
                };
                let rank = self.rank(shard.node(slot));
                (best, number) =
                    if rank > best { (rank, self.pages.len()) } else { (best, number) };
                self.pages.push((slot, rank));
                self.rest = self.most_after(shard.node(slot));
            }
            self.last_used = number;
            let page = Place { slot: self.pages[number].0, key: page_key(self.node.key, number) };
            let edge = Edge { node: self.node, page, index: !best as usize % PAGE };
            if !edge.is_kept(shard) {
                return None;
            }
            // Another thread may have refuted it since it was ranked.
            if !edge.value(shard).is_loss() || best < ordered(Value::BEST_LOSS.0) {
                return Some(edge);
            }
        }
    }

    /// Counts a batch before it is made, if there are other threads to send elsewhere.
    /// Returns the count.
    #[inline]
    pub(super) fn reserve(
        &self,
        table: &Table,
        shard: &mut Shard,
        edge: Edge,
        batch: &Batch,
    ) -> i32 {
        if !table.is_shared() {
            return 0;
        }
        let value = if edge.visits(shard) > 0 { edge.value(shard) } else { Value(self.fpu) };
        edge.update(shard, value, batch.playouts as i32);
        batch.playouts as i32
    }

    fn most_after(&self, page: &Node) -> i32 {
        match page.edge_visits[PAGE - 1] {
            _ if !page.has_next_page => i32::MIN,
            0 => ordered(self.fpu + self.exploration * page.priors[PAGE - 1]),
            _ => i32::MAX,
        }
    }

    /// The best score of a page as [`ordered`] gives it. Its move's index, inverted, rides in the
    /// lowest bits, so that no branch picks the best.
    #[inline(always)]
    fn rank(&self, page: &Node) -> i32 {
        let ranks = |first: usize| {
            let indices: [usize; 4] = std::array::from_fn(|lane| first + lane);
            let values = Floats(indices.map(|index| page.values[index].0));
            let priors = Floats(indices.map(|index| page.priors[index]));
            let visits = Ints(indices.map(|index| page.edge_visits[index])).to_floats();
            let (zero, one) = (Floats::all(0.0), Floats::all(1.0));
            // Among lost moves the longest resistance must win, since it gives the proof's length.
            let priors = values.is_above(Floats::all(Value::BEST_LOSS.0)).pick(priors, zero);
            let is_tried = visits.is_above(zero);
            let known = is_tried.pick(visits + Floats::all(FIRST_VISIT), one);
            let claims = Floats::all(self.exploration) * priors / known;
            let bits = (is_tried.pick(values, Floats::all(self.fpu)) + claims).to_bits();
            let ordered = bits ^ bits.shifted_down(31) & Ints::all(i32::MAX);
            (ordered | Ints::all(PAGE as i32 - 1)) - Ints(indices.map(|index| index as i32))
        };
        ranks(0).max(ranks(4)).largest()
    }
}
