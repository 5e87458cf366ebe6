//! Fences, and sets of them as bitboards.
//!
//! A fence is centred on a *post*, where four squares meet. The 8×8 posts fit one `u64`.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Direction, Square, SquareSet};

pub(super) const FIRST_FILE_POSTS: u64 = 0x0101_0101_0101_0101;
pub(super) const LAST_FILE_POSTS: u64 = FIRST_FILE_POSTS << 7;

/// The posts one step east of these.
pub(super) const fn east_of(posts: u64) -> u64 {
    (posts & !LAST_FILE_POSTS) << 1
}

/// The posts one step west of these.
pub(super) const fn west_of(posts: u64) -> u64 {
    (posts & !FIRST_FILE_POSTS) >> 1
}

/// The way a fence lies, as player 1 sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Between two rows.
    Horizontal,
    /// Between two files.
    Vertical,
}

/// A place for a fence, named by the square nearest `a1` of the four that it touches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fence(u8);

impl Fence {
    /// The fence named by a file and a row, both counted from 0.
    pub const fn new(file: u8, row: u8, orientation: Orientation) -> Option<Self> {
        if file < 8 && row < 8 { Some(Self(orientation as u8 * 64 + row * 8 + file)) } else { None }
    }

    /// The file of the square that names it, with 0 for `a`.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// The row of the square that names it, with 0 for player 1's side.
    pub const fn row(self) -> u8 {
        self.0 / 8 % 8
    }

    /// The way it lies.
    pub const fn orientation(self) -> Orientation {
        if self.0 < 64 { Orientation::Horizontal } else { Orientation::Vertical }
    }

    pub(crate) const fn square(self) -> Square {
        Square::at(self.file(), self.row())
    }

    /// A number below 128: the horizontal fences by row and then file, and then the vertical ones.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 128
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) const fn post(self) -> u64 {
        1 << (self.0 % 64)
    }
}

impl fmt::Display for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.orientation() {
            Orientation::Horizontal => 'h',
            Orientation::Vertical => 'v',
        };
        write!(f, "{}{letter}", self.square())
    }
}

impl fmt::Debug for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of fences. It iterates the horizontal ones first, by row and then by file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct FenceSet {
    pub(crate) horizontal: u64,
    pub(crate) vertical: u64,
}

impl FenceSet {
    pub(crate) const EMPTY: Self = Self { horizontal: 0, vertical: 0 };
    pub(super) const ALL: Self = Self { horizontal: u64::MAX, vertical: u64::MAX };

    /// The fences that stop a step north from any of `north`, or east from any of `east`.
    pub(crate) fn blocking(north: SquareSet, east: SquareSet) -> Self {
        Self {
            horizontal: posts_named_by((north | north.shifted(Direction::West)).bits()),
            vertical: posts_named_by((east | east.shifted(Direction::South)).bits()),
        }
    }

    /// The fences centred on the posts around a square: 2×2 posts at a reach of 1, 4×4 at 2.
    pub(crate) fn around(square: Square, reach: u8) -> Self {
        let span = |centre: u8| centre.saturating_sub(reach)..(centre + reach).min(8);
        let files = span(square.file()).fold(0, |files, file| files | 1 << file);
        let posts = span(square.row()).fold(0, |posts, row| posts | files << (8 * row));
        Self { horizontal: posts, vertical: posts }
    }

    /// Those on the 4×4 posts round a square: 16 bits for the horizontal ones, and 16 for the vertical.
    pub(crate) fn beside(self, square: Square) -> u32 {
        let row_of = |posts: u64, row: u8| {
            let posts = (square.row() + row)
                .checked_sub(2)
                .filter(|&row| row < 8)
                .map_or(0, |row| posts >> (8 * row));
            ((posts as u32 & 0xFF) << 2 >> square.file() & 0xF) << (4 * row)
        };
        (0..4).fold(0, |bits, row| {
            bits | row_of(self.horizontal, row) | row_of(self.vertical, row) << 16
        })
    }

    pub(crate) fn contains(self, fence: Fence) -> bool {
        !(self & fence.into()).is_empty()
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.horizontal | self.vertical == 0
    }

    pub(crate) const fn len(self) -> usize {
        (self.horizontal.count_ones() + self.vertical.count_ones()) as usize
    }

    /// One bit a fence, at its index.
    pub(crate) const fn bits(self) -> u128 {
        self.horizontal as u128 | (self.vertical as u128) << 64
    }

    /// The fences that would meet one of these at a post.
    pub(crate) const fn touching(self) -> Self {
        let covered = self.overlapping();
        let posts = covered.horizontal | covered.vertical;
        Self { horizontal: posts, vertical: posts }.overlapping()
    }

    /// The fences that share a groove with one of these.
    pub(super) const fn overlapping(self) -> Self {
        let Self { horizontal, vertical } = self;
        Self {
            horizontal: horizontal | east_of(horizontal) | west_of(horizontal),
            vertical: vertical | vertical << 8 | vertical >> 8,
        }
    }

    /// The fences that cross one of these.
    pub(crate) const fn crossing(self) -> Self {
        Self { horizontal: self.vertical, vertical: self.horizontal }
    }
}

/// Drops the ninth file and row from a bitboard of squares, leaving a bitboard of posts.
fn posts_named_by(squares: u128) -> u64 {
    let four_rows = |rows: u64| {
        let pairs = rows & 0x03FC_00FF | rows >> 1 & (0x03FC_00FF << 8);
        pairs & 0xFFFF | pairs >> 2 & 0xFFFF_0000
    };
    four_rows(squares as u64) | four_rows((squares >> 36) as u64) << 32
}

impl From<Fence> for FenceSet {
    fn from(fence: Fence) -> Self {
        match fence.orientation() {
            Orientation::Horizontal => Self { horizontal: fence.post(), vertical: 0 },
            Orientation::Vertical => Self { horizontal: 0, vertical: fence.post() },
        }
    }
}

impl BitAnd for FenceSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal & other.horizontal,
            vertical: self.vertical & other.vertical,
        }
    }
}

impl BitOr for FenceSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal | other.horizontal,
            vertical: self.vertical | other.vertical,
        }
    }
}

impl BitOrAssign for FenceSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for FenceSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self & Self { horizontal: !other.horizontal, vertical: !other.vertical }
    }
}

impl Iterator for FenceSet {
    type Item = Fence;
    fn next(&mut self) -> Option<Fence> {
        let (posts, base) = match self {
            Self { horizontal: 0, vertical: 0 } => return None,
            Self { horizontal: 0, vertical } => (vertical, 64),
            Self { horizontal, .. } => (horizontal, 0),
        };
        let fence = Fence(base + posts.trailing_zeros() as u8);
        *posts &= *posts - 1;
        Some(fence)
    }
}
