//! Holding moves to the numbers in front of them, so that a missing move never goes unnoticed.

use super::script::Written;
use super::{ReadError, RoundFault};
use crate::game::tree::{NodeId, Tree};
use crate::{Player, Position};

/// The number in front of a move.
#[derive(Clone, Copy)]
pub(super) struct Number {
    pub(super) value: usize,
    /// It is written as `2...`, for a move within a round.
    pub(super) continues: bool,
    /// It is higher than any before it in the main line.
    pub(super) is_new: bool,
}

/// Whether the move from a node is the first of its round.
pub(super) fn opens_round(tree: &Tree, id: NodeId) -> bool {
    match tree[id].parent() {
        Some(earlier) => tree[earlier].round < tree[id].round,
        None => tree[id].position.turn() == Player::FIRST,
    }
}

/// How many moves stand under the first number, if the next number follows on from it.
pub(super) fn first_round_length(main_line: &[Written]) -> Option<usize> {
    let first = main_line.first()?.number.filter(|number| !number.continues)?;
    let length = 1 + main_line[1..].iter().position(|written| written.number.is_some())?;
    (main_line[length].number?.value.wrapping_sub(1) == first.value).then_some(length)
}

pub(super) fn numbers_each_move(main_line: &[Written]) -> bool {
    first_round_length(main_line).is_some()
        && main_line.iter().all(|written| written.number.is_some_and(|number| !number.continues))
}

/// What a text's numbers count.
pub(super) struct Numbering {
    /// So many moves go to each number, where the numbers are not those of the game's own rounds.
    moves_each: Option<usize>,
    /// What the text adds to each number. From a position, that is open until the first is seen.
    offset: Option<usize>,
}

impl Numbering {
    pub(super) fn of(main_line: &[Written], start: &Position, is_from_position: bool) -> Self {
        // Some number every move, and some count rounds from whoever moves first in a position.
        let moves_each = first_round_length(main_line).filter(|&length| match length {
            1 => numbers_each_move(main_line),
            _ => length == start.player_count() && start.turn() != Player::FIRST,
        });
        let from_zero = main_line.first().and_then(|w| w.number).is_some_and(|n| n.value == 0);
        Self { moves_each, offset: (!is_from_position && !from_zero).then_some(0) }
    }

    /// Checks the number of a move that is played from a node.
    pub(super) fn check(
        &mut self,
        tree: &Tree,
        id: NodeId,
        number: Number,
    ) -> Result<(), ReadError> {
        let (Number { value, continues, is_new }, ply) = (number, tree[id].ply);
        let (round, opens) = match self.moves_each {
            Some(each) => (ply / each + 1, ply.is_multiple_of(each)),
            None => (tree[id].round, opens_round(tree, id)),
        };
        let due = round.wrapping_add(*self.offset.get_or_insert(value.wrapping_sub(round)));
        let (round, fault) = if value > due && ply == 0 {
            (value, RoundFault::LateStart)
        } else if value > due && !opens || value == due && opens && continues {
            (due, RoundFault::MissingMove)
        } else if is_new && !continues && ply > 0 && (value < due || !opens) {
            (value - 1, RoundFault::ExtraMove)
        } else if value == due {
            return Ok(());
        } else {
            (due, RoundFault::MissingRound)
        };
        Err(ReadError::Round { round, fault })
    }
}
