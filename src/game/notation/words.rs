//! The words of a record's move text.

use super::dialect::Spelling;
use super::points::Points;
use super::text::is_separator;
use crate::game::tree::Mark;

/// A word taken apart. `12.e3h!` has a round number, a move and a mark; most have one of the three.
pub(super) struct Word<'a> {
    /// The round number, and whether a dot marks it as one.
    pub(super) number: Option<(usize, bool)>,
    pub(super) body: Body<'a>,
    pub(super) mark: Option<Mark>,
}

pub(super) enum Body<'a> {
    Nothing,
    Move(&'a str, Spelling),
    Result(Points),
    Unknown,
}

pub(super) const fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, '{' | '}' | '(' | ')' | '[')
}

impl<'a> Word<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let only = |body, mark| Self { number: None, body, mark };
        if let Some(points) = Points::parse(text) {
            return only(Body::Result(points), None);
        }
        if let Some(mark) = text.strip_prefix('$').and_then(|n| Mark::from_glyph(n.parse().ok()?)) {
            return only(Body::Nothing, Some(mark));
        }
        let is_dot = |c| matches!(c, '.' | '…' | ':');
        let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
        let after_dots = after_digits.trim_start_matches(is_dot);
        let digits = &text[..text.len() - after_digits.len()];
        let dotted = after_dots.len() < after_digits.len();
        let number = (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), dotted));

        let marked = after_dots.trim_end_matches(is_dot);
        let name = marked.trim_end_matches(['!', '?']);
        let Some(mark) = Mark::from_symbol(&marked[name.len()..]) else {
            return only(Body::Unknown, None);
        };
        let body = match Spelling::parse(name) {
            Some(spelling) => Body::Move(name, spelling),
            None if name.is_empty() => Body::Nothing,
            None => return only(Body::Unknown, None),
        };
        Self { number, body, mark: (mark != Mark::default()).then_some(mark) }
    }
}
