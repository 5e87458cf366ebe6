//! A match: seats, clocks, resigning and offers, with the time handed in.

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
fn a_fallen_flag_comes_before_any_other_command() {
    let mut played = start("", "human human", Some("1+2"));
    play(&mut played, "e2", 5_000);
    assert_eq!(played.deadline(), Some(65_000));
    assert_eq!(played.apply(Command::Tick, 64_999), Ok(Effect::Nothing));
    let late = played.apply(Command::Play("e8".parse().unwrap()), 65_000);
    assert_eq!(late, Err(MatchError::OutOfTime));
    played.apply(Command::Tick, 65_000).unwrap();
    let on_time = Outcome { winner: Some(player(1)), reason: Some(Termination::Time) };
    assert_eq!((played.game().outcome(), played.deadline()), (Some(on_time), None));
}

#[test]
fn a_computer_pays_for_its_thinking_but_not_for_a_sleep() {
    let mut played = start("", "human ai:8", Some("1+0"));
    play(&mut played, "e2", 0);
    play(&mut played, "e8 e3", 2_000);
    assert_eq!((played.time_left(3_000), played.deadline()), (Some(vec![60_000, 57_000]), None));
    assert_eq!(played.apply(Command::Tick, 3_600_000), Ok(Effect::Nothing));
    play(&mut played, "e7", 3_600_000);
    assert_eq!(played.time_left(3_600_000), Some(vec![60_000, 58_000]));

    let mut short = start("", "human ai:8", Some("0.05+0"));
    play(&mut short, "e2", 0);
    assert_eq!(short.deadline(), Some(3_000));
    assert_eq!(short.apply(Command::Tick, 3_000), Ok(Effect::Changed));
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
fn with_a_friend_elsewhere_undo_takes_back_only_an_unanswered_move() {
    let mut played = start("e2", "human far", None);
    assert!(played.can_undo());
    play(&mut played, "e8", 0);
    assert!(!played.can_undo());
    play(&mut played, "e3", 0);
    act(&mut played, 1, Action::Resign).unwrap();
    assert_eq!(played.apply(Command::Undo, 0), Ok(Effect::Nothing));

    let mut crowd = start("e2 b5 e8 out", "human far far", None);
    assert_eq!(crowd.apply(Command::Undo, 0), Ok(Effect::Nothing));
}

#[test]
fn a_take_back_and_an_undo_give_back_the_same_times() {
    let wound_back = |seats, back: &[Command]| {
        let mut played = start("", seats, Some("1+2"));
        for (mv, now) in [("e2", 0), ("e8", 3_000), ("e3", 10_000), ("e7", 14_000)] {
            play(&mut played, mv, now);
        }
        for command in back {
            played.apply(command.clone(), 20_000).unwrap();
        }
        (moves(&played), played.time_left(20_000).unwrap())
    };
    let asked = [(1, Action::AskTakeback), (2, Action::AcceptTakeback)]
        .map(|(number, action)| Command::Act(player(number), action));
    let expected = ("e2 e8".to_owned(), vec![60_000, 59_000]);
    assert_eq!(wound_back("far far", &asked), expected);
    assert_eq!(wound_back("human human", &[Command::Undo, Command::Undo]), expected);
}

#[test]
fn the_next_game_moves_everyone_up_with_their_name_and_fences() {
    let record = "[Player1 \"Ana\"] [Edition \"junior\"] [Size \"7\"] [Fences \"8 3\"] d2";
    let next = start(record, "human ai:5", Some("5+3")).next_game().unwrap();
    assert_eq!(next.seats(), ["ai:5".parse().unwrap(), Seat::Here]);
    assert_eq!((next.game().tag("Player1"), next.game().tag("Player2")), (None, Some("Ana")));
    assert_eq!(next.game().start().to_string(), "/  / d1 d7 / 3 8 / 1 / 7");
    assert_eq!(
        (next.game().edition(), next.time_left(0)),
        (Edition::Junior, Some(vec![300_000; 2]))
    );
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
