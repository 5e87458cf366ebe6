//! How far a level may stray from its best move, so that no game against it can be learnt by heart.

use super::value::Value;
use super::{Level, NetworkKind, Request};
use crate::rules::{Move, Position};

/// Even a strict level varies its play for so many plies.
pub(super) const OPENING_PLIES: usize = 16;
/// Every level is bolder for so many, where a game is played from its beginning.
const BOLD_PLIES: usize = 8;
/// A point and a half of the chance to win.
const MARGIN: f32 = 0.03;
const BOLD_MARGIN: f32 = 0.08;
/// The top level allows under two points. So few moves are that good, and so many of them transpose,
/// that it looks for them all, and favours none, until its own moves hold [`COMMON_BITS`] of surprise.
const TOP_MARGIN: f32 = 0.04;
const TOP_CHOICES: usize = 8;
/// It spends no time on a move that is this many margins behind.
const TOP_REACH: f32 = 2.5;
/// Level 7 would soon settle on one move too, so it keeps several in mind, and allows them a little
/// more than the levels below.
const CHOICES: usize = 5;
const EXPERT_MARGIN: f32 = 0.1;
/// On the classic board the best of those moves transpose into one game, so once the pawns have
/// left home it looks wider, and favours none.
const FIRST_WIDE_PLY: usize = 4;
const WIDE_CHOICES: usize = 16;
const WIDE_MARGIN: f32 = 0.2;
/// That costs strength, so it lasts only while its own moves so far hold little surprise for the
/// network, in bits. With much more, the game is rare enough and is played in earnest.
const COMMON_BITS: f32 = 8.0;
const RARE_BITS: f32 = 12.0;
/// A sharp opening has one good move at a time, and a wider margin would throw the game away. So
/// level 7 spends a share of whatever it has been given beyond a clear lead, which is more than
/// the first move is worth on that board.
const CLASSIC_LEAD: f32 = 0.1;
const OTHER_LEAD: f32 = 0.4;
const SPENT_SHARE: f32 = 0.7;

#[derive(Clone, Copy)]
pub(super) struct Variety {
    /// A move this close to the best in value may be played instead.
    pub(super) margin: f32,
    /// How many moves the search must know well.
    pub(super) choices: usize,
    /// Every move within the margin is as likely as the next.
    is_even: bool,
    /// If given, only the moves within so many margins of the best count among the choices.
    reach: Option<f32>,
}

impl Variety {
    const LEAST: Self = Self { margin: MARGIN, choices: 1, is_even: false, reach: None };
    const TOP: Self =
        Self { margin: TOP_MARGIN, choices: TOP_CHOICES, is_even: true, reach: Some(TOP_REACH) };

    /// The weight in the lot of a move within the margin.
    pub(super) fn weight(self, visits: i32) -> f32 {
        // A long search gives its best move nearly all the visits, so their roots are used.
        if self.is_even { 1.0 } else { (visits as f32).sqrt() }
    }

    /// With no more choices than are in reach, of the moves that have been found to have these values.
    pub(super) fn among(self, best: Value, values: impl Iterator<Item = Value>) -> Self {
        let Some(reach) = self.reach else { return self };
        let in_reach = values.filter(|value| value.0 > best.0 - reach * self.margin);
        Self { choices: in_reach.take(self.choices).count(), ..self }
    }

    /// The moves whose surprise limits a request's variety: the top level's own in an opening, and
    /// level 7's in a classic one. A rival's do not count, since a rival can repeat them.
    pub(super) fn telling_moves(request: &Request) -> impl Iterator<Item = &(Position, Move)> {
        let counts = |level| level == Level::TOP || looks_wide(level) && is_classic(request);
        let is_limited = request.level.is_some_and(counts) && request.ply < OPENING_PLIES;
        request.own_opening().filter(move |_| is_limited)
    }

    /// What a request allows, where its best move has this value, and its telling moves hold
    /// this surprise. An analysis allows none.
    pub(super) fn of(request: &Request, best: Value, surprise: f32) -> Option<Self> {
        let is_opening = request.ply < OPENING_PLIES;
        let level = request.level.filter(|&level| is_opening || !is_strict(request, level))?;
        let is_own_opening = request.is_from_the_beginning && is_opening;
        let variety = if is_own_opening && looks_wide(level) {
            Self::of_expert(request, best, surprise)
        } else if is_own_opening && level == Level::TOP {
            (surprise < COMMON_BITS).then_some(Self::TOP)?
        } else if is_own_opening && request.ply < BOLD_PLIES {
            Self { margin: BOLD_MARGIN, ..Self::LEAST }
        } else {
            Self::LEAST
        };
        // More players share the chances, so their moves differ by less.
        let rivals = (request.position().player_count() - 1) as f32;
        Some(Self { margin: variety.margin / rivals, ..variety })
    }

    fn of_expert(request: &Request, best: Value, surprise: f32) -> Self {
        let is_classic = is_classic(request);
        if surprise >= RARE_BITS {
            return Self::LEAST;
        }
        let is_wide = is_classic && request.ply >= FIRST_WIDE_PLY && surprise < COMMON_BITS;
        let (margin, choices) = match request.ply {
            _ if is_wide => (WIDE_MARGIN, WIDE_CHOICES),
            ..BOLD_PLIES => (EXPERT_MARGIN, CHOICES),
            _ => (MARGIN, 1),
        };
        let spare = best.expectation() - if is_classic { CLASSIC_LEAD } else { OTHER_LEAD };
        Self {
            margin: margin + SPENT_SHARE * spare.max(0.0),
            choices: if spare > 0.0 { choices.max(CHOICES) } else { choices },
            is_even: is_wide,
            reach: None,
        }
    }
}

