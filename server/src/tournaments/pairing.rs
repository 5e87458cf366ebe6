//! Who meets whom. Each possible game has a cost, and the round is the matching whose costs add up least.

use std::convert::Infallible;

use quoridor::wire::TournamentFormat;
use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::UnGraph;

// Each kind of cost outweighs any sum of those below it.
const SECOND_BYE: i128 = 1 << 60;
const SECOND_MEETING: i128 = 1 << 45;
const SCORE_GAP: i128 = 1 << 20;

/// A player as the pairing sees them.
#[derive(Clone, Default)]
pub(super) struct Candidate {
    pub(super) id: u32,
    /// In halves.
    pub(super) points: u32,
    pub(super) rivals: Vec<u32>,
    pub(super) byes: u32,
    /// How many more times they have moved first than second.
    pub(super) firsts: i32,
    pub(super) was_first: bool,
}

pub(super) struct Paired {
    /// In seat order, the highest scores first.
    pub(super) games: Vec<[u32; 2]>,
    pub(super) bye: Option<u32>,
}

/// Of all against all, anyone whose remaining rivals are all taken sits the round out.
pub(super) fn pair(field: &[Candidate], format: TournamentFormat, rounds_played: usize) -> Paired {
    // In an odd field, the last place is the bye.
    let places = field.len().next_multiple_of(2);
    let cost = |a: usize, b: usize| match format {
        TournamentFormat::Swiss => Some(swiss_cost(&field[a], field.get(b))),
        TournamentFormat::AllPlayAll => {
            let is_new = field
                .get(b)
                .map_or(field[a].byes == 0, |other| !field[a].rivals.contains(&other.id));
            is_new.then(|| i128::from(circle_round(a, b, places) != rounds_played % (places - 1)))
        }
    };
    let pairs = (0..places).flat_map(|b| (0..b).map(move |a| (a, b)));
    let edges = pairs.filter_map(|(a, b)| Some((a as u32, b as u32, -cost(a, b)?)));
    let graph = UnGraph::<(), i128>::from_edges(edges);
    let Ok(matching) =
        max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);

    let mut matched =
        Vec::from_iter(matching.into_iter().map(|(a, b)| (&field[a.min(b)], field.get(a.max(b)))));
    matched.sort_by_key(|(a, b)| (std::cmp::Reverse(a.points + b.map_or(0, |b| b.points)), a.id));
    Paired {
        games: matched
            .iter()
            .filter_map(|&(a, b)| Some(in_seat_order(a, b?, rounds_played)))
            .collect(),
        bye: matched.iter().find(|(_, rival)| rival.is_none()).map(|(alone, _)| alone.id),
    }
}

/// With no rival, the cost of the bye, which goes to a low score.
fn swiss_cost(player: &Candidate, rival: Option<&Candidate>) -> i128 {
    let gap = i128::from(player.points.abs_diff(rival.map_or(0, |rival| rival.points)));
    let Some(rival) = rival else {
        return SECOND_BYE * i128::from(player.byes) + SCORE_GAP * gap * gap;
    };
    let meetings = player.rivals.iter().filter(|&&id| id == rival.id).count() as i128;
    // Two who are both due the same seat cannot both have it.
    let clash = i128::from((player.firsts * rival.firsts).max(0));
    SECOND_MEETING * meetings + SCORE_GAP * gap * gap + clash
}

/// The round in which two places meet when all but the last go round in a circle, as a steady field can.
fn circle_round(a: usize, b: usize, places: usize) -> usize {
    let circle = places - 1;
    (if b == circle { 2 * a } else { a + b }) % circle
}

