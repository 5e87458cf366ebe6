//! Running the network, in whole numbers, so that every processor gives the same answer.
//!
//! Both kinds of layer skip most of their work. The first only applies the inputs that differ from
//! the last position's; the others only visit the activations that are not zero.

use super::bits::{Bits, GROUP};
use super::features::Inputs;
use super::lanes::{Baseline, Lanes};
use super::weights::{Aligned, DenseLayer, Network, SparseLayer};
use super::{NARROW, OUTPUTS, STEP_OUTPUTS, WIDE};

/// Activations stop at 8, and dense weights count in 128ths.
const MOST_ACTIVE: i16 = 512;
const ACTIVATIONS: (i16, i16) = (0, MOST_ACTIVE);
const ANY: (i16, i16) = (i16::MIN, i16::MAX);
const WEIGHT_BITS: u32 = 7;

const MOST_WORDS: usize = size_of::<Inputs>() / size_of::<u64>();

const ACCUMULATORS: usize = 12;
/// The first six planes tell how alike two positions are, since the others follow from them.
const COMPARED_WORDS: usize = 2 * 6;
/// So many changed inputs there mean another branch.
const FAR: u32 = 12;

/// The activations that the last layer reads.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Hidden([i16; NARROW]);

impl Default for Hidden {
    fn default() -> Self {
        Self([0; _])
    }
}

