//! Running the network, in whole numbers, so that every processor gives the same answer.
//!
//! Both kinds of layer skip most of their work. The first only applies the inputs that differ from
//! the last position's; the others only visit the activations that are not zero.

use arrayvec::ArrayVec;

use super::lanes::{Baseline, Lanes};
use super::weights::{Aligned, DenseLayer, Network, SparseLayer};
use super::{INPUTS, Inputs, NARROW, OUTPUTS, WIDE};

/// Activations stop at 8, and dense weights count in 128ths.
const MOST_ACTIVE: i16 = 512;
const WEIGHT_BITS: u32 = 7;

/// How many vectors of sums stay in registers while rows stream past.
const REGISTERS: usize = 8;

pub(super) type Outputs = Aligned<[i16; OUTPUTS]>;

/// The first layer's sums for the inputs that it saw last.
pub(super) struct Accumulator {
    sums: Aligned<[i16; WIDE]>,
    inputs: Inputs,
}

impl Accumulator {
    pub(super) fn new(network: &Network) -> Self {
        Self { sums: Aligned(network.first.biases), inputs: Inputs::default() }
    }
}

/// Computes at least the first `wanted` outputs, with the widest vectors that the processor has.
pub(super) fn run(net: &Network, sums: &mut Accumulator, inputs: Inputs, wanted: usize) -> Outputs {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: each is called only where its instructions have been detected.
    unsafe {
        if is_x86_feature_detected!("avx512bw") {
            return run_avx512(net, sums, inputs, wanted);
        } else if is_x86_feature_detected!("avx2") {
            return run_avx2(net, sums, inputs, wanted);
        }
    }
    // SAFETY: the baseline needs nothing that the build does not.
    unsafe { run_with::<Baseline>(net, sums, inputs, wanted) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn run_avx512(net: &Network, sums: &mut Accumulator, inputs: Inputs, wanted: usize) -> Outputs {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx512>(net, sums, inputs, wanted) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn run_avx2(net: &Network, sums: &mut Accumulator, inputs: Inputs, wanted: usize) -> Outputs {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx2>(net, sums, inputs, wanted) }
}

#[inline(always)]
unsafe fn run_with<V: Lanes>(
    network: &Network,
    accumulator: &mut Accumulator,
    inputs: Inputs,
    wanted: usize,
) -> Outputs {
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        accumulate::<V>(&network.first, accumulator, inputs);
        let first = activated(&accumulator.sums);
        let second = activated(&dense::<V, NARROW>(&network.second, &first.0, NARROW));
        let third = activated(&dense::<V, NARROW>(&network.third, &second.0, NARROW));
        // The last layer sees both narrow layers, which lets the third learn only corrections.
        let mut both = second;
        for (sum, extra) in both.0.iter_mut().zip(third.0) {
            *sum += extra;
        }
        dense::<V, OUTPUTS>(&network.last, &both.0, wanted)
    }
}

#[inline(always)]
fn activated<const N: usize>(sums: &Aligned<[i16; N]>) -> Aligned<[i16; N]> {
    let mut activations = *sums;
    for sum in &mut activations.0 {
        *sum = (*sum).clamp(0, MOST_ACTIVE);
    }
    activations
}

/// Calls `visit` with the index of each set bit, counted from `base`.
#[inline(always)]
fn for_each_bit(mut bits: u64, base: usize, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(base + bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}

#[inline(always)]
unsafe fn accumulate<V: Lanes>(layer: &SparseLayer, accumulator: &mut Accumulator, inputs: Inputs) {
    let mut added = ArrayVec::<&[i8; WIDE], INPUTS>::new();
    let mut removed = ArrayVec::<&[i8; WIDE], INPUTS>::new();
    for word in 0..INPUTS / 64 {
        let half = |inputs: &Inputs| (inputs[word / 2] >> (word % 2 * 64)) as u64;
        let (old, new) = (half(&accumulator.inputs), half(&inputs));
        for_each_bit(new & !old, word * 64, |input| added.push(&layer.rows[input].0));
        for_each_bit(old & !new, word * 64, |input| removed.push(&layer.rows[input].0));
    }
    accumulator.inputs = inputs;

    const { assert!(WIDE.is_multiple_of(REGISTERS * V::COUNT)) };
    for start in (0..WIDE).step_by(REGISTERS * V::COUNT) {
        // SAFETY: blocks tile the rows exactly, as asserted.
        unsafe {
            let sums = accumulator.sums.0.as_mut_ptr().add(start);
            let mut block = [V::splat_pair(0); REGISTERS];
            for (i, sum) in block.iter_mut().enumerate() {
                *sum = V::load(sums.add(i * V::COUNT));
            }
            for row in &added {
                for (i, sum) in block.iter_mut().enumerate() {
                    *sum = sum.add(V::load_bytes(row.as_ptr().add(start + i * V::COUNT)));
                }
            }
            for row in &removed {
                for (i, sum) in block.iter_mut().enumerate() {
                    *sum = sum.sub(V::load_bytes(row.as_ptr().add(start + i * V::COUNT)));
                }
            }
            for (i, sum) in block.iter().enumerate() {
                sum.store(sums.add(i * V::COUNT));
            }
        }
    }
}

#[inline(always)]
unsafe fn dense<V: Lanes, const OUT: usize>(
    layer: &DenseLayer<OUT>,
    inputs: &[i16],
    wanted: usize,
) -> Aligned<[i16; OUT]> {
    let mut active = ArrayVec::<(i32, &[[i16; 2]; OUT]), { WIDE / 2 }>::new();
    for (word, chunk) in inputs.as_chunks::<128>().0.iter().enumerate() {
        let mut nonzero = 0;
        for start in (0..128).step_by(V::COUNT) {
            // SAFETY: vectors tile the chunk exactly.
            nonzero |= unsafe { V::load(chunk.as_ptr().add(start)).nonzero_pairs() } << (start / 2);
        }
        for_each_bit(nonzero, 0, |pair| {
            // SAFETY: a word has 64 bits, and the chunk as many pairs.
            let values = unsafe { chunk.as_ptr().cast::<i32>().add(pair).read_unaligned() };
            active.push((values, &layer.pairs[word * 64 + pair].0));
        });
    }

    const { assert!(OUT.is_multiple_of(REGISTERS * V::COUNT / 2)) };
    let mut sums = Aligned([0_i32; OUT]);
    for start in (0..wanted.min(OUT)).step_by(REGISTERS * V::COUNT / 2) {
        // SAFETY: blocks tile the outputs exactly, as asserted.
        unsafe {
            let mut block = [V::splat_pair(0); REGISTERS];
            for &(values, row) in &active {
                let (values, weights) = (V::splat_pair(values), row.as_ptr().add(start));
                for (i, sum) in block.iter_mut().enumerate() {
                    *sum =
                        sum.add_products(values, V::load(weights.cast::<i16>().add(i * V::COUNT)));
                }
            }
            for (i, sum) in block.iter().enumerate() {
                sum.store(sums.0.as_mut_ptr().add(start).cast::<i16>().add(i * V::COUNT));
            }
        }
    }

    let mut outputs = Aligned(layer.biases);
    for (output, sum) in outputs.0.iter_mut().zip(sums.0) {
        let rounded = (sum + (1 << (WEIGHT_BITS - 1))) >> WEIGHT_BITS;
        *output = output.saturating_add(rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
    }
    outputs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The network as its file describes it, with no vectors and nothing skipped.
    fn plainly(network: &Network, inputs: Inputs) -> Outputs {
        fn layer<const OUT: usize>(layer: &DenseLayer<OUT>, inputs: &[i16]) -> [i16; OUT] {
            std::array::from_fn(|out| {
                let weight = |input: usize| i32::from(layer.pairs[input / 2].0[out][input % 2]);
                let sum: i32 = (0..inputs.len()).map(|i| i32::from(inputs[i]) * weight(i)).sum();
                layer.biases[out] + (sum + 64).div_euclid(128) as i16
            })
        }
        let active = |sum: i16| sum.clamp(0, MOST_ACTIVE);
        let first: [i16; WIDE] = std::array::from_fn(|out| {
            let set = (0..INPUTS).filter(|input| inputs[input / 128] >> (input % 128) & 1 == 1);
            let sum: i16 = set.map(|input| i16::from(network.first.rows[input].0[out])).sum();
            active(network.first.biases[out] + sum)
        });
        let second = layer(&network.second, &first).map(active);
        let third = layer(&network.third, &second).map(active);
        let both: [i16; NARROW] = std::array::from_fn(|i| second[i] + third[i]);
        Aligned(layer(&network.last, &both))
    }

    fn agrees(run: unsafe fn(&Network, &mut Accumulator, Inputs, usize) -> Outputs) {
        let network = Network::from_bytes(include_bytes!("../network.bin")).unwrap();
        let (mut rng, mut accumulator) = (fastrand::Rng::with_seed(1), Accumulator::new(&network));
        for _ in 0..100 {
            let inputs = std::array::from_fn(|_| rng.u128(..) & rng.u128(..) & rng.u128(..));
            // SAFETY: callers check the processor.
            let outputs = unsafe { run(&network, &mut accumulator, inputs, OUTPUTS) };
            assert_eq!(outputs, plainly(&network, inputs));
        }
    }

    #[test]
    fn every_kind_of_vector_gives_the_plain_answer() {
        agrees(run_with::<Baseline>);
        #[cfg(target_arch = "x86_64")]
        {
            if is_x86_feature_detected!("avx2") {
                agrees(run_avx2);
            }
            if is_x86_feature_detected!("avx512bw") {
                agrees(run_avx512);
            }
        }
    }
}
