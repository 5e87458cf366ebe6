//! Listing the set bits of many words, with no branch that depends on them.
//!
//! A loop for each word would end when the processor least expects it, which costs more than the
//! work on a row of weights.

use std::hint::select_unpredictable;
use std::mem::MaybeUninit;

/// Rows are applied this many at a time, which spares loads and stores of the sums.
pub(super) const GROUP: usize = 4;

/// Words that are not zero, each with the index of its lowest bit. There is room for `N - 2`.
pub(super) struct Bits<const N: usize> {
    /// Those up to `len` have been written.
    words: [MaybeUninit<(u64, usize)>; N],
    len: usize,
}

impl<const N: usize> Bits<N> {
    #[inline(always)]
    pub(super) const fn new() -> Self {
        Self { words: [MaybeUninit::uninit(); N], len: 0 }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, word: u64, first_index: usize) {
        self.words[self.len].write((word, first_index));
        self.len += usize::from(word != 0);
    }

    /// The indices, a group at a time. The last is filled up with indices from `spare` on.
    #[inline(always)]
    pub(super) fn groups(&mut self, spare: usize) -> Groups<'_> {
        // One that never runs out, and one to be read ahead.
        self.words[self.len..][..2].fill(MaybeUninit::new((u64::MAX, spare)));
        // SAFETY: every word before those two was written when it was pushed.
        let words = unsafe { std::slice::from_raw_parts(self.words.as_ptr().cast(), self.len + 2) };
        Groups { words, place: 0, left: words[0].0 }
    }
}

pub(super) struct Groups<'a> {
    words: &'a [(u64, usize)],
    place: usize,
    /// What remains of the word at that place.
    left: u64,
}

impl Iterator for Groups<'_> {
    type Item = [usize; GROUP];

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.place + 2 >= self.words.len() {
            return None;
        }
        let mut group = [0; GROUP];
        for index in &mut group {
            // SAFETY: the last word but one has more bits than a group, so it is never passed.
            let (here, ahead) = unsafe {
                (self.words.get_unchecked(self.place), self.words.get_unchecked(self.place + 1))
            };
            *index = here.1 + self.left.trailing_zeros() as usize;
            let rest = self.left & self.left.wrapping_sub(1);
            self.left = select_unpredictable(rest == 0, ahead.0, rest);
            self.place += usize::from(rest == 0);
        }
        Some(group)
    }
}
