//! Running the network, in whole numbers, so that every processor gives the same answer.
//!
//! Both kinds of layer skip most of their work. The first only applies the inputs that differ from
//! the last position's; the others only visit the activations that are not zero.

use arrayvec::ArrayVec;

use super::features::Inputs;
use super::lanes::{Baseline, Lanes};
use super::weights::{Aligned, DenseLayer, Network, SparseLayer};
use super::{NARROW, OUTPUTS, WIDE};

/// Activations stop at 8, and dense weights count in 128ths.
const MOST_ACTIVE: i16 = 512;
const ACTIVATIONS: (i16, i16) = (0, MOST_ACTIVE);
const WEIGHT_BITS: u32 = 7;

/// Rows are applied this many at a time, which spares loads and stores of the sums.
const GROUP: usize = 4;

const MOST_INPUTS: usize = 8 * size_of::<Inputs>();

const ACCUMULATORS: usize = 12;
/// The first planes tell how alike two positions are, since the others follow from them.
const COMPARED_WORDS: usize = 12;
/// So many changed inputs there mean another branch.
const FAR: u32 = 24;

static NO_ROW: Aligned<[i8; WIDE]> = Aligned([0; WIDE]);

/// The first layer's sums for the inputs that it saw last.
#[derive(Clone)]
struct Accumulator {
    sums: Aligned<[i16; WIDE]>,
    inputs: Inputs,
}

/// The memory that running the network needs, kept from one position to the next.
pub(super) struct Workspace {
    /// The search hops between branches, so each recent branch keeps sums of its own.
    accumulators: [Accumulator; ACCUMULATORS],
    next_copy: usize,
    first: Aligned<[i16; WIDE]>,
    second: Aligned<[i16; NARROW]>,
    third: Aligned<[i16; NARROW]>,
    sums: Aligned<[i32; OUTPUTS]>,
    pub(super) outputs: Aligned<[i16; OUTPUTS]>,
}

impl Workspace {
    pub(super) fn new(network: &Network) -> Self {
        let empty = Accumulator { sums: Aligned(network.first.biases), inputs: [0; _] };
        Self {
            accumulators: std::array::from_fn(|_| empty.clone()),
            next_copy: 0,
            first: Aligned([0; _]),
            second: Aligned([0; _]),
            third: Aligned([0; _]),
            sums: Aligned([0; _]),
            outputs: Aligned([0; _]),
        }
    }
}

