//! A match: seats, clocks, resigning and offers, with the time handed in.

mod clocks;
mod offers;
mod rewind;

use quoridor::{
    Action, Command, Edition, Effect, Game, Match, MatchError, Notation, Outcome, Player, Seat,
    Termination,
};

fn player(number: usize) -> Player {
    Player::from_index(number - 1).unwrap()
}

fn start(record: &str, seats: &str, clock: Option<&str>) -> Match {
    let seats: Vec<Seat> = seats.split(' ').map(|seat| seat.parse().unwrap()).collect();
    let game = Game::read(&format!("[Players \"{}\"] {record}", seats.len()), None).unwrap().0;
    Match::new(game, &seats, clock.map(|clock| clock.parse().unwrap())).unwrap()
}

fn play(played: &mut Match, moves: &str, now: u64) {
    for mv in moves.split(' ') {
        played.apply(Command::Play(mv.parse().unwrap()), now).unwrap();
    }
}

fn act(played: &mut Match, number: usize, action: Action) -> Result<Effect, MatchError> {
    played.apply(Command::Act(player(number), action), 0)
}

fn moves(played: &Match) -> String {
    Vec::from_iter(played.game().moves().iter().map(ToString::to_string)).join(" ")
}

fn stored_and_restored(played: &Match, now: u64) -> Match {
    let game = Game::read(&played.game().to_string(), Some(Notation::Modern)).unwrap().0;
    Match::restore(game, played.state(now), now).unwrap()
}

#[test]
fn the_screen_acts_for_the_player_to_move_or_its_only_one() {
    let actor = |record, seats| start(record, seats, None).actor().map(Player::number);
    assert_eq!(actor("e2", "human human"), Some(2));
    assert_eq!(actor("e2", "human far"), Some(1));
    assert_eq!(actor("e2", "human ai:1 human"), None);
    assert_eq!(actor("[Size \"3\"] b2 a3 b3", "human far"), Some(1));
    assert_eq!(actor("e2 out out", "human human far"), Some(1));
}

#[test]
fn seats_names_and_a_referees_decision_are_kept() {
    let mut played = start("e2", "human human", None);
    let seats = ["far", "ai:8"].map(|text| Seat::try_from(text.to_owned()).unwrap());
    played.apply(Command::Seat(seats.into()), 0).unwrap();
    assert_eq!(
        Vec::from_iter(played.state(0).seats.into_iter().map(String::from)),
        ["far", "ai:8"]
    );
    played.set_tag("Player1", Some("Ana")).unwrap();
    played.apply(Command::Adjudicate(Some(player(1))), 0).unwrap();
    let game = played.game();
    assert_eq!(
        (game.tag("Player1"), game.outcome().unwrap().winner),
        (Some("Ana"), Some(player(1)))
    );
}

#[test]
fn out_is_a_resignation() {
    let mut played = start("", "human human human", None);
    play(&mut played, "out", 0);
    assert!(played.has_resigned(player(1)));
}

#[test]
fn a_resignation_out_of_turn_holds_when_stored_and_takes_effect_at_the_turn() {
    let mut played = start("e2", "human ai:1 ai:1 ai:1", None);
    assert_eq!(played.actor(), Some(player(1)));
    act(&mut played, 1, Action::Resign).unwrap();
    let mut again = stored_and_restored(&played, 0);
    assert_eq!((again.actor(), again.contenders().len()), (None, 3));
    play(&mut again, "b5 e8 h5", 0);
    assert_eq!(moves(&again), "e2 b5 e8 h5 out");
}

#[test]
fn only_the_usual_start_for_two_or_four_is_classic() {
    let edition = |text| Game::read(text, None).unwrap().0.edition();
    assert_eq!(["e2", "[Players \"4\"] e2"].map(edition), [Edition::Classic; 2]);
    let others = ["[Players \"3\"] e2", "[Fences \"10 9\"] e2", "d2 d6", "/ / e2 e9 / 10 10 / 1"];
    assert_eq!(others.map(edition), [Edition::Custom; 4]);
}

#[test]
fn under_any_commands_a_refusal_changes_nothing_a_result_stays_and_a_stored_match_is_the_same() {
    let (mut results, mut takebacks) = (0, 0);
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let players = rng.usize(2..=4);
        let mut played = start("[Size \"5\"]", &vec!["far"; players].join(" "), Some("0.5+1"));
        let mut now = 0;
        for _ in 0..80 {
            now += rng.u64(..3_000);
            played.apply(Command::Tick, now).unwrap();
            let someone = player(rng.usize(1..=players));
            let legal = played.game().position().legal_moves();
            let action = *rng.choice(Action::ALL).unwrap();
            let command = match rng.choice(legal.to_vec()) {
                Some(mv) if rng.bool() || action == Action::Resign && rng.u8(..4) > 0 => {
                    Command::Move(someone, mv)
                }
                _ => Command::Act(someone, action),
            };
            let seen = |played: &Match| (played.game().to_string(), played.state(now));
            let (before, mut twin) = (played.clone(), stored_and_restored(&played, now));
            let effect = played.apply(command.clone(), now);

            assert_eq!((twin.apply(command, now), seen(&twin)), (effect, seen(&played)), "{seed}");
            assert_eq!(seen(&played) != seen(&before), effect == Ok(Effect::Changed), "{seed}");
            if before.game().outcome().is_some() {
                assert_eq!(seen(&played).0, seen(&before).0, "{seed}");
            } else if played.game().outcome().is_none() {
                assert!(played.contenders().len() > 1, "{seed}");
                assert!(played.contenders().contains(&played.turn()), "{seed}");
            }
            takebacks += usize::from(played.turns().len() < before.turns().len());
        }
        results += usize::from(played.game().outcome().is_some());
    }
    assert!(results > 100 && takebacks > 10, "{results} results, {takebacks} take-backs");
}
