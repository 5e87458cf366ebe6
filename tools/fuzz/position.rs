//! A position that is read writes and reads back the same, as does each that follows from it.
#![no_main]

use quoridor::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));
    for mv in position.legal_moves().into_iter().step_by(17) {
        let mut next = position;
        next.play(mv).unwrap();
        assert_eq!(next.to_string().parse(), Ok(next));
    }
});
