//! Scanning a text of records into a script for each game.

use std::mem::take;

use super::ReadError;
use super::error::quote;
use super::points::Points;
use super::resignation::Resignation;
use super::rounds::Number;
use super::script::{Part, Script, Token, Written};
use super::tag_text::{is_tag, split_tag};
use super::text::{is_line_end, is_separator, lines, narrow, split_line};
use super::title::{census, is_remark, is_title, label, split_at_tags};
use super::words::{Body, Word, joined, split_word};
use crate::Limit;
use crate::game::tags::{DERIVED, known_name};

/// The games of a text. A lone `h` or `v` goes with the square after it if `letters_lead`, and
/// otherwise with the one before.
pub(super) fn games(text: &str, letters_lead: bool) -> Result<Vec<Part<'_>>, Limit> {
    let (mut parts, mut next, mut braces_ran_out) = (Vec::new(), Some(text), false);
    while let Some(rest) = next {
        let mut before = text[..text.len() - rest.len()].chars().rev();
        let at_line_start =
            before.find(|&c| !is_separator(c) || is_line_end(c)).is_none_or(is_line_end);
        let mut scanner = Scanner { rest, letters_lead, braces_ran_out, ..Scanner::default() };
        let scanned = scanner.scan(at_line_start);
        next = scanner.next_game.or_else(|| scanner.game_after_fault());
        braces_ran_out = scanner.braces_ran_out;
        parts.push((rest, scanned.map(|()| scanner.script)));
        Limit::Games.check(parts.len())?;
    }
    Ok(parts)
}

