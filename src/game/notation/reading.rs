//! How a text was understood, and what had to be assumed or left out to understand it.

use std::fmt;

use arrayvec::ArrayString;

use super::Notation;
use super::error::{LONGEST_QUOTE, quote};
use crate::{Game, Player};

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
    pub(super) assumed: Assumed,
}

/// The notices of a reading, in a form that can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Assumed {
    pub(super) racks: Option<u8>,
    pub(super) way_up: bool,
    pub(super) white_first: bool,
    pub(super) lone_letters: bool,
    pub(super) numbered_moves: bool,
    pub(super) resigned: Option<Player>,
    pub(super) json: bool,
    pub(super) no_moves: bool,
    pub(super) not_unicode: bool,
    pub(super) unclear_date: Quote,
    pub(super) unclear_result: Quote,
    skipped: usize,
    /// The first and the last.
    quotes: [Quote; 2],
}

type Quote = ArrayString<{ 4 * LONGEST_QUOTE }>;

pub(super) fn quoted(text: &str) -> Quote {
    Quote::from(quote(text).trim_end()).unwrap_or_default()
}

impl Assumed {
    pub(super) fn skip(&mut self, text: &str) {
        self.quotes[1] = quoted(text);
        if self.skipped == 0 {
            self.quotes[0] = self.quotes[1];
        }
        self.skipped += 1;
    }
}

/// Something that the reader assumed or left out, and that whoever brought the text should hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice<'a> {
    /// The game is not the classic one and states no racks, so each player got this many fences.
    Racks(u8),
    /// The moves would replay upside down too.
    WayUp,
    /// White starts in a QTP log, and so is player 1.
    WhiteFirst,
    /// An `h` or `v` that stood alone was joined to a square.
    LoneLetters,
    /// Each number has one move, so the numbers count moves, rather than rounds that lack one.
    NumberedMoves,
    /// The text does not say who gave up, so it was the player to move.
    Resigned(Player),
    /// The game was taken out of JSON.
    Json,
    /// There are tags or comments, but no move and no position.
    NoMoves,
    /// The file was not Unicode, so letters of its names or comments may be lost.
    NotUnicode,
    /// This date may be either way round, or is none. It is kept as it is written.
    UnclearDate(&'a str),
    /// This winner or result names none of the players, and was not applied.
    UnclearResult(&'a str),
    /// Titles, labels or closing lines were left out.
    #[non_exhaustive]
    Skipped {
        /// How many.
        count: usize,
        /// The start of the first.
        first: &'a str,
        /// The start of the last.
        last: &'a str,
    },
}

impl Notice<'_> {
    /// A stable name for the notice.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Racks(_) => "assumed-racks",
            Self::WayUp => "assumed-way-up",
            Self::WhiteFirst => "white-first",
            Self::LoneLetters => "lone-letters",
            Self::NumberedMoves => "numbered-moves",
            Self::Resigned(_) => "assumed-loser",
            Self::Json => "from-json",
            Self::NoMoves => "no-moves",
            Self::NotUnicode => "not-unicode",
            Self::UnclearDate(_) => "unclear-date",
            Self::UnclearResult(_) => "unclear-result",
            Self::Skipped { .. } => "skipped-text",
        }
    }
}

impl fmt::Display for Notice<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Racks(1) => f.write_str("assumed 1 fence each, as the text states no racks"),
            Self::Racks(count) => {
                write!(f, "assumed {count} fences each, as the text states no racks")
            }
            Self::WayUp => f.write_str(
                "no pawn move tells which way up the board is: assumed modern notation, \
                 with player 1 on row 1, rather than glendenning",
            ),
            Self::WhiteFirst => f.write_str("white starts in this log, and so is player 1"),
            Self::LoneLetters => f.write_str("joined each lone h or v to its square, as a fence"),
            Self::NumberedMoves => f.write_str("assumed that the numbers count moves, not rounds"),
            Self::Resigned(player) => write!(f, "assumed that {player}, who was to move, lost"),
            Self::Json => f.write_str("took the game out of JSON, and left out any unknown fields"),
            Self::NoMoves => f.write_str("the text has no moves"),
            Self::NotUnicode => f.write_str(
                "some characters are not Unicode, and could not be read: save the file as UTF-8",
            ),
            Self::UnclearDate(text) => {
                write!(f, "cannot tell which day \"{text}\" is: write it as 2026.12.25")
            }
            Self::UnclearResult(text) => {
                write!(f, "cannot tell who won from \"{text}\": write the result as 1-0 or 0-1")
            }
            Self::Skipped { count: 1, first, .. } => write!(f, "left out \"{first}\""),
            Self::Skipped { count: 2, first, last } => {
                write!(f, "left out \"{first}\" and \"{last}\"")
            }
            Self::Skipped { count, first, last } => {
                write!(f, "left out \"{first}\", \"{last}\" and {} more", count - 2)
            }
        }
    }
}

impl Reading {
    pub(super) fn of(game: &Game, notation: Notation) -> Self {
        let (players, size) = (game.start().player_count(), game.start().size());
        Self { notation, players, size, assumed: Assumed::default() }
    }

    /// All that was assumed or left out, beyond the notation, the players and the size.
    ///
    /// ```
    /// let (_, reading) = quoridor::Game::read("c2 c4 a1h", None)?;
    /// assert_eq!(Vec::from_iter(reading.notices()), [quoridor::Notice::Racks(4)]);
    /// # Ok::<(), quoridor::ReadError>(())
    /// ```
    pub fn notices(&self) -> impl Iterator<Item = Notice<'_>> {
        let assumed = &self.assumed;
        let (count, [first, last]) = (assumed.skipped, &assumed.quotes);
        let [date, result] = [&assumed.unclear_date, &assumed.unclear_result];
        let notices = [
            assumed.not_unicode.then_some(Notice::NotUnicode),
            assumed.json.then_some(Notice::Json),
            assumed.racks.map(Notice::Racks),
            assumed.way_up.then_some(Notice::WayUp),
            assumed.white_first.then_some(Notice::WhiteFirst),
            assumed.lone_letters.then_some(Notice::LoneLetters),
            assumed.numbered_moves.then_some(Notice::NumberedMoves),
            assumed.resigned.map(Notice::Resigned),
            assumed.no_moves.then_some(Notice::NoMoves),
            (!date.is_empty()).then_some(Notice::UnclearDate(date)),
            (!result.is_empty()).then_some(Notice::UnclearResult(result)),
            (count > 0).then_some(Notice::Skipped { count, first, last }),
        ];
        notices.into_iter().flatten()
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { notation, players, size, .. } = self;
        write!(f, "{notation} notation, {players} players, {size}×{size}")
    }
}
