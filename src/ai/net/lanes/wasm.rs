//! WebAssembly's 128-bit vectors.

use std::arch::wasm32::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Simd128(v128);

impl Lanes for Simd128 {
    const COUNT: usize = 8;

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        Self(unsafe { v128_load(from.cast()) })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const i8) -> Self {
        Self(unsafe { i16x8_load_extend_i8x8(from) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut i16) {
        unsafe { v128_store(to.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn splat_pair(pair: i32) -> Self {
        Self(i32x4_splat(pair))
    }

    #[inline(always)]
    unsafe fn add(self, other: Self) -> Self {
        Self(i16x8_add(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn sub(self, other: Self) -> Self {
        Self(i16x8_sub(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn add_products(self, left: Self, right: Self) -> Self {
        Self(i32x4_add(self.0, i32x4_dot_i16x8(left.0, right.0)))
    }

    #[inline(always)]
    unsafe fn nonzero_pairs(self) -> u64 {
        i32x4_bitmask(i32x4_ne(self.0, i32x4_splat(0))).into()
    }

    /// The compiler does not find this instruction by itself.
    #[inline(always)]
    fn narrow(sums: &[i32], bits: u32, (least, most): (i16, i16), outputs: &mut [i16]) {
        for (eight, sums) in outputs.as_chunks_mut::<8>().0.iter_mut().zip(sums.as_chunks().0) {
            // SAFETY: the sizes match, and every bit pattern is a number.
            unsafe {
                let [low, high] = std::mem::transmute::<[i32; 8], [v128; 2]>(*sums);
                let all = i16x8_narrow_i32x4(i32x4_shr(low, bits), i32x4_shr(high, bits));
                let within = i16x8_min(i16x8_max(all, i16x8_splat(least)), i16x8_splat(most));
                Self(within).store(eight.as_mut_ptr());
            }
        }
    }
}
