//! Finding out what a text is: a position, a QF code, a log or a record, and in which notation.

use std::fmt;

use super::replay::{Failure, replay};
use super::text::{is_separator, split_line};
use super::title::{below_titles, from_first_tag};
use super::tokens::Script;
use super::{MoveFault, Notation, ReadError, SetupTags, qf, qtp};
use crate::{Game, Limit};

/// `Upper` is missing on purpose: it would turn a game with a typo into another, legal game.
const GUESSED: [Notation; 3] = [Notation::Modern, Notation::Barricade, Notation::Glendenning];

/// How a text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The notation of its moves. A position string counts as modern.
    pub notation: Notation,
    /// The number of players.
    pub players: usize,
    /// The number of squares along a side of the board.
    pub size: u8,
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { notation, players, size } = self;
        write!(f, "{notation} notation, {players} players, {size}×{size}")
    }
}

impl Game {
    /// Reads a record, a list of moves, a position string, a QTP log or a QF code. What the text
    /// and `notation` leave open is found by replaying it.
    ///
    /// ```
    /// use quoridor::{Game, Notation};
    ///
    /// let (game, reading) = Game::read("d2,d6,hc2", None)?;
    /// assert_eq!((reading.notation, reading.size), (Notation::Barricade, 7));
    /// assert_eq!(game.moves()[2].to_string(), "c2h");
    /// # Ok::<(), quoridor::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// When no reading replays, the fault of the one that got furthest.
    pub fn read(text: &str, notation: Option<Notation>) -> Result<(Self, Reading), ReadError> {
        Self::read_with(text, notation, &SetupTags::default())
    }

    /// As [`Game::read`], with a set-up for whatever the text does not say itself.
    pub(crate) fn read_with(
        text: &str,
        notation: Option<Notation>,
        setup: &SetupTags,
    ) -> Result<(Self, Reading), ReadError> {
        Limit::Bytes.check(text.len())?;
        let text = text.trim_matches(is_separator);
        if text.is_empty() {
            return Err(ReadError::Empty);
        }
        let (game, notation) = read_any(text, notation, setup)?;
        let (players, size) = (game.start().player_count(), game.start().size());
        Ok((game, Reading { notation, players, size }))
    }
}

type Found = Result<(Game, Notation), ReadError>;

fn read_any(text: &str, notation: Option<Notation>, setup: &SetupTags) -> Found {
    let tagged = from_first_tag(text).is_some();
    let body = below_titles(text);
    // A code may be wrapped over several lines, or stand under a title.
    let read_code = || Ok((qf::read(text).or_else(|_| qf::read(body))?, Notation::Qf));
    if notation == Some(Notation::Qf) {
        return read_code();
    }
    if !tagged && notation.is_none_or(|named| named == Notation::Qtp) && qtp::is_log(text) {
        return search(&Script::from_log(text)?, &[Notation::Qtp], setup);
    }
    if !tagged && is_position(body) {
        return Ok((Game::new(body.parse()?), Notation::Modern));
    }
    let script = Script::from_record(text)?;
    if notation.is_some() {
        return search(&script, notation.as_slice(), setup);
    }
    let mut error = match search(&script, &GUESSED, setup) {
        Ok(found) => return Ok(found),
        Err(error) => error,
    };
    match &mut error {
        ReadError::Move { number: 1, fault: MoveFault::Unreadable, .. } => {
            let code = read_code();
            if code.is_ok() || qf::resembles_code(body) {
                return code;
            }
        }
        ReadError::Move { suggestion, .. } => {
            *suggestion = search(&script, &[Notation::Upper], setup).ok().map(|(_, upper)| upper);
        }
        _ => {}
    }
    Err(error)
}

/// Slashes mean a position, even a faulty one, unless they are a drawn result's or a QF code's.
fn is_position(body: &str) -> bool {
    let (line, _) = split_line(body);
    let halves = line.matches(['-', '–']).count() > 0 && line.contains("1/2");
    line.matches('/').count() >= 2
        && line.contains(is_separator)
        && !line.contains('{')
        && (!halves || line.contains(" /"))
}

/// The first start and notation that replay, or the error of the first that got furthest.
fn search(script: &Script, notations: &[Notation], setup: &SetupTags) -> Found {
    let mut furthest: Option<Failure> = None;
    for start in script.setup.or(setup).starts()? {
        for &notation in notations {
            match replay(script, start, notation) {
                Ok(game) => return Ok((game, notation)),
                Err(failure) if furthest.as_ref().is_none_or(|f| failure.got_further_than(f)) => {
                    furthest = Some(failure);
                }
                Err(_) => {}
            }
        }
    }
    Err(furthest.map_or(ReadError::Empty, |failure| failure.error))
}
