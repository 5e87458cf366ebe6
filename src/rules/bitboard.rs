//! 128 bits. WebAssembly has no such number, so there they are a vector, which floods faster.

use std::hash::{Hash, Hasher};

#[cfg(not(target_feature = "simd128"))]
pub(super) use number::Bitboard;
#[cfg(target_feature = "simd128")]
pub(super) use vector::Bitboard;

impl Default for Bitboard {
    fn default() -> Self {
        Self::new(0)
    }
}

impl PartialEq for Bitboard {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        !self.xor(*other).has_any()
    }
}

impl Eq for Bitboard {}

impl Hash for Bitboard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bits().hash(state);
    }
}

#[cfg(not(target_feature = "simd128"))]
#[rustfmt::skip]
mod number {
    #[derive(Clone, Copy)]
    pub(crate) struct Bitboard(u128);

    impl Bitboard {
        pub(crate) const fn new(bits: u128) -> Self { Self(bits) }
        pub(crate) const fn bits(self) -> u128 { self.0 }
        pub(crate) fn has_any(self) -> bool { self.0 != 0 }
        pub(crate) fn and(self, other: Self) -> Self { Self(self.0 & other.0) }
        pub(crate) fn or(self, other: Self) -> Self { Self(self.0 | other.0) }
        pub(crate) fn xor(self, other: Self) -> Self { Self(self.0 ^ other.0) }
        pub(crate) fn without(self, other: Self) -> Self { Self(self.0 & !other.0) }
        pub(crate) fn up_a_bit(self) -> Self { Self(self.0 << 1) }
        pub(crate) fn down_a_bit(self) -> Self { Self(self.0 >> 1) }
        pub(crate) fn up_a_byte(self) -> Self { Self(self.0 << 8) }
        pub(crate) fn down_a_byte(self) -> Self { Self(self.0 >> 8) }
    }
}

#[cfg(target_feature = "simd128")]
#[rustfmt::skip]
mod vector {
    use std::arch::wasm32::*;

    const ZERO: v128 = u64x2(0, 0);

    #[derive(Clone, Copy)]
    pub(crate) struct Bitboard(v128);

    impl Bitboard {
        pub(crate) const fn new(bits: u128) -> Self { Self(u64x2(bits as u64, (bits >> 64) as u64)) }
        // SAFETY: the sizes match, and every bit pattern is a number.
        pub(crate) const fn bits(self) -> u128 { unsafe { std::mem::transmute(self.0) } }
        pub(crate) fn has_any(self) -> bool { v128_any_true(self.0) }
        pub(crate) fn and(self, other: Self) -> Self { Self(v128_and(self.0, other.0)) }
        pub(crate) fn or(self, other: Self) -> Self { Self(v128_or(self.0, other.0)) }
        pub(crate) fn xor(self, other: Self) -> Self { Self(v128_xor(self.0, other.0)) }
        pub(crate) fn without(self, other: Self) -> Self { Self(v128_andnot(self.0, other.0)) }

        pub(crate) fn up_a_bit(self) -> Self {
            let carry = u64x2_shr(u64x2_shuffle::<1, 2>(ZERO, self.0), 63);
            Self(v128_or(u64x2_shl(self.0, 1), carry))
        }

        pub(crate) fn down_a_bit(self) -> Self {
            let carry = u64x2_shl(u64x2_shuffle::<1, 2>(self.0, ZERO), 63);
            Self(v128_or(u64x2_shr(self.0, 1), carry))
        }

        // These two rotate, which is one instruction. Nothing comes round upward, since no square is
        // in the last byte, and what comes round downward lies beyond the squares.
        pub(crate) fn up_a_byte(self) -> Self {
            Self(u8x16_shuffle::<15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14>(self.0, self.0))
        }

        pub(crate) fn down_a_byte(self) -> Self {
            Self(u8x16_shuffle::<1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0>(self.0, self.0))
        }
    }
}
