//! The few vector operations that the network needs, once for each kind of processor.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
#[cfg(any(
    test,
    not(any(target_feature = "simd128", all(target_arch = "aarch64", target_feature = "neon")))
))]
mod scalar;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub(super) use neon::Neon as Baseline;
#[cfg(test)]
pub(super) use scalar::Scalar;
#[cfg(not(any(
    target_feature = "simd128",
    all(target_arch = "aarch64", target_feature = "neon")
)))]
pub(super) use scalar::Scalar as Baseline;
#[cfg(target_feature = "simd128")]
pub(super) use wasm::Simd128 as Baseline;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::{Avx2, Avx512};

/// A vector of 16-bit numbers, which some operations read as half as many 32-bit sums.
///
/// # Safety
///
/// Every method needs the processor to have the vector's instructions, and a pointer to have
/// [`Lanes::COUNT`] numbers behind it (half as many 32-bit ones).
pub(super) trait Lanes: Copy {
    const COUNT: usize;

    unsafe fn load(from: *const i16) -> Self;
    unsafe fn load_bytes(from: *const i8) -> Self;
    unsafe fn store(self, to: *mut i16);
    /// The same two numbers in every pair of lanes.
    unsafe fn splat_pair(pair: i32) -> Self;
    unsafe fn add(self, other: Self) -> Self;
    unsafe fn sub(self, other: Self) -> Self;
    /// Adds to each 32-bit sum the two products of a pair of lanes.
    unsafe fn add_products(self, left: Self, right: Self) -> Self;
    /// A bit for each pair of lanes that is not two zeros.
    unsafe fn nonzero_pairs(self) -> u64;

    /// Fills a multiple of eight outputs with sums that are shifted down and kept within limits.
    #[inline(always)]
    fn narrow(sums: &[i32], bits: u32, (least, most): (i16, i16), outputs: &mut [i16]) {
        for (output, sum) in outputs.iter_mut().zip(sums) {
            *output = (sum >> bits).clamp(least.into(), most.into()) as i16;
        }
    }
}
