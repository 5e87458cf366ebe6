//! Words that end a game, such as `resigns` or `Black resigned.`

use super::text::{is_line_end, is_separator};
use crate::game::tags::{Tags, known_name};
use crate::{Player, Termination};

const RESIGNS: &str = "resigns resign resigned resignation forfeits abandon abandonne 기권";
const FLAGS: &str = "timeout";
/// Enough for a name and the word, and few enough to look at before every unknown word.
const LONGEST: usize = 60;

#[derive(Clone, Copy)]
pub(super) struct Resignation<'a> {
    pub(super) text: &'a str,
    /// Unless the text says, it is the player to move.
    pub(super) loser: Option<Player>,
    pub(super) reason: Termination,
}

impl<'a> Resignation<'a> {
    /// The one that a text starts with. Whoever it names must be a colour, a seat or in the tags.
    pub(super) fn starting(text: &'a str, tags: &Tags) -> Option<Self> {
        let (mut subject, mut word) = (String::new(), String::new());
        for (end, c) in text.char_indices().chain([(text.len(), '\n')]).take(LONGEST) {
            if !is_separator(c) && !matches!(c, '.' | '!' | '(' | ')') {
                word.push(c.to_ascii_lowercase());
                continue;
            }
            let is_among = |words: &str| {
                !word.is_empty() && words.split(is_separator).any(|known| known == word)
            };
            if is_among(RESIGNS) || is_among(FLAGS) {
                let reason = if is_among(FLAGS) { Termination::Time } else { Termination::Resign };
                let loser = if subject.is_empty() { None } else { Some(named(&subject, tags)?) };
                let end = end + usize::from(c == ')' && text.starts_with('('));
                return Some(Self { text: &text[..end], loser, reason });
            }
            subject.push_str(&word);
            word.clear();
            if is_line_end(c) {
                break;
            }
        }
        None
    }
}

/// The player whom a name without its spaces stands for.
fn named(name: &str, tags: &Tags) -> Option<Player> {
    let is_theirs = |value: &str| {
        let letters = value.chars().filter(|&c| !is_separator(c) && c != '.');
        letters.map(|c| c.to_ascii_lowercase()).eq(name.chars())
    };
    let by_name = || Some(tags.iter().find(|&(_, value)| is_theirs(value))?.0);
    match known_name(name).or_else(by_name)?.strip_prefix("Player")?.as_bytes() {
        &[digit] => Player::from_index(usize::from(digit.wrapping_sub(b'1'))),
        _ => None,
    }
}
