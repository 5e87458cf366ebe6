//! QF codes: a classic two-player position or game, six bits to a character.

use thiserror::Error;

use super::replay::bad_move;
use super::text::is_separator;
use super::{MoveFault, ReadError};
use crate::game::tags::Tags;
use crate::game::tree::{ROOT, Tree};
use crate::{Fence, Game, IllegalMove, Move, Orientation, Player, Position, Setup, Square};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Steps in files and rows, clockwise from north.
const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const ORIENTATIONS: [Orientation; 2] = [Orientation::Horizontal, Orientation::Vertical];
const RACK: usize = 10;
const MOST_MOVES: usize = 1023;

/// Why a text is not a QF code, or a game cannot become one.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum QfError {
    /// The text has other characters, ends too soon or too late, or holds impossible numbers.
    #[error("the text is not a whole QF code")]
    Damaged,
    /// The game is not for two players on 9×9.
    #[error("a QF code holds only games for two players on 9×9")]
    Setup,
    /// The racks and the fences on the board do not add up to ten for each player.
    #[error("a QF code holds only games with ten fences for each player")]
    Fences,
    /// The game has more than 1023 moves.
    #[error("a QF code holds at most 1023 moves")]
    TooLong,
}

impl QfError {
    /// A stable name for the error.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Damaged => "unreadable",
            Self::Setup => "qf-setup",
            Self::Fences => "qf-fences",
            Self::TooLong => "qf-too-long",
        }
    }
}

#[derive(Default)]
struct Bits {
    bits: Vec<bool>,
    read: usize,
}