#[derive(Default)]
struct Scanner<'a> {
    rest: &'a str,
    letters_lead: bool,
    /// No closing brace is left in the text, so there is no need to look for one again.
    braces_ran_out: bool,
    script: Script<'a>,
    has_tags: bool,
    moves: usize,
    /// The text from each bracket that is still open.
    open: Vec<&'a str>,
    /// Whether the present line or variation has a move yet.
    has_move: bool,
    /// Whether the present line of the text has one.
    line_has_move: bool,
    /// The number that waits for its move.
    number: Option<Number>,
    /// The highest number in the main line, and the moves since it.
    round: usize,
    moves_in_round: usize,
    /// Whether a round number may repeat or jump here, as it does around variations and comments.
    interrupted: bool,
    /// Whether the first move had a label, as in a chat, where each line has one.
    is_labelled: bool,
    closed: bool,
    /// The first line that was skipped since the last move. No move may follow it.
    remark: Option<&'a str>,
    /// The text since the last token and how much was skipped before it: where a next game would begin.
    gap: Option<(&'a str, usize)>,
    next_game: Option<&'a str>,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self, mut at_line_start: bool) -> Result<(), ReadError> {
        if at_line_start && let Some((heading, tags)) = split_at_tags(self.rest) {
            (self.script.skipped, self.rest) = (heading, tags);
        }
        while let (Some(c), None) = (self.rest.chars().next(), self.next_game) {
            if is_separator(c) {
                at_line_start |= is_line_end(c);
                self.rest = &self.rest[c.len_utf8()..];
                continue;
            }
            self.gap.get_or_insert((self.rest, self.script.skipped.len()));
            if !(take(&mut at_line_start) && self.skip_prose()) {
                self.token(c)?;
            }
        }
        if let Some(bracket) = self.open.last() {
            return Err(ReadError::Bracket(quote(bracket)));
        }
        // With no move below it, what looked like a title was the move.
        if let (Some(title), 0, false) = (self.remark, self.moves, self.closed && self.has_tags) {
            self.script.tokens.push(Token::typo(title));
        }
        if self.script.tokens.is_empty() && !self.closed && !self.has_tags {
            return Err(ReadError::Empty);
        }
        #[cfg(feature = "import")]
        if self.moves == 0 {
            super::foreign::adopt_tags(&mut self.script)?;
        }
        self.script.setup.check()
    }

    /// Where the next game begins, when this one cannot be scanned to its end.
    fn game_after_fault(&self) -> Option<&'a str> {
        let mut has_moves = self.moves > 0;
        for (place, (line, from_here)) in lines(self.rest).enumerate() {
            if place > 0 && has_moves && (is_tag(line) || line.starts_with("1. ")) {
                return Some(from_here);
            }
            has_moves |= !is_tag(line);
        }
        None
    }

    /// Ends this game, and leaves all that followed its last token to the next.
    fn begin_next_game(&mut self) {
        let (from_here, skipped) = self.gap.unwrap_or((self.rest, usize::MAX));
        self.script.skipped.truncate(skipped);
        self.next_game = Some(from_here);
    }

    /// Skips a title, a label or a closing line, if the line that starts here has one.
    fn skip_prose(&mut self) -> bool {
        let (line, _) = split_line(self.rest);
        self.line_has_move = false;
        if line.starts_with("* ") && census(line).moves > 0 {
            self.rest = &self.rest[1..];
            return true;
        }
        let has_begun = self.moves > 0;
        if has_begun && (!self.open.is_empty() || self.resignation()) {
            return self.open.is_empty();
        }
        let may_have_label = |label: &&str| match census(&line[label.len()..]).moves {
            0 => has_begun,
            _ => !has_begun || self.is_labelled || self.closed,
        };
        let skipped = if let Some(label) = label(line).filter(may_have_label) {
            self.is_labelled |= !has_begun;
            label
        } else if if has_begun { is_remark(line, self.closed) } else { is_title(line) } {
            self.remark.get_or_insert(line);
            line
        } else {
            return false;
        };
        self.script.skipped.push(skipped);
        self.rest = &self.rest[skipped.len()..];
        true
    }

    /// Takes the words by which someone gives up, if they stand here.
    fn resignation(&mut self) -> bool {
        let may_end = self.moves > 0 && self.open.is_empty() && self.script.resignation.is_none();
        let found = may_end.then(|| Resignation::starting(self.rest, &self.script.tags)).flatten();
        if let Some(resignation) = found {
            self.rest = &self.rest[resignation.text.len()..];
            (self.script.resignation, self.closed, self.gap) = (found, true, None);
        }
        found.is_some()
    }

    fn token(&mut self, first: char) -> Result<(), ReadError> {
        let token = match (first, narrow(first)) {
            ('[', _) => return self.tag(),
            ('{', _) => Token::Comment(self.comment()?),
            (_, '(') if self.resignation() => return Ok(()),
            (_, '(') if self.has_move => {
                self.open.push(self.rest);
                Limit::Depth.check(self.open.len())?;
                (self.has_move, self.number) = (false, None);
                Token::Open
            }
            (_, ')') if self.open.pop().is_some() => {
                (self.has_move, self.number) = (true, None);
                Token::Close
            }
            ('}', _) | (_, '(' | ')') => return Err(ReadError::Bracket(quote(self.rest))),
            _ => return self.word(),
        };
        // Past the bracket, or a comment's closing one.
        self.rest = &self.rest[first.len_utf8()..];
        (self.interrupted, self.gap) = (true, None);
        self.script.tokens.push(token);
        Ok(())
    }

    /// Reads up to the closing brace. Two of them together stand for one in the comment.
    fn comment(&mut self) -> Result<String, ReadError> {
        let (mut comment, mut rest) = (String::new(), &self.rest[1..]);
        while !self.braces_ran_out
            && let Some(end) = rest.find('}')
        {
            comment.push_str(&rest[..end]);
            if !rest[end..].starts_with("}}") {
                self.rest = &rest[end..];
                return Ok(comment);
            }
            comment.push('}');
            rest = &rest[end + 2..];
        }
        self.braces_ran_out = true;
        Err(ReadError::Bracket(quote(self.rest)))
    }

    fn tag(&mut self) -> Result<(), ReadError> {
        let text = self.rest;
        let refuse = || ReadError::Tag(quote(text));
        let tag = split_tag(text);
        if (self.moves > 0 || self.closed) && (tag.is_some() || !self.line_has_move) {
            self.begin_next_game();
            return Ok(());
        }
        let (name, value, rest) = tag.ok_or_else(refuse)?;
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
        (self.rest, self.has_tags, self.gap) = (rest, true, None);
        Ok(())
    }

    fn word(&mut self) -> Result<(), ReadError> {
        let from_here = self.rest;
        let (text, rest) = split_word(from_here);
        let Word { number, dots, mut body, mut mark } = Word::parse(text);
        if matches!(body, Body::Unknown) && self.resignation() {
            return Ok(());
        }
        self.rest = rest;
        if !self.round_number(number, dots) {
            body = Body::Unknown;
        }
        let is_letter = matches!(body, Body::Letter(_));
        self.script.has_lone_letters |= is_letter;
        if is_letter == self.letters_lead {
            let (next, rest) = split_word(self.rest.trim_start_matches(is_separator));
            let next = Word::parse(next);
            if let (Some(fence), None) = (joined(body, next.body), next.number) {
                body = Body::Move(&from_here[..from_here.len() - rest.len()], fence);
                (self.rest, mark, self.script.has_lone_letters) = (rest, next.mark, true);
            }
        }
        match body {
            Body::Move(text, spelling) => {
                let (spelling, number) = (Some(spelling), self.number.take());
                self.push_move(Written { text, spelling, player: None, number })?;
            }
            Body::Result(points) if self.open.is_empty() => {
                self.script.state_result(points, text)?;
                (self.closed, self.gap) = (true, None);
            }
            Body::Nothing => {}
            _ => return self.push_typo(text),
        }
        match mark {
            Some(mark) if self.has_move => self.script.tokens.push(Token::Mark(mark)),
            Some(_) => self.push_typo(text)?,
            None => {}
        }
        Ok(())
    }

    /// Keeps a number for the next move. False for what is more likely a move without its letter.
    fn round_number(&mut self, value: Option<usize>, dots: usize) -> bool {
        if let Some(value) = value {
            let bracket =
                self.rest.chars().next().filter(|&c| narrow(c) == ')' && self.open.is_empty());
            self.rest = &self.rest[bracket.map_or(0, char::len_utf8)..];
            let is_next = value.wrapping_sub(1) == self.round.max(1);
            let restarts = value == 1 && !self.line_has_move && (self.round > 0 || self.closed);
            if !(dots > 0
                || bracket.is_some()
                || self.moves == 0
                || self.interrupted
                || is_next
                || restarts)
            {
                return false;
            }
            let is_new = self.open.is_empty() && value > self.round;
            self.number = Some(Number { value, continues: false, is_new });
        }
        if let Some(number) = &mut self.number {
            number.continues |= dots > 1;
        }
        true
    }

    fn push_typo(&mut self, text: &'a str) -> Result<(), ReadError> {
        self.push_move(Written { text, spelling: None, player: None, number: None })
    }

    fn push_move(&mut self, written: Written<'a>) -> Result<(), ReadError> {
        let in_main_line = self.open.is_empty();
        let counts_anew = written.number.is_some_and(|n| n.value == 1 && !n.continues)
            && in_main_line
            && !self.line_has_move
            && (self.round > 1 || self.moves_in_round > 1);
        if counts_anew || self.closed && in_main_line && written.spelling.is_some() {
            self.begin_next_game();
            return Ok(());
        }
        if let (Some(remark), 1..) = (self.remark.take(), self.moves) {
            self.script.tokens.push(Token::typo(remark));
        }
        if let Some(number) = written.number.filter(|_| in_main_line) {
            (self.round, self.moves_in_round) = (self.round.max(number.value), 0);
        }
        self.moves_in_round += usize::from(in_main_line);
        self.moves += 1;
        // Now that the tags have ended, and before anyone resigns by name.
        #[cfg(feature = "import")]
        if self.moves == 1 {
            super::foreign::adopt_tags(&mut self.script)?;
        }
        (self.has_move, self.line_has_move, self.interrupted, self.gap) = (true, true, false, None);
        self.script.tokens.push(Token::Move(written));
        Ok(Limit::Moves.check(self.moves)?)
    }
}
