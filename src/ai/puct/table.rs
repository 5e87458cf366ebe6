//! The search graph, kept in a transposition table of fixed size.
//!
//! Nodes hold no pointers: a child is found by its position's key. So transpositions share a node,
//! the last move's work is there for the next, and a full table just forgets its least used nodes.

use std::sync::{Mutex, MutexGuard};

use crate::ai::net::Policy;
use crate::ai::quad::Floats;
use crate::ai::value::{Value, exp, exps};
use crate::rules::Move;

/// A mover will choose a good move, not an average one. So in a position's value a move's visits
/// weigh more the better it is, by this power of e.
const BACKUP_SHARPNESS: f32 = 1.3;
/// The visits that the network's own estimate counts for.
const ESTIMATE_VISITS: f32 = 2.7;

/// The moves on one page. A node has more pages only if the search gets to the end of the first.
pub(super) const PAGE: usize = 8;
/// Enough for every legal move.
pub(super) const MOST_PAGES: usize = 17;
/// So many that a thread seldom waits for another. A power of two.
const SHARDS_FOR_THREADS: usize = 512;
const WAYS: usize = 4;
/// An entry of a bucket has a slot in its low bits, and a tag from the key above them. Empty is 0.
const SLOT_BITS: u32 = 24;
const SLOT_MASK: u32 = (1 << SLOT_BITS) - 1;

/// A place in the table, with the key that tells whether it still holds the same node.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) slot: usize,
    pub(super) key: u64,
}

/// A page of a position's moves, likeliest first. The first page also keeps the totals.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Node {
    pub(super) priors: [f32; PAGE],
    pub(super) values: [Value; PAGE],
    pub(super) edge_visits: [i32; PAGE],
    /// As [`Move::code`] gives them.
    pub(super) moves: [u8; PAGE],
    key: u64,
    /// The network's estimate and each move's expectation, times their weights; and those weights.
    total: f32,
    weight: f32,
    pub(super) visits: i32,
    /// A proven value, which is a whole number, or else the network's estimate in thousandths.
    verdict: i16,
    pub(super) has_next_page: bool,
    age: u8,
}

impl Node {
    /// A place with no move in it: it is lost at once, so it is never chosen.
    fn blank(key: u64, age: u8) -> Self {
        Self {
            priors: [0.0; PAGE],
            values: [Value::loss_in(0); PAGE],
            edge_visits: [1; PAGE],
            moves: [Move::Pass.code(); PAGE],
            key,
            total: 0.0,
            weight: 1.0,
            visits: 1,
            verdict: 0,
            has_next_page: false,
            age,
        }
    }

    pub(super) fn mv(&self, index: usize) -> Move {
        Move::from_code(self.moves[index])
    }

    pub(super) fn prove(&mut self, value: Value) {
        self.verdict = value.0 as i16;
    }

    pub(super) fn set_estimate(&mut self, value: Value) {
        self.weight = ESTIMATE_VISITS * exp(BACKUP_SHARPNESS * value.0);
        (self.total, self.verdict) = (self.weight * value.0, (1000.0 * value.0) as i16);
    }

    /// Takes in a change of one move's value and visits.
    #[inline]
    pub(super) fn reweigh(&mut self, values: [Value; 2], visits: [i32; 2]) {
        let [old, new] = values.map(Value::expectation);
        let factors = exps(Floats([old, new, 0.0, 0.0]) * Floats::all(BACKUP_SHARPNESS)).0;
        let (before, after) = (visits[0] as f32 * factors[0], visits[1] as f32 * factors[1]);
        self.total += after * new - before * old;
        self.weight += after - before;
        self.visits += visits[1] - visits[0];
    }

    pub(super) fn value(&self) -> Value {
        let verdict = Value(self.verdict.into());
        if verdict.is_proven() { verdict } else { Value(self.total / self.weight) }
    }

    /// By how much its moves have fallen short of the network's estimate, unless it is proven.
    pub(super) fn shortfall(&self) -> f32 {
        f32::from(self.verdict) / 1000.0 - self.value().0
    }
}

/// The table, in shards that threads lock one at a time. All pages of a position share a shard.
pub(super) struct Table(Vec<Mutex<Shard>>);

impl Table {
    pub(super) fn new(bytes: usize, threads: usize) -> Self {
        let count = if threads > 1 { SHARDS_FOR_THREADS } else { 1 };
        Self((0..count).map(|_| Mutex::new(Shard::new(bytes / count))).collect())
    }

    pub(super) fn is_shared(&self) -> bool {
        self.0.len() > 1
    }

