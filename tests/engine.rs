//! The computer player: that it is legal, exact where it claims to be, and repeatable.

mod support;

use quoridor::{Engine, Level, Move, Network, Position, Proof, Report, Request, Setup, Yardstick};
use support::{after, cases, moves, position, random_game};

fn analyse(engine: &mut Engine, position: Position, nodes: u64, lines: usize) -> Report {
    let mut request = Request::new(position);
    (request.nodes, request.lines) = (Some(nodes), lines);
    engine.search(&request)
}

/// Plays a game out, and returns its moves and last position.
fn play_out(start: Position, mut settle: impl FnMut(&mut Request)) -> (Vec<Move>, Position) {
    let (mut engine, mut request, mut played) = (Engine::new(), Request::new(start), Vec::new());
    while request.position().winner().is_none() && played.len() < 300 {
        settle(&mut request);
        let best = engine.search(&request).best().unwrap();
        request.play(best).unwrap();
        played.push(best);
    }
    (played, *request.position())
}

#[test]
fn every_line_is_legal_in_every_set_up_at_every_level() {
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(1), Engine::new());
    let positions: Vec<Position> = (0..150).flat_map(|_| random_game(&mut rng)).collect();
    for &here in positions.iter().step_by(7) {
        let mut request = Request::new(here);
        (request.level, request.seed) = (Level::new(rng.u8(0..=8)), rng.u64(..));
        (request.nodes, request.lines) = (Some(rng.u64(0..400)), rng.usize(0..4));
        let report = engine.search(&request);
        assert_eq!(report.best().is_none(), here.winner().is_some(), "{here}");
        for line in report.lines {
            let mut next = here;
            assert!(line.moves.iter().all(|&mv| next.play(mv).is_ok()), "{here}: {line:?}");
            assert!(line.chance.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    for text in ["/ / e8 a2 / 0 0 / 1", "/ / e8 e9 / 10 10 / 1", "/ / e7 e8 a3 i5 / 5 5 5 5 / 1"] {
        for (level, seed) in (1..=8).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
            let mut request = Request::new(position(text));
            (request.level, request.seed, request.nodes) = (Level::new(level), seed, Some(2000));
            request.play(Engine::new().search(&request).best().unwrap()).unwrap();
            assert_eq!(request.position().winner().map(|p| p.number()), Some(1), "{text} {level}");
        }
    }
}

#[test]
fn it_finds_the_only_winning_moves_of_the_recorded_endgames() {
    for case in cases(include_str!("data/endgames.jsonl")) {
        let here = after(Position::default(), case["moves"].as_str().unwrap());
        let mut wins = moves(case["wins"].as_str().unwrap());
        let report = analyse(&mut Engine::new(), here, 200_000, 134);
        let proven = report.lines.iter().filter(|line| matches!(line.proof, Some(Proof::Win(_))));
        let mut found: Vec<Move> = proven.map(|line| line.moves[0]).collect();
        assert!(wins.contains(&report.best().unwrap()), "{here}");
        found.sort();
        wins.sort();
        assert_eq!(found, wins, "{here}");
    }
}

/// Whether the mover wins within so many moves, by trying everything.
fn wins_within(here: &Position, plies: u16) -> bool {
    let next = |from: &Position, mv| {
        let mut next = *from;
        next.play(mv).unwrap();
        next
    };
    here.legal_moves().into_iter().map(|mv| next(here, mv)).any(|reply_to| {
        reply_to.winner().is_some()
            || plies >= 3
                && reply_to
                    .legal_moves()
                    .into_iter()
                    .map(|mv| next(&reply_to, mv))
                    .all(|again| again.winner().is_none() && wins_within(&again, plies - 2))
    })
}

fn endgames(seed: u64, most_fences: u8) -> impl Iterator<Item = Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    std::iter::repeat_with(move || {
        let game = random_game(&mut rng);
        let mut setup = Setup::from(rng.choice(&game).unwrap());
        setup.fences_left.fill(0);
        (0..rng.u8(0..=most_fences)).for_each(|_| setup.fences_left[rng.usize(..2)] += 1);
        setup.position().unwrap()
    })
    .filter(|here| here.player_count() == 2 && here.winner().is_none())
}

