//! Any file, read as any notation.
#![no_main]

#[path = "../../tests/support/round_trip.rs"]
mod round_trip;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = quoridor::decode_text(bytes) {
        round_trip::assert_refused_or_reads_back(&text);
    }
});
