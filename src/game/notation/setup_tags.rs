//! What a record or a caller says about the set-up, and the starts that this leaves open.

use super::ReadError;
use super::text::is_separator;
use crate::{Position, PositionError, Setup};

const PLAYER_COUNTS: [u8; 3] = [2, 4, 3];
const SIZES: [u8; 4] = [9, 7, 5, 3];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SetupTags {
    pub(crate) position: Option<Position>,
    pub(crate) players: Option<u8>,
    pub(crate) size: Option<u8>,
    /// One count for all, or one for each player.
    pub(crate) fences: Option<Vec<u8>>,
}

impl SetupTags {
    /// Takes the value of `Position`, `Players`, `Size` or `Fences`. Returns whether that was
    /// said before.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<bool, PositionError> {
        // Spreadsheets and scripts write 9 as 9.0.
        let value = value.trim();
        let value = value.strip_suffix(".0").unwrap_or(value);
        Ok(match name {
            "Position" => self.position.replace(value.parse()?).is_some(),
            "Players" => {
                self.players.replace(value.parse().map_err(|_| PositionError::Players)?).is_some()
            }
            "Size" => self.size.replace(read_size(value).ok_or(PositionError::Size)?).is_some(),
            _ => {
                let counts = value.split(is_separator).filter(|count| !count.is_empty());
                let counts: Result<Vec<u8>, _> = counts.map(str::parse).collect();
                self.fences.replace(counts.map_err(|_| PositionError::Racks)?).is_some()
            }
        })
    }

    /// Checks that `Players` and `Size` agree with `Position`.
    pub(super) fn check(&self) -> Result<(), ReadError> {
        let Some(position) = self.position else { return Ok(()) };
        if self.players.is_some_and(|count| usize::from(count) != position.player_count()) {
            Err(ReadError::Tag("Players".to_owned()))
        } else if self.size.is_some_and(|size| size != position.size()) {
            Err(ReadError::Tag("Size".to_owned()))
        } else {
            Ok(())
        }
    }

    /// Fills what is not said here from another source.
    pub(super) fn or(&self, other: &Self) -> Self {
        Self {
            position: self.position.or(other.position),
            players: self.players.or(other.players),
            size: self.size.or(other.size),
            fences: self.fences.as_ref().or(other.fences.as_ref()).cloned(),
        }
    }

    /// The starts that fit, the likeliest first. There is at least one.
    pub(crate) fn starts(&self) -> Result<Vec<Position>, PositionError> {
        if let Some(position) = self.position {
            return Ok(vec![position]);
        }
        let racks = self.fences.as_deref();
        let one_each = racks.filter(|racks| matches!(racks.len(), 2..=4)).map(|r| r.len() as u8);
        let said = self.players.or(one_each);
        let mut starts = Vec::new();
        for &players in if said.is_some() { said.as_slice() } else { &PLAYER_COUNTS } {
            for &size in if self.size.is_some() { self.size.as_slice() } else { &SIZES } {
                let mut setup = Setup::start(size, players.into())?;
                match racks {
                    Some(&[count]) => setup.fences_left.fill(count),
                    Some(racks) => setup.fences_left = racks.to_vec(),
                    None => {}
                }
                starts.push(setup.position()?);
            }
        }
        Ok(starts)
    }

    /// The least that must be said for this start to come first.
    pub(crate) fn describing(start: &Position) -> Self {
        let setup = Setup::from(start);
        let players = start.player_count();
        match Setup::start(start.size(), players) {
            Ok(usual)
                if (&usual.pawns, usual.turn) == (&setup.pawns, setup.turn)
                    && setup.fences.is_empty() =>
            {
                Self {
                    position: None,
                    players: (players != 2).then_some(players as u8),
                    size: (setup.size != 9).then_some(setup.size),
                    fences: (usual.fences_left != setup.fences_left).then_some(setup.fences_left),
                }
            }
            _ => Self { position: Some(*start), ..Self::default() },
        }
    }
}

/// `7`, or `7x7`.
fn read_size(value: &str) -> Option<u8> {
    let (width, height) = value.split_once(['x', 'X', '×']).unwrap_or((value, value));
    if width.trim() == height.trim() { width.trim().parse().ok() } else { None }
}
