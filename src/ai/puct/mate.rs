//! Looking for a shorter win than the one that the search has proven.
//!
//! PUCT stops at its first proof, which may be a long way round. This tries one move, then two, and
//! so on, against every defence. It skips only the attacker's moves that leave too far to walk.

use crate::ai::key::key;
use crate::ai::route::Route;
use crate::ai::walk::proven_by_a_walk_with_distances;
use crate::rules::{FenceSet, Move, MoveList, Position};

/// So many of these positions take about as long as one of the network's.
const POSITIONS_A_NODE: u32 = 16;
const MOST_SOLVED: usize = 1 << 14;
/// The steps that jumps are hoped to save.
const JUMPS: u16 = 1;

/// The slice of work is used up. What was finished is remembered.
struct Paused;

pub(super) struct MateSearch {
    root: Position,
    /// How many of `moves` are still to be tried in this round.
    untried: usize,
    moves: MoveList,
    /// The number of the attacker's own moves that a win may take in this round, and in the last.
    length: u16,
    longest: u16,
    /// Keys of positions with a length, each with whether the attacker wins in its lowest bit.
    solved: Vec<u64>,
    slice_left: u32,
    total_left: u32,
}

impl MateSearch {
    /// A search among `moves` for a win in fewer than `plies`.
    pub(super) fn new(root: &Position, moves: MoveList, plies: u16, most_nodes: u32) -> Self {
        Self {
            root: *root,
            untried: moves.len(),
            moves,
            length: 2,
            longest: plies / 2,
            solved: vec![0; MOST_SOLVED],
            slice_left: 0,
            total_left: most_nodes * POSITIONS_A_NODE,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.length > self.longest || self.total_left == 0 || self.moves.is_empty()
    }

    /// Does about `nodes` nodes' worth of work. Returns a shorter win and its plies, once it has one.
    pub(super) fn work(&mut self, nodes: u32) -> Option<(Move, u16)> {
        self.slice_left = (nodes * POSITIONS_A_NODE).min(self.total_left);
        self.total_left -= self.slice_left;
        while self.length <= self.longest {
            let mv = *self.moves.get(self.moves.len() - self.untried)?;
            if self.defender_loses(&self.root.after(mv), self.length - 1).ok()? {
                self.longest = 0;
                return Some((mv, 2 * self.length - 1));
            }
            self.untried -= 1;
            if self.untried == 0 {
                (self.untried, self.length) = (self.moves.len(), self.length + 1);
            }
        }
        None
    }

    /// Whether the mover wins within so many moves of their own.
    fn attacker_wins(&mut self, position: &Position, length: u16) -> Result<bool, Paused> {
        let (mover, steps) = (position.turn(), position.pawn_moves());
        if steps.meets(position.goal(mover)) || length == 1 {
            return Ok(steps.meets(position.goal(mover)));
        }
        let distances = [mover, mover.next(2)].map(|p| position.distance(p).unwrap_or_default());
        let Some(spare) = (length + JUMPS).checked_sub(distances[0].into()) else {
            return Ok(false);
        };
        match proven_by_a_walk_with_distances(position, distances) {
            Some(value) if value.is_loss() => return Ok(false),
            Some(value) if value.plies() < Some(2 * length) => return Ok(true),
            _ => {}
        }
        self.remembering(position, length, |search| {
            let fences = if spare > 0 { position.fence_moves() } else { FenceSet::EMPTY };
            for mv in steps.map(Move::Pawn).chain(fences.map(Move::Fence)) {
                if search.defender_loses(&position.after(mv), length - 1)? {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }

    /// Whether every move leaves the other player a win within so many moves of their own.
    fn defender_loses(&mut self, position: &Position, length: u16) -> Result<bool, Paused> {
        let (mover, steps) = (position.turn(), position.pawn_moves());
        let attacker = Route::of(position, mover.next(2));
        if steps.meets(position.goal(mover)) || u16::from(attacker.distance) > length + JUMPS {
            return Ok(false);
        }
        self.remembering(position, length, |search| {
            let fences = position.fence_moves();
            let across = fences & position.board().maze().fences_across(attacker.corridor);
            // Against a last step, other fences count only if a jump is needed for it.
            let is_clear = attacker.distance == 1
                && !attacker.corridor.meets(position.occupied() - attacker.pawn.into());
            let others = if is_clear { FenceSet::EMPTY } else { fences - across };
            let likeliest_first = (across.map(Move::Fence))
                .chain(steps.map(Move::Pawn))
                .chain(others.map(Move::Fence));
            for mv in likeliest_first {
                search.slice_left = search.slice_left.saturating_sub(1);
                if !search.attacker_wins(&position.after(mv), length)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    fn remembering(
        &mut self,
        position: &Position,
        length: u16,
        search: impl FnOnce(&mut Self) -> Result<bool, Paused>,
    ) -> Result<bool, Paused> {
        let key = key(position) ^ u64::from(length) << 32;
        let slot = (key >> 32) as usize % MOST_SOLVED;
        if self.solved[slot] | 1 == key {
            return Ok(self.solved[slot] & 1 == 1);
        }
        self.slice_left = self.slice_left.checked_sub(1).ok_or(Paused)?;
        let wins = search(self)?;
        self.solved[slot] = key & !1 | u64::from(wins);
        Ok(wins)
    }
}
