//! The 256-bit and 512-bit vectors of x86.

use std::arch::x86_64::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Avx2(__m256i);

impl Lanes for Avx2 {
    const COUNT: usize = 16;

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        Self(unsafe { _mm256_loadu_si256(from.cast()) })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const i8) -> Self {
        Self(unsafe { _mm256_cvtepi8_epi16(_mm_loadu_si128(from.cast())) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut i16) {
        unsafe { _mm256_storeu_si256(to.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn splat_pair(pair: i32) -> Self {
        Self(unsafe { _mm256_set1_epi32(pair) })
    }

    #[inline(always)]
    unsafe fn add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn add_products(self, left: Self, right: Self) -> Self {
        Self(unsafe { _mm256_add_epi32(self.0, _mm256_madd_epi16(left.0, right.0)) })
    }

    #[inline(always)]
    unsafe fn nonzero_pairs(self) -> u64 {
        unsafe {
            let zero = _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256());
            _mm256_movemask_ps(_mm256_castsi256_ps(zero)) as u64 ^ 0xFF
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Avx512(__m512i);

impl Lanes for Avx512 {
    const COUNT: usize = 32;

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        Self(unsafe { _mm512_loadu_si512(from.cast()) })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const i8) -> Self {
        Self(unsafe { _mm512_cvtepi8_epi16(_mm256_loadu_si256(from.cast())) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut i16) {
        unsafe { _mm512_storeu_si512(to.cast(), self.0) }
    }

    #[inline(always)]
    unsafe fn splat_pair(pair: i32) -> Self {
        Self(unsafe { _mm512_set1_epi32(pair) })
    }

    #[inline(always)]
    unsafe fn add(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn sub(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn add_products(self, left: Self, right: Self) -> Self {
        Self(unsafe { _mm512_add_epi32(self.0, _mm512_madd_epi16(left.0, right.0)) })
    }

    #[inline(always)]
    unsafe fn nonzero_pairs(self) -> u64 {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }
}