#[test]
fn a_solved_win_is_the_shortest_there_is() {
    let (mut engine, mut checked) = (Engine::new(), 0);
    for here in endgames(2, 2).filter(|here| here.size() <= 5).take(400) {
        if let Some(Proof::Win(plies @ ..=7)) =
            analyse(&mut engine, here, 200_000, 1).lines[0].proof
        {
            assert!(wins_within(&here, plies), "{here}");
            assert!(plies == 1 || !wins_within(&here, plies - 2), "{here}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn a_solved_game_lasts_exactly_as_long_as_promised() {
    for start in endgames(3, 1).take(60) {
        let proof = analyse(&mut Engine::new(), start, 200_000, 1).lines[0].proof;
        let (played, end) = play_out(start, |request| request.nodes = Some(200_000));
        let expected = match end.winner() {
            Some(winner) if winner == start.turn() => Proof::Win(played.len() as u16),
            Some(_) => Proof::Loss(played.len() as u16),
            None => Proof::Draw,
        };
        assert_eq!(proof, Some(expected), "{start}");
    }
}

#[test]
fn the_searchs_own_proofs_agree_with_the_solver() {
    let (mut solver, mut proven) = (Engine::new(), 0);
    let with_fences = |here: &Position| here.players().any(|player| here.fences_left(player) > 0);
    for here in endgames(4, 1).filter(|here| here.size() == 9).filter(with_fences).take(300) {
        // Too few nodes to solve with, so the search must prove what it can by itself.
        let mut searcher = Engine::new();
        searcher.set_hash(1);
        let line = analyse(&mut searcher, here, 200, 1).lines.remove(0);
        let solved = analyse(&mut solver, here, 200_000, 134).lines;
        let exact = solved.iter().find(|exact| exact.moves[0] == line.moves[0]).unwrap();
        match (line.proof, exact.proof.unwrap()) {
            (None, _) => continue,
            (Some(Proof::Win(at_most)), Proof::Win(plies))
            | (Some(Proof::Loss(at_most)), Proof::Loss(plies)) => {
                assert!(plies <= at_most, "{here}")
            }
            (claim, truth) => panic!("{here}: {claim:?} but {truth:?}"),
        }
        proven += 1;
    }
    assert!(proven > 50, "{proven}");
}

#[test]
fn on_small_boards_the_second_player_wins_as_published() {
    let set_ups = (0..=10).map(|fences| (3, fences)).chain((0..=3).map(|fences| (5, fences)));
    for (size, fences) in set_ups {
        let start = Setup { fences_left: vec![fences; 2], ..Setup::start(size, 2).unwrap() };
        let (played, end) = play_out(start.position().unwrap(), |request| {
            // With its nodes named, the level has no limit of time for a slow machine to reach.
            (request.level, request.seed, request.nodes) = (Some(Level::TOP), 1, Some(1_500_000));
        });
        assert_eq!(end.winner().map(|p| p.number()), Some(2), "{size} with {fences}: {played:?}");
    }
}

#[test]
fn with_four_players_it_blocks_whoever_is_about_to_win() {
    let threats = [
        ("/ / e3 h5 e7 f2 / 5 5 5 5 / 1", 2),
        ("/ / e3 c5 d2 g5 / 5 0 5 5 / 1", 3),
        ("/ / e3 c6 e7 b4 / 1 0 0 5 / 1", 4),
    ];
    for (text, threat) in threats {
        for level in 6..=8 {
            let mut request = Request::new(position(text));
            (request.level, request.nodes) = (Level::new(level), Some(20_000));
            request.play(Engine::new().search(&request).best().unwrap()).unwrap();
            let here = request.position();
            assert!(here.distance(here.players().nth(threat - 1).unwrap()) > Some(1), "{here}");
        }
    }
}

#[test]
fn among_four_a_level_does_not_count_on_a_rival_to_block() {
    // Player 3 is a step from home, and only player 2 can stop that.
    let chance_of_the_third = |level| {
        let mut request = Request::new(position("/ / e3 c5 d2 g5 / 0 5 0 5 / 1"));
        (request.level, request.nodes) = (level, Some(2000));
        Engine::new().search(&request).lines[0].chances[2]
    };
    let (analysed, expected) = (chance_of_the_third(None), chance_of_the_third(Some(Level::TOP)));
    assert!(expected > analysed + 0.15, "{analysed} in analysis, and {expected} for a level");
}

#[test]
fn three_or_four_computers_get_on_with_the_race() {
    for (size, players, seed) in [(9, 3, 1), (9, 4, 2), (7, 3, 3), (7, 4, 4)] {
        let start = Setup::start(size, players).unwrap().position().unwrap();
        let (played, end) = play_out(start, |request| {
            (request.level, request.seed, request.nodes) = (Some(Level::TOP), seed, Some(4000));
        });
        assert!(end.winner().is_some(), "{start}: {played:?}");
    }
}

#[test]
fn a_seed_repeats_a_game_and_seeds_differ() {
    for level in [1, 3, 5, 8] {
        let game = |seed| {
            let settle = |request: &mut Request| {
                (request.level, request.seed, request.nodes) = (Level::new(level), seed, Some(300));
            };
            play_out(Position::default(), settle).0
        };
        assert_eq!(game(1), game(1), "level {level}");
        assert!((2..8).any(|seed| game(seed) != game(1)), "level {level}");
    }
}

#[test]
fn the_top_levels_open_in_many_ways_but_not_in_a_position_that_they_are_handed() {
    let choices = |level, start: Position, plies| {
        let games = (0..24).map(|seed| {
            let (mut engine, mut request, mut played) =
                (Engine::new(), Request::new(start), vec![]);
            (request.level, request.seed, request.nodes) = (Level::new(level), seed, Some(1500));
            while played.len() < plies {
                let mv = match played.len() % 2 {
                    0 => engine.search(&request).best(),
                    _ => Yardstick::Copier.choose(&start, &played, 0).unwrap(),
                };
                played.extend(mv);
                request.play(mv.unwrap()).unwrap();
            }
            *request.position()
        });
        games.collect::<std::collections::HashSet<_>>().len()
    };
    for (level, least) in [(7, 10), (8, 4)] {
        let reached = choices(level, Position::default(), 8);
        assert!(reached >= least, "level {level}: {reached} positions in 24 games");
        assert_eq!(choices(level, position("b2d2 / / d3 d5 / 6 8 / 1 / 7"), 1), 1);
    }
}

#[test]
fn level_7_plays_in_earnest_once_its_opening_is_rare() {
    let replies = |opening| {
        let reply = |seed| {
            let mut request = Request::new(Position::default());
            moves(opening).into_iter().for_each(|mv| request.play(mv).unwrap());
            (request.level, request.seed, request.nodes) = (Level::new(7), seed, Some(1500));
            Engine::new().search(&request).best()
        };
        (0..24).map(reply).collect::<std::collections::HashSet<_>>().len()
    };
    // The same position, in an order that nobody would choose.
    let (common, rare) = (replies("e2 e8 e3 e7"), replies("d1 d9 d2 d8 d3 d7 e3 e7"));
    assert!(common >= 2 * rare, "{common} replies, and {rare} after a rare opening");
}

#[test]
fn the_top_level_is_limited_by_time_alone_and_stops_once_its_move_is_settled() {
    use std::sync::atomic::{AtomicU32, Ordering};
    static LOOKS: AtomicU32 = AtomicU32::new(0);
    // A clock that moves on at each look, so that the machine's speed plays no part.
    let mut engine = Engine::with_clock(|| f64::from(LOOKS.fetch_add(1, Ordering::Relaxed)) / 2.0);
    engine.set_network(Network::from_bytes(include_bytes!("../src/ai/network.bin")).unwrap());
    let mut think = |text| {
        let mut request = Request::new(position(text));
        request.level = Some(Level::TOP);
        engine.search(&request)
    };
    let (open, clear) = (think("/ / e4 e6 / 10 10 / 1"), think("/ / e1 e9 / 10 10 / 1"));
    assert!(open.nodes > 150_000 && open.millis <= 2501, "{open:?}");
    assert!(clear.millis < 1800, "{clear:?}");
}

#[test]
fn a_level_counts_a_repetition_against_itself_and_analysis_does_not() {
    for (game, again) in [("e2 e8 e3 e7 d3 d7 e3 e7", "d3"), ("e2 e8 e3 e7 d3 d7 e3 e7 d3", "d7")] {
        let chance_of_repeating = |level| {
            let mut request = Request::new(Position::default());
            moves(game).into_iter().for_each(|mv| request.play(mv).unwrap());
            (request.level, request.nodes, request.lines) = (level, Some(500), 134);
            let lines = Engine::new().search(&request).lines;
            let line = lines.iter().find(|line| line.moves[0] == moves(again)[0]).unwrap();
            line.chance.unwrap()
        };
        assert_eq!(chance_of_repeating(None), 0.5, "{game}");
        assert!(chance_of_repeating(Some(Level::TOP)) < 0.45, "{game}");
    }
}

#[test]
fn the_lower_levels_never_pace_and_the_first_never_hinders() {
    for (level, seed) in (1..=4).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let settle =
            |request: &mut Request| (request.level, request.seed) = (Level::new(level), seed);
        let mut here = Position::default();
        for mv in play_out(here, settle).0 {
            let (before, mover) = (here, here.turn());
            here.play(mv).unwrap();
            let pawns_meet = before.route(mover).first().is_some_and(|&next| {
                before.players().any(|player| before.pawn(player) == Some(next))
            });
            match mv {
                Move::Pawn(_) => {
                    assert!(pawns_meet || here.distance(mover) < before.distance(mover))
                }
                _ if level == 1 => {
                    assert!(here.players().all(|p| here.distance(p) == before.distance(p)))
                }
                _ => {}
            }
        }
    }
}

/// Plays a level in one seat against a script in the others, and returns whether the script won.
fn script_wins(start: Position, level: u8, seat: usize, script: Yardstick, seed: u64) -> bool {
    let (mut engine, mut request, mut played) = (Engine::new(), Request::new(start), Vec::new());
    (request.level, request.seed) = (Level::new(level), seed);
    while let Some(scripted) = script.choose(&start, &played, seed).unwrap() {
        let is_level = request.position().turn().index() == seat;
        let mv = if is_level { engine.search(&request).best().unwrap() } else { scripted };
        request.play(mv).unwrap();
        played.push(mv);
    }
    request.position().winner().unwrap().index() != seat
}

#[test]
fn a_child_who_only_walks_mostly_beats_the_first_level() {
    for (size, seat) in [(7, 0), (7, 1), (9, 0), (9, 1)] {
        let start = Setup::start(size, 2).unwrap().position().unwrap();
        let wins = (0..200).filter(|&seed| script_wins(start, 1, seat, Yardstick::Walker, seed));
        let wins = wins.count();
        assert!(wins >= 150, "{wins} wins in 200 on {size}×{size}, against seat {seat}");
    }
}

#[test]
fn the_copier_copies_jumps_and_goes_home_once_its_rival_must_wait() {
    let reply = |played: &str| {
        Yardstick::Copier
            .choose(&Position::default(), &moves(played), 0)
            .unwrap()
            .unwrap()
            .to_string()
    };
    let zugzwang = "e2 e8 e3 e7 e4 e6 a2h h7h c2h f7h d4 f6 f5h c4h e5v d4v g6v b3v d3 f7 e2h d7h e3 e7 \
                    e4 e6 g2h b7h h3v a6v h5v a4v";
    let words: Vec<&str> = zugzwang.split_whitespace().collect();
    for ply in (1..words.len()).step_by(2) {
        assert_eq!(reply(&words[..ply].join(" ")), words[ply]);
    }
    assert_eq!(reply("e2 e8 e3 e7 e4 e6 e5"), "e4");
    // No longer e7, but the fence that gains four steps or more.
    assert_eq!(reply(&format!("{zugzwang} e3")), "e3h");
}

#[test]
fn it_plays_the_shortest_win_where_there_are_too_many_fences_to_solve() {
    let here = position("e1c2e2c4e6g6a7c7 / b3f3b5c5f5d7 / c2 b4 / 2 1 / 2");
    for level in [None, Level::new(7), Level::new(8)] {
        let mut request = Request::new(here);
        (request.level, request.nodes) = (level, Some(90_000));
        assert_eq!(Engine::new().search(&request).lines[0].proof, Some(Proof::Win(7)));
    }
}

#[test]
fn the_searchs_short_wins_are_real_and_the_shortest() {
    let (mut engine, mut checked) = (Engine::new(), 0);
    let is_near_the_end =
        |here: &Position| here.size() == 9 && here.distance(here.turn()) <= Some(3);
    for here in endgames(5, 6).filter(is_near_the_end).take(150) {
        if let Some(Proof::Win(plies)) = analyse(&mut engine, here, 20_000, 1).lines[0].proof {
            assert_eq!(plies <= 3, wins_within(&here, 3), "{here}");
            checked += 1;
        }
    }
    assert!(checked > 50, "{checked}");

    // The likeliest defences here lose sooner than the best one, and must not give the length.
    let here = position("a2f2h3a4f4h4f5c6f7c8 / c1g2e3f3d4g5e6c7f8g8 / d1 e3 / 3 3 / 2");
    assert_eq!(analyse(&mut engine, here, 20_000, 1).lines[0].proof, Some(Proof::Win(7)));
}

#[test]
fn further_lines_come_best_first() {
    let here = after(Position::default(), "e2 e8 e3 e7 e4 e6 e3h c6h d4v e6h f4 f6 g3h f5v");
    let lines = analyse(&mut Engine::new(), here, 50_000, 5).lines;
    assert_eq!(analyse(&mut Engine::new(), here, 0, 5).lines.len(), 5);
    assert!(lines.len() == 5 && lines.is_sorted_by(|a, b| a.chance >= b.chance), "{lines:?}");
}

#[test]
fn a_full_table_only_forgets() {
    let mut engine = Engine::new();
    engine.set_hash(0);
    let report = analyse(&mut engine, Position::default(), 20_000, 3);
    assert_eq!((report.nodes, report.lines.len()), (20_000, 3));
}

#[test]
fn threads_share_the_nodes_and_their_proofs_hold_even_in_a_full_table() {
    let (mut engine, mut solver, mut proven) = (Engine::new(), Engine::new(), 0);
    engine.set_threads(4.try_into().unwrap());
    for megabytes in [0, 4] {
        engine.set_hash(megabytes);
        for players in [2, 4] {
            let start = Setup::start(9, players).unwrap().position().unwrap();
            let report = analyse(&mut engine, start, 20_000, 3);
            assert_eq!((report.nodes, report.lines.len()), (20_000, 3));
            for line in report.lines {
                let mut next = start;
                assert!(line.moves.iter().all(|&mv| next.play(mv).is_ok()), "{line:?}");
            }
        }
    }
    let has_two_fences = |here: &Position| here.players().all(|p| here.fences_left(p) == 1);
    for here in endgames(6, 2).filter(|here| here.size() == 7).filter(has_two_fences).take(40) {
        // Too few nodes to solve with.
        let found = analyse(&mut engine, here, 3000, 1).lines[0].proof;
        let exact = analyse(&mut solver, here, 1_000_000, 1).lines[0].proof;
        let kind = |proof: Option<Proof>| proof.as_ref().map(std::mem::discriminant);
        assert!(found.is_none() || kind(found) == kind(exact), "{here}: {found:?}");
        proven += usize::from(found.is_some());
    }
    assert!(proven > 10, "{proven}");
}

#[test]
fn each_game_asks_for_its_own_network_and_only_from_level_4() {
    let files: [&[u8]; 3] = [
        include_bytes!("../src/ai/network.bin"),
        include_bytes!("../src/ai/network-junior.bin"),
        include_bytes!("../src/ai/network-multiplayer.bin"),
    ];
    let mut engine = Engine::with_clock(|| 0.0);
    let request =
        |size, players| Request::new(Setup::start(size, players).unwrap().position().unwrap());
    for ((size, players), file) in [(9, 2), (7, 2), (9, 4)].into_iter().zip(files) {
        let (network, mut request) = (Network::from_bytes(file).unwrap(), request(size, players));
        assert_eq!(engine.missing_network(&request), Some(network.kind()));
        request.level = Level::new(3);
        assert_eq!(engine.missing_network(&request), None);
        engine.set_network(network);
    }
    for (size, players) in [(9, 2), (7, 2), (9, 3), (7, 4), (5, 2)] {
        assert_eq!(engine.missing_network(&request(size, players)), None);
    }
}

#[test]
fn among_three_or_four_every_player_gets_a_chance() {
    let mut engine = Engine::new();
    let mut chances = |text| analyse(&mut engine, position(text), 2000, 1).lines.remove(0).chances;
    for text in ["/ / e1 a5 e9 i5 / 5 5 5 5 / 1", "/ / d1 a4 d7 / 5 5 5 / 2 / 7"] {
        let start = chances(text);
        assert!((start.iter().sum::<f32>() - 1.0).abs() < 0.01, "{start:?}");
        assert!(start.iter().all(|chance| (0.05..0.7).contains(chance)), "{start:?}");
    }
    // With no fence left to stop them, whoever is nearest home is sure of it, whoever is to move.
    assert!(chances("/ / e1 a5 b3 i5 / 0 0 0 0 / 2")[2] > 0.9);
    assert!(chances("/ / e1 g3 e9 i5 / 0 0 0 0 / 4")[1] > 0.9);
}

#[test]
fn among_four_no_level_fences_twice_before_it_steps() {
    let start = Setup::start(9, 4).unwrap().position().unwrap();
    for (level, seed) in (1..=8).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let (mut engine, mut request) = (Engine::new(), Request::new(start));
        engine.set_hash(1);
        (request.level, request.seed, request.nodes) = (Level::new(level), seed, Some(300));
        for _ in 0..8 {
            request.play(engine.search(&request).best().unwrap()).unwrap();
        }
        let here = request.position();
        assert!(here.players().all(|player| here.pawn(player) != start.pawn(player)), "{here}");
    }
}

#[test]
fn a_damaged_network_is_refused() {
    let whole = include_bytes!("../src/ai/network.bin");
    assert!(Network::from_bytes(whole).is_ok());
    for damaged in [&whole[..whole.len() - 1], &whole[1..], &[whole, &[0][..]].concat(), &[]] {
        assert!(Network::from_bytes(damaged).is_err());
    }
    for other_version_or_kind in [b"QNET\x02\x00", b"QNET\x03\x03"] {
        assert!(Network::from_bytes(&[other_version_or_kind, &whole[6..]].concat()).is_err());
    }
}
