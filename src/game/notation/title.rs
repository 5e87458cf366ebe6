//! Telling titles, labels and closing lines from the game between them.

use super::dialect::Spelling;
use super::tag_text::is_tag;
use super::text::{lines, narrow};
use super::words::{Body, Word, words};

/// The tags are looked for below so many lines of anything.
const LONGEST_HEADING: usize = 100;

/// What the words of a line are, up to its first comment.
#[derive(Default)]
pub(super) struct Census {
    /// Moves, and with nothing else around, what may be mistyped ones.
    pub(super) moves: usize,
    /// Words that mean nothing in a record.
    pub(super) unknown: usize,
    /// Those of them that nobody would take for a move.
    prose: usize,
    /// Whether it starts with a round number.
    is_numbered: bool,
}

pub(super) fn census(line: &str) -> Census {
    let (mut census, mut near_moves) = (Census::default(), 0);
    for (place, (text, _)) in words(line.split('{').next().unwrap_or(line)).enumerate() {
        let word = Word::parse(text);
        census.is_numbered |= place == 0 && word.number.is_some() && word.dots > 0;
        match word.body {
            Body::Move(_, Spelling::Word(_)) | Body::Letter(_) => near_moves += 1,
            Body::Move(..) => census.moves += 1,
            Body::Unknown if is_near_miss(text) => near_moves += 1,
            Body::Unknown => {
                census.unknown += 1;
                let may_be_move = census.is_numbered || text.bytes().any(|b| b.is_ascii_digit());
                census.prose += usize::from(text.len() > 4 || !may_be_move);
            }
            Body::Nothing | Body::Result(_) => {}
        }
    }
    // Among other words, "pass", "out" and "B52" are just words.
    if census.unknown == 0 {
        census.moves += near_moves;
    }
    census
}

/// A short word that starts or ends as a move does, such as `e22`, `1.d3g` or `x2h`.
fn is_near_miss(word: &str) -> bool {
    let word = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    word.len() <= 4
        && matches!(
            word.to_ascii_lowercase().as_bytes(),
            [b'a'..=b'i', b'0'..=b'9', ..]
                | [.., b'0'..=b'9', b'h' | b'v']
                | [b'h' | b'v', _, b'0'..=b'9', ..]
        )
}

/// Whether a line's words may be skipped without losing a tag, or the moves beside a comment.
fn stands_apart(line: &str) -> bool {
    let comment_goes_on = line.rfind('{') > line.rfind('}');
    let moves_follow = line.rsplit_once('}').is_some_and(|(_, after)| census(after).moves > 0);
    !comment_goes_on && !moves_follow && !is_tag(line)
}

/// Whether a line above the first move may be skipped: it has words, and no move among them.
pub(super) fn is_title(line: &str) -> bool {
    let Census { moves, unknown, prose, is_numbered } = census(line);
    moves == 0 && (prose > 0 || unknown > 0 && !is_numbered) && stands_apart(line)
}

/// Whether a line below the moves may be skipped. After a result, it may talk about a move.
pub(super) fn is_remark(line: &str, game_is_closed: bool) -> bool {
    let Census { moves, prose, is_numbered, .. } = census(line);
    prose > moves && (moves == 0 || game_is_closed) && !is_numbered && stands_apart(line)
}

/// The words in front of a line's moves or result, if a colon or the number 1 ends them.
pub(super) fn label(line: &str) -> Option<&str> {
    let before_comment = line.split('{').next()?;
    let (mut end, mut has_prose) = (None, false);
    for (text, from_here) in words(before_comment) {
        let (word, start) = (Word::parse(text), before_comment.len() - from_here.len());
        if has_prose && word.number == Some(1) && text.contains('.') {
            end = Some(start);
        }
        let colon = from_here[..text.len()].char_indices().rfind(|&(_, c)| narrow(c) == ':');
        let after_colon = colon.map(|(place, c)| place + c.len_utf8());
        match word.body {
            Body::Move(_, Spelling::Pawn(_) | Spelling::Fence { .. }) | Body::Result(_) => break,
            Body::Unknown if is_near_miss(text) => break,
            Body::Unknown => has_prose = true,
            _ => {}
        }
        if let (true, Some(length)) = (has_prose, after_colon) {
            end = Some(start + length);
        }
    }
    let (label, rest) = line.split_at(end?);
    let is_played = |(text, _)| matches!(Word::parse(text).body, Body::Move(..) | Body::Result(_));
    let Census { moves, unknown, .. } = census(rest);
    (moves >= unknown && words(rest).any(is_played) && !is_tag(line)).then_some(label)
}

/// The lines above a text's first tag and the text from there on, unless a comment or a line of
/// moves comes first.
pub(super) fn split_at_tags(text: &str) -> Option<(Vec<&str>, &str)> {
    let mut heading = Vec::new();
    for (line, from_here) in lines(text).take(LONGEST_HEADING) {
        if is_tag(line) {
            return Some((heading, from_here));
        }
        let Census { moves, unknown, .. } = census(line);
        if moves > unknown || line.starts_with('{') || moves > 0 && label(line).is_some() {
            break;
        }
        heading.push(line);
    }
    None
}

/// A text's titles, and the text below them. A QF code looks like a title, so the last line stays.
pub(super) fn split_titles(text: &str) -> (Vec<&str>, &str) {
    let (mut titles, mut rest) = (Vec::new(), text);
    for (line, from_here) in lines(text) {
        titles.push(line);
        rest = from_here;
        if !is_title(line) {
            break;
        }
    }
    titles.pop();
    (titles, rest)
}
