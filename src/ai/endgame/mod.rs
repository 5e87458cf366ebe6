//! Exact play for two, once few fences are left: every layout that can still arise is solved.

mod race;

use super::value::Value;
use crate::rules::{Fence, FenceSet, Move, Player, Position};
use race::Race;

/// Solving one 9×9 layout takes about as long as this many of the search's nodes.
const NODES_A_LAYOUT: u64 = 12;

/// About how many nodes' worth of work it is to solve a position, if it is one for two.
pub(super) fn cost(position: &Position) -> Option<u64> {
    fn layouts(slots: u64, first: u8, second: u8) -> u64 {
        let after = |first, second| layouts(slots.saturating_sub(3), first, second);
        if slots == 0 || first + second > 8 {
            return if slots == 0 { 1 } else { u64::MAX };
        }
        let by_first = first.checked_sub(1).map_or(0, |left| after(left, second));
        let by_second = second.checked_sub(1).map_or(0, |left| after(first, left));
        slots.saturating_mul(by_first.saturating_add(by_second)).saturating_add(1)
    }
    let slots = position.board().free_slots().len() as u64;
    // Each fence fills a post and most take a neighbour's place too, so small boards fill up.
    let usable = |player| position.fences_left(player).min(slots.div_ceil(2).min(10) as u8);
    let layouts = layouts(slots, usable(Player::FIRST), usable(Player::FIRST.next(2)));
    (position.player_count() == 2).then(|| layouts.saturating_mul(nodes_a_layout(position)))
}

fn nodes_a_layout(position: &Position) -> u64 {
    2 + (NODES_A_LAYOUT - 2) * u64::from(position.size()).pow(2) / 81
}

/// Solves positions in which both racks are empty, and keeps the last layout's solution.
pub(super) struct LastRace {
    /// The board's size and fences.
    layout: Option<(u8, FenceSet)>,
    race: Box<Race>,
    no_fence_moves: Box<Race>,
}

impl LastRace {
    pub(super) fn new() -> Self {
        Self { layout: None, race: Race::unsolved(), no_fence_moves: Race::unsolved() }
    }

    /// The exact value of a position for two, if nobody has a fence left.
    pub(super) fn value(&mut self, position: &Position) -> Option<Value> {
        if position.players().any(|player| position.fences_left(player) > 0) {
            return None;
        }
        let layout = Some((position.size(), position.board().fences()));
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.race.solve(position, &self.no_fence_moves);
        }
        Some(self.race.value(position))
    }
}

/// Who placed which fence to reach a layout. The root has none.
type CameBy = Option<(Player, Fence)>;

/// A layout that waits for the layouts one fence further on.
struct Frame {
    position: Position,
    fence_moves: Box<Race>,
    /// The fences still to try, for each player.
    untried: [FenceSet; 2],
    came_by: CameBy,
}

impl Frame {
    fn new(position: Position, came_by: CameBy) -> Self {
        let untried = [Player::FIRST, Player::FIRST.next(2)]
            .map(|player| position.with_turn(player).fitting_fences());
        Self { position, fence_moves: Race::unsolved(), untried, came_by }
    }

    fn next_fence(&mut self) -> Option<(Player, Fence)> {
        self.position.players().find_map(|p| Some((p, self.untried[p.index() % 2].next()?)))
    }
}

/// Solves a position a little at a time. The solution holds until a fence is placed.
pub(super) struct Solver {
    root: Position,
    stack: Vec<Frame>,
    /// The layouts one fence from the root's, and at last the root's own.
    solved: Vec<(CameBy, Box<Race>)>,
}

impl Solver {
    pub(super) fn new(root: &Position) -> Self {
        Self { root: *root, stack: vec![Frame::new(*root, None)], solved: Vec::new() }
    }

    /// Whether this solver's work serves a position too: only the pawns have moved since.
    pub(super) fn serves(&self, position: &Position) -> bool {
        let root = &self.root;
        let same_player = |player| {
            let stayed_inside = |from, to| root.board().maze().region(from).contains(to);
            root.fences_left(player) == position.fences_left(player)
                && root
                    .pawn(player)
                    .zip(position.pawn(player))
                    .is_some_and(|(a, b)| stayed_inside(a, b))
        };
        (root.size(), root.board().fences()) == (position.size(), position.board().fences())
            && position.player_count() == 2
            && root.players().all(same_player)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.stack.is_empty()
    }

    /// Does about `nodes` nodes' worth of work, and returns how many.
    pub(super) fn work(&mut self, nodes: u64) -> u64 {
        let (mut spent, mut race) = (0, Race::unsolved());
        let no_fences = Race::unsolved();
        while spent < nodes
            && let Some(frame) = self.stack.last_mut()
        {
            let came_by = if let Some((placer, fence)) = frame.next_fence() {
                let next = frame.position.with_turn(placer).after(Move::Fence(fence));
                if next.players().any(|player| next.fences_left(player) > 0) {
                    self.stack.push(Frame::new(next, Some((placer, fence))));
                    continue;
                }
                race.solve(&next, &no_fences);
                Some((placer, fence))
            } else {
                race.solve(&frame.position, &frame.fence_moves);
                self.stack.pop().and_then(|frame| frame.came_by)
            };
            if let (Some(parent), Some((placer, _))) = (self.stack.last_mut(), came_by) {
                parent.fence_moves.allow_fence(placer, &race);
            }
            if self.stack.len() <= 1 {
                self.solved.push((came_by, std::mem::replace(&mut race, Race::unsolved())));
            }
            spent += nodes_a_layout(&self.root);
        }
        spent
    }

    /// The exact value of a move, in a position at most one fence from the root's layout.
    pub(super) fn value_of(&self, position: &Position, mv: Move) -> Option<Value> {
        let next = position.after(mv);
        let mut added = next.board().fences() - self.root.board().fences();
        let placer = next.players().find(|&p| next.fences_left(p) < self.root.fences_left(p));
        let came_by = placer.zip(added.next());
        let (_, race) = self.solved.iter().find(|(by, _)| *by == came_by && added.is_empty())?;
        Some(if next.winner().is_some() { Value::win_in(1) } else { race.value(&next).backed_up() })
    }

    /// Moves with their values, best first. Among equals, walking on comes before all else.
    pub(super) fn ranking(&self, position: &Position, moves: &[Move]) -> Vec<(Move, Value)> {
        let valued = |&mv: &Move| Some((mv, self.value_of(position, mv)?));
        let mut ranking: Vec<_> = moves.iter().filter_map(valued).collect();
        super::ranking::sort_best_first(&mut ranking, position, |&(mv, value)| {
            (mv, value.0 as i64)
        });
        ranking
    }

    /// Best play after a move, as far as the solved layouts reach.
    pub(super) fn line(&self, mut position: Position, first: Move) -> Vec<Move> {
        let reply = |&mv: &Move| {
            position.play_unchecked(mv);
            let moves = position.legal_moves();
            let ranking = self.ranking(&position, &moves);
            Some(ranking.first().filter(|_| ranking.len() == moves.len())?.0)
        };
        std::iter::successors(Some(first), reply).take(super::report::LONGEST_LINE).collect()
    }
}
