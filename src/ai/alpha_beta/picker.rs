//! Which moves alpha-beta tries in a position, and in what order.

use arrayvec::ArrayVec;

use crate::ai::route::Route;
use crate::rules::{FenceSet, MAX_PLAYERS, Move, Player, Position};

/// How often each player's moves have refuted others, by move code.
pub(super) type History = [[i32; 256]; MAX_PLAYERS];

const HASH_MOVE: i32 = 4 << 20;
const ONWARD: i32 = 3 << 20;
const HINDERING: i32 = 2 << 20;
const QUIET: i32 = 0;

/// The moves worth trying.
pub(super) enum Breadth {
    /// Only a step along the shortest route.
    Walk,
    /// Every step, and the fences that cross a victim's route.
    Direct,
    /// Also the fences that prepare a block or guard the mover's own route.
    Wide,
}

pub(super) struct Picker(ArrayVec<(i32, Move), 134>);

impl Picker {
    /// Fences fit but may seal a pawn in: that is checked only for those that are reached.
    pub(super) fn new(
        position: &Position,
        victims: impl Iterator<Item = Player>,
        breadth: Breadth,
        hash_move: Option<Move>,
        history: &History,
    ) -> Self {
        let mover = position.turn();
        let own = Route::of(position, mover);
        let mut picker = Self(ArrayVec::new());
        let mut add = |mv: Move, class: i32| {
            let class = if Some(mv) == hash_move { HASH_MOVE } else { class };
            picker.0.push((class + history[mover.index()][usize::from(mv.code())], mv));
        };

        let landings = position.pawn_moves();
        let onward = landings & own.corridor;
        if let (Breadth::Walk, Some(_)) = (&breadth, onward.first()) {
            let jumps = onward - position.board().maze().neighbours(own.pawn.into());
            jumps.first().or(onward.first()).into_iter().for_each(|to| add(Move::Pawn(to), ONWARD));
            return picker;
        }
        onward.for_each(|to| add(Move::Pawn(to), ONWARD));
        (landings - onward).for_each(|to| add(Move::Pawn(to), QUIET));

        let fitting = position.fitting_fences();
        if landings.is_empty() {
            position.legal_moves().into_iter().for_each(|mv| add(mv, HINDERING));
        } else if !fitting.is_empty() && !matches!(breadth, Breadth::Walk) {
            let board = position.board();
            let across = |player| board.maze().fences_across(Route::of(position, player).corridor);
            let hindering = victims.map(across).fold(FenceSet::EMPTY, |all, some| all | some);
            (fitting & hindering).for_each(|fence| add(Move::Fence(fence), HINDERING));
            if matches!(breadth, Breadth::Wide) {
                (fitting - hindering).for_each(|fence| add(Move::Fence(fence), QUIET));
            }
        }
        picker
    }
}

impl Iterator for Picker {
    /// A move, and whether it is quiet: it neither advances nor hinders.
    type Item = (Move, bool);

    fn next(&mut self) -> Option<(Move, bool)> {
        let best = (0..self.0.len()).max_by_key(|&index| self.0[index].0)?;
        let (order, mv) = self.0.swap_remove(best);
        Some((mv, order < HINDERING))
    }
}

/// Notes that a move refuted another, at some depth. Counts level off below a class's width.
pub(super) fn reward(history: &mut History, mover: Player, mv: Move, depth: i32) {
    let count = &mut history[mover.index()][usize::from(mv.code())];
    *count += depth * depth * (((1 << 19) - *count) >> 12);
}
