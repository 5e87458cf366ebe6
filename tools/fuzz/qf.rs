//! Any QF code. Each byte stands for one digit, so that no try is spent on what is not base 64.
#![no_main]

#[path = "../../tests/support/round_trip.rs"]
#[allow(dead_code, reason = "only one notation is tried here")]
mod round_trip;

use quoridor::{Game, Notation};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let code: String =
        bytes.iter().map(|byte| char::from(DIGITS[usize::from(byte % 64)])).collect();
    if let Ok((game, _)) = Game::read(&code, Some(Notation::Qf)) {
        round_trip::assert_reads_back(&game);
    }
});
