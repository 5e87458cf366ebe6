//! Which fences would close a loop.
//!
//! Fences that touch form a *chain*, and the board's rim is one too. A new fence divides the board
//! only if it joins a chain to itself, so every other fence is legal without a path search.

use super::fence::{FIRST_FILE_POSTS, east_of, west_of};
use super::{Fence, FenceSet};

/// The posts of a board, and those among them that are next to each edge.
pub(super) struct Rim {
    pub(super) inside: u64,
    north: u64,
    east: u64,
    south: u64,
    west: u64,
}

impl Rim {
    const NOWHERE: Self = Self { inside: 0, north: 0, east: 0, south: 0, west: 0 };

    pub(super) fn of(size: u8) -> &'static Self {
        static RIMS: [Rim; 4] = [Rim::new(3), Rim::new(5), Rim::new(7), Rim::new(9)];
        &RIMS[usize::from(size / 2 - 1) % 4]
    }

    const fn new(size: u8) -> Self {
        let posts = size - 1;
        let south = (1 << posts) - 1;
        let west = FIRST_FILE_POSTS >> (8 * (8 - posts));
        Self {
            inside: south * west,
            north: south << (8 * (posts - 1)),
            east: west << (posts - 1),
            south,
            west,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Loops {
    /// The posts that are chained to the rim.
    anchored: u64,
    /// Chains only grow, so this set does too.
    closing: FenceSet,
}

impl Loops {
    pub(super) const NONE: Self = Self { anchored: 0, closing: FenceSet::EMPTY };

    pub(super) const fn closing(&self) -> FenceSet {
        self.closing
    }

    /// Takes note of `fence`, which `fences` already holds.
    #[inline]
    pub(super) fn add(&mut self, fence: Fence, fences: FenceSet, rim: &Rim) {
        let chain = chain_through(fence.post(), fences, rim);
        let on_rim =
            fences.horizontal & (rim.west | rim.east) | fences.vertical & (rim.south | rim.north);
        self.closing |= if chain & on_rim == 0 {
            touching_twice(chain, &Rim::NOWHERE)
        } else {
            self.anchored |= chain;
            touching_twice(self.anchored, rim)
        };
    }
}

fn chain_through(post: u64, fences: FenceSet, rim: &Rim) -> u64 {
    let linked_east = (fences.horizontal | west_of(fences.horizontal)) & !rim.east;
    let linked_north = (fences.vertical | fences.vertical >> 8) & !rim.north;
    let mut chain = post;
    loop {
        let grown = chain
            | (chain & linked_east) << 1
            | chain >> 1 & linked_east
            | (chain & linked_north) << 8
            | chain >> 8 & linked_north;
        if grown == chain {
            return chain;
        }
        chain = grown;
    }
}

/// The fences with at least two of their three posts on the chain, of which `rim` is a part.
fn touching_twice(chain: u64, rim: &Rim) -> FenceSet {
    let two_of = |one_end: u64, other_end: u64| one_end & other_end | chain & (one_end | other_end);
    FenceSet {
        horizontal: two_of(east_of(chain) | rim.west, west_of(chain) | rim.east),
        vertical: two_of(chain << 8 | rim.south, chain >> 8 | rim.north),
    }
}