/// Computes at least the first `wanted` outputs, with the widest vectors that the processor has.
pub(super) fn run(net: &Network, work: &mut Workspace, inputs: &[u64], wanted: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: each is called only where its instructions have been detected.
    unsafe {
        if is_x86_feature_detected!("avx512bw") {
            return run_avx512(net, work, inputs, wanted);
        } else if is_x86_feature_detected!("avx2") {
            return run_avx2(net, work, inputs, wanted);
        }
    }
    // SAFETY: the baseline needs nothing that the build does not.
    unsafe { run_with::<Baseline>(net, work, inputs, wanted) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn run_avx512(net: &Network, work: &mut Workspace, inputs: &[u64], wanted: usize) {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx512>(net, work, inputs, wanted) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn run_avx2(net: &Network, work: &mut Workspace, inputs: &[u64], wanted: usize) {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx2>(net, work, inputs, wanted) }
}

#[inline(always)]
unsafe fn run_with<V: Lanes>(net: &Network, work: &mut Workspace, inputs: &[u64], wanted: usize) {
    let Workspace { accumulators, next_copy, first, second, third, sums, outputs } = work;
    let accumulator = nearest(accumulators, next_copy, inputs);
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        accumulate::<V>(&net.first, accumulator, inputs);
        for (activation, &sum) in first.0.iter_mut().zip(&accumulator.sums.0) {
            *activation = sum.clamp(0, MOST_ACTIVE);
        }
        dense::<V, NARROW>(&net.second, &first.0, &mut sums.0, &mut second.0, ACTIVATIONS);
        dense::<V, NARROW>(&net.third, &second.0, &mut sums.0, &mut third.0, ACTIVATIONS);
        // The last layer sees both narrow layers, which lets the third learn only corrections.
        for (sum, extra) in third.0.iter_mut().zip(&second.0) {
            *sum += extra;
        }
        let outputs = &mut outputs.0[..wanted.next_multiple_of(V::COUNT)];
        dense::<V, OUTPUTS>(&net.last, &third.0, &mut sums.0, outputs, (i16::MIN, i16::MAX));
    }
}

/// The accumulator with the fewest inputs to change. One that has far to go leaves a copy behind.
#[inline(always)]
fn nearest<'a>(
    all: &'a mut [Accumulator; ACCUMULATORS],
    next_copy: &mut usize,
    inputs: &[u64],
) -> &'a mut Accumulator {
    let mut best = u32::MAX;
    for (index, accumulator) in (0..).zip(&*all) {
        let compared = accumulator.inputs[..COMPARED_WORDS].iter().zip(inputs);
        let changes = compared.map(|(old, new)| (old ^ new).count_ones());
        best = best.min(changes.sum::<u32>() << 8 | index);
    }
    let index = best as usize % 256;
    if best >> 8 > FAR {
        *next_copy = (*next_copy + 1) % ACCUMULATORS;
        all[*next_copy] = all[index].clone();
    }
    &mut all[index]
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
unsafe fn accumulate<V: Lanes>(layer: &SparseLayer, accumulator: &mut Accumulator, inputs: &[u64]) {
    let mut added = ArrayVec::<&[i8; WIDE], { MOST_INPUTS + GROUP }>::new();
    let mut removed = ArrayVec::<&[i8; WIDE], { MOST_INPUTS + GROUP }>::new();
    for (word, (old, &new)) in accumulator.inputs.iter_mut().zip(inputs).enumerate() {
        for_each_bit(new & !*old, word * 64, |input| added.push(&layer.rows[input].0));
        for_each_bit(*old & !new, word * 64, |input| removed.push(&layer.rows[input].0));
        *old = new;
    }
    for (rows, adds) in [(&mut added, true), (&mut removed, false)] {
        (1..GROUP).for_each(|_| rows.push(&NO_ROW.0));
        for group in rows.as_chunks::<GROUP>().0 {
            for start in (0..WIDE).step_by(V::COUNT) {
                // SAFETY: vectors tile the rows exactly.
                unsafe {
                    let mut change = V::load_bytes(group[0].as_ptr().add(start));
                    for row in &group[1..] {
                        change = change.add(V::load_bytes(row.as_ptr().add(start)));
                    }
                    let sums = accumulator.sums.0.as_mut_ptr().add(start);
                    if adds { V::load(sums).add(change) } else { V::load(sums).sub(change) }
                        .store(sums);
                }
            }
        }
    }
}

