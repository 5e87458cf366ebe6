//! The moves that a lower level thinks of: those that would catch a person's eye.

use fastrand::Rng;

use super::route::Route;
use crate::rules::{Fence, FenceSet, Move, MoveList, Player, Position};

/// How often the playful style places a fence: while it is not behind, and while it is.
const PLAYFUL_FENCES: [f32; 2] = [0.8, 0.1];

/// What catches a level's eye.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Walks, and stops to put fences in nobody's way, most of all while it is winning.
    Playful,
    /// Thinks only of walking until a rival is well on the way to winning, and then blocks.
    Runner,
    /// Blocks whenever it is behind, and never misses a fence right in front of a rival.
    Blocker,
    /// Never misses a fence that carries on a wall.
    Builder,
    AllRound,
}

/// A style, and the chance that it notices each of the other fences that it might think of.
#[derive(Clone, Copy)]
pub(super) struct Attention {
    pub(super) style: Style,
    pub(super) share: f32,
}

/// The race, as the mover sees it.
struct Race {
    position: Position,
    /// The rival who is nearest home, and their distance.
    rival: Player,
    rival_distance: u8,
    is_behind: bool,
    /// The mover is ahead by more than having the move.
    leads: bool,
}

impl Race {
    fn of(position: &Position) -> Self {
        let mover = position.turn();
        let distance = |player| position.distance(player).unwrap_or(u8::MAX);
        let rivals = position.players().cycle().skip(mover.index() + 1);
        let rival = rivals.take(position.player_count() - 1).min_by_key(|&p| distance(p));
        let rival = rival.unwrap_or(mover);
        let rival_distance = distance(rival);
        let is_behind = rival_distance < distance(mover);
        let leads = rival_distance > distance(mover);
        Self { position: *position, rival, rival_distance, is_behind, leads }
    }

    /// Whether a fence costs the nearest rival more steps than it costs the mover.
    fn blocks(&self, fence: Fence) -> bool {
        let after = self.position.after(Move::Fence(fence));
        let delay = |player| Some(after.distance(player)? - self.position.distance(player)?);
        delay(self.rival) > delay(self.position.turn())
    }

    /// What people try when they see no block: a fence on the rival's way, or with a full rack, any
    /// beside their pawn.
    fn last_attempts(&self, noticed: FenceSet) -> MoveList {
        let (position, mover) = (&self.position, self.position.turn());
        let harmless = noticed - across_route(position, mover);
        let mut attempts = harmless & across_route(position, self.rival);
        if let Some(pawn) = position.pawn(self.rival)
            && attempts.is_empty()
            && self.is_behind
            && position.fences_left(mover) > position.size().div_ceil(2)
        {
            attempts = harmless & FenceSet::around(pawn, 2);
        }
        attempts.map(Move::Fence).collect()
    }

    /// People leave their first square before they fence, unless there is no time.
    fn should_step_out(&self) -> bool {
        let (mover, size) = (self.position.turn(), self.position.size());
        self.position.pawn(mover) == Some(self.position.side(mover).start(size))
            && !self.is_threatened_within(size / 2)
    }

    /// Whether a rival is level or ahead, and at most so many steps from home.
    fn is_threatened_within(&self, steps: u8) -> bool {
        !self.leads && self.rival_distance <= steps
    }
}

impl Attention {
    /// At least one move, in a game that is not over.
    pub(super) fn moves(self, position: &Position, rng: &mut Rng) -> MoveList {
        let (race, steps) = (Race::of(position), shortest_steps(position));
        let Some(step) = rng.choice(steps.iter().copied()) else { return position.legal_moves() };
        let only_walks = position.after(step).winner().is_some() || race.should_step_out();

        if self.style == Style::Playful {
            let fences = !only_walks && rng.f32() < PLAYFUL_FENCES[usize::from(race.is_behind)];
            let fence = fences.then(|| harmless_fence(&race, rng)).flatten();
            return [fence.map_or(step, Move::Fence)].into_iter().collect();
        }
        if only_walks {
            return steps;
        }
        let (mut fences, favourites) = self.eye_catching(&race);
        fences = fences
            .filter(|&f| favourites.contains(f) || rng.f32() < self.share)
            .fold(FenceSet::EMPTY, |noticed, fence| noticed | fence.into());
        let blocks: MoveList = fences.filter(|&f| race.blocks(f)).map(Move::Fence).collect();
        if self.is_alarmed(&race) {
            let defences =
                if blocks.is_empty() { race.last_attempts(fences) } else { blocks.clone() };
            if !defences.is_empty() {
                return defences;
            }
        }
        match self.style {
            Style::Runner => steps,
            Style::Blocker => steps.into_iter().chain(blocks).collect(),
            _ => steps.into_iter().chain(fences.map(Move::Fence)).collect(),
        }
    }

