//! One position to learn from, and how it is stored.
//!
//! | Bytes | Hold |
//! | --- | --- |
//! | 1 | The version |
//! | 3 | The board's size, the number of players, and who is to move |
//! | 16 | A bit for each fence |
//! | 4, 4 | Each seat's pawn (255 for none), and rack |
//! | 8 | Each seat's chance, in 65,535ths |
//! | 44 | Moves, each with its share of the policy |

use std::array::from_fn;

use crate::ai::value::Chances;
use crate::rules::{FenceSet, MAX_PLAYERS, Move, Player, Position, Setup, Square};

const VERSION: u8 = 2;
const NO_PAWN: u8 = 255;
/// The search's most visited moves that are kept.
pub(super) const KEPT_MOVES: usize = 22;

/// A position, what it turned out to be worth, and how the search shared its visits.
///
/// It holds no input of a network's, so old games still serve when the inputs change.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub(super) position: Position,
    pub(super) chances: Chances,
    /// Shares out of 255.
    pub(super) policy: Vec<(Move, u8)>,
}

impl Sample {
    /// The length of the first part of a stored sample, which ends with its position.
    pub const POSITION: usize = 28;
    /// The length of a stored sample.
    pub const STORED: usize = Self::POSITION + 2 * MAX_PLAYERS + 2 * KEPT_MOVES;

    /// The position to learn from.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Appends the stored form.
    pub fn store(&self, bytes: &mut Vec<u8>) {
        let (end, position) = (bytes.len() + Self::STORED, &self.position);
        let (players, turn) = (position.player_count() as u8, position.turn().index() as u8);
        bytes.extend([VERSION, position.size(), players, turn]);
        bytes.extend(position.board().fences().bits().to_le_bytes());
        let seats = || Player::all(MAX_PLAYERS);
        bytes.extend(seats().map(|p| position.pawn(p).map_or(NO_PAWN, |pawn| pawn.index() as u8)));
        bytes.extend(seats().map(|player| position.fences_left(player)));
        let fixed = |chance: f32| (chance * f32::from(u16::MAX)).round() as u16;
        bytes.extend(self.chances.iter().flat_map(|&chance| fixed(chance).to_le_bytes()));
        bytes.extend(self.policy.iter().flat_map(|&(mv, share)| [mv.code(), share]));
        bytes.resize(end, 0);
    }

    /// Reads the stored form. `None` if it is damaged, or of another version.
    pub fn load(bytes: &[u8; Self::STORED]) -> Option<Self> {
        let (&[VERSION, size, players, turn], rest) = bytes.split_first_chunk()? else {
            return None;
        };
        let (fences, rest) = rest.split_first_chunk()?;
        let (pawns, rest) = rest.split_first_chunk::<MAX_PLAYERS>()?;
        let (racks, rest) = rest.split_first_chunk::<MAX_PLAYERS>()?;
        let (chances, policy) = rest.as_chunks().0.split_at(MAX_PLAYERS);

        let fences = u128::from_le_bytes(*fences);
        let pawn = |&index: &u8| Square::new(index % 9, index / 9);
        let setup = Setup {
            size,
            fences: FenceSet { horizontal: fences as u64, vertical: (fences >> 64) as u64 }
                .collect(),
            pawns: pawns.get(..players.into())?.iter().map(pawn).collect(),
            fences_left: racks.get(..players.into())?.to_vec(),
            turn: Player::from_index(turn.into())?,
        };
        let policy = policy.iter().filter(|[_, share]| *share > 0);
        Some(Self {
            position: setup.position().ok()?,
            chances: from_fn(|i| f32::from(u16::from_le_bytes(chances[i])) / f32::from(u16::MAX)),
            policy: policy.map(|&[code, share]| (Move::from_code(code), share)).collect(),
        })
    }
}
