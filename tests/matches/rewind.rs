//! Undo, Redo, and the times that come back with them.

use super::*;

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
fn undo_and_redo_stop_where_someone_here_has_a_choice() {
    let after = |record, seats, commands: &[Command]| {
        let mut played = start(record, seats, None);
        let effects = commands.iter().map(|command| played.apply(command.clone(), 0).unwrap());
        let changes = effects.filter(|&effect| effect == Effect::Changed).count();
        (moves(&played), changes)
    };
    let (undo, redo) = (|| Command::Undo, || Command::Redo);
    assert_eq!(after("e2 e8 e3 e7", "human ai:1", &[undo()]), ("e2 e8".into(), 1));
    assert_eq!(after("e2 e8 e3 e7", "ai:1 ai:1", &[undo()]), ("e2 e8 e3".into(), 1));
    assert_eq!(after("e2", "ai:1 human", &[undo(), redo()]), ("e2".into(), 0));
    assert_eq!(after("e2 e8", "human ai:1", &[undo(), redo(), redo()]), ("e2 e8".into(), 2));
    assert_eq!(after("e2 e8 e3", "far far", &[undo()]), ("e2 e8 e3".into(), 0));
    assert_eq!(after("e2", "ai:1 far", &[undo()]), ("e2".into(), 0));
    let won_unopposed = "[Position \"/ / e8 e5 / 0 0 / 1\"] e9";
    assert_eq!(after(won_unopposed, "ai:1 human", &[undo()]), ("e9".into(), 0));
}

#[test]
fn an_ending_is_undone_before_any_move_of_ones_own() {
    let mut played = start("e2", "ai:1 human", None);
    act(&mut played, 2, Action::Resign).unwrap();
    played.apply(Command::Undo, 0).unwrap();
    assert_eq!((played.game().outcome(), played.contenders().len()), (None, 2));
}

#[test]
fn a_fallen_flag_is_undone_with_the_time_of_its_turn_and_redone_at_zero() {
    let mut played = start("", "human human", Some("1+0"));
    play(&mut played, "e2", 0);
    play(&mut played, "e8", 7_000);
    played.apply(Command::Tick, 67_000).unwrap();
    let mut played = stored_and_restored(&played, 67_000);
    let mut times_after = |command| {
        played.apply(command, 70_000).unwrap();
        played.time_left(70_000).unwrap()
    };
    assert_eq!(times_after(Command::Undo), [60_000, 53_000]);
    assert_eq!(times_after(Command::Redo), [0, 53_000]);
}

#[test]
fn a_save_without_past_times_gives_a_flagged_player_ten_seconds() {
    let mut played = start("", "human human", Some("1+0"));
    play(&mut played, "e2 e8", 0);
    played.apply(Command::Tick, 60_000).unwrap();
    let mut state = played.state(60_000);
    state.clock.as_mut().unwrap().past.clear();
    let mut played = Match::restore(played.game().clone(), state, 0).unwrap();
    played.apply(Command::Undo, 0).unwrap();
    assert_eq!(played.time_left(0), Some(vec![10_000, 60_000]));
}
