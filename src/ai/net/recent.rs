//! The latest results of some work, by their keys.

/// New results overwrite the oldest in order, which the processor's caches foresee.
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
    pub(super) fn get(&self, key: u64) -> Option<&T> {
        let (tag, place) = self.places[Self::hash(key)];
        let (held, result) = (tag == key as u16).then(|| &self.results[usize::from(place)])?;
        (*held == key).then_some(result)
    }

    /// The place to write a key's result, which spares WebAssembly a slow copy. Keys are odd, so no
    /// tag is that of an empty place.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64) -> &mut T {
        self.newest = (self.newest + 1) % LEN;
        self.places[Self::hash(key)] = (key as u16, self.newest as u16);
        let (held, result) = &mut self.results[self.newest];
        *held = key;
        result
    }

    fn hash(key: u64) -> usize {
        (key >> 32) as usize % Self::PLACES
    }
}
