//! Games as other sites and programs keep them. Each module turns one form into the text of
//! records, or into our own tags. None of it is in the module that a playable embed loads.

mod address;
mod date;
mod fields;
mod json;
mod qfen;
mod table;
mod tags;

pub(super) use date::settle_dates;
pub(super) use tags::adopt_tags;

use super::read::{Entry, Reader, described, read_code};
use super::text::is_separator;
use super::title::split_titles;
use super::{Notation, ReadError, qf};
use crate::{Game, Limit};

impl Reader<'_> {
    /// The games of a text that is JSON or a table. `None` for any other text.
    pub(super) fn wrapped(&self, text: &str) -> Result<Option<Vec<Entry>>, ReadError> {
        let (titles, body) = split_titles(text.trim_matches(is_separator));
        let (records, skipped, is_json) = if let Some(records) = json::games(body)? {
            (records, titles, true)
        } else if let Some(table) = table::games(text) {
            (table.records, table.skipped, false)
        } else {
            return Ok(None);
        };
        let mut games = Vec::new();
        for record in &records {
            let record = if record == "{}" { "" } else { record.trim_matches(is_separator) };
            games.extend(self.each_in(record));
            Limit::Games.check(games.len())?;
        }
        games.first_mut().ok_or(ReadError::Empty)?.note_skipped(&skipped);
        for (_, reading) in games.iter_mut().flat_map(|game| &mut game.found) {
            reading.assumed.json = is_json;
        }
        Ok(Some(games))
    }

    /// The games in the addresses or codes among a text's words.
    pub(super) fn hidden(&self, text: &str) -> Option<Vec<Entry>> {
        self.in_addresses(text).or_else(|| in_sentence(text))
    }

    fn each_in(&self, record: &str) -> Vec<Entry> {
        // The code's game has the start and the moves, and the tags above it the rest.
        let (tags, last_line) = record.rsplit_once("]\n").unwrap_or(("", record));
        let decoded = read_code(last_line).ok().filter(|_| !tags.is_empty() && last_line.len() > 3);
        let whole = decoded.map(|(game, _)| format!("{tags}]\n{game}"));
        let games = self.text(whole.as_deref().unwrap_or(record));
        games.unwrap_or_else(|error| vec![Entry::new(record, Err(error), &[])])
    }

    fn in_addresses(&self, text: &str) -> Option<Vec<Entry>> {
        let links: Vec<_> = address::links(text).take(Limit::Games.max()).collect();
        let site = links.iter().find(|link| link.record.is_some()).map(|link| link.site);
        let mut games = Vec::new();
        // Beside links to games, one to another site is only a signature.
        for link in links.iter().filter(|l| l.record.is_some() || site.is_none_or(|s| s == l.site))
        {
            let found = link.record.as_ref().and_then(|record| self.each_in(record).pop());
            let refusal = || Err(ReadError::Link(super::error::quote(link.text)));
            games.push(Entry::new(
                link.text,
                found.map_or_else(refusal, |game| game.found),
                &[link.site],
            ));
        }
        (!games.is_empty()).then_some(games)
    }
}

pub(super) fn qfen_position(text: &str) -> Option<Entry> {
    let (titles, body) = split_titles(text);
    let game =
        qfen::parse(body)?.position().map(|start| described(Game::new(start), Notation::Modern));
    Some(Entry::new(text, game.map_err(ReadError::from), &titles))
}

/// The QF codes among the words of a message.
fn in_sentence(text: &str) -> Option<Vec<Entry>> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '+' | '/'));
    let codes = words
        .filter(|word| qf::resembles_code(word) && word.len() < text.trim_end_matches('=').len());
    let games = codes.filter_map(|code| Some(Entry::new(code, Ok(read_code(code).ok()?), &[text])));
    Some(Vec::from_iter(games.take(Limit::Games.max()))).filter(|games| !games.is_empty())
}