    /// Whether it will block if it sees a way. Among three or four, others may do that instead.
    fn is_alarmed(self, race: &Race) -> bool {
        let position = &race.position;
        let has_fences_to_spare = position.fences_left(position.turn()) > 3;
        let steps = match (self.style, position.player_count()) {
            (Style::Runner, 2) => 5,
            (Style::Blocker, 2) => 6,
            (Style::Runner, _) => 3,
            (Style::Blocker, _) if has_fences_to_spare => 3,
            (Style::Blocker, _) => 2,
            _ => return false,
        };
        race.is_threatened_within(steps)
    }

    /// The legal fences that it might think of, and those that it never misses.
    fn eye_catching(self, race: &Race) -> (FenceSet, FenceSet) {
        let position = &race.position;
        let around = |player, reach| {
            position.pawn(player).map_or(FenceSet::EMPTY, |pawn| FenceSet::around(pawn, reach))
        };
        let (legal, joining) = (position.fence_moves(), position.board().fences().touching());
        // Only a player who is not behind has time for a fence far from the race.
        let near_the_race = across_routes(position)
            | joining
            | position.players().fold(FenceSet::EMPTY, |all, player| all | around(player, 2));
        match self.style {
            Style::Playful => (FenceSet::EMPTY, FenceSet::EMPTY),
            Style::Runner => (legal & (around(race.rival, 2) | joining), FenceSet::EMPTY),
            Style::Blocker => (legal & near_the_race, around(race.rival, 1)),
            Style::Builder if race.is_behind => (legal & near_the_race, joining),
            Style::Builder => (legal, joining),
            Style::AllRound if race.is_behind => (legal & near_the_race, FenceSet::EMPTY),
            Style::AllRound => (legal, FenceSet::EMPTY),
        }
    }
}

/// The legal moves, without the fences if the mover should step out first.
pub(super) fn moves_that_step_out(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    if Race::of(position).should_step_out() && !position.pawn_moves().is_empty() {
        moves.retain(|mv| matches!(mv, Move::Pawn(_)));
    }
    moves
}

/// The pawn moves that end nearest the goal: a level that overlooks fences never dawdles either.
fn shortest_steps(position: &Position) -> MoveList {
    let steps = || position.pawn_moves().map(Move::Pawn);
    let distance = |mv: Move| position.after(mv).distance(position.turn());
    let nearest = steps().map(distance).min();
    steps().filter(|&mv| Some(distance(mv)) == nearest).collect()
}

/// The fences that cross one of a player's shortest routes.
fn across_route(position: &Position, player: Player) -> FenceSet {
    position.board().maze().fences_across(Route::of(position, player).corridor)
}

/// The fences that cross anyone's.
fn across_routes(position: &Position) -> FenceSet {
    position.pawns().fold(FenceSet::EMPTY, |all, (player, _)| all | across_route(position, player))
}

/// A fence in nobody's way: onto a wall if there is one, and else beside the mover's own pawn.
fn harmless_fence(race: &Race, rng: &mut Rng) -> Option<Fence> {
    let position = &race.position;
    let harmless = position.fence_moves() - across_routes(position);
    let beside = FenceSet::around(position.pawn(position.turn())?, 2);
    let mut choices =
        [position.board().fences().touching(), beside].map(|set| harmless & set).into_iter();
    let mut fences = choices.find(|fences| !fences.is_empty())?;
    fences.nth(rng.usize(..fences.len()))
}
