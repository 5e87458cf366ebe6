//! Writing QF codes.

mod support;

use support::read;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Packs numbers, each given with its width in bits.
fn code(fields: &[(usize, usize)]) -> String {
    let bits: String = fields.iter().map(|&(width, value)| format!("{value:0width$b}")).collect();
    let digit = |six: &[u8]| {
        let six = format!("{:0<6}", str::from_utf8(six).unwrap());
        char::from(DIGITS[usize::from_str_radix(&six, 2).unwrap()])
    };
    bits.as_bytes().chunks(6).map(digit).collect()
}

#[test]
fn a_code_has_the_published_layout() {
    assert_eq!(read("e2 e8 c3h e7 f5v d7").to_qf().unwrap(), "QGBJJOVg");

    let head_and_pawns = [(2, 0b10), (7, 4), (7, 76)];
    let first_s_fences = [(4, 4), (6, 0), (6, 8), (6, 16), (6, 24), (4, 0)];
    let second_s_fences = [(4, 0), (4, 3), (6, 7), (6, 23), (6, 39)];
    let last_move_and_number = [(1, 0), (1, 0), (10, 8)];
    assert_eq!(
        read("a1a2a3a4 / h1h3h5 / e1 e9 / 6 7 / 2").to_qf().unwrap(),
        code(
            &[&head_and_pawns[..], &first_s_fences, &second_s_fences, &last_move_and_number]
                .concat()
        )
    );
}

#[test]
fn a_code_holds_jumps_side_steps_and_a_position() {
    for text in [
        "*",
        "e2 e8 e3 e7 e4 e6 e5 e4 e3h e5h d4 e5",
        "[Position \"a1c3 / h8 / b4 g7 / 8 9 / 2\"] *",
        "[Position \"a1c3 / h8 / b4 g7 / 10 7 / 1\"] b5 e4v",
        "[Position \"e3e5 / / e4 e5 / 9 9 / 1\"] d5",
        "[Position \"e3e5 / / e4 e5 / 9 9 / 1\"] f5",
        "[Position \"e3e5 / / e4 e5 / 9 9 / 2\"] f4",
        &("d1 d9 e1 e9 ".repeat(255) + "d1 d9 e1"),
    ] {
        let (game, again) = (read(text), read(&read(text).to_qf().unwrap()));
        assert_eq!((again.start(), again.moves()), (game.start(), game.moves()), "{text}");
    }
}

#[test]
fn a_game_that_a_code_cannot_hold_is_refused() {
    for (text, code) in [
        ("d2 d6", "qf-setup"),
        ("e2 b5", "qf-setup"),
        ("[Fences \"9\"] e2", "qf-fences"),
        (&"d1 d9 e1 e9 ".repeat(256), "qf-too-long"),
    ] {
        assert_eq!(read(text).to_qf().unwrap_err().code(), code);
    }
}
