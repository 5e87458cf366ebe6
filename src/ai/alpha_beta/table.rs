//! What alpha-beta remembers of the positions that it has searched.

use crate::rules::Move;

const MOST_PAIRS: u64 = 1 << 18;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) score: i16,
    pub(super) depth: i8,
    pub(super) bound: Bound,
    pub(super) best: Move,
}

const EMPTY: Entry = Entry { key: 0, score: 0, depth: 0, bound: Bound::AtMost, best: Move::Pass };

/// Each pair of places keeps the deepest entry and the newest.
#[derive(Default)]
pub(super) struct Table {
    pairs: Vec<[Entry; 2]>,
}

impl Table {
    /// Empties the table, and sizes it for a search of so many nodes.
    pub(super) fn reset(&mut self, nodes: u64) {
        self.pairs.clear();
        self.pairs
            .resize((nodes / 4).clamp(64, MOST_PAIRS).next_power_of_two() as usize, [EMPTY; 2]);
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.pairs[self.index(key)].into_iter().find(|entry| entry.key == key)
    }

    pub(super) fn put(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        let [deepest, newest] = &mut self.pairs[index];
        if entry.key == deepest.key {
            *deepest = entry;
        } else if entry.depth >= deepest.depth {
            *newest = std::mem::replace(deepest, entry);
        } else {
            *newest = entry;
        }
    }

    fn index(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.pairs.len() - 1)
    }
}
