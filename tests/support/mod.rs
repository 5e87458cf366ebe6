//! What several test files share.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod referee;
pub mod round_trip;

use quoridor::{Game, Move, Position, Setup};
use serde_json::Value;

pub fn cases(lines: &str) -> impl Iterator<Item = Value> + '_ {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}

pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn read(text: &str) -> Game {
    Game::read(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}")).0
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

pub fn after(start: Position, line: &str) -> Position {
    let mut position = start;
    for mv in moves(line) {
        position.play(mv).unwrap();
    }
    position
}

/// The start of a game of any size, seat count and handicap.
pub fn random_start(rng: &mut fastrand::Rng) -> Position {
    let mut setup = Setup::start(rng.choice([3, 5, 7, 9, 9]).unwrap(), rng.usize(2..=4)).unwrap();
    if rng.bool() {
        setup.fences_left.fill_with(|| rng.u8(0..=10));
    }
    setup.position().unwrap()
}

/// The positions of a random game, which favours pawn moves so that pawns meet.
pub fn random_game(rng: &mut fastrand::Rng) -> Vec<Position> {
    let mut position = random_start(rng);
    let mut game = vec![position];
    let fence_share = rng.f32();
    while position.winner().is_none() && game.len() < 120 {
        let legal = position.legal_moves();
        let (fences, others): (Vec<Move>, _) =
            legal.iter().partition(|mv| matches!(mv, Move::Fence(_)));
        let preferred = if rng.f32() < fence_share { fences } else { others };
        let goes_out = position.player_count() > 2 && rng.u8(..100) == 0;
        let mv = if goes_out { Move::Out } else { rng.choice(preferred).unwrap_or(legal[0]) };
        position.play(mv).unwrap();
        game.push(position);
    }
    game
}
