//! Telling a title from the game below it.

use super::dialect::Spelling;
use super::text::lines;
use super::words::{Body, Word, ends_word};
use crate::game::tags::{is_name_char, known_name};

/// How many of a line's words are moves, and how many mean nothing in a record.
fn census(line: &str) -> (usize, usize) {
    let (mut moves, mut near_moves, mut unknown) = (0, 0, 0);
    let before_comment = line.split('{').next().unwrap_or(line);
    for word in before_comment.split(ends_word) {
        match Word::parse(word).body {
            Body::Move(_, Spelling::Word(_)) => near_moves += 1,
            Body::Move(..) => moves += 1,
            Body::Unknown if is_near_miss(word) => near_moves += 1,
            Body::Unknown => unknown += 1,
            Body::Nothing | Body::Result(_) => {}
        }
    }
    // Among other words, "pass", "out" and "B52" are just words.
    (if unknown == 0 { moves + near_moves } else { moves }, unknown)
}

/// A short word that starts as a move does, such as `e22` or `1.d3g`.
fn is_near_miss(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    word.len() <= 4 && matches!(word.as_bytes(), [b'a'..=b'i' | b'A'..=b'I', b'0'..=b'9', ..])
}

/// Whether a line is meant as a tag, even a malformed one. `[Final] Ana v Bo` is not.
fn is_tag(line: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let mut names = inside.trim_start().split(|c| !is_name_char(c));
    names.next().and_then(known_name).is_some()
        || inside.split(']').next().is_some_and(|tag| tag.contains(['"', '“', '„']))
}

/// Whether a line above the first move may be skipped: it has words, and no move among them.
pub(super) fn is_title(line: &str) -> bool {
    let (moves, unknown) = census(line);
    let comment_goes_on = line.rfind('{') > line.rfind('}');
    let moves_follow = line.rsplit_once('}').is_some_and(|(_, after)| census(after).0 > 0);
    moves == 0 && unknown > 0 && !comment_goes_on && !moves_follow && !is_tag(line)
}

/// The text from its first tag on, unless that would drop a comment or a line of moves.
pub(super) fn from_first_tag(text: &str) -> Option<&str> {
    for (line, from_here) in lines(text) {
        if is_tag(line) {
            return Some(from_here);
        }
        let (moves, unknown) = census(line);
        if moves > unknown || line.starts_with('{') {
            break;
        }
    }
    None
}

/// The text below its titles. A QF code looks like a title, so the last line always stays.
pub(super) fn below_titles(text: &str) -> &str {
    let mut rest = text;
    for (line, from_here) in lines(text) {
        rest = from_here;
        if !is_title(line) {
            break;
        }
    }
    rest
}
