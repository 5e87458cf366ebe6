//! Tags as they are written: `[Name "value"]`.

use super::text::is_line_end;
use crate::game::tags::{is_name_char, known_name};

/// Whether a line is meant as a tag, even a malformed one. `[Final] Ana v Bo` is not.
pub(super) fn is_tag(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let mut names = inside.trim_start().split(|c| !is_name_char(c));
    names.next().and_then(known_name).is_some()
        || inside.split(']').next().is_some_and(|tag| tag.contains(['"', '“', '„', '�']))
}

/// Takes `[Name "value"]` off the front of a text. Word processors' curly quotes count as quotes, even
/// in a file that is not Unicode, and a quote within the value needs its backslash only before a bracket.
pub(super) fn split_tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, after_name) = inside.split_at(inside.find(|c| !is_name_char(c))?);
    let mut chars = after_name.trim_start().chars();
    let closing: &[char] = match chars.next()? {
        _ if name.is_empty() => return None,
        '"' => &['"'],
        '“' | '„' | '”' | '�' => &['”', '“', '"', '�'],
        _ => return None,
    };
    let mut value = String::new();
    loop {
        let c = chars.next().filter(|&c| c != '\n' && c != '\r')?;
        if closing.contains(&c)
            && let Some(rest) = chars.as_str().trim_start().strip_prefix(']')
        {
            return Some((name, value, rest));
        }
        // A backslash that ends the value may be half of a letter in Shift JIS, or end a folder's name.
        let is_last = |rest: &str| {
            rest.strip_prefix("\"]")
                .is_some_and(|after| after.chars().next().is_none_or(is_line_end))
        };
        let escapes =
            c == '\\' && chars.as_str().starts_with(['"', '\\']) && !is_last(chars.as_str());
        value.push(if escapes { chars.next()? } else { c });
    }
}
