//! The 128-bit vectors of 64-bit Arm processors.

use std::arch::aarch64::*;

use super::Lanes;

#[derive(Clone, Copy)]
pub(crate) struct Neon(int16x8_t);

impl Lanes for Neon {
    const COUNT: usize = 8;

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        Self(unsafe { vld1q_s16(from) })
    }

    #[inline(always)]
    unsafe fn load_bytes(from: *const i8) -> Self {
        Self(unsafe { vmovl_s8(vld1_s8(from)) })
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut i16) {
        unsafe { vst1q_s16(to, self.0) }
    }

    #[inline(always)]
    unsafe fn splat_pair(pair: i32) -> Self {
        Self(unsafe { vreinterpretq_s16_s32(vdupq_n_s32(pair)) })
    }

    #[inline(always)]
    unsafe fn add(self, other: Self) -> Self {
        Self(unsafe { vaddq_s16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn sub(self, other: Self) -> Self {
        Self(unsafe { vsubq_s16(self.0, other.0) })
    }

    #[inline(always)]
    unsafe fn add_products(self, left: Self, right: Self) -> Self {
        unsafe {
            let low = vmull_s16(vget_low_s16(left.0), vget_low_s16(right.0));
            let pairs = vpaddq_s32(low, vmull_high_s16(left.0, right.0));
            Self(vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(self.0), pairs)))
        }
    }

    #[inline(always)]
    unsafe fn nonzero_pairs(self) -> u64 {
        unsafe {
            let pairs = vreinterpretq_u32_s16(self.0);
            let bits = vld1q_u32([1, 2, 4, 8].as_ptr());
            vaddvq_u32(vandq_u32(vtstq_u32(pairs, pairs), bits)).into()
        }
    }
}
