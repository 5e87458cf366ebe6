//! Take-backs and rematches.

use super::*;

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

/// Each step is a player's action and what it gives: a change, nothing, or an error's code.
fn expect(played: &mut Match, steps: &[(usize, Action, &str)]) {
    for (index, &(number, action, expected)) in steps.iter().enumerate() {
        let given = match act(played, number, action) {
            Ok(Effect::Changed) => "changed",
            Ok(Effect::Nothing) => "nothing",
            Err(error) => error.code(),
        };
        assert_eq!(given, expected, "step {index}");
    }
}

#[test]
fn a_take_back_needs_everyone_and_is_not_asked_again_after_a_no() {
    use Action::{AcceptTakeback as Accept, AskTakeback as Ask, DeclineTakeback as Decline};
    let mut played = start("e2 b5", "far far far", None);
    let until_all_but_one_agree = [
        (1, Accept, "no-offer"),
        (1, Decline, "no-offer"),
        (3, Ask, "nothing-to-take-back"),
        (1, Ask, "changed"),
        (1, Ask, "nothing"),
        (2, Ask, "offer-pending"),
        (1, Decline, "changed"),
        (1, Ask, "changed"),
        (2, Decline, "changed"),
        (3, Decline, "nothing"),
        (1, Ask, "declined"),
        (2, Ask, "changed"),
        (1, Accept, "changed"),
        (1, Accept, "nothing"),
    ];
    expect(&mut played, &until_all_but_one_agree);
    assert_eq!(played.takeback().map(|(offer, ply)| (offer.by, ply)), Some((2, 1)));
    expect(&mut played, &[(3, Accept, "changed")]);
    assert_eq!((moves(&played), played.takeback()), ("e2".into(), None));
}

#[test]
fn a_rematch_follows_the_end_and_cannot_be_declined_once_agreed() {
    use Action::{AskRematch as Ask, DeclineRematch as Decline, Resign};
    let mut played = start("e2", "far far", None);
    let asked_twice = [
        (1, Ask, "not-over"),
        (2, Resign, "changed"),
        (2, Resign, "nothing"),
        (1, Resign, "game-over"),
        (1, Ask, "changed"),
        (2, Decline, "changed"),
        (1, Ask, "changed"),
    ];
    expect(&mut played, &asked_twice);
    assert_eq!(
        (played.rematch().map(|offer| offer.by), played.is_rematch_agreed()),
        (Some(1), false)
    );
    expect(&mut played, &[(2, Ask, "changed"), (1, Decline, "started")]);
    assert!(played.is_rematch_agreed());
}

#[test]
fn a_draw_is_claimed_at_the_third_time_by_a_person_or_else_at_once() {
    let shuffle = "e2 e8 e1 e9 e2 e8 e1 e9";
    let mut played = start("", "human ai:1", None);
    expect(&mut played, &[(1, Action::ClaimDraw, "not-repeated")]);
    play(&mut played, shuffle, 0);
    expect(&mut played, &[(1, Action::ClaimDraw, "changed"), (2, Action::ClaimDraw, "nothing")]);
    for paused in [false, true] {
        let mut computers = start("", "ai:1 ai:1", None);
        computers.apply(Command::Pause(paused), 0).unwrap();
        play(&mut computers, shuffle, 0);
        assert_eq!(computers.game().outcome().is_none(), paused);
    }
}
