//! The latest results of some work, by their keys.

use std::ops::{Index, IndexMut};

/// New results overwrite the oldest in order, which the processor's caches foresee. They are written
/// and read in their places, since WebAssembly copies more than a few words slowly.
pub(super) struct Recent<T, const LEN: usize> {
    /// By a key's hash: a tag that tells most other keys from it, and where it was last put.
    places: Vec<(u16, u16)>,
    results: Vec<(u64, T)>,
    newest: usize,
}

impl<T: Clone + Default, const LEN: usize> Default for Recent<T, LEN> {
    fn default() -> Self {
        Self {
            places: vec![(0, 0); Self::PLACES],
            results: vec![Default::default(); LEN],
            newest: 0,
        }
    }
}

impl<T, const LEN: usize> Recent<T, LEN> {
    /// So many that keys seldom share one.
    const PLACES: usize = 4 * LEN;

    pub(super) fn clear(&mut self) {
        self.places.fill((0, 0));
    }

    #[inline(always)]
    pub(super) fn find(&self, key: u64) -> Option<usize> {
        let (tag, place) = self.places[Self::hash(key)];
        let place = usize::from(place);
        (tag == key as u16 && self.results[place].0 == key).then_some(place)
    }

    /// The place to write a key's result. Keys are odd, so no tag is that of an empty place.
    #[inline(always)]
    pub(super) fn make_room(&mut self, key: u64) -> usize {
        self.newest = (self.newest + 1) % LEN;
        self.places[Self::hash(key)] = (key as u16, self.newest as u16);
        self.results[self.newest].0 = key;
        self.newest
    }

    /// How many more results can be written before the one in a place is lost.
    pub(super) fn life_left(&self, place: usize) -> usize {
        (place + LEN - 1 - self.newest) % LEN
    }

    fn hash(key: u64) -> usize {
        (key >> 32) as usize % Self::PLACES
    }
}

impl<T, const LEN: usize> Index<usize> for Recent<T, LEN> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.results[place].1
    }
}

impl<T, const LEN: usize> IndexMut<usize> for Recent<T, LEN> {
    fn index_mut(&mut self, place: usize) -> &mut T {
        &mut self.results[place].1
    }
}
