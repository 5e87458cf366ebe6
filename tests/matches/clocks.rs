//! When a clock runs, and what it shows.

use super::*;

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
fn a_computers_turn_is_charged_up_to_five_seconds() {
    let mut played = start("", "human ai:8", Some("0.1+0"));
    play(&mut played, "e2", 100_000);
    assert_eq!(played.time_left(105_000), Some(vec![6_000, 1_000]));
    assert_eq!(played.time_left(105_001), Some(vec![6_000, 6_000]));
    play(&mut played, "e8 e3", 102_000);
    assert_eq!(played.deadline(), Some(106_000));
}

#[test]
fn a_pause_holds_the_clocks_until_it_ends_and_a_stop_until_the_next_move() {
    let mut played = start("", "human human", Some("1+0"));
    played.apply(Command::Pause(false), 0).unwrap();
    assert_eq!(played.running(), None);
    play(&mut played, "e2", 0);
    assert_eq!((played.running(), played.are_clocks_stopped()), (Some(player(2)), false));
    played.apply(Command::Pause(true), 1_000).unwrap();
    played.apply(Command::Pause(false), 9_000).unwrap();
    assert_eq!(played.apply(Command::StopClocks, 10_000), Ok(Effect::Changed));
    let mut played = stored_and_restored(&played, 500_000);
    assert_eq!((played.running(), played.are_clocks_stopped()), (None, true));
    play(&mut played, "e8", 600_000);
    assert_eq!(played.time_left(601_000), Some(vec![59_000, 58_000]));
    played.apply(Command::Absent, 601_000).unwrap();
    assert_eq!(played.apply(Command::StopClocks, 601_000), Ok(Effect::Nothing));
}

#[test]
fn days_for_a_move_are_not_saved_up() {
    const DAY: u64 = 86_400_000;
    let mut played = start("", "far far", Some("2d"));
    play(&mut played, "e2", 0);
    play(&mut played, "e8", DAY);
    assert_eq!(played.time_left(DAY + 1), Some(vec![2 * DAY - 1, 2 * DAY]));
}
