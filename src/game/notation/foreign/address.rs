//! The game in a web address: a QF code or moves, which may be packed by lz-string.

use percent_encoding::percent_decode_str;

use super::fields::{holds_game, moves_in, write_field};
use crate::game::notation::qf;
use crate::game::notation::text::is_separator;

/// Few enough to try each as a game.
const MOST_VALUES: usize = 20;
/// Room for a thousand moves. What a packed text unpacks to can grow with the square of its length.
const LONGEST_PACKED: usize = 3000;

pub(super) struct Link<'a> {
    pub(super) text: &'a str,
    /// The address up to its values.
    pub(super) site: &'a str,
    pub(super) record: Option<String>,
}

pub(super) fn links(text: &str) -> impl Iterator<Item = Link<'_>> {
    let words = text.split(|c| is_separator(c) && c != ',' || matches!(c, '(' | '<' | '['));
    let addresses =
        words.filter(|word| ["http://", "https://", "www."].iter().any(|s| word.starts_with(s)));
    addresses.map(|address| {
        let text = address.trim_end_matches(['.', ',', '!', '?', ')', ']']);
        let path_end = text.find(['?', '#']).or_else(|| text.rfind('/')).map_or(0, |end| end + 1);
        Link { text, site: &text[..path_end], record: record_in(&text[path_end..]) }
    })
}

fn record_in(values: &str) -> Option<String> {
    let (mut tags, mut game, mut has_start) = (String::new(), None, false);
    for pair in values.split(['#', '&', '?']).take(MOST_VALUES) {
        let (name, value) = pair.trim_end_matches('=').split_once('=').unwrap_or(("", pair));
        let value = percent_decode_str(value).decode_utf8_lossy();
        let spaced = value.replace('+', " ");
        if let Some(tag) = write_field(&mut tags, name, &spaced) {
            has_start |= tag == "StartPosition";
        } else if game.is_none() || holds_game(name) {
            let fewest = if holds_game(name) { 1 } else { 2 };
            let is_moves = |text: &String| moves_in(text) >= fewest;
            let moves = Some(spaced).filter(is_moves).or_else(|| unpacked(&value).filter(is_moves));
            game = moves.or_else(|| is_code(&value).then(|| value.into_owned())).or(game);
        }
    }
    // Moves that cannot be read must not leave their start to pass for the game.
    let has_moves = values
        .split(['#', '&', '?'])
        .any(|pair| holds_game(pair.split('=').next().unwrap_or(pair)));
    Some(tags + &game.or_else(|| (has_start && !has_moves).then(String::new))?)
}

/// Short words and numbers are codes only by chance.
fn is_code(value: &str) -> bool {
    value.len() > 3
        && value.starts_with(|c: char| c.is_ascii_alphabetic())
        && qf::read(value).is_ok()
}

fn unpacked(value: &str) -> Option<String> {
    let packed = Some(value).filter(|value| value.len() <= LONGEST_PACKED)?;
    String::from_utf16(&lz_str::decompress_from_encoded_uri_component(packed)?).ok()
}
