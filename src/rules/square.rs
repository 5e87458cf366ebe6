//! Squares, and sets of them as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::bitboard::Bitboard;

/// Smaller boards use the corner of the 9×9 grid, so a square's index never depends on the size.
const GRID: u8 = 9;

/// A square, from `a1` to `i9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub(crate) const COUNT: usize = (GRID * GRID) as usize;

    /// The square on a file and a row, both counted from 0.
    pub const fn new(file: u8, row: u8) -> Option<Self> {
        if file < GRID && row < GRID { Some(Self::at(file, row)) } else { None }
    }

    pub(crate) const fn at(file: u8, row: u8) -> Self {
        Self(row * GRID + file)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The file, with 0 for `a`.
    pub const fn file(self) -> u8 {
        self.0 % GRID
    }

    /// The row, with 0 for player 1's side.
    pub const fn row(self) -> u8 {
        self.0 / GRID
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Reads a file letter in either case and a row digit.
    pub(crate) fn from_ascii(file: u8, row: u8) -> Option<Self> {
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A way to step. North is away from player 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn sideways(self) -> [Self; 2] {
        match self {
            Self::North | Self::South => [Self::East, Self::West],
            Self::East | Self::West => [Self::North, Self::South],
        }
    }
}

/// A set of squares. It iterates by row, and then by file.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(Bitboard);

impl SquareSet {
    pub(crate) const EMPTY: Self = Self::from_bits(0);

    /// The set with a bit for each square, at its index.
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self(Bitboard::new(bits))
    }

    pub(crate) const fn bits(self) -> u128 {
        self.0.bits()
    }

    /// The squares of the first `files` files and `rows` rows.
    pub(crate) const fn rectangle(files: u8, rows: u8) -> Self {
        let mut bits = 0;
        let mut row = 0;
        while row < rows {
            bits |= ((1 << files) - 1) << (row * GRID);
            row += 1;
        }
        Self::from_bits(bits)
    }

    /// Whether the set holds the square.
    pub fn contains(self, square: Square) -> bool {
        self.meets(square.into())
    }

    /// Whether the set holds no square.
    pub const fn is_empty(self) -> bool {
        self.bits() == 0
    }

    /// The number of squares in the set.
    pub const fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        self.0.and(other.0).has_any()
    }

    pub(crate) const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square(self.bits().trailing_zeros() as u8)) }
    }

    /// The first square, or the last, as a set. Empty if this is.
    pub(crate) fn outermost(self, is_last: bool) -> Self {
        let bits = self.bits();
        let index = if is_last { bits.leading_zeros() ^ 127 } else { bits.trailing_zeros() };
        self & Square(index as u8).into()
    }

    /// Moves every square one step, blind to edges: the board masks what may move.
    #[inline]
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        Self(match direction {
            Direction::North => self.0.up_a_byte().up_a_bit(),
            Direction::East => self.0.up_a_bit(),
            Direction::South => self.0.down_a_bit().down_a_byte(),
            Direction::West => self.0.down_a_bit(),
        })
    }

    /// The squares north of some and east of others. A row is a byte and a bit, so one shift serves both.
    #[inline]
    pub(super) fn north_and_east_of(southern: Self, western: Self) -> Self {
        Self(southern.0.up_a_byte().or(western.0).up_a_bit())
    }
}

impl From<Square> for SquareSet {
    fn from(square: Square) -> Self {
        // WebAssembly shifts 128 bits by calling a function, so a look-up is faster.
        static SINGLES: [u128; 128] = {
            let mut singles = [1; 128];
            let mut index = 1;
            while index < 128 {
                singles[index] = singles[index - 1] << 1;
                index += 1;
            }
            singles
        };
        Self::from_bits(SINGLES[square.index() % 128])
    }
}

impl BitAnd for SquareSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }
}

impl BitOr for SquareSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }
}

impl BitOrAssign for SquareSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for SquareSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.without(other.0))
    }
}

impl Iterator for SquareSet {
    type Item = Square;
    fn next(&mut self) -> Option<Square> {
        let square = self.first()?;
        *self = Self::from_bits(self.bits() & (self.bits() - 1));
        Some(square)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
