//! Finding out what a text is: JSON, a log, a position, a QF code or records, and how many games.

use super::error::quote;
use super::foreign_tag::ForeignTag;
use super::points::Points;
use super::script::Script;
use super::search::{Found, search};
use super::tag_text::split_tag;
use super::text::{is_separator, split_line};
use super::title::{Census, census, split_at_tags, split_titles};
use super::words::words;
use super::{MoveFault, Notation, ReadError, Reading, SetupTags, qf, qtp, scanner};
use crate::{Game, Limit};

/// `Upper` is missing on purpose: it would turn a game with a typo into another, legal game.
const GUESSED: [Notation; 4] =
    [Notation::Modern, Notation::Barricade, Notation::Glendenning, Notation::BarricadeFlipped];

impl Game {
    /// Reads a record, a list of moves, a position string, a QTP log or a QF code; and with the
    /// default feature `import`, JSON, a spreadsheet or a web address that holds one. What the text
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
    /// There is a second game, or no reading replays: then the fault is that of the likeliest.
    pub fn read(text: &str, notation: Option<Notation>) -> Result<(Self, Reading), ReadError> {
        Self::read_with(text, notation, &SetupTags::default())
    }

    /// Reads each game of a text, as [`Game::read`] reads one. There is at least one answer, and a
    /// game that cannot be read does not spoil the others.
    ///
    /// ```
    /// let games = quoridor::Game::read_all("1. e2 e8 *\n\n1. e3 *\n\n1. d1 *", None)?;
    /// assert_eq!(Vec::from_iter(games.iter().map(Result::is_ok)), [true, false, true]);
    /// # Ok::<(), quoridor::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The text is past a limit, or no game can be found in it.
    pub fn read_all(text: &str, notation: Option<Notation>) -> Result<Vec<Found>, ReadError> {
        let games = Reader { notation, setup: &SetupTags::default() }.read(text)?;
        Ok(games.into_iter().map(|game| game.found).collect())
    }

    /// Whether a text may need the feature `import`, as far as can be told without it.
    pub(crate) fn is_foreign(text: &str) -> bool {
        let body = split_titles(text).1.trim_end_matches(is_separator);
        let is_bracketed = body.starts_with(['{', '[']) && body.ends_with(['}', ']']);
        let tags = text
            .match_indices('[')
            .filter_map(|(start, _)| text[start + 1..].split([' ', '"', '[']).next());
        let is_wrapped = is_bracketed && split_tag(body).is_none()
            || !text.contains(['{', '[']) && (text.contains("://") || text.contains("www."));
        tags.filter_map(ForeignTag::named).next().is_some()
            || is_wrapped && !Self::read(text, None).is_ok_and(|(game, _)| !game.moves().is_empty())
    }

    /// As [`Game::read`], with a set-up for whatever the text does not say itself.
    pub(crate) fn read_with(text: &str, notation: Option<Notation>, setup: &SetupTags) -> Found {
        let mut games = Reader { notation, setup }.read(text)?;
        match games.get(1) {
            Some(second) => Err(ReadError::SecondGame(second.opening.clone())),
            None => games.pop().map_or(Err(ReadError::Empty), |game| game.found),
        }
    }
}

/// One of a text's games.
pub(super) struct Entry {
    /// Its first words.
    opening: String,
    pub(super) found: Found,
}

impl Entry {
    pub(super) fn new(text: &str, found: Found, skipped: &[&str]) -> Self {
        let mut entry = Self { opening: quote(text), found };
        entry.note_skipped(skipped);
        entry
    }

    pub(super) fn note_skipped(&mut self, skipped: &[&str]) {
        if let Ok((_, reading)) = &mut self.found {
            skipped.iter().for_each(|text| reading.assumed.skip(text));
        }
    }
}

pub(super) type Entries = Result<Vec<Entry>, ReadError>;

pub(super) struct Reader<'a> {
    notation: Option<Notation>,
    setup: &'a SetupTags,
}

