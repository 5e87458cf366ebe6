//! The search graph, kept in a hash table of fixed size.
//!
//! Nodes hold no pointers: a child is found by its position's key. So transpositions share a node,
//! the last move's work is there for the next, and a full table just forgets its least used nodes.

use crate::ai::value::Value;
use crate::rules::Move;

/// The moves on one page. A node has more pages only if the search gets to the end of the first.
pub(super) const PAGE: usize = 8;
const WAYS: usize = 4;

/// A page of a position's moves, likeliest first. The first page also keeps the totals.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct Node {
    pub(super) priors: [f32; PAGE],
    pub(super) values: [Value; PAGE],
    pub(super) edge_visits: [i32; PAGE],
    pub(super) moves: [Move; PAGE],
    /// The network's estimate, plus each move's expectation times its visits.
    pub(super) total: f64,
    pub(super) visits: i32,
    /// A proven value, which is a whole number, or else 0.
    proven: i16,
    pub(super) has_next_page: bool,
    age: u8,
}

impl Node {
    /// A place with no move in it: it is lost at once, so it is never chosen.
    pub(super) fn blank() -> Self {
        Self {
            priors: [0.0; PAGE],
            values: [Value::loss_in(0); PAGE],
            edge_visits: [1; PAGE],
            moves: [Move::Pass; PAGE],
            total: 0.0,
            visits: 1,
            proven: 0,
            has_next_page: false,
            age: 0,
        }
    }

    pub(super) fn is_proven(&self) -> bool {
        self.proven != 0
    }

    pub(super) fn prove(&mut self, value: Value) {
        self.proven = value.0 as i16;
    }

    pub(super) fn value(&self) -> Value {
        Value(if self.is_proven() {
            self.proven.into()
        } else {
            self.total as f32 / self.visits as f32
        })
    }
}

pub(super) struct Table {
    keys: Vec<[u64; WAYS]>,
    nodes: Vec<Node>,
    age: u8,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = (bytes / (WAYS * (size_of::<Node>() + size_of::<u64>()))).max(1);
        Self { keys: vec![[0; WAYS]; buckets], nodes: vec![Node::blank(); buckets * WAYS], age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.keys.fill([0; WAYS]);
    }

    /// Marks every node as one search older.
    pub(super) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let bucket = self.bucket(key);
        // No branch on the way, which is a toss-up that the processor would guess wrong.
        let matches: u32 =
            (0..WAYS).map(|way| u32::from(self.keys[bucket][way] == key) << way).sum();
        (matches != 0).then(|| bucket * WAYS + matches.trailing_zeros() as usize)
    }

    pub(super) fn holds(&self, slot: usize, key: u64) -> bool {
        self.keys.as_flattened()[slot] == key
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

    pub(super) fn insert(&mut self, key: u64, node: &Node) -> usize {
        let bucket = self.bucket(key);
        let worth = |way: &usize| {
            let held = &self.nodes[bucket * WAYS + way];
            (i64::from(held.visits) << 4) >> (2 * self.age.wrapping_sub(held.age).min(24))
        };
        let empty = self.keys[bucket].iter().position(|&held| held == 0);
        let way = empty.or_else(|| (0..WAYS).min_by_key(worth)).unwrap_or_default();
        self.keys[bucket][way] = key;
        self.nodes[bucket * WAYS + way] = Node { age: self.age, ..*node };
        bucket * WAYS + way
    }

    fn bucket(&self, key: u64) -> usize {
        (((key >> 32) * self.keys.len() as u64) >> 32) as usize
    }
}

/// The key under which a later page of a position's moves is kept.
pub(super) fn page_key(key: u64, page: usize) -> u64 {
    key.wrapping_add(0x9E37_79B9_7F4A_7C16_u64.wrapping_mul(page as u64))
}
