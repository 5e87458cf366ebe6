//! One position to learn from: as it is stored, and as the trainer is fed it.

use crate::ai::net::Sight;
use crate::rules::{Fence, FenceSet, Move, Player, Position, Setup, Square};

/// The search's favourite moves that are kept.
pub(super) const KEPT_MOVES: usize = 20;
const MOVE_PLACES: usize = 136;

/// A position for two, what it turned out to be worth, and how the search shared its visits.
///
/// It holds no input of the network's, so old games still serve when the inputs change.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub(super) position: Position,
    pub(super) value: f32,
    /// Shares out of 255.
    pub(super) policy: Vec<(Move, u8)>,
}

impl Sample {
    /// The length of a stored sample.
    pub const STORED: usize = 24 + 2 * KEPT_MOVES;
    /// The length of its first part, which is the position.
    pub const POSITION: usize = 21;

    /// Appends the stored form.
    pub fn store(&self, bytes: &mut Vec<u8>) {
        let end = bytes.len() + Self::STORED;
        let position = &self.position;
        bytes.extend(position.board().fences().bits().to_le_bytes());
        for (player, pawn) in position.pawns() {
            bytes.extend([pawn.index() as u8, position.fences_left(player)]);
        }
        bytes.extend([position.turn().index() as u8, 0]);
        bytes.extend(((self.value * f32::from(i16::MAX)) as i16).to_le_bytes());
        bytes.extend(self.policy.iter().flat_map(|&(mv, share)| [mv.code(), share]));
        bytes.resize(end, 0);
    }

    /// Reads the stored form, or its mirror image. `None` if it is damaged.
    pub fn load(bytes: &[u8; Self::STORED], mirrored: bool) -> Option<Self> {
        let square = |index: u8| {
            let square = Square::new(index % 9, index / 9)?;
            Square::new(if mirrored { 8 - square.file() } else { square.file() }, square.row())
        };
        let fence = |fence: Fence| Fence::from_index(fence.index() ^ if mirrored { 7 } else { 0 });
        let (horizontal, rest) = bytes.split_first_chunk()?;
        let (vertical, rest) = rest.split_first_chunk()?;
        let (&[pawn_1, rack_1, pawn_2, rack_2, turn, _, low, high], policy) =
            rest.split_first_chunk()?;
        let fences = FenceSet {
            horizontal: u64::from_le_bytes(*horizontal),
            vertical: u64::from_le_bytes(*vertical),
        };
        let setup = Setup {
            size: 9,
            fences: fences.map(fence).collect(),
            pawns: vec![Some(square(pawn_1)?), Some(square(pawn_2)?)],
            fences_left: vec![rack_1, rack_2],
            turn: Player::from_index(turn.into())?,
        };
        let entry = |&[code, share]: &[u8; 2]| match Move::from_code(code) {
            Move::Fence(placed) => Some((Move::Fence(fence(placed)), share)),
            Move::Pawn(to) => Some((Move::Pawn(square(to.index() as u8)?), share)),
            Move::Pass | Move::Out => None,
        };
        let kept = policy.as_chunks().0.iter().filter(|[_, share]| *share > 0);
        Some(Self {
            position: setup.position().ok()?,
            value: f32::from(i16::from_le_bytes([low, high])) / f32::from(i16::MAX),
            policy: kept.map(entry).collect::<Option<_>>()?,
        })
    }

    /// Appends the trainer's form: input bits, each move's four outputs, its share, and the value.
    pub fn feed(&self, bytes: &mut Vec<u8>) {
        let sight = Sight::new(&self.position);
        bytes.extend(sight.inputs().iter().flat_map(|word| word.to_le_bytes()));
        let mut by_code = [0; 256];
        for &(mv, share) in &self.policy {
            by_code[usize::from(mv.code())] = share;
        }
        // Output 0 is the value, so here it marks a place with no move.
        let (mut rows, mut shares) = ([[0; MOVE_PLACES]; 4], [0; MOVE_PLACES]);
        let mut place = 0;
        sight.for_each_move(|mv, move_rows| {
            (0..4).for_each(|part| rows[part][place] = move_rows[part]);
            shares[place] = by_code[usize::from(mv.code())];
            place += 1;
        });
        bytes.extend(rows.as_flattened());
        bytes.extend(shares);
        bytes.extend(self.value.to_le_bytes());
    }
}
