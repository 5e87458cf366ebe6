//! Dates as people and programs write them, turned into a record's `2026.11.05`.

use chrono::{DateTime, Datelike, Days, Month, NaiveDate};

use crate::game::notation::read::Entry;
use crate::game::notation::reading::quoted;

const FRENCH_MONTHS: [&str; 12] =
    ["janv", "fév", "mars", "avr", "mai", "juin", "juil", "aoû", "sept", "oct", "nov", "déc"];
const SPREADSHEETS_DAY_ZERO: Option<NaiveDate> = NaiveDate::from_ymd_opt(1899, 12, 30);
const DAY_FIRST: &str = "%d %m %Y";
const MONTH_FIRST: &str = "%m %d %Y";

/// Rewrites each game's date. `05/11/2026` goes the way round that the text's other dates show;
/// where they show none, it stays as it is, with a notice.
pub(in crate::game::notation) fn settle_dates(games: &mut [Entry]) {
    let written =
        || games.iter().flat_map(|game| &game.found).filter_map(|(game, _)| game.tag("Date"));
    let dates: Vec<String> = written().map(parts_of).collect();
    let only_fits =
        |order, other| dates.iter().any(|d| parse(d, order).is_some() && parse(d, other).is_none());
    let orders = match (only_fits(DAY_FIRST, MONTH_FIRST), only_fits(MONTH_FIRST, DAY_FIRST)) {
        (true, false) => [DAY_FIRST; 2],
        (false, true) => [MONTH_FIRST; 2],
        _ => [DAY_FIRST, MONTH_FIRST],
    };
    for (game, reading) in games.iter_mut().flat_map(|game| &mut game.found) {
        // PGN writes what is not known of a date as question marks.
        let Some(text) = game.tag("Date").filter(|text| !text.is_empty() && !text.contains('?'))
        else {
            continue;
        };
        match read(&parts_of(text), orders) {
            Some(date) => {
                let usual = format!("{}.{:02}.{:02}", date.year(), date.month(), date.day());
                // A record that is too large for a few more bytes keeps its date as it was.
                let _ = game.set_tag("Date", Some(&usual));
            }
            None => reading.assumed.unclear_date = quoted(text),
        }
    }
}

fn read(parts: &str, orders: [&str; 2]) -> Option<NaiveDate> {
    if let (Ok(time), 10 | 13) = (parts.parse::<i64>(), parts.len()) {
        let seconds = if parts.len() == 13 { time / 1000 } else { time };
        return Some(DateTime::from_timestamp(seconds, 0)?.date_naive());
    }
    if let Ok(days @ 30_000..70_000) = parts.parse() {
        return SPREADSHEETS_DAY_ZERO?.checked_add_days(Days::new(days));
    }
    let clear = ["%Y %m %d", "%Y %B %d", "%d %B %Y", "%B %d %Y", "%d %B %y", "%B %d %y"];
    clear.into_iter().find_map(|format| parse(parts, format)).or_else(|| {
        match orders.map(|o| parse(parts, o)) {
            [Some(one), Some(other)] if one != other => None,
            [one, other] => one.or(other),
        }
    })
}

fn parse(parts: &str, format: &str) -> Option<NaiveDate> {
    NaiveDate::parse_from_str(parts, format).ok().filter(|date| (1900..3000).contains(&date.year()))
}

/// The first three numbers and months of a text, without weekdays, ordinals and the time of day.
fn parts_of(text: &str) -> String {
    let mut spaced = String::new();
    for c in text.to_lowercase().chars().take(100) {
        if spaced.ends_with(|last: char| last.is_ascii_digit() != c.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let parts = spaced.split(|c: char| !c.is_alphanumeric()).filter_map(|word| {
        let french = (1..).zip(FRENCH_MONTHS).find(|(_, start)| word.starts_with(start));
        let month = word.parse::<Month>().ok().or_else(|| Month::try_from(french?.0).ok());
        word.parse::<u64>().ok().map(|_| word).or(month.map(|month| month.name()))
    });
    Vec::from_iter(parts.take(3)).join(" ")
}