    /// The shard for a position's key.
    #[inline]
    pub(super) fn lock(&self, key: u64) -> MutexGuard<'_, Shard> {
        let shard = &self.0[(key >> 1) as usize & (self.0.len() - 1)];
        shard.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn shards(&self) -> impl Iterator<Item = MutexGuard<'_, Shard>> {
        self.0.iter().flat_map(|shard| shard.lock().ok())
    }

    pub(super) fn clear(&self) {
        for mut shard in self.shards().filter(|shard| !shard.nodes.is_empty()) {
            shard.buckets.fill([0; WAYS]);
            shard.nodes.clear();
        }
    }

    /// Marks every node as one search older.
    pub(super) fn grow_older(&self) {
        self.shards().for_each(|mut shard| shard.age = shard.age.wrapping_add(1));
    }

    /// A position's value and visits, if it is here.
    pub(super) fn totals(&self, key: u64) -> Option<(Value, i32)> {
        let shard = self.lock(key);
        shard.find(key).map(|slot| (shard.node(slot).value(), shard.node(slot).visits))
    }

    /// The move that the search believes in, if it has looked at any.
    pub(super) fn favourite(&self, key: u64) -> Option<Move> {
        let tried = self.tried(key).into_iter();
        tried
            .max_by_key(|&(_, visits, value)| super::rank_by_merit(visits, value))
            .map(|(mv, ..)| mv)
    }

    /// The moves that have been tried in a position, with their visits and values.
    pub(super) fn tried(&self, key: u64) -> Vec<(Move, i32, Value)> {
        let shard = self.lock(key);
        let pages = (0..).map_while(|page| shard.find(page_key(key, page)));
        let edges = pages.flat_map(|slot| {
            let page = shard.node(slot);
            (0..PAGE).map(|edge| (page.mv(edge), page.edge_visits[edge], page.values[edge]))
        });
        edges.filter(|&(mv, visits, _)| mv != Move::Pass && visits > 0).collect()
    }
}

/// Nodes lie in the order of their making, and only the small buckets are read at random. So a short
/// search touches little memory, however large the table.
pub(super) struct Shard {
    buckets: Vec<[u32; WAYS]>,
    nodes: Vec<Node>,
    age: u8,
}

impl Shard {
    fn new(bytes: usize) -> Self {
        let slots = (bytes / (size_of::<Node>() + size_of::<u32>())).clamp(WAYS, 1 << SLOT_BITS);
        Self { buckets: vec![[0; WAYS]; slots / WAYS], nodes: Vec::with_capacity(slots), age: 0 }
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let bucket = &self.buckets[self.bucket(key)];
        // No branch on the way, which is a toss-up that the processor would guess wrong.
        let mut ways: u32 =
            (0..WAYS).map(|way| u32::from(bucket[way] & !SLOT_MASK == tag(key)) << way).sum();
        while ways != 0 {
            let slot = (bucket[ways.trailing_zeros() as usize % WAYS] & SLOT_MASK) as usize;
            if self.holds(Place { slot, key }) {
                return Some(slot);
            }
            ways &= ways - 1;
        }
        None
    }

    pub(super) fn holds(&self, Place { slot, key }: Place) -> bool {
        self.nodes[slot].key == key
    }

    pub(super) fn node(&self, slot: usize) -> &Node {
        &self.nodes[slot]
    }

    /// A node to change, which thereby counts as in use.
    pub(super) fn touch(&mut self, slot: usize) -> &mut Node {
        let node = &mut self.nodes[slot];
        node.age = self.age;
        node
    }

    /// Puts in one page of a position's moves, and returns its slot.
    pub(super) fn insert_page(
        &mut self,
        key: u64,
        number: usize,
        policy: &Policy,
        temperature: f32,
    ) -> usize {
        let slot = self.insert(page_key(key, number));
        let page = &mut self.nodes[slot];
        let moves = policy.ranked(temperature).skip(PAGE * number);
        for (index, (mv, prior)) in (0..PAGE).zip(moves) {
            page.moves[index] = mv.code();
            page.priors[index] = prior;
            page.values[index] = Value::DRAW;
            page.edge_visits[index] = 0;
        }
        page.has_next_page = policy.len() > PAGE * (number + 1);
        if number > 0 {
            // So that a full table does not drop it first of all.
            page.visits = (PAGE * PAGE) as i32;
        }
        slot
    }

    /// Makes room for a blank node, and returns its slot.
    pub(super) fn insert(&mut self, key: u64) -> usize {
        let bucket = self.bucket(key);
        let entries = &mut self.buckets[bucket];
        let slot_of = |entry: u32| (entry & SLOT_MASK) as usize;
        let used = entries.iter().filter(|&&entry| entry != 0).count();
        let (way, slot) = if used < WAYS {
            self.nodes.push(Node::blank(key, self.age));
            (used, self.nodes.len() - 1)
        } else {
            let worth = |way: &usize| {
                let held = &self.nodes[slot_of(entries[*way])];
                (i64::from(held.visits) << 4) >> (2 * self.age.wrapping_sub(held.age).min(24))
            };
            let way = (0..WAYS).min_by_key(worth).unwrap_or_default();
            self.nodes[slot_of(entries[way])] = Node::blank(key, self.age);
            (way, slot_of(entries[way]))
        };
        entries[way] = tag(key) | slot as u32;
        slot
    }

    fn bucket(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}

fn tag(key: u64) -> u32 {
    (key as u32 & !SLOT_MASK).max(1 << SLOT_BITS)
}

/// The key under which a later page of a position's moves is kept.
pub(super) fn page_key(key: u64, page: usize) -> u64 {
    key.wrapping_add(0x9E37_79B9_7F4A_7C16_u64.wrapping_mul(page as u64))
}