/// A run stops at the value. A later one may go on from its activations to the policy's outputs.
pub(super) enum Stage<'a> {
    Value(&'a [u64], &'a mut Hidden),
    Steps(&'a Hidden),
    AllMoves(&'a Hidden),
}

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

/// Computes the outputs of a stage, with the widest vectors that the processor has.
pub(super) fn run(net: &Network, phase: usize, work: &mut Workspace, stage: Stage) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: each is called only where its instructions have been detected.
    unsafe {
        if is_x86_feature_detected!("avx512bw") {
            return run_avx512(net, phase, work, stage);
        } else if is_x86_feature_detected!("avx2") {
            return run_avx2(net, phase, work, stage);
        }
    }
    // SAFETY: the baseline needs nothing that the build does not.
    unsafe { run_with::<Baseline>(net, phase, work, stage) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn run_avx512(net: &Network, phase: usize, work: &mut Workspace, stage: Stage) {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx512>(net, phase, work, stage) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn run_avx2(net: &Network, phase: usize, work: &mut Workspace, stage: Stage) {
    // SAFETY: the function's own features are the vector's.
    unsafe { run_with::<super::lanes::Avx2>(net, phase, work, stage) }
}

#[inline(always)]
unsafe fn run_with<V: Lanes>(net: &Network, phase: usize, work: &mut Workspace, stage: Stage) {
    let Workspace { accumulators, next_copy, first, second, third, sums, outputs } = work;
    let head = net.head(phase);
    let (last, sums, outputs) = (&head.last, &mut sums.0, &mut outputs.0);
    // SAFETY: the caller vouches for the instructions.
    unsafe {
        match stage {
            Stage::Value(inputs, kept) => {
                let (from, to) = nearest(accumulators, next_copy, inputs);
                accumulate::<V>(&net.first, accumulators, (from, to), inputs, &mut first.0);
                let (second, third) = (&mut second.0, &mut third.0);
                dense::<V, _, _, NARROW>(&head.second, &first.0, sums, second, ACTIVATIONS);
                dense::<V, _, _, NARROW>(&head.third, second, sums, third, ACTIVATIONS);
                // The last layer sees both narrow layers, which lets the third learn only corrections.
                for ((sum, extra), kept) in third.iter_mut().zip(&*second).zip(&mut kept.0) {
                    *sum += extra;
                    *kept = *sum;
                }
                for (output, weights) in head.value.iter().enumerate() {
                    outputs[output] = single::<V>(weights, last.biases[output], third);
                }
            }
            Stage::Steps(kept) => dense::<V, _, _, STEP_OUTPUTS>(last, &kept.0, sums, outputs, ANY),
            Stage::AllMoves(kept) => dense::<V, _, _, OUTPUTS>(last, &kept.0, sums, outputs, ANY),
        }
    }
}

/// The accumulator with the fewest inputs to change, and the one to hold the result: another, if
/// there is far to go.
#[inline(always)]
fn nearest(
    all: &[Accumulator; ACCUMULATORS],
    next_copy: &mut usize,
    inputs: &[u64],
) -> (usize, usize) {
    let mut best = u32::MAX;
    for (index, accumulator) in (0..).zip(all) {
        let compared = accumulator.inputs[..COMPARED_WORDS].iter().zip(inputs);
        let changes = compared.map(|(old, new)| (old ^ new).count_ones());
        best = best.min(changes.sum::<u32>() << 8 | index);
    }
    let index = best as usize % 256;
    let is_far = best >> 8 > FAR;
    *next_copy = (*next_copy + usize::from(is_far)) % ACCUMULATORS;
    (index, if is_far { *next_copy } else { index })
}

/// `for step in 0..count`, written out for up to 64 steps. In a loop WebAssembly would work out
/// each address anew, where here they are constant offsets.
macro_rules! unrolled {
    ($step:ident in $count:expr, $body:block) => {
        unrolled!(high of [0 8 16 24 32 40 48 56] {
            unrolled!(low of [0 1 2 3 4 5 6 7] {
                let $step = high + low;
                if $step < $count $body
            });
        });
    };
    ($name:ident of [$($value:literal)*] $body:block) => {
        $({ let $name: usize = $value; $body })*
    };
}

/// Changes one accumulator's sums into another's, for new inputs, and gives their activations.
#[inline(always)]
unsafe fn accumulate<V: Lanes>(
    layer: &SparseLayer,
    all: &mut [Accumulator; ACCUMULATORS],
    (from, to): (usize, usize),
    inputs: &[u64],
    activations: &mut [i16; WIDE],
) {
    assert!(64 * inputs.len() + GROUP == layer.rows.len());
    let (mut added, mut removed) =
        (Bits::<{ MOST_WORDS + 2 }>::new(), Bits::<{ MOST_WORDS + 2 }>::new());
    for (word, &new) in (0..MOST_WORDS).zip(inputs) {
        let old = all[from].inputs[word];
        added.push(new & !old, 64 * word);
        removed.push(old & !new, 64 * word);
        all[to].inputs[word] = new;
    }
    let first = all.as_mut_ptr();
    // SAFETY: both were indexed above, and there is a row for each input and each spare.
    unsafe {
        // The first rows make the copy. Without any, there is none to make.
        let [mut source, target] = [from, to].map(|at| (&raw mut (*first.add(at)).sums).cast());
        for group in added.groups(64 * inputs.len()) {
            apply_rows::<V, true>(layer, group, source, target);
            source = target;
        }
        for group in removed.groups(64 * inputs.len()) {
            apply_rows::<V, false>(layer, group, source, target);
            source = target;
        }
    }
    for (activation, &sum) in activations.iter_mut().zip(&all[to].sums.0) {
        *activation = sum.clamp(0, MOST_ACTIVE);
    }
}

#[inline(always)]
unsafe fn apply_rows<V: Lanes, const ADDS: bool>(
    layer: &SparseLayer,
    group: [usize; GROUP],
    source: *const i16,
    target: *mut i16,
) {
    // SAFETY: the caller vouches for the rows, and vectors tile them and the sums exactly.
    unsafe {
        let [a, b, c, d] = group.map(|input| layer.rows.get_unchecked(input).0.as_ptr());
        unrolled!(step in WIDE / V::COUNT, {
            let at = step * V::COUNT;
            let change = (V::load_bytes(a.add(at)).add(V::load_bytes(b.add(at))))
                .add(V::load_bytes(c.add(at)).add(V::load_bytes(d.add(at))));
            let sum = V::load(source.add(at));
            if ADDS { sum.add(change) } else { sum.sub(change) }.store(target.add(at));
        });
    }
}

/// Fills the first `WANTED` outputs, keeping each within `limits`.
#[inline(always)]
unsafe fn dense<V: Lanes, const IN: usize, const OUT: usize, const WANTED: usize>(
    layer: &DenseLayer<OUT>,
    inputs: &[i16; IN],
    sums: &mut [i32; OUTPUTS],
    outputs: &mut [i16; OUT],
    limits: (i16, i16),
) {
    assert!(IN / 2 + GROUP == layer.pairs.len());
    let mut active = Bits::<{ WIDE / NARROW + 2 }>::new();
    for (word, chunk) in inputs.as_chunks::<NARROW>().0.iter().enumerate() {
        let mut nonzero = 0;
        for start in (0..NARROW).step_by(V::COUNT) {
            // SAFETY: vectors tile the chunk exactly.
            nonzero |= unsafe { V::load(chunk.as_ptr().add(start)).nonzero_pairs() } << (start / 2);
        }
        active.push(nonzero, word * NARROW / 2);
    }

    for (sum, &bias) in sums[..WANTED].iter_mut().zip(&layer.biases) {
        *sum = first_sum(bias);
    }
    let places = sums.as_mut_ptr().cast::<i16>();
    for group in active.groups(IN / 2) {
        // SAFETY: there is a row for each pair and each spare, and a row has a pair for each sum.
        unsafe {
            let rows = group.map(|pair| layer.pairs.get_unchecked(pair).0.as_ptr().cast::<i16>());
            let mut values = [V::splat_pair(0); GROUP];
            for (splat, pair) in values.iter_mut().zip(group) {
                *splat = V::splat_pair(
                    inputs.as_ptr().cast::<i32>().add(pair % (IN / 2)).read_unaligned(),
                );
            }
            unrolled!(step in (2 * WANTED).div_ceil(V::COUNT), {
                let at = step * V::COUNT;
                V::load(places.add(at))
                    .add_products(values[0], V::load(rows[0].add(at)))
                    .add_products(values[1], V::load(rows[1].add(at)))
                    .add_products(values[2], V::load(rows[2].add(at)))
                    .add_products(values[3], V::load(rows[3].add(at)))
                    .store(places.add(at));
            });
        }
    }
    V::narrow(sums, WEIGHT_BITS, limits, &mut outputs[..WANTED]);
}

/// One output, from all of its weights.
#[inline(always)]
unsafe fn single<V: Lanes>(weights: &[i16; NARROW], bias: i16, inputs: &[i16; NARROW]) -> i16 {
    let mut sums = [0; NARROW / 2];
    // SAFETY: vectors tile the inputs exactly, and the sums have room for one.
    unsafe {
        let mut total = V::splat_pair(0);
        for at in (0..NARROW).step_by(V::COUNT) {
            let [inputs, weights] = [inputs, weights].map(|row| row.as_ptr().add(at));
            total = total.add_products(V::load(inputs), V::load(weights));
        }
        total.store(sums.as_mut_ptr().cast());
    }
    let sum = first_sum(bias) + sums[..V::COUNT / 2].iter().sum::<i32>();
    (sum >> WEIGHT_BITS).clamp(ANY.0.into(), ANY.1.into()) as i16
}

/// A sum starts from its bias, and from a half so that it is rounded to the nearest.
#[inline(always)]
fn first_sum(bias: i16) -> i32 {
    (i32::from(bias) << WEIGHT_BITS) + (1 << (WEIGHT_BITS - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::net::VALUE_OUTPUTS;

    /// The network as its file describes it, with no vectors and nothing skipped.
    fn plainly(network: &Network, phase: usize, inputs: &[u64]) -> [i16; OUTPUTS] {
        fn layer<const OUT: usize>(layer: &DenseLayer<OUT>, inputs: &[i16]) -> [i16; OUT] {
            std::array::from_fn(|out| {
                let weight = |input: usize| i32::from(layer.pairs[input / 2].0[out][input % 2]);
                let sum: i32 = (0..inputs.len()).map(|i| i32::from(inputs[i]) * weight(i)).sum();
                layer.biases[out] + (sum + 64).div_euclid(128) as i16
            })
        }
        let head = network.head(phase);
        let active = |sum: i16| sum.clamp(0, MOST_ACTIVE);
        let first: [i16; WIDE] = std::array::from_fn(|out| {
            let set =
                (0..64 * inputs.len()).filter(|input| inputs[input / 64] >> (input % 64) & 1 == 1);
            let sum: i16 = set.map(|input| i16::from(network.first.rows[input].0[out])).sum();
            active(network.first.biases[out] + sum)
        });
        let second = layer(&head.second, &first).map(active);
        let third = layer(&head.third, &second).map(active);
        let both: [i16; NARROW] = std::array::from_fn(|i| second[i] + third[i]);
        layer(&head.last, &both)
    }

    type Run = unsafe fn(&Network, usize, &mut Workspace, Stage);

    fn agrees(run: Run) {
        for file in crate::ai::engine::BUILT_IN {
            agrees_on(&Network::from_bytes(file).unwrap(), run);
        }
    }

    fn agrees_on(network: &Network, run: Run) {
        let (mut rng, mut work) = (fastrand::Rng::with_seed(1), Workspace::new(network));
        for phase in (0..crate::ai::net::phase::PHASES).cycle().take(100) {
            let words = 0..crate::ai::net::features::input_words(network.kind().seats());
            let inputs: Vec<u64> = words.map(|_| rng.u64(..) & rng.u64(..) & rng.u64(..)).collect();
            let expected = plainly(network, phase, &inputs);
            let mut check = |stage: Stage, outputs: usize| {
                // SAFETY: callers check the processor.
                unsafe { run(network, phase, &mut work, stage) };
                assert_eq!(work.outputs.0[..outputs], expected[..outputs]);
            };
            let mut hidden = Hidden::default();
            check(Stage::Value(&inputs, &mut hidden), VALUE_OUTPUTS);
            check(Stage::Steps(&hidden), STEP_OUTPUTS);
            check(Stage::AllMoves(&hidden), OUTPUTS);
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
