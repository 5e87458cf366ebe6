//! What a web address may hold a game in: `https://example.org/board.html#QDBJI`.

use super::text::is_separator;

/// Few enough to try each as a game.
const MOST_VALUES: usize = 20;

/// The start of the first address in a text, and each value after its path, with escapes undone.
pub(super) fn values(text: &str) -> Option<(&str, Vec<String>)> {
    let is_address = |word: &&str| word.starts_with("http") || word.starts_with("www.");
    let address =
        text.split(|c| is_separator(c) && c != ',' || c == '(' || c == '<').find(is_address)?;
    let address = address.trim_end_matches(['.', ',', '!', ')']);
    let path_end = address.find(['?', '#']).or_else(|| address.rfind('/'))? + 1;
    let values = address[path_end..].split(['#', '&', '=']).filter(|value| !value.is_empty());
    Some((&address[..path_end], values.take(MOST_VALUES).map(unescaped).collect()))
}

fn unescaped(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        let mut digit = || chars.next()?.to_digit(16);
        let escaped = if c == '%' { digit().zip(digit()) } else { None };
        text.push(escaped.map_or(c, |(high, low)| char::from((16 * high + low) as u8)));
    }
    text
}
