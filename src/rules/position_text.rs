//! Position strings: `horizontal fences / vertical fences / pawns / racks / turn [/ size]`.

use std::fmt;
use std::str::FromStr;

use super::{Fence, Orientation, Player, Position, PositionError, Setup, Square};

/// An error quotes no more of a bad word than this many characters.
const LONGEST_QUOTE: usize = 24;

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        text.parse::<Setup>()?.position()
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let fields: Vec<&str> = text.splitn(7, '/').map(str::trim).collect();
        let (&[horizontal, vertical, pawns, racks, turn], size @ ([] | [_])) =
            fields.split_first_chunk().ok_or(PositionError::Fields)?
        else {
            return Err(PositionError::Fields);
        };
        let mut fences = Vec::new();
        read_fences(horizontal, Orientation::Horizontal, &mut fences)?;
        read_fences(vertical, Orientation::Vertical, &mut fences)?;
        Ok(Self {
            fences,
            pawns: pawns.split_whitespace().map(read_pawn).collect::<Result<_, _>>()?,
            fences_left: racks.split_whitespace().map(read_number).collect::<Result<_, _>>()?,
            turn: Player::from_index(usize::from(read_number(turn)?).wrapping_sub(1))
                .ok_or(PositionError::Turn)?,
            size: size.first().map_or(Ok(9), |size| read_number(size))?,
        })
    }
}

fn unreadable(word: &str) -> PositionError {
    PositionError::Unreadable(word.chars().take(LONGEST_QUOTE).collect())
}

fn read_number(word: &str) -> Result<u8, PositionError> {
    word.parse().map_err(|_| unreadable(word))
}

fn read_square(name: &str) -> Option<Square> {
    match *name.as_bytes() {
        [file, row] => Square::from_ascii(file, row),
        _ => None,
    }
}

fn read_pawn(word: &str) -> Result<Option<Square>, PositionError> {
    if word == "-" {
        return Ok(None);
    }
    read_square(word).map(Some).ok_or_else(|| unreadable(word))
}

fn read_fences(
    field: &str,
    orientation: Orientation,
    fences: &mut Vec<Fence>,
) -> Result<(), PositionError> {
    for mut word in field.split_whitespace() {
        while !word.is_empty() {
            let (name, rest) = word.split_at_checked(2).unwrap_or((word, ""));
            let fence = read_square(name).and_then(|s| Fence::new(s.file(), s.row(), orientation));
            fences.push(fence.ok_or_else(|| unreadable(name))?);
            word = rest;
        }
    }
    Ok(())
}

/// Writes a set-up as a position string, whether or not it is possible.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lying = |way| self.fences.iter().filter(move |fence| fence.orientation() == way);
        let write_fences = |f: &mut fmt::Formatter<'_>, way| {
            lying(way).try_for_each(|fence| write!(f, "{}", fence.square()))
        };
        write_fences(f, Orientation::Horizontal)?;
        f.write_str(if lying(Orientation::Horizontal).next().is_none() { "/ " } else { " / " })?;
        write_fences(f, Orientation::Vertical)?;
        f.write_str(" /")?;
        for pawn in &self.pawns {
            match pawn {
                Some(square) => write!(f, " {square}")?,
                None => f.write_str(" -")?,
            }
        }
        f.write_str(" /")?;
        for rack in &self.fences_left {
            write!(f, " {rack}")?;
        }
        write!(f, " / {}", self.turn.number())?;
        if self.size != 9 {
            write!(f, " / {}", self.size)?;
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