fn in_seat_order(a: &Candidate, b: &Candidate, rounds_played: usize) -> [u32; 2] {
    let claim = |player: &Candidate| (player.firsts, player.was_first);
    let is_lucky = (a.id as usize + b.id as usize + rounds_played) % 2 == 1;
    if claim(a) < claim(b) || (claim(a) == claim(b) && is_lucky) {
        [a.id, b.id]
    } else {
        [b.id, a.id]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field_of(count: u32) -> Vec<Candidate> {
        (0..count).map(|id| Candidate { id, ..Candidate::default() }).collect()
    }

    fn play(field: &mut [Candidate], paired: &Paired, random: &mut fastrand::Rng) {
        for &[first, second] in &paired.games {
            let points = random.choice([0, 0, 1, 2, 2]).unwrap();
            for (id, rival, points, is_first) in
                [(first, second, points, true), (second, first, 2 - points, false)]
            {
                let player = &mut field[id as usize];
                player.rivals.push(rival);
                player.points += points;
                player.firsts += if is_first { 1 } else { -1 };
                player.was_first = is_first;
            }
        }
        if let Some(id) = paired.bye {
            field[id as usize].byes += 1;
            field[id as usize].points += 2;
        }
    }

    /// What is wrong with a game or a bye, the gravest first: stated apart from the pairing's own sums.
    fn faults(player: &Candidate, rival: Option<&Candidate>) -> [i64; 4] {
        let squared = |gap: u32| i64::from(gap).pow(2);
        match rival {
            None => [player.byes.into(), 0, squared(player.points), 0],
            Some(rival) => [
                0,
                player.rivals.iter().filter(|&&id| id == rival.id).count() as i64,
                squared(player.points.abs_diff(rival.points)),
                (player.firsts * rival.firsts).max(0).into(),
            ],
        }
    }

    fn sum(a: [i64; 4], b: [i64; 4]) -> [i64; 4] {
        std::array::from_fn(|kind| a[kind] + b[kind])
    }

    fn fewest_faults(field: &[&Candidate]) -> [i64; 4] {
        let Some((player, rest)) = field.split_first() else { return [0; 4] };
        let with_rival = (0..rest.len()).map(|index| {
            let others = [&rest[..index], &rest[index + 1..]].concat();
            sum(faults(player, Some(rest[index])), fewest_faults(&others))
        });
        let with_bye =
            (field.len() % 2 == 1).then(|| sum(faults(player, None), fewest_faults(rest)));
        with_rival.chain(with_bye).min().unwrap()
    }

    #[test]
    fn a_swiss_round_is_as_good_as_the_best_by_brute_force() {
        for seed in 0..64 {
            let (random, mut field) =
                (&mut fastrand::Rng::with_seed(seed), field_of(2 + seed as u32 % 8));
            for round in 0..10 {
                let paired = pair(&field, TournamentFormat::Swiss, round);
                let mut everyone =
                    Vec::from_iter(paired.games.concat().into_iter().chain(paired.bye));
                everyone.sort();
                assert_eq!(everyone, Vec::from_iter(0..field.len() as u32));
                let of = |id: u32| &field[id as usize];
                let games = paired.games.iter().map(|&[a, b]| faults(of(a), Some(of(b))));
                let found =
                    games.chain(paired.bye.map(|id| faults(of(id), None))).fold([0; 4], sum);
                assert_eq!(
                    found,
                    fewest_faults(&Vec::from_iter(&field)),
                    "seed {seed}, round {round}"
                );
                assert!(
                    paired
                        .games
                        .iter()
                        .all(|&[first, second]| of(first).firsts <= of(second).firsts)
                );
                play(&mut field, &paired, random);
            }
        }
    }

    #[test]
    fn all_meet_all_once_in_the_fewest_rounds() {
        for count in 2..=14 {
            let mut field = field_of(count);
            let rounds = count.next_multiple_of(2) as usize - 1;
            for round in 0..rounds {
                let paired = pair(&field, TournamentFormat::AllPlayAll, round);
                play(&mut field, &paired, &mut fastrand::Rng::with_seed(1));
            }
            assert!(pair(&field, TournamentFormat::AllPlayAll, rounds).games.is_empty());
            for player in &mut field {
                player.rivals.sort();
                assert_eq!(player.rivals, Vec::from_iter((0..count).filter(|&id| id != player.id)));
                assert_eq!(player.byes, count % 2);
                assert!(player.firsts.abs() <= 2, "{count} players");
            }
        }
    }

    #[test]
    fn all_play_all_goes_round_in_a_circle_with_the_most_points_at_the_first_board() {
        let mut field = field_of(6);
        for (player, points) in field.iter_mut().zip([0, 3, 0, 0, 3, 7]) {
            player.points = points;
        }
        let games = |round| {
            let games = pair(&field, TournamentFormat::AllPlayAll, round).games;
            Vec::from_iter(games.into_iter().map(|[a, b]| [a.min(b), a.max(b)]))
        };
        assert_eq!([games(0), games(5)], [[[0, 5], [1, 4], [2, 3]]; 2]);
        assert_eq!(games(1), [[3, 5], [0, 1], [2, 4]]);
        assert_eq!(games(2), [[1, 5], [3, 4], [0, 2]]);
    }

    #[test]
    fn the_best_board_is_listed_first_and_level_players_take_turns_to_begin() {
        let mut field = field_of(4);
        for (player, points) in field.iter_mut().zip([0, 1, 4, 4]) {
            player.points = points;
        }
        let games = |field: &[Candidate], round| pair(field, TournamentFormat::Swiss, round).games;
        assert_eq!([0, 1].map(|round| games(&field, round)), [[[2, 3], [0, 1]], [[3, 2], [1, 0]]]);
        field[2].was_first = true;
        field[1].was_first = true;
        assert_eq!([0, 1].map(|round| games(&field, round)), [[[3, 2], [0, 1]]; 2]);
    }
}
