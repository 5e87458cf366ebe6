//! A record's text as tags and tokens. Nothing here depends on the set-up or the notation.

use super::dialect::Spelling;
use super::error::quote;
use super::points::Points;
use super::text::{is_line_end, is_separator, split_line};
use super::title::{from_first_tag, is_title};
use super::words::{Body, Word, ends_word};
use super::{ReadError, SetupTags};
use crate::game::tags::{DERIVED, Tags, is_name_char, known_name};
use crate::game::tree::Mark;
use crate::{Limit, Player};

pub(super) enum Token<'a> {
    /// A word where a move belongs. Without a spelling it is a typo; only logs name the player.
    Move {
        text: &'a str,
        spelling: Option<Spelling>,
        player: Option<Player>,
    },
    Mark(Mark),
    Comment(String),
    Open,
    Close,
}

impl<'a> Token<'a> {
    pub(super) const fn typo(text: &'a str) -> Self {
        Self::Move { text, spelling: None, player: None }
    }
}

/// A record that is ready to be replayed. Its brackets match, and each variation follows a move.
#[derive(Default)]
pub(super) struct Script<'a> {
    pub(super) setup: SetupTags,
    pub(super) tags: Tags,
    pub(super) tokens: Vec<Token<'a>>,
    /// The stated result of a finished game, and how it was written.
    pub(super) result: Option<(Points, String)>,
}

impl<'a> Script<'a> {
    pub(super) fn from_record(text: &'a str) -> Result<Self, ReadError> {
        let mut scanner =
            Scanner { rest: from_first_tag(text).unwrap_or(text), round: 1, ..Scanner::default() };
        scanner.scan()?;
        if scanner.script.tokens.is_empty() && !scanner.closed && !text.contains('[') {
            return Err(ReadError::Empty);
        }
        scanner.script.setup.check()?;
        Ok(scanner.script)
    }

    fn state_result(&mut self, points: Points, text: &str) -> Result<(), ReadError> {
        match self.result {
            _ if points == Points::Unfinished => {}
            Some((stated, _)) if stated != points => return Err(ReadError::Result(quote(text))),
            _ => self.result = Some((points, quote(text))),
        }
        Ok(())
    }
}

