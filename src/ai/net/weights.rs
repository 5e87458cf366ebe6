//! The network's weights, and the file that holds them.
//!
//! The file is `QNET`, a version byte, a byte for the [`NetworkKind`], and then each layer: its
//! weights as signed bytes, input by input, followed by its biases as little-endian 16-bit numbers.
//! The three later layers come once for each [phase](super::phase), or once for them all.

use std::array::from_fn;

use thiserror::Error;

use super::bits::GROUP;
use super::features::input_words;
use super::phase::PHASES;
use super::{NARROW, NetworkKind, OUTPUTS, VALUE_OUTPUTS, WIDE};

/// The name of the format, and its version.
const HEADER: &[u8] = b"QNET\x03";

/// Keeps a row of numbers on a cache line, where vectors load fastest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, align(64))]
pub(super) struct Aligned<T>(pub(super) T);

/// The first layer, whose inputs are all 0 or 1: evaluating it is adding rows.
pub(super) struct SparseLayer {
    /// One for each input, and then rows of zeros to fill up a [`GROUP`].
    pub(super) rows: Vec<Aligned<[i8; WIDE]>>,
    pub(super) biases: [i16; WIDE],
}

/// A later layer. Inputs go in pairs, because one instruction multiplies and adds two at once.
pub(super) struct DenseLayer<const OUT: usize> {
    /// One for each pair, and then rows of zeros to fill up a [`GROUP`].
    pub(super) pairs: Vec<Aligned<[[i16; 2]; OUT]>>,
    pub(super) biases: [i16; OUT],
}

/// The layers after the first.
pub(super) struct Head {
    pub(super) second: DenseLayer<NARROW>,
    pub(super) third: DenseLayer<NARROW>,
    pub(super) last: DenseLayer<OUTPUTS>,
    /// The last layer's weights for the value again, output by output, since most runs want no more.
    pub(super) value: [[i16; NARROW]; VALUE_OUTPUTS],
}

/// The weights of one of the engine's networks.
pub struct Network {
    kind: NetworkKind,
    pub(super) first: SparseLayer,
    heads: Vec<Head>,
}

impl Head {
    const STORED: usize = (WIDE + 2) * NARROW + (NARROW + 2) * (NARROW + OUTPUTS);
}

/// A file that is not a whole network of this version.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the network file is damaged, or belongs to another version")]
pub struct NetworkError;

impl Network {
    /// Reads a network file.
    ///
    /// # Errors
    ///
    /// The file has the wrong header or length.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let mut reader = Reader(bytes.strip_prefix(HEADER).ok_or(NetworkError)?);
        let kind = *NetworkKind::ALL.get(usize::from(reader.take(1)?[0])).ok_or(NetworkError)?;
        let first = reader.sparse(64 * input_words(kind.seats()))?;
        let count = if reader.0.len() > Head::STORED { PHASES } else { 1 };
        let heads = (0..count).map(|_| reader.head()).collect::<Result<_, _>>()?;
        if reader.0.is_empty() { Ok(Self { kind, first, heads }) } else { Err(NetworkError) }
    }

    pub(super) fn head(&self, phase: usize) -> &Head {
        self.heads.get(phase).unwrap_or(&self.heads[0])
    }

    /// The games that it knows.
    pub fn kind(&self) -> NetworkKind {
        self.kind
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], NetworkError> {
        self.0.split_off(..length).ok_or(NetworkError)
    }

    fn biases<const N: usize>(&mut self) -> Result<[i16; N], NetworkError> {
        let (pairs, _) = self.take(2 * N)?.as_chunks();
        Ok(from_fn(|i| i16::from_le_bytes(pairs[i])))
    }

    fn sparse(&mut self, inputs: usize) -> Result<SparseLayer, NetworkError> {
        let row = |bytes: &[u8]| Aligned(from_fn(|i| bytes[i] as i8));
        let zeros = [Aligned([0; WIDE]); GROUP];
        let rows = self.take(inputs * WIDE)?.chunks(WIDE).map(row).chain(zeros).collect();
        Ok(SparseLayer { rows, biases: self.biases()? })
    }

    fn head(&mut self) -> Result<Head, NetworkError> {
        let (second, third, last) = (self.dense(WIDE)?, self.dense(NARROW)?, self.dense(NARROW)?);
        let value = from_fn(|output| from_fn(|input| last.pairs[input / 2].0[output][input % 2]));
        Ok(Head { second, third, last, value })
    }

    fn dense<const OUT: usize>(&mut self, inputs: usize) -> Result<DenseLayer<OUT>, NetworkError> {
        let pair = |rows: &[u8]| {
            Aligned(from_fn(|i| [rows[i], rows[OUT + i]].map(|b| i16::from(b as i8))))
        };
        let zeros = [Aligned([[0; 2]; OUT]); GROUP];
        let pairs = self.take(inputs * OUT)?.chunks(2 * OUT).map(pair).chain(zeros).collect();
        Ok(DenseLayer { pairs, biases: self.biases()? })
    }
}
