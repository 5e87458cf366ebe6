//! One game's text as tags and tokens. Nothing here depends on the set-up or the notation.

use super::dialect::Spelling;
use super::error::quote;
use super::points::Points;
use super::resignation::Resignation;
use super::rounds::Number;
use super::{MoveFault, Notation, ReadError, SetupTags};
use crate::game::tags::Tags;
use crate::game::tree::Mark;
use crate::{Move, Player, Position};

/// One of a text's games: the text from its beginning on, and its script.
pub(super) type Part<'a> = (&'a str, Result<Script<'a>, ReadError>);

/// A word where a move belongs.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub(super) text: &'a str,
    /// A typo has none.
    pub(super) spelling: Option<Spelling>,
    /// Only logs name the player, with black as the first.
    pub(super) player: Option<Player>,
    pub(super) number: Option<Number>,
}

impl Written<'_> {
    /// The move that is meant in a position. A log in which white starts is in [`Notation::Upper`].
    pub(super) fn meaning(
        &self,
        position: &Position,
        notation: Notation,
    ) -> Result<Move, MoveFault> {
        let spelling = self.spelling.ok_or(MoveFault::Unreadable)?;
        let turn = position.turn();
        if self.player.is_some_and(|named| (named == turn) == (notation == Notation::Upper)) {
            return Err(MoveFault::OutOfTurn(turn));
        }
        notation.to_move(spelling, position.size())
    }
}

pub(super) enum Token<'a> {
    Move(Written<'a>),
    Mark(Mark),
    Comment(String),
    Open,
    Close,
}

impl<'a> Token<'a> {
    pub(super) const fn typo(text: &'a str) -> Self {
        Self::Move(Written { text, spelling: None, player: None, number: None })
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
    pub(super) resignation: Option<Resignation<'a>>,
    /// A winner who is none of the players.
    pub(super) unclear_result: String,
    /// The one that a tag names.
    pub(super) notation: Option<Notation>,
    /// Titles, labels and closing lines.
    pub(super) skipped: Vec<&'a str>,
    /// Whether an `h` or a `v` stands apart from its square.
    pub(super) has_lone_letters: bool,
}

impl<'a> Script<'a> {
    pub(super) fn state_result(&mut self, points: Points, text: &str) -> Result<(), ReadError> {
        match self.result {
            _ if points == Points::Unfinished => {}
            Some((stated, _)) if !stated.agrees_with(points) => {
                return Err(ReadError::Result(quote(text)));
            }
            _ => self.result = Some((points, quote(text))),
        }
        Ok(())
    }

    /// The moves that are in no variation.
    pub(super) fn main_line(&self) -> Vec<Written<'a>> {
        let (mut moves, mut depth) = (Vec::new(), 0);
        for token in &self.tokens {
            match token {
                Token::Move(written) if depth == 0 => moves.push(*written),
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                _ => {}
            }
        }
        moves
    }
}
