//! The words of a record's move text.

use super::dialect::Spelling;
use super::points::Points;
use super::text::{is_separator, narrow};
use crate::game::tree::Mark;

/// A word taken apart. `12.e3h!` has a round number, a move and a mark; most have one of the three.
pub(super) struct Word<'a> {
    pub(super) number: Option<usize>,
    /// How many dots follow the number, or stand in its place.
    pub(super) dots: usize,
    pub(super) body: Body<'a>,
    pub(super) mark: Option<Mark>,
}

#[derive(Clone, Copy)]
pub(super) enum Body<'a> {
    Nothing,
    Move(&'a str, Spelling),
    /// An `h` or a `v` without its square.
    Letter(&'a str),
    Result(Points),
    Unknown,
}

pub(super) const fn ends_word(c: char) -> bool {
    is_separator(c) || matches!(c, '{' | '}' | '[') || matches!(narrow(c), '(' | ')')
}

/// These part two moves, but also stand within results, dates and QF codes.
const fn is_joiner(c: char) -> bool {
    matches!(narrow(c), '/' | '-' | '–' | '—' | '→' | '•' | '·' | '*')
}

/// The first word of a text, which may be empty, and what follows it.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let unjoined = text.trim_start_matches(is_joiner);
    if text.starts_with('*') && text[1..].chars().next().is_none_or(ends_word) {
        return text.split_at(1);
    }
    let up_to =
        |ends: fn(char) -> bool| unjoined.split_at(unjoined.find(ends).unwrap_or(unjoined.len()));
    let (head, rest) = up_to(|c| ends_word(c) || is_joiner(c));
    match Word::parse(head).body {
        Body::Move(..) | Body::Letter(_) => (head, rest.trim_start_matches(is_joiner)),
        _ => up_to(ends_word),
    }
}

/// Every word of a text but `*`, each with the text from there on.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let from_here = text.trim_start_matches(|c| ends_word(c) || is_joiner(c));
        let word;
        (word, text) = split_word(from_here);
        (!from_here.is_empty()).then_some((word, from_here))
    })
}

impl<'a> Word<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let only = |body, mark| Self { number: None, dots: 0, body, mark };
        let plain = narrowed(text);
        if let Some(points) = Points::parse(&plain) {
            return only(Body::Result(points), None);
        }
        if let Some(mark) = plain.strip_prefix('$').and_then(|n| Mark::from_glyph(n.parse().ok()?))
        {
            return only(Body::Nothing, Some(mark));
        }
        let is_dot = |c| matches!(narrow(c), '.' | '…' | ':');
        let after_digits = text.trim_start_matches(|c| narrow(c).is_ascii_digit());
        let after_dots = after_digits.trim_start_matches(is_dot);
        let digits = narrowed(&text[..text.len() - after_digits.len()]);
        let dots = narrowed(&after_digits[..after_digits.len() - after_dots.len()]).len();
        let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX));

        let marked = after_dots.trim_end_matches(is_dot);
        let name = marked.trim_end_matches(|c| matches!(narrow(c), '!' | '?'));
        let Some(mark) = Mark::from_symbol(&narrowed(&marked[name.len()..])) else {
            return only(Body::Unknown, None);
        };
        let plain = narrowed(name);
        let body = match Spelling::parse(&plain) {
            Some(spelling) => Body::Move(name, spelling),
            None if matches!(plain.as_bytes(), b"h" | b"v" | b"H" | b"V") => Body::Letter(name),
            None if name.is_empty() => Body::Nothing,
            None => return only(Body::Unknown, None),
        };
        Self { number, dots, body, mark: (mark != Mark::default()).then_some(mark) }
    }
}

/// The fence that a lone letter and a square make, in either order.
pub(super) fn joined(first: Body, second: Body) -> Option<Spelling> {
    match (first, second) {
        (Body::Letter(first), Body::Move(second, _))
        | (Body::Move(first, _), Body::Letter(second)) => {
            Spelling::parse(&(narrowed(first) + &narrowed(second)))
        }
        _ => None,
    }
}

fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}
