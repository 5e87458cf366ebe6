//! From a file's bytes to text, and what counts as space in it.

use crate::Limit;

/// Windows-1252's characters from 0x80 to 0x9F. All its others are those of Unicode.
const WINDOWS_1252: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";

/// Decodes a saved file: UTF-8, UTF-16 in either byte order, or else Windows-1252.
///
/// # Errors
///
/// The file is larger than a record may be.
pub fn decode_text(bytes: &[u8]) -> Result<String, Limit> {
    Limit::Bytes.check(bytes.len())?;
    // Without a mark, the zero halves of ASCII characters give UTF-16 and its byte order away.
    let is_high_half = |start| {
        bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len() / 4
    };
    Ok(match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, 0),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, 1),
        _ if is_high_half(1) => utf16(bytes, 0),
        _ if is_high_half(0) => utf16(bytes, 1),
        _ => {
            let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
            match str::from_utf8(bytes) {
                Ok(text) => text.to_owned(),
                Err(_) => bytes.iter().map(|&byte| windows_1252(byte)).collect(),
            }
        }
    })
}

/// `low` is the place of the low byte in each pair.
fn utf16(bytes: &[u8], low: usize) -> String {
    let units = bytes.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[low], pair[1 - low]]));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|place| WINDOWS_1252.chars().nth(place.into()));
    special.unwrap_or(char::from(byte))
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

/// Slicing that gives nothing where an index would panic. One such panic anywhere would add the
/// Unicode tables of its message to every visitor's download: 4 kB. So would `contains` with a
/// `char` or a `&str`, which is why the reader gives it arrays.
pub(super) trait Cut {
    fn cut(&self, place: usize) -> (&str, &str);

    fn up_to(&self, place: usize) -> &str {
        self.cut(place).0
    }

    fn past(&self, place: usize) -> &str {
        self.cut(place).1
    }

    /// What stands before an end of this text.
    fn before(&self, end: &str) -> &str;
}

impl Cut for str {
    fn cut(&self, place: usize) -> (&str, &str) {
        debug_assert!(self.is_char_boundary(place));
        self.split_at_checked(place).unwrap_or_default()
    }

    fn before(&self, end: &str) -> &str {
        self.up_to(self.len() - end.len())
    }
}
