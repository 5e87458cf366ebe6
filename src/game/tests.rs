//! Playing and editing games. The notations are tested from outside the crate, in tests/.

use std::collections::BTreeSet;

use super::tree::Mark;
use super::{Game, GameError, Limit, Outcome, Termination};
use crate::{IllegalMove, Move, Player};

const SHUFFLE: &str = "d1 d9 e1 e9 ";

fn game(text: &str) -> Game {
    Game::read(text, None).unwrap().0
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

fn player(number: usize) -> Player {
    Player::from_index(number - 1).unwrap()
}

fn move_text(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim_end().to_owned()
}

/// Every sequence of moves that a game holds.
fn lines_of(game: &Game) -> BTreeSet<String> {
    let tree = game.tree();
    tree.walk().map(|(id, _)| format!("{:?}", game.moves_along(&tree.path(id)))).collect()
}

fn won_by(number: usize, reason: Termination) -> Option<Outcome> {
    Some(Outcome { winner: Some(player(number)), reason: Some(reason) })
}

#[test]
fn either_of_two_players_may_resign_and_nothing_follows() {
    for (loser, winner) in [(1, 2), (2, 1)] {
        let mut game = game("e2 e8");
        game.retire(player(loser), Termination::Resign).unwrap();
        assert_eq!(game.outcome(), won_by(winner, Termination::Resign));
        assert_eq!(game.play(mv("e3")), Err(IllegalMove::GameOver.into()));
        assert!(game.retire(player(winner), Termination::Time).is_err());
    }
}

#[test]
fn of_three_players_each_goes_out_in_turn_and_the_last_wins() {
    let mut game = game("[Players \"3\"] e2");
    assert_eq!(game.retire(player(1), Termination::Resign), Err(GameError::OutOfTurn));
    game.retire(player(2), Termination::Resign).unwrap();
    assert_eq!(game.outcome(), None);
    game.play(mv("e8")).unwrap();
    game.retire(player(1), Termination::Time).unwrap();
    assert_eq!(game.outcome(), won_by(3, Termination::Time));
    assert_eq!(move_text(&game), "1. e2 out e8 2. out 0-0-1");

    assert!(game.undo());
    assert_eq!(move_text(&game), "1. e2 out e8 *");
    assert!(game.redo());
    assert_eq!(game.outcome(), won_by(3, Termination::Time));
}

#[test]
fn a_game_is_awarded_only_to_a_player_who_is_in_it() {
    let mut awarded = game("[Players \"4\"] e2 out");
    assert_eq!(awarded.award(player(2), Termination::Resign), Err(GameError::PlayerOut));
    awarded.award(player(4), Termination::Resign).unwrap();
    assert_eq!(game(&awarded.to_string()).outcome(), won_by(4, Termination::Resign));
    assert_eq!(awarded.award(player(1), Termination::Time), Err(IllegalMove::GameOver.into()));
}

#[test]
fn only_a_player_of_the_game_retires_and_only_by_resigning_or_on_time() {
    for (text, stranger) in [("e2 e8", 3), ("e2 e8", 4), ("[Players \"3\"] e2", 4)] {
        let mut game = game(text);
        assert_eq!(game.retire(player(stranger), Termination::Time), Err(GameError::PlayerOut));
        for reason in [Termination::Goal, Termination::Repetition] {
            assert_eq!(game.retire(game.position().turn(), reason), Err(GameError::BadReason));
        }
        assert_eq!(game.outcome(), None);
    }
}

#[test]
fn moves_that_were_taken_back_stay_as_a_variation_if_they_have_notes() {
    for (next, text) in
        [("d9", "1. e2 d9 (1... e8 2. e3 {bold}) *"), ("e8", "1. e2 e8 (1... e8 2. e3 {bold}) *")]
    {
        let mut game = game("e2 e8 e3 {bold}");
        assert!(game.undo() && game.undo());
        game.play(mv(next)).unwrap();
        assert_eq!(move_text(&game), text);
    }
}

#[test]
fn a_merge_keeps_the_main_line_and_adds_whatever_the_other_copy_has() {
    let cases = [
        ("e2 e8", "e2 e8 e3 {on}", "1. e2 e8 (1... e8 2. e3 {on}) *"),
        ("e2 e8 e3", "e2 e8 (e8 e3 e7)", "1. e2 e8 2. e3 (2. e3 e7) *"),
        ("e2 e8 1-0", "e2 d9! 0-1", "1. e2 e8 (1... d9!) 1-0"),
        ("e2? {slow}", "e2! {too slow}", "1. e2? {too slow} *"),
        ("e2 {mine}", "e2 {yours}", "1. e2 {mine\nyours} *"),
        ("e2 d9", "e2 e8 ({or} d9)", "1. e2 d9 {or} (1... e8) *"),
    ];
    for (ours, theirs, both) in cases {
        let mut merged = game(ours);
        for _ in 0..2 {
            merged.merge(&game(theirs)).unwrap();
            assert_eq!(move_text(&merged), both);
        }
    }
    let mut named = game("[Player1 \"Ana\"] e2");
    named.merge(&game("[Player1 \"A\"] [Player2 \"Bo\"] e2")).unwrap();
    assert_eq!((named.tag("Player1"), named.tag("Player2")), (Some("Ana"), Some("Bo")));
    assert_eq!(named.merge(&game("[Size \"5\"] c2")), Err(GameError::OtherStart));
}

#[test]
fn a_game_is_arranged_for_study_and_back_without_losing_a_line() {
    let played = game("e2 e8 (d9 d2) (e8 e3 {on})");
    let arranged = |line: &[&str]| {
        played.arranged(&line.iter().map(|text| mv(text)).collect::<Vec<_>>()).unwrap()
    };
    assert_eq!(move_text(&arranged(&[])), "1. e2 e8 (1... d9 2. d2) 2. e3 {on} *");
    let promoted = arranged(&["e2", "d9"]);
    assert_eq!(move_text(&promoted), "1. e2 d9 (1... e8 2. e3 {on}) 2. d2 *");
    let mut again = played.without_notes();
    again.merge(&promoted).unwrap();
    assert_eq!(again.to_string(), played.to_string());
}

#[test]
fn a_draw_needs_the_third_time() {
    assert_eq!(game(SHUFFLE).claim_draw(), Err(GameError::NotRepeated));
    let mut game = game(&SHUFFLE.repeat(2));
    assert_eq!(game.outcome(), None);
    game.claim_draw().unwrap();
    assert_eq!(
        game.outcome(),
        Some(Outcome { winner: None, reason: Some(Termination::Repetition) })
    );
}

#[test]
fn undo_lifts_an_ending_before_a_move_and_redo_brings_both_back() {
    let mut game = game("e2 e8 (d9) {why} 1-0");
    let whole = game.to_string();
    assert!(game.undo());
    assert_eq!(move_text(&game), "1. e2 e8 {why} (1... d9) *");
    assert!(game.undo());
    assert_eq!(move_text(&game), "1. e2 *");
    assert!(game.undo() && !game.undo());
    while game.redo() {}
    assert_eq!(game.to_string(), whole);
}

#[test]
fn a_new_move_ends_redo() {
    let mut game = game("e2 e8");
    game.undo();
    game.play(mv("d9")).unwrap();
    assert!(!game.redo());
    assert_eq!(move_text(&game), "1. e2 d9 *");
}

#[test]
fn playing_from_an_earlier_position_keeps_the_old_moves_as_a_variation() {
    let mut game = game("e2 e8 e3 0-1");
    game.go_to(1);
    game.play(mv("d9")).unwrap();
    assert_eq!(move_text(&game), "1. e2 d9 (1... e8 2. e3) *");
}

#[test]
fn appending_leaves_the_position_shown_alone() {
    let mut game = game("e2 e8");
    game.go_to(1);
    game.append(mv("e3")).unwrap();
    assert_eq!((game.shown().ply, game.line().len(), game.moves().len()), (1, 4, 3));
}

#[test]
fn exploring_follows_known_moves_and_adds_new_ones_as_variations() {
    let mut game = game("e2 e8 e3");
    game.go_to(0);
    for text in ["e2", "d9", "d2"] {
        game.explore(mv(text)).unwrap();
    }
    assert_eq!(move_text(&game), "1. e2 e8 (1... d9 2. d2) 2. e3 *");

    game.go_to(0);
    game.go_to(99);
    let leaf = game.shown_id();
    game.promote(leaf).unwrap();
    game.set_mark(leaf, Mark::from_symbol("?!").unwrap());
    assert_eq!(move_text(&game), "1. e2 d9 (1... e8 2. e3) 2. d2?! *");

    game.remove(game.line()[2]);
    assert_eq!((move_text(&game).as_str(), game.shown().ply), ("1. e2 e8 2. e3 *", 1));
    assert!(!game.tree().holds(leaf));
}

#[test]
fn exploring_after_a_resignation_leaves_the_game_as_it_ended() {
    let mut game = game("e2 e8 1-0");
    let end = game.end();
    for text in ["e3", "d2"] {
        game.select(end);
        game.explore(mv(text)).unwrap();
    }
    assert_eq!(move_text(&game), "1. e2 e8 (1... e8 2. e3 (2. d2)) 1-0");
}

#[test]
fn a_game_never_outgrows_what_can_be_read() {
    let mut long = game(&SHUFFLE.repeat(Limit::Moves.max() / 4));
    assert_eq!(long.play(mv("e2")), Err(Limit::Moves.into()));
    assert_eq!(long.moves().len(), Limit::Moves.max());

    let end = long.end();
    long.set_comment(end, &"x".repeat(Limit::Notes.max())).unwrap();
    assert_eq!(long.set_comment(0, "x"), Err(Limit::Notes.into()));
    assert_eq!(long.set_tag("Event", Some("x")), Err(Limit::Notes.into()));
    assert_eq!(game(&long.to_string()).to_string(), long.to_string());
}

#[test]
fn tags_that_the_game_writes_itself_cannot_be_set() {
    for name in ["result", "Position", "Termination", "two words", ""] {
        assert_eq!(Game::default().set_tag(name, Some("x")), Err(GameError::ReservedTag));
    }
}

#[test]
fn openings_are_named_with_their_mirror_images() {
    let cases = [
        ("e2 e8 e3 e7 e4", None),
        ("C", Some("Standard")),
        ("C a1h", Some("Standard")),
        ("C c1v", Some("Shiller")),
        ("C d1v", Some("Shiller")),
        ("C e1v e5", Some("Shiller")),
        ("C f1v", Some("Shiller")),
        ("c6h e8 f6h", Some("Reed")),
        ("f6h a1h c6h e8", Some("Reed")),
        ("e2 c6h e3 f6h", None),
        ("C d3h a7h f3h a8h c4v h7h g4v", Some("Ala")),
        ("C e3h a7h c3h a8h f4v h7h b4v", Some("Ala")),
        ("C d3h a7h f3h a8h c4v", Some("Standard")),
        ("e2 e8 d7v", Some("Sidewall")),
        ("e2 e8 e7v", Some("Sidewall")),
        ("C d3h e6h b6h", Some("Gap")),
        ("C d3h d6h g6h", Some("Gap")),
        ("C e3h d6h g6h", Some("Gap")),
        ("[Fences \"5\"] C", None),
    ];
    for (moves, name) in cases {
        assert_eq!(game(&moves.replace('C', "e2 e8 e3 e7 e4 e6")).opening(), name, "{moves}");
    }
}

#[test]
fn after_any_edits_the_record_reads_back_the_same() {
    const NOTES: [&str; 7] = ["}", "a}}b {", " x\r\ny ", "\"] \\", "\n[Size \"3\"]", "(李)", ""];
    for seed in 0..300 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut game = game(&format!("[Size \"5\"] [Players \"{}\"]", rng.u8(2..=4)));
        for _ in 0..60 {
            let legal = game.position().legal_moves();
            let mv = legal.get(rng.usize(..3)).copied().unwrap_or(Move::Out);
            let id = rng.choice(game.tree().walk().collect::<Vec<_>>()).unwrap().0;
            let note = rng.choice(NOTES).unwrap();
            match rng.u8(..20) {
                0 => _ = game.undo(),
                1 => _ = game.redo(),
                2 => game.select(id),
                3 => game.promote(id).unwrap(),
                4 => game.remove(id),
                5 => game.set_comment(id, note).unwrap(),
                6 => game.set_tag("Player1", Some(note)).unwrap(),
                7 => _ = game.retire(game.position().turn(), Termination::Resign),
                8 => _ = game.append(mv),
                9..14 => _ = game.play(mv),
                _ => _ = game.explore(mv),
            }
            assert!(game.tree().holds(game.shown_id()), "seed {seed}");
        }
        let again = self::game(&game.to_string());
        let mut merged = game.without_notes();
        merged.merge(&again).unwrap();
        assert_eq!(
            (merged.moves(), merged.outcome()),
            (game.moves(), game.outcome()),
            "seed {seed}"
        );
        assert_eq!(lines_of(&merged), lines_of(&game), "seed {seed}");
        assert_eq!(again.to_string(), game.to_string(), "seed {seed}");
        assert_eq!((again.moves(), again.outcome()), (game.moves(), game.outcome()), "seed {seed}");
    }
}
