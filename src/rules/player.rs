//! Players, and the sides of the board that they sit at.

use std::fmt;

use super::{Square, SquareSet};

pub(crate) const MAX_PLAYERS: usize = 4;

/// A player, by their place in the turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// The player at south, who moves first.
    pub const FIRST: Self = Self(0);

    /// The player at a place in the turn order, counted from 0.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_PLAYERS { Some(Self(index as u8)) } else { None }
    }

    /// The place in the turn order, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize % MAX_PLAYERS
    }

    /// The place in the turn order as people say it, counted from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    pub(crate) const fn next(self, count: usize) -> Self {
        if self.index() + 1 == count { Self::FIRST } else { Self(self.0 + 1) }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "player {}", self.number())
    }
}

/// The side of the board where a player starts. Their goal is the opposite one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Row 1.
    South,
    /// File `a`.
    West,
    /// The last row.
    North,
    /// The last file.
    East,
}

impl Side {
    pub(crate) const fn of(player: Player, players: usize) -> Self {
        let clockwise = [Self::South, Self::West, Self::North, Self::East];
        clockwise[if players == 2 { player.index() * 2 % 4 } else { player.index() }]
    }

    pub(crate) const fn start(self, size: u8) -> Square {
        let (middle, last) = (size / 2, size.saturating_sub(1));
        match self {
            Self::South => Square::at(middle, 0),
            Self::West => Square::at(0, middle),
            Self::North => Square::at(middle, last),
            Self::East => Square::at(last, middle),
        }
    }

    pub(crate) fn goal(self, size: u8) -> SquareSet {
        const fn goals(size: u8) -> [SquareSet; 4] {
            let (row, file) = (SquareSet::rectangle(size, 1), SquareSet::rectangle(1, size));
            let (last_row, last_file) = (row.bits() << (9 * (size - 1)), file.bits() << (size - 1));
            [SquareSet::from_bits(last_row), SquareSet::from_bits(last_file), row, file]
        }
        static GOALS: [[SquareSet; 4]; 4] = [goals(3), goals(5), goals(7), goals(9)];
        GOALS[usize::from(size / 2 - 1) % 4][self as usize]
    }
}