fn looks_wide(level: Level) -> bool {
    level.thinks_of_every_move() && level < Level::TOP
}

/// Whether a level plays only its best move after the opening.
fn is_strict(request: &Request, level: Level) -> bool {
    level == Level::TOP || is_classic(request) && level.thinks_of_every_move()
}

fn is_classic(request: &Request) -> bool {
    request.network_kind() == Some(NetworkKind::Classic)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lowest_allowed(start: &str, ply: usize, best: f32) -> Option<f32> {
        lowest_after_surprise(start, ply, best, 0.0)
    }

    fn lowest_after_surprise(start: &str, ply: usize, best: f32, bits: f32) -> Option<f32> {
        let mut request = Request::new(start.parse::<Position>().unwrap());
        (request.level, request.ply) = (Level::new(7), ply);
        Variety::of(&request, Value(best), bits).map(|variety| best - variety.margin)
    }

    #[test]
    fn only_a_clear_lead_in_a_real_opening_is_spent_and_it_stays_clear() {
        let (start, handed) = ("/ / d1 d7 / 8 8 / 1 / 7", "b2d2 / / d3 d5 / 6 8 / 1 / 7");
        for best in [0.5, 0.7, 0.95] {
            let lowest = lowest_allowed(start, 10, best).unwrap();
            assert!(lowest < best - 2.0 * MARGIN && lowest >= OTHER_LEAD - MARGIN, "{best}");
            assert_eq!(lowest_allowed(handed, 10, best), Some(best - MARGIN));
            assert_eq!(lowest_allowed(start, OPENING_PLIES, best), Some(best - MARGIN));
        }
        for best in [-0.5, 0.0, OTHER_LEAD] {
            assert_eq!(lowest_allowed(start, 10, best), Some(best - MARGIN));
        }
    }

    #[test]
    fn the_top_level_draws_no_more_lots_once_its_own_moves_are_rare() {
        for start in ["/ / e1 e9 / 10 10 / 1", "/ / d1 d7 / 8 8 / 1 / 7"] {
            let mut request = Request::new(start.parse::<Position>().unwrap());
            request.level = Some(Level::TOP);
            ["a1v", "a3v", "a5v", "c1v"]
                .iter()
                .for_each(|mv| request.play(mv.parse().unwrap()).unwrap());
            let telling = Variety::telling_moves(&request).map(|(_, mv)| mv.to_string());
            assert_eq!(Vec::from_iter(telling), ["a1v", "a5v"]);
            let varies = |bits| Variety::of(&request, Value(0.0), bits).is_some();
            assert_eq!([0.0, 7.9, 8.0].map(varies), [true, true, false]);
        }
    }

    #[test]
    fn only_the_strongest_levels_stop_varying_after_the_opening() {
        let varies = |start: &str, level| {
            let mut request = Request::new(start.parse::<Position>().unwrap());
            (request.level, request.ply) = (Level::new(level), OPENING_PLIES);
            Variety::of(&request, Value(0.0), 0.0).is_some()
        };
        let (classic, junior) = ("/ / e1 e9 / 10 10 / 1", "/ / d1 d7 / 8 8 / 1 / 7");
        assert_eq!([6, 7, 8].map(|level| varies(classic, level)), [true, false, false]);
        assert_eq!([6, 7, 8].map(|level| varies(junior, level)), [true, true, false]);
    }

    #[test]
    fn the_classic_game_begins_soberly_and_looks_wider_until_it_is_rare() {
        let (classic, junior) = ("/ / e1 e9 / 10 10 / 1", "/ / d1 d7 / 8 8 / 1 / 7");
        assert_eq!(lowest_allowed(classic, 2, 0.0), Some(-EXPERT_MARGIN));
        assert_eq!(lowest_allowed(classic, 4, 0.0), Some(-WIDE_MARGIN));
        assert_eq!(lowest_allowed(junior, 4, 0.0), Some(-EXPERT_MARGIN));
        assert_eq!(lowest_allowed(classic, 8, 0.0), Some(-WIDE_MARGIN));
        assert_eq!(lowest_after_surprise(classic, 8, 0.0, COMMON_BITS), Some(-MARGIN));
        let lowest = lowest_after_surprise(classic, 8, 0.35, COMMON_BITS).unwrap();
        assert!((CLASSIC_LEAD..0.25).contains(&lowest), "{lowest}");
        assert_eq!(lowest_after_surprise(classic, 8, 0.35, RARE_BITS), Some(0.35 - MARGIN));
    }

    #[test]
    fn the_top_level_gives_away_under_two_points_however_far_it_leads() {
        let mut request = Request::new(Position::default());
        for (ply, best) in (0..OPENING_PLIES).zip([0.0, 0.6].into_iter().cycle()) {
            (request.level, request.ply) = (Some(Level::TOP), ply);
            assert!(Variety::of(&request, Value(best), 0.0).unwrap().margin / 2.0 <= 0.02);
        }
    }

    #[test]
    fn late_in_the_opening_the_top_level_still_weighs_the_moves_that_come_near() {
        let mut request = Request::new(Position::default());
        (request.level, request.ply) = (Some(Level::TOP), OPENING_PLIES - 1);
        let (best, variety) = (Value(0.1), Variety::of(&request, Value(0.1), 0.0).unwrap());
        let choices =
            |values: &[f32]| variety.among(best, values.iter().map(|&v| Value(v))).choices;
        assert_eq!(choices(&[0.1, -0.05, -0.3]), 1);
        assert_eq!(choices(&[0.1, 0.08, -0.3, 0.03]), 3);
        assert_eq!(choices(&[0.1; 20]), TOP_CHOICES);
    }
}
