//! Plain arithmetic: for any processor, and the standard that the others are tested against.

use std::array::from_fn;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Scalar([i16; 8]);

impl Scalar {
    fn pairs(self) -> [i32; 4] {
        // SAFETY: the sizes match, and every bit pattern is a number.
        unsafe { std::mem::transmute(self.0) }
    }

    fn from_pairs(pairs: [i32; 4]) -> Self {
        // SAFETY: as above.
        Self(unsafe { std::mem::transmute::<[i32; 4], [i16; 8]>(pairs) })
    }
}

impl Lanes for Scalar {
    const COUNT: usize = 8;

    unsafe fn load(from: *const i16) -> Self {
        Self(unsafe { from.cast::<[i16; 8]>().read() })
    }

    unsafe fn load_bytes(from: *const i8) -> Self {
        Self(unsafe { from.cast::<[i8; 8]>().read() }.map(i16::from))
    }

    unsafe fn store(self, to: *mut i16) {
        unsafe { to.cast::<[i16; 8]>().write(self.0) }
    }

    unsafe fn splat_pair(pair: i32) -> Self {
        Self::from_pairs([pair; 4])
    }

    unsafe fn add(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i].wrapping_add(other.0[i])))
    }

    unsafe fn sub(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i].wrapping_sub(other.0[i])))
    }

    unsafe fn add_products(self, left: Self, right: Self) -> Self {
        let product = |i: usize| i32::from(left.0[i]) * i32::from(right.0[i]);
        Self::from_pairs(from_fn(|i| self.pairs()[i] + product(2 * i) + product(2 * i + 1)))
    }

    unsafe fn nonzero_pairs(self) -> u64 {
        (0..4).map(|i| u64::from(self.pairs()[i] != 0) << i).sum()
    }
}
