//! Every kind of reason for a hint and for an error, held against the plain referee.

mod support;

use std::collections::BTreeSet;

use quoridor::{Fence, Flaw, Move, Player, Position, Reason, Setup};
use support::referee::{distance, is_goal, legal_moves};
use support::{moves, position, random_game};

fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.play(mv).unwrap();
    next
}

fn added(position: &Position, mv: Move, player: Player) -> i32 {
    distance(&after(position, mv), player) - distance(position, player)
}

fn wins(position: &Position, mv: Move) -> bool {
    matches!(mv, Move::Pawn(to) if is_goal(position, position.turn(), to))
}

/// What a fence adds to a route, if one of these players could place it.
fn harm(position: &Position, placers: &[Player], fence: Fence, victim: Player) -> Option<i32> {
    placers.iter().find_map(|&turn| {
        let position = Setup { turn, ..Setup::from(position) }.position().unwrap();
        let mv = Move::Fence(fence);
        legal_moves(&position).contains(&mv).then(|| added(&position, mv, victim))
    })
}

fn is_true_reason(reason: Reason, here: &Position, mv: Move) -> bool {
    let (mover, next) = (here.turn(), after(here, mv));
    let rivals: Vec<Player> =
        here.players().filter(|&p| p != mover && here.pawn(p).is_some()).collect();
    let (own_added, is_fence) = (added(here, mv, mover), matches!(mv, Move::Fence(_)));
    let hinders_nobody = rivals.iter().all(|&rival| added(here, mv, rival) == 0);
    let threat = |position, fence| harm(position, &rivals, fence, mover);
    match reason {
        Reason::Wins => wins(here, mv),
        _ if wins(here, mv) => false,
        Reason::Jumps { steps } => steps >= 2 && own_added == -steps,
        Reason::Walks { steps, player, theirs } => {
            own_added == -1
                && rivals.contains(&player)
                && (steps, theirs) == (distance(&next, mover), distance(&next, player))
                && rivals.iter().all(|&rival| distance(&next, rival) >= theirs)
        }
        Reason::Hinders { player, steps, own } => {
            rivals.contains(&player)
                && steps > 0
                && (steps, own) == (added(here, mv, player), own_added)
        }
        Reason::Guards { fence, steps } => {
            steps > 0 && (threat(here, fence), threat(&next, fence)) == (Some(steps), None)
        }
        Reason::Softens { fence, steps, own } => {
            2 * own < steps
                && (threat(here, fence), threat(&next, fence)) == (Some(steps), Some(own))
        }
        Reason::Prepares { fence, player, steps } => {
            let blow = |position| harm(position, &[mover], fence, player);
            rivals.contains(&player)
                && steps > 0
                && blow(&next) == Some(steps)
                && blow(here) < Some(steps)
        }
        Reason::Detours { steps } => steps > 0 && own_added == steps && hinders_nobody,
        Reason::Builds => is_fence && own_added == 0 && hinders_nobody,
        Reason::Waits => matches!(mv, Move::Pawn(_)) && own_added == 0,
        Reason::Passes => legal_moves(here) == BTreeSet::from([Move::Pass]),
        _ => panic!("{reason:?} has no check"),
    }
}

fn is_true_flaw(flaw: Flaw, here: &Position, played: Move, better: Move, line: &[Move]) -> bool {
    let (next, instead, reply) = (after(here, played), after(here, better), line[0]);
    let (mover, rival) = (here.turn(), next.turn());
    let course = line
        .iter()
        .scan(next, |position, &mv| Some((std::mem::replace(position, after(position, mv)), mv)));
    match flaw {
        Flaw::MissesWin => wins(here, better),
        Flaw::AllowsWin => {
            wins(&next, reply) && !legal_moves(&instead).iter().any(|&mv| wins(&instead, mv))
        }
        Flaw::AllowsFence { fence, steps, otherwise } => {
            reply == Move::Fence(fence)
                && steps == added(&next, reply, mover)
                && otherwise == harm(&instead, &[rival], fence, mover)
                && steps > otherwise.unwrap_or(0)
        }
        Flaw::AllowsJump { steps } => {
            steps >= 2
                && added(&next, reply, rival) == -steps
                && legal_moves(&instead).iter().all(|&mv| added(&instead, mv, rival) > -steps)
        }
        Flaw::MissesFence { steps } => {
            steps == added(here, better, rival) && steps > added(here, played, rival)
        }
        Flaw::MissesJump { steps } => {
            steps >= 2
                && added(here, better, mover) == -steps
                && added(here, played, mover) > -steps
        }
        Flaw::LosesRoute { steps } => {
            steps == added(here, played, mover) && steps > added(here, better, mover).max(0)
        }
        Flaw::LosesTempo => {
            added(here, played, mover) >= 0
                && added(here, played, rival) == 0
                && added(here, better, mover) < 0
        }
        Flaw::SpendsFence { steps } => {
            next.fences_left(mover) < instead.fences_left(mover)
                && steps == added(here, played, rival)
        }
        Flaw::LeadsToFence { fence, steps } => course.into_iter().any(|(position, mv)| {
            position.turn() == rival
                && mv == Move::Fence(fence)
                && added(&position, mv, mover) == steps
        }),
        Flaw::LeadsToRace { steps, fences } => {
            let end = course.last().map(|(position, mv)| after(&position, mv)).unwrap();
            steps == [mover, rival].map(|player| distance(&end, player))
                && fences == [mover, rival].map(|player| end.fences_left(player))
        }
        _ => panic!("{flaw:?} has no check"),
    }
}