impl Bits {
    fn put(&mut self, width: usize, value: usize) {
        self.bits.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    fn take(&mut self, width: usize) -> Result<usize, QfError> {
        let bits = self.bits.get(self.read..self.read + width).ok_or(QfError::Damaged)?;
        self.read += width;
        Ok(bits.iter().fold(0, |value, &bit| value << 1 | usize::from(bit)))
    }

    fn put_slot(&mut self, fence: Fence) {
        self.put(6, usize::from(fence.row() * 8 + fence.file()));
    }

    fn take_fence(&mut self, orientation: Orientation) -> Result<Fence, QfError> {
        let slot = self.take(6)? as u8;
        Fence::new(slot % 8, slot / 8, orientation).ok_or(QfError::Damaged)
    }
}

/// Whether a text is more likely a damaged code than a mistyped move or a plain word.
pub(super) fn resembles_code(text: &str) -> bool {
    text.len() > 4
        && text.bytes().skip(1).any(|byte| byte.is_ascii_uppercase())
        && text.trim_end_matches('=').bytes().all(|byte| ALPHABET.contains(&byte))
}

pub(super) fn read(text: &str) -> Result<Game, ReadError> {
    let mut bits = Bits::default();
    for c in text.trim_end_matches('=').chars().filter(|&c| !is_separator(c)) {
        let value = ALPHABET.iter().position(|&letter| char::from(letter) == c);
        bits.put(6, value.ok_or(QfError::Damaged)?);
    }
    let (has_position, has_record) = (bits.take(1)? == 1, bits.take(1)? == 1);
    let start =
        if has_position { read_setup(&mut bits)? } else { Setup::from(&Position::default()) };
    let mut steps = Vec::new();
    for _ in 0..if has_record { bits.take(10)? } else { 0 } {
        steps.push(if bits.take(1)? == 0 {
            Step::Pawn(DIRECTIONS[bits.take(3)?])
        } else {
            let orientation = ORIENTATIONS[bits.take(1)?];
            Step::Fence(bits.take_fence(orientation)?)
        });
    }
    if !(has_position || has_record) || bits.bits[bits.read..].contains(&true) {
        return Err(QfError::Damaged.into());
    }
    replay(start.position()?, &steps)
}

enum Step {
    Pawn((i8, i8)),
    Fence(Fence),
}

fn read_setup(bits: &mut Bits) -> Result<Setup, QfError> {
    let mut setup = Setup::from(&Position::default());
    for pawn in &mut setup.pawns {
        let index = bits.take(7)? as u8;
        *pawn = Some(Square::new(index % 9, index / 9).ok_or(QfError::Damaged)?);
    }
    for rack in &mut setup.fences_left {
        for orientation in ORIENTATIONS {
            for _ in 0..bits.take(4)? {
                setup.fences.push(bits.take_fence(orientation)?);
                *rack = rack.checked_sub(1).ok_or(QfError::Damaged)?;
            }
        }
    }
    if bits.take(1)? == 0 {
        setup.turn = Player::FIRST.next(2);
    }
    // The last fence and the move number say nothing that a position needs.
    let last_fence_width = 6 * bits.take(1)?;
    bits.take(last_fence_width + 10)?;
    Ok(setup)
}

fn replay(start: Position, steps: &[Step]) -> Result<Game, ReadError> {
    let mut tree = Tree::new(start);
    let mut here = ROOT;
    for step in steps {
        let mv = match *step {
            Step::Fence(fence) => Move::Fence(fence),
            Step::Pawn(direction) => {
                Move::Pawn(target(&tree[here].position, direction).ok_or_else(|| {
                    bad_move(&tree[here], "pawn", MoveFault::Illegal(IllegalMove::OffBoard))
                })?)
            }
        };
        let played = tree.add(here, mv);
        here = played.map_err(|rule| bad_move(&tree[here], &mv.to_string(), rule.into()))?;
    }
    Ok(Game::from_parts(tree, Tags::default()))
}

/// The next square in a direction, or the one behind it if a straight jump is implied.
fn target(position: &Position, (files, rows): (i8, i8)) -> Option<Square> {
    let step = |from: Square| {
        Square::new(from.file().checked_add_signed(files)?, from.row().checked_add_signed(rows)?)
    };
    let next = step(position.pawn(position.turn())?)?;
    if files * rows == 0 && position.occupied().contains(next) { step(next) } else { Some(next) }
}

impl Game {
    /// The start and the main line as a QF code, which has no room for tags, notes or a result.
    ///
    /// # Errors
    ///
    /// The game is not classic two-player Quoridor, or is too long.
    pub fn to_qf(&self) -> Result<String, QfError> {
        let (mut position, moves) = (*self.start(), self.moves());
        if position.size() != 9 || position.player_count() != 2 {
            return Err(QfError::Setup);
        }
        if moves.len() > MOST_MOVES {
            return Err(QfError::TooLong);
        }
        let has_position = position != Position::default();
        let has_record = !moves.is_empty() || !has_position;
        let mut bits = Bits::default();
        bits.put(1, has_position.into());
        bits.put(1, has_record.into());
        if has_position {
            write_position(&mut bits, &position)?;
        }
        if has_record {
            bits.put(10, moves.len());
        }
        for mv in moves {
            write_move(&mut bits, &position, mv)?;
            position = position.after(mv);
        }
        bits.put(5, 0);
        Ok(std::iter::from_fn(|| bits.take(6).ok()).map(|six| char::from(ALPHABET[six])).collect())
    }
}

fn write_move(bits: &mut Bits, position: &Position, mv: Move) -> Result<(), QfError> {
    if let Move::Fence(fence) = mv {
        bits.put(2, 0b10 | fence.orientation() as usize);
        bits.put_slot(fence);
    } else {
        let leads_there = |&direction: &_| target(position, direction).map(Move::Pawn) == Some(mv);
        bits.put(4, DIRECTIONS.iter().position(leads_there).ok_or(QfError::Setup)?);
    }
    Ok(())
}

fn write_position(bits: &mut Bits, position: &Position) -> Result<(), QfError> {
    for player in position.players() {
        bits.put(7, position.pawn(player).ok_or(QfError::Setup)?.index());
    }
    // A position does not say who placed which fence, so any split that fits the racks will do.
    let fences: Vec<Fence> = position.fences().collect();
    let placed = |player| RACK - usize::from(position.fences_left(player));
    if position.players().map(placed).sum::<usize>() != fences.len() {
        return Err(QfError::Fences);
    }
    for own in <[&[Fence]; 2]>::from(fences.split_at(placed(Player::FIRST))) {
        for orientation in ORIENTATIONS {
            let list = own.iter().filter(|fence| fence.orientation() == orientation);
            bits.put(4, list.clone().count());
            list.for_each(|&fence| bits.put_slot(fence));
        }
    }
    // Nor does it say how many moves were played: take the fewest that fit the fences and the turn.
    let turn = position.turn().index();
    let rounds = placed(Player::FIRST).saturating_sub(turn).max(placed(Player::FIRST.next(2)));
    bits.put(1, 1 - turn);
    bits.put(1, 0);
    bits.put(10, 2 * rounds + turn + 1);
    Ok(())
}