#[derive(Default)]
struct Scanner<'a> {
    rest: &'a str,
    script: Script<'a>,
    moves: usize,
    /// The text from each bracket that is still open.
    open: Vec<&'a str>,
    /// Whether the present line or variation has a move yet.
    has_move: bool,
    /// The last round number seen.
    round: usize,
    /// Whether a round number may repeat or jump here, as it does around variations and comments.
    interrupted: bool,
    closed: bool,
    /// The first line that was skipped as a title.
    title: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self) -> Result<(), ReadError> {
        let mut at_line_start = true;
        while let Some(c) = self.rest.chars().next() {
            if is_separator(c) {
                at_line_start |= is_line_end(c);
                self.rest = &self.rest[c.len_utf8()..];
            } else if !(std::mem::take(&mut at_line_start) && self.skip_title()) {
                self.token(c)?;
            }
        }
        if let Some(bracket) = self.open.last() {
            return Err(ReadError::Bracket(quote(bracket)));
        }
        // With no move below it, what looked like a title was the move.
        if let (Some(title), 0) = (self.title, self.moves) {
            self.push_move(Token::typo(title))?;
        }
        Ok(())
    }

    fn skip_title(&mut self) -> bool {
        if self.moves > 0 {
            return false;
        }
        let (line, _) = split_line(self.rest);
        let skip = is_title(line);
        if skip {
            self.title.get_or_insert(line);
            self.rest = &self.rest[line.len()..];
        }
        skip
    }

    fn token(&mut self, first: char) -> Result<(), ReadError> {
        let token = match first {
            '[' => return self.tag(),
            '{' => Token::Comment(self.comment()?),
            '(' if self.has_move => {
                self.open.push(self.rest);
                Limit::Depth.check(self.open.len())?;
                self.has_move = false;
                Token::Open
            }
            ')' if self.open.pop().is_some() => {
                self.has_move = true;
                Token::Close
            }
            '(' | ')' | '}' => return Err(ReadError::Bracket(quote(self.rest))),
            _ => return self.word(),
        };
        // Past the bracket, or a comment's closing one.
        self.rest = &self.rest[1..];
        self.interrupted = true;
        self.script.tokens.push(token);
        Ok(())
    }

    /// Reads up to the closing brace. Two of them together stand for one in the comment.
    fn comment(&mut self) -> Result<String, ReadError> {
        let (mut comment, mut rest) = (String::new(), &self.rest[1..]);
        loop {
            let end = rest.find('}').ok_or_else(|| ReadError::Bracket(quote(self.rest)))?;
            comment.push_str(&rest[..end]);
            if !rest[end..].starts_with("}}") {
                self.rest = &rest[end..];
                return Ok(comment);
            }
            comment.push('}');
            rest = &rest[end + 2..];
        }
    }

    fn tag(&mut self) -> Result<(), ReadError> {
        let text = self.rest;
        let refuse = || ReadError::Tag(quote(text));
        let (name, value, rest) = split_tag(text).ok_or_else(refuse)?;
        if self.moves > 0 || self.closed {
            return Err(ReadError::SecondGame(quote(text)));
        }
        self.rest = rest;
        match known_name(name).filter(|name| DERIVED.contains(name)) {
            Some(_) if matches!(value.trim(), "" | "?") => {}
            Some("Result") => {
                let points = Points::parse(value.trim()).ok_or_else(refuse)?;
                self.script.state_result(points, &value)?;
            }
            Some(name) if self.script.setup.set(name, &value)? => return Err(refuse()),
            Some(_) => {}
            None => self.script.tags.push(name, &value),
        }
        Ok(())
    }

    fn word(&mut self) -> Result<(), ReadError> {
        let (text, rest) = self.rest.split_at(self.rest.find(ends_word).unwrap_or(self.rest.len()));
        self.rest = rest;
        let Word { number, body, mark } = Word::parse(text);
        if let Some((round, dotted)) = number {
            let bracketed = self.open.is_empty() && self.rest.starts_with(')');
            self.rest = &self.rest[usize::from(bracketed)..];
            // A bare number out of sequence is more likely a move that has lost its letter.
            let expected =
                self.moves == 0 || self.interrupted || round.wrapping_sub(1) == self.round;
            if !(dotted || bracketed || expected) {
                return self.push_move(Token::typo(text));
            }
            self.round = round;
        }
        match body {
            Body::Move(text, spelling) => {
                self.push_move(Token::Move { text, spelling: Some(spelling), player: None })?;
            }
            Body::Result(points) if self.open.is_empty() => {
                self.script.state_result(points, text)?;
                self.closed = true;
            }
            Body::Unknown | Body::Result(_) => return self.push_move(Token::typo(text)),
            Body::Nothing => {}
        }
        match mark {
            Some(mark) if self.has_move => self.script.tokens.push(Token::Mark(mark)),
            Some(_) => self.push_move(Token::typo(text))?,
            None => {}
        }
        Ok(())
    }

    fn push_move(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        if let (true, Token::Move { text, spelling: Some(_), .. }) = (self.closed, &token) {
            return Err(ReadError::SecondGame(quote(text)));
        }
        self.moves += 1;
        Limit::Moves.check(self.moves)?;
        self.has_move = true;
        self.interrupted = false;
        self.script.tokens.push(token);
        Ok(())
    }
}

/// Takes `[Name "value"]` off the front of a text. Word processors' curly quotes count as quotes,
/// and a quote within the value needs its backslash only before a bracket.
fn split_tag(text: &str) -> Option<(&str, String, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, after_name) = inside.split_at(inside.find(|c| !is_name_char(c))?);
    let mut chars = after_name.trim_start().chars();
    let closing: &[char] = match chars.next()? {
        _ if name.is_empty() => return None,
        '"' => &['"'],
        '“' | '„' | '”' => &['”', '“', '"'],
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
        let escapes = c == '\\' && chars.as_str().starts_with(['"', '\\']);
        value.push(if escapes { chars.next()? } else { c });
    }
}