impl Reader<'_> {
    fn read(&self, text: &str) -> Entries {
        Limit::Bytes.check(text.len())?;
        let mut games = self.any_form(text)?;
        let not_unicode = text.contains(char::REPLACEMENT_CHARACTER);
        for (_, reading) in games.iter_mut().flat_map(|game| &mut game.found) {
            reading.assumed.not_unicode = not_unicode;
        }
        Ok(games)
    }

    #[cfg(feature = "import")]
    fn any_form(&self, text: &str) -> Entries {
        let mut games = match self.wrapped(text)? {
            Some(games) => games,
            None => self.text(text.trim_matches(is_separator))?,
        };
        super::foreign::settle_dates(&mut games);
        Ok(games)
    }

    #[cfg(not(feature = "import"))]
    fn any_form(&self, text: &str) -> Entries {
        self.text(text.trim_matches(is_separator))
    }

    pub(super) fn text(&self, text: &str) -> Entries {
        if text.is_empty() {
            return Err(ReadError::Empty);
        }
        let games = self.whole(text)?;
        // Codes above a last one pass for its titles, so a code may be one of many too.
        let may_be_list = matches!(&games[..], [Entry { found, .. }]
            if !found.as_ref().is_ok_and(|(_, reading)| reading.notation != Notation::Qf));
        Ok(may_be_list.then(|| self.listed(text)).flatten().unwrap_or(games))
    }

    /// The games of a text in which tags, results or round numbers show where each begins.
    pub(super) fn whole(&self, text: &str) -> Entries {
        let is_tagged = split_at_tags(text).is_some();
        let (titles, body) = split_titles(text);
        let below_titles = |found| Ok(vec![Entry::new(text, found, &titles)]);
        if !is_tagged
            && self.notation.is_none_or(|named| named == Notation::Qtp)
            && qtp::is_log(text)
        {
            let read = |(text, script): (_, Result<_, _>)| {
                Entry::new(text, script.and_then(|script| self.log(&script)), &[])
            };
            return Ok(qtp::games(text)?.into_iter().map(read).collect());
        }
        let must_be_code = self.notation == Some(Notation::Qf);
        if !is_tagged && !must_be_code && is_position(body) {
            let game = body.parse().map(Game::new).map_err(ReadError::from);
            return below_titles(game.map(|game| described(game, Notation::Modern)));
        }
        #[cfg(feature = "import")]
        if let Some(game) = super::foreign::qfen_position(text) {
            return Ok(vec![game]);
        }
        let games = if must_be_code { Vec::new() } else { self.records(text)? };
        let has_no_moves = match &games[..] {
            [] => true,
            [Entry { found: Err(error), .. }] => {
                matches!(error, ReadError::Move { number: 1, fault: MoveFault::Unreadable, .. })
                    || !text.contains(is_separator)
            }
            _ => false,
        };
        if !has_no_moves || is_tagged && !must_be_code {
            return Ok(games);
        }
        let may_be_code = must_be_code || self.notation.is_none();
        // A code may be wrapped over several or stand under a title.
        if may_be_code && let found @ Ok(_) = read_code(text) {
            return Ok(vec![Entry::new(text, found, &[])]);
        }
        let code = read_code(body);
        #[cfg(feature = "import")]
        if let Some(games) = self.hidden(text).filter(|_| code.is_err()) {
            return Ok(games);
        }
        if must_be_code || may_be_code && (code.is_ok() || qf::resembles_code(body)) {
            return below_titles(code);
        }
        Ok(games)
    }

    fn records(&self, text: &str) -> Entries {
        let mut games = Vec::new();
        let mut otherwise = None;
        for (place, (opening, script)) in scanner::games(text, true)?.into_iter().enumerate() {
            let has_lone_letters = script.as_ref().is_ok_and(|script| script.has_lone_letters);
            let mut found = script.and_then(|script| self.record(&script));
            if has_lone_letters && found.is_err() {
                let others = otherwise
                    .get_or_insert_with(|| scanner::games(text, false).unwrap_or_default());
                if let Some((_, Ok(script))) = others.get(place) {
                    let other = self.record(script);
                    if progress(&other) > progress(&found) {
                        found = other;
                    }
                }
            }
            games.push(Entry::new(opening, found, &[]));
        }
        Ok(games)
    }

    fn record(&self, script: &Script) -> Found {
        if let Some(notation) = self.notation.or(script.notation) {
            return search(script, &[notation], self.setup);
        }
        let mut found = search(script, &GUESSED, self.setup);
        if let Err(ReadError::Move { suggestion, .. }) = &mut found {
            *suggestion =
                search(script, &[Notation::Upper], self.setup).ok().map(|_| Notation::Upper);
        }
        found
    }

    /// With white as player 1 the board is the right way up, and only the fences' names differ.
    fn log(&self, script: &Script) -> Found {
        let (game, mut reading) = search(script, &[Notation::Qtp, Notation::Upper], self.setup)?;
        reading.assumed.white_first = reading.notation == Notation::Upper;
        reading.notation = Notation::Qtp;
        Ok((game, reading))
    }
}

pub(super) fn described(game: Game, notation: Notation) -> (Game, Reading) {
    let reading = Reading::of(&game, notation);
    (game, reading)
}

pub(super) fn read_code(text: &str) -> Found {
    Ok(described(qf::read(text)?, Notation::Qf))
}

/// How far a reading got.
fn progress(found: &Found) -> usize {
    match found {
        Err(ReadError::Move { number, .. }) => *number,
        Err(_) => 0,
        Ok(_) => usize::MAX,
    }
}

/// Slashes mean a position, even a faulty one, unless they part moves or are a draw's or a QF code's.
fn is_position(body: &str) -> bool {
    let (line, _) = split_line(body);
    let is_result = |(text, _)| Points::parse(text).is_some();
    let has_no_words = |field: &str| matches!(census(field), Census { moves: 0, unknown: 0, .. });
    line.matches('/').count() >= 2
        && line.contains(is_separator)
        && !line.contains(['{', ':'])
        && !words(line).any(is_result)
        && line.trim_end_matches('/').split('/').any(has_no_words)
}
