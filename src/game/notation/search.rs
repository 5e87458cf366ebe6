//! Finding the set-up and notation in which a script replays, or else the move to blame.

use std::cmp::Reverse;
use std::mem::replace;

use super::dialect::Spelling;
use super::reading::quoted;
use super::replay::{Failure, replay};
use super::rounds::{Numbering, first_round_length, numbers_each_move};
use super::script::{Script, Written};
use super::{MoveFault, Notation, ReadError, Reading, SetupTags};
use crate::rules::MAX_PLAYERS;
use crate::{Game, Move, Position, Setup};

/// So many pawn moves tell the board, the players and the way up. Later ones only add noise.
const TELLING_PAWN_MOVES: usize = 8;

/// A game and how it was read, or why it could not be.
pub type Found = Result<(Game, Reading), ReadError>;

/// The first start and notation that replay. If none does, the error is that of the one that
/// suits the opening best, so that a wrong first move is not taken for a game on another board.
pub(super) fn search(script: &Script, notations: &[Notation], setup: &SetupTags) -> Found {
    let (setup, main_line) = (script.setup.or(setup), script.main_line());
    let mut likeliest: Option<(_, ReadError)> = None;
    for (order, start) in setup.starts()?.into_iter().enumerate() {
        let play = |notation| {
            replay(
                script,
                start,
                notation,
                Numbering::of(&main_line, &start, setup.position.is_some()),
            )
        };
        for &notation in notations {
            let Failure { progress, error } = match play(notation) {
                Ok(game) => {
                    let mut reading = describe(script, &game, notation, &setup);
                    reading.assumed.numbered_moves = numbers_each_move(&main_line);
                    reading.assumed.way_up = notation == Notation::Modern
                        && notations.contains(&Notation::Glendenning)
                        && !main_line.iter().any(is_pawn_move)
                        && play(Notation::Glendenning)
                            .is_ok_and(|other| other.moves() != game.moves());
                    return Ok((game, reading));
                }
                Err(failure) => failure,
            };
            let misfits = misfits(&main_line, start, notation);
            let is_foreign = matches!(error, ReadError::Move { fault: MoveFault::Mixed, .. });
            // Of two that suit it equally ill, the commoner is likelier, however far the other got.
            let is_flipped = notation.is_upside_down() && notation.spells_moves();
            let rarity = (misfits > 0).then_some((is_flipped, order));
            let doubt = (misfits, rarity, Reverse(progress), is_foreign);
            if likeliest.as_ref().is_none_or(|(least, _)| doubt < *least) {
                likeliest = Some((doubt, error));
            }
        }
    }
    Err(likeliest.map_or(ReadError::Empty, |(_, error)| error))
}

fn describe(script: &Script, game: &Game, notation: Notation, setup: &SetupTags) -> Reading {
    let mut reading = Reading::of(game, notation);
    let (start, end, assumed) = (game.start(), game.position(), &mut reading.assumed);
    if setup.position.is_none() {
        let is_open = setup.fences.is_none() && *start != Position::default();
        assumed.racks = is_open.then(|| start.fences_left(start.turn()));
        assumed.no_moves = game.moves().is_empty();
    }
    let is_unnamed = script.resignation.is_some_and(|words| words.loser.is_none());
    if is_unnamed && script.result.is_none() && end.winner().is_none() && end.player_count() == 2 {
        assumed.resigned = Some(end.turn());
    }
    assumed.unclear_result = quoted(&script.unclear_result);
    assumed.lone_letters = script.has_lone_letters;
    script.skipped.iter().for_each(|text| assumed.skip(text));
    reading
}

const fn is_pawn_move(written: &Written) -> bool {
    matches!(written.spelling, Some(Spelling::Pawn(_)))
}

/// How many of the opening's moves are wrong under a reading, if each is forgiven in turn.
fn misfits(main_line: &[Written], mut position: Position, notation: Notation) -> usize {
    let other_count = |&length: &usize| length > 1 && length != position.player_count();
    let mut misfits = usize::from(first_round_length(main_line).filter(other_count).is_some());
    // After a wrong move nobody knows where that player's pawn is, so its next move may go anywhere.
    let (mut is_lost, mut pawn_moves) = ([false; MAX_PLAYERS], 0);
    for written in main_line {
        pawn_moves += usize::from(is_pawn_move(written));
        if pawn_moves > TELLING_PAWN_MOVES {
            break;
        }
        let (mover, meant) = (position.turn(), written.meaning(&position, notation));
        let mut placed = None;
        if let Ok(Move::Pawn(square)) = meant
            && replace(&mut is_lost[mover.index()], false)
        {
            let mut setup = Setup { turn: position.player_after(mover), ..Setup::from(&position) };
            setup.pawns[mover.index()] = Some(square);
            placed = setup.position().ok();
        }
        if let Some(placed) = placed {
            position = placed;
        } else if !meant.is_ok_and(|mv| position.play(mv).is_ok()) {
            (misfits, is_lost[mover.index()]) = (misfits + 1, true);
            position = position.with_turn(position.player_after(mover));
        }
    }
    misfits
}
