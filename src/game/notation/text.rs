//! From a file's bytes to text, and what counts as space in it.

use crate::Limit;

/// Decodes a saved file as UTF-8, or as UTF-16 if it starts with that byte-order mark. Whatever is not
/// Unicode becomes `�`, of which [`Notice::NotUnicode`](crate::Notice::NotUnicode) then tells.
///
/// # Errors
///
/// The file is larger than a record may be.
pub fn decode_text(bytes: &[u8]) -> Result<String, Limit> {
    Limit::Bytes.check(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

pub(super) const fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The ASCII character that a full-width one stands for. Any other stays as it is.
pub(super) const fn narrow(c: char) -> char {
    match c {
        '！'..='～' => (c as u32 - ('！' as u32 - '!' as u32)) as u8 as char,
        '。' => '.',
        '、' => ',',
        _ => c,
    }
}

/// Space, and what spreadsheets, tables, e-mails and web pages put between and around moves.
pub(super) const fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            narrow(c),
            ',' | ';' | '|' | '>' | '"' | '\'' | '`' | '«' | '»' | '‘'..='‟' | '「' | '」'
        )
        || matches!(c, '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}')
        // In a file that is not Unicode, this is what is left of its dashes, quotes and wide spaces.
        || c == char::REPLACEMENT_CHARACTER
}

/// The text's first line, and the rest after that line's end.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_once(is_line_end).unwrap_or((text, ""))
}

/// Each line that is not blank, with the text from its first word to the very end.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let from_here = text.trim_start_matches(is_separator);
        let line;
        (line, text) = split_line(from_here);
        (!line.is_empty()).then_some((line, from_here))
    })
}