/// Fills `outputs`, of which there are a whole number of vectors, keeping each within `limits`.
#[inline(always)]
unsafe fn dense<V: Lanes, const OUT: usize>(
    layer: &DenseLayer<OUT>,
    inputs: &[i16],
    sums: &mut [i32; OUTPUTS],
    outputs: &mut [i16],
    limits: (i16, i16),
) {
    let mut active = ArrayVec::<(i32, &[[i16; 2]; OUT]), { WIDE / 2 + GROUP }>::new();
    for (word, chunk) in inputs.as_chunks::<NARROW>().0.iter().enumerate() {
        let mut nonzero = 0;
        for start in (0..NARROW).step_by(V::COUNT) {
            // SAFETY: vectors tile the chunk exactly.
            nonzero |= unsafe { V::load(chunk.as_ptr().add(start)).nonzero_pairs() } << (start / 2);
        }
        for_each_bit(nonzero, 0, |pair| {
            // SAFETY: each bit stands for a pair of the chunk.
            let values = unsafe { chunk.as_ptr().cast::<i32>().add(pair).read_unaligned() };
            active.push((values, &layer.pairs[word * NARROW / 2 + pair].0));
        });
    }
    (1..GROUP).for_each(|_| active.push((0, &layer.pairs[0].0)));

    let sums = &mut sums[..outputs.len().min(OUT)];
    for (sum, &bias) in sums.iter_mut().zip(&layer.biases) {
        *sum = (i32::from(bias) << WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1));
    }
    for group in active.as_chunks::<GROUP>().0 {
        // SAFETY: vectors tile the sums exactly, and a row has a pair for each sum.
        unsafe {
            let mut values = [V::splat_pair(0); GROUP];
            for (splat, &(pair, _)) in values.iter_mut().zip(group) {
                *splat = V::splat_pair(pair);
            }
            for (step, sums) in sums.chunks_exact_mut(V::COUNT).enumerate() {
                for half in [0, V::COUNT] {
                    let place = sums.as_mut_ptr().cast::<i16>().add(half);
                    let mut sum = V::load(place);
                    for (&values, (_, row)) in values.iter().zip(group) {
                        let weights = row.as_ptr().cast::<i16>().add(2 * step * V::COUNT + half);
                        sum = sum.add_products(values, V::load(weights));
                    }
                    sum.store(place);
                }
            }
        }
    }
    for (output, sum) in outputs.iter_mut().zip(sums) {
        *output = (*sum >> WEIGHT_BITS).clamp(limits.0.into(), limits.1.into()) as i16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The network as its file describes it, with no vectors and nothing skipped.
    fn plainly(network: &Network, inputs: &[u64]) -> [i16; OUTPUTS] {
        fn layer<const OUT: usize>(layer: &DenseLayer<OUT>, inputs: &[i16]) -> [i16; OUT] {
            std::array::from_fn(|out| {
                let weight = |input: usize| i32::from(layer.pairs[input / 2].0[out][input % 2]);
                let sum: i32 = (0..inputs.len()).map(|i| i32::from(inputs[i]) * weight(i)).sum();
                layer.biases[out] + (sum + 64).div_euclid(128) as i16
            })
        }
        let active = |sum: i16| sum.clamp(0, MOST_ACTIVE);
        let first: [i16; WIDE] = std::array::from_fn(|out| {
            let set =
                (0..64 * inputs.len()).filter(|input| inputs[input / 64] >> (input % 64) & 1 == 1);
            let sum: i16 = set.map(|input| i16::from(network.first.rows[input].0[out])).sum();
            active(network.first.biases[out] + sum)
        });
        let second = layer(&network.second, &first).map(active);
        let third = layer(&network.third, &second).map(active);
        let both: [i16; NARROW] = std::array::from_fn(|i| second[i] + third[i]);
        layer(&network.last, &both)
    }

    type Run = unsafe fn(&Network, &mut Workspace, &[u64], usize);

    fn agrees(run: Run) {
        for file in crate::ai::engine::BUILT_IN {
            agrees_on(&Network::from_bytes(file).unwrap(), run);
        }
    }

    fn agrees_on(network: &Network, run: Run) {
        let (mut rng, mut work) = (fastrand::Rng::with_seed(1), Workspace::new(network));
        for _ in 0..100 {
            let words = 0..crate::ai::net::features::input_words(network.kind().seats());
            let inputs: Vec<u64> = words.map(|_| rng.u64(..) & rng.u64(..) & rng.u64(..)).collect();
            // SAFETY: callers check the processor.
            unsafe { run(network, &mut work, &inputs, OUTPUTS) };
            assert_eq!(work.outputs.0, plainly(network, &inputs));
        }
    }

    #[test]
    fn every_kind_of_vector_gives_the_plain_answer() {
        agrees(run_with::<crate::ai::net::lanes::Scalar>);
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