/// As often a pawn move as any other, though most moves are fences.
fn some_move(position: &Position, rng: &mut fastrand::Rng) -> Option<Move> {
    let legal = position.legal_moves();
    let steps: Vec<Move> = legal.iter().copied().filter(|mv| matches!(mv, Move::Pawn(_))).collect();
    rng.choice(steps).filter(|_| rng.bool()).or_else(|| rng.choice(legal))
}

fn some_positions(rng: &mut fastrand::Rng) -> Vec<Position> {
    let games = (0..150).flat_map(|_| random_game(rng).into_iter().take(40));
    games.filter(|position| position.winner().is_none()).collect()
}

#[test]
fn every_reason_for_a_move_is_true() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(1), BTreeSet::new());
    for here in
        some_positions(&mut rng).into_iter().chain([position("/ a1 / a1 a2 a3 i5 / 0 5 5 5 / 1")])
    {
        let mv = some_move(&here, &mut rng).unwrap();
        let reason = Reason::of(&here, mv).unwrap();
        assert!(is_true_reason(reason, &here, mv), "{here}: {mv}: {reason:?}");
        kinds.insert(format!("{reason:?}").split(' ').next().unwrap().to_owned());
    }
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

#[test]
fn every_flaw_of_a_move_is_true() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(2), BTreeSet::new());
    let duels = some_positions(&mut rng).into_iter().filter(|here| here.player_count() == 2);
    for here in duels.flat_map(|here| [here; 4]) {
        let [played, better] = [(); 2].map(|()| some_move(&here, &mut rng).unwrap());
        let (mut end, mut line) = (after(&here, played), Vec::new());
        while let Some(mv) = some_move(&end, &mut rng).filter(|_| line.len() < 5) {
            end = after(&end, mv);
            line.push(mv);
        }
        let Some(flaw) = Flaw::of(&here, played, better, &line) else {
            assert!(wins(&here, played), "{here}: {played}");
            continue;
        };
        assert!(
            is_true_flaw(flaw, &here, played, better, &line),
            "{here}: {played}, {better}, {line:?}: {flaw:?}"
        );
        kinds.insert(flaw.name());
    }
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

#[test]
fn a_hint_tells_the_most_telling_thing() {
    for (here, mv, expected) in [
        ("/ / a6 i3 / 0 0 / 1", "a7", "Walks { steps: 2, player: Player(1), theirs: 2 }"),
        ("a4c4 / / i1 a5 / 5 5 / 1", "e4h", "Hinders { player: Player(1), steps: 2, own: 0 }"),
        ("/ / a1 e9 / 5 0 / 1", "e8h", "Hinders { player: Player(1), steps: 1, own: 0 }"),
        ("a4c4 / / e3 i9 / 5 5 / 1", "e4v", "Guards { fence: e4h, steps: 2 }"),
        ("c3e3h3a4a5c5 / d5 / d4 c4 / 1 0 / 2", "e4", "Softens { fence: b4v"),
        ("/ / a1 i9 / 5 0 / 1", "f4h", "Prepares { fence: h4h, player: Player(1), steps: 4 }"),
        ("/ / e4 e6 / 10 10 / 1", "a2h", "Builds"),
        ("/ / e4 e6 / 0 0 / 1", "d4", "Waits"),
        ("/ / e4 e6 / 0 0 / 1", "e3", "Detours { steps: 1 }"),
    ] {
        let reason = format!("{:?}", Reason::of(&position(here), moves(mv)[0]).unwrap());
        assert!(reason.starts_with(expected), "{here}: {mv}: {reason}");
    }
    assert!(Reason::of(&Position::default(), moves("e3")[0]).is_err());
}

#[test]
fn an_error_is_told_by_its_weightiest_flaw() {
    // The move, the better one, and the refutation.
    for (here, line, sentence) in [
        ("/ / e8 a2 / 0 0 / 1", "d8 e9 a1", "You could have reached your goal at once with e9."),
        (
            "/ / e4 a2 / 1 0 / 1",
            "e5 a1h a1",
            "It lets your rival reach their goal with a1, which a1h would have stopped.",
        ),
        (
            "a4c4 / / c3 i9 / 5 5 / 1",
            "c4 e4v e4h",
            "It allows the fence e4h, which adds 2 steps to your route. After e4v, that fence could not be placed.",
        ),
        (
            "/ / e4 e6 / 5 5 / 1",
            "e5 d4 e4",
            "It lets your rival jump to e4, and gain 2 steps in one move.",
        ),
        (
            "a4c4 / / i1 a5 / 5 5 / 1",
            "i2 e4h b5",
            "It passes up the fence e4h, which adds 2 steps to your rival's route.",
        ),
        (
            "/ / e4 e5 / 5 5 / 1",
            "d4 e6 e4",
            "It passes up the jump to e6, which gains 2 steps in one move.",
        ),
        ("/ / a7 i3 / 0 0 / 1", "a6 a8 i2", "It adds 1 step to your own route."),
        (
            "/ / a7 i3 / 0 0 / 1",
            "b7 a8 i2",
            "It loses a move: it brings you no nearer to your goal, as a8 does.",
        ),
        (
            "/ / a7 i3 / 1 0 / 1",
            "d4h a8 i2",
            "It spends a fence that adds no steps to your rival's route, while a8 keeps that fence in hand.",
        ),
    ] {
        let [played, better, ref refutation @ ..] = moves(line)[..] else { panic!("{line}") };
        let flaw = Flaw::of(&position(here), played, better, refutation).unwrap();
        assert_eq!(flaw.sentence(better, refutation[0]), sentence);
    }
}
