//! Four 32-bit numbers that are worked on at once, with the same result on every processor.
//!
//! Native compilers turn short arrays into vectors by themselves. For WebAssembly they often do so
//! badly, so there each operation names its instruction.

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Sub};

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Floats(pub(super) [f32; 4]);

/// Whole numbers, or the answers of a comparison: all ones for yes.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Ints(pub(super) [i32; 4]);

/// An operation on each lane: its WebAssembly, and then what it does to plain numbers.
macro_rules! each_lane {
    ($output:ident, $($name:ident = $input:expr),+; $vector:expr; $plain:expr) => {{
        #[cfg(target_feature = "simd128")]
        // SAFETY: all three types are 16 bytes, of which every pattern is valid.
        unsafe {
            $(let $name = std::mem::transmute_copy::<_, v128>(&$input);)+
            std::mem::transmute::<v128, $output>($vector)
        }
        #[cfg(not(target_feature = "simd128"))]
        $output(std::array::from_fn(|lane| {
            $(let $name = $input.0[lane];)+
            $plain
        }))
    }};
}

macro_rules! operator {
    ($quad:ident, $operator:ident, $method:ident, $instruction:ident, $plain:path) => {
        impl $operator for $quad {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_lane!($quad, a = self, b = other; $instruction(a, b); $plain(a, b))
            }
        }
    };
}

operator!(Floats, Add, add, f32x4_add, f32::add);
operator!(Floats, Sub, sub, f32x4_sub, f32::sub);
operator!(Floats, Mul, mul, f32x4_mul, f32::mul);
operator!(Floats, Div, div, f32x4_div, f32::div);
operator!(Ints, Add, add, i32x4_add, i32::wrapping_add);
operator!(Ints, Sub, sub, i32x4_sub, i32::wrapping_sub);
operator!(Ints, BitAnd, bitand, v128_and, i32::bitand);
operator!(Ints, BitOr, bitor, v128_or, i32::bitor);
operator!(Ints, BitXor, bitxor, v128_xor, i32::bitxor);

impl Floats {
    #[inline(always)]
    pub(super) const fn all(number: f32) -> Self {
        Self([number; 4])
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: Ints) -> Self {
        each_lane!(Floats, a = bits; a; f32::from_bits(a as u32))
    }

    #[inline(always)]
    pub(super) fn to_bits(self) -> Ints {
        each_lane!(Ints, a = self; a; a.to_bits() as i32)
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        each_lane!(Floats, a = self, b = other; f32x4_pmax(a, b); if a < b { b } else { a })
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        each_lane!(Floats, a = self, b = other; f32x4_pmin(a, b); if b < a { b } else { a })
    }

    #[inline(always)]
    pub(super) fn is_above(self, other: Self) -> Ints {
        each_lane!(Ints, a = self, b = other; f32x4_gt(a, b); -i32::from(a > b))
    }
}

impl Ints {
    #[inline(always)]
    pub(super) const fn all(number: i32) -> Self {
        Self([number; 4])
    }

    #[inline(always)]
    pub(super) fn to_floats(self) -> Floats {
        each_lane!(Floats, a = self; f32x4_convert_i32x4(a); a as f32)
    }

    #[inline(always)]
    pub(super) fn shifted_up(self, bits: u32) -> Self {
        each_lane!(Ints, a = self; i32x4_shl(a, bits); a << bits)
    }

    #[inline(always)]
    pub(super) fn shifted_down(self, bits: u32) -> Self {
        each_lane!(Ints, a = self; i32x4_shr(a, bits); a >> bits)
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        each_lane!(Ints, a = self, b = other; i32x4_max(a, b); a.max(b))
    }

    /// Where a comparison said yes, the first, and elsewhere the second.
    #[inline(always)]
    pub(super) fn pick(self, yes: Floats, no: Floats) -> Floats {
        Floats::from_bits(no.to_bits() ^ (yes.to_bits() ^ no.to_bits()) & self)
    }

    /// The largest of the four.
    #[inline(always)]
    pub(super) fn largest(self) -> i32 {
        #[cfg(target_feature = "simd128")]
        {
            let pairs =
                each_lane!(Ints, a = self; i32x4_max(a, i32x4_shuffle::<2, 3, 0, 1>(a, a)); ());
            each_lane!(Ints, a = pairs; i32x4_max(a, i32x4_shuffle::<1, 0, 3, 2>(a, a)); ()).0[0]
        }
        #[cfg(not(target_feature = "simd128"))]
        self.0.into_iter().fold(i32::MIN, i32::max)
    }
}
