//! A spreadsheet with a game in each row, read by its header.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::fields::{holds_game, moves_in, tag_for, write_field};
use crate::game::notation::tag_text::is_tag;
use crate::game::notation::write::write_tag;
use crate::game::tags::{is_name_char, known_name};
use crate::rules::MAX_PLAYERS;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header is looked for below so many lines of titles.
const LONGEST_HEADING: usize = 20;
const SAMPLED_ROWS: usize = 50;
const MOST_COLUMNS: usize = 100;

pub(super) struct Table<'a> {
    pub(super) records: Vec<String>,
    /// Titles and closing lines.
    pub(super) skipped: Vec<&'a str>,
}

pub(super) fn games(text: &str) -> Option<Table<'_>> {
    let text = text.trim_start_matches('\u{FEFF}');
    let (mut titles, mut rest) = (Vec::new(), text);
    for line in text.split_inclusive(['\n', '\r']).take(2 * LONGEST_HEADING) {
        if is_tag(line) || line.starts_with('{') || moves_in(line) > 2 {
            break;
        }
        let table =
            SEPARATORS.into_iter().find_map(|separator| below_header(rest, line, separator));
        if let Some(Table { records, skipped }) = table {
            titles.extend(skipped);
            return Some(Table { records, skipped: titles });
        }
        titles.extend(Some(line.trim()).filter(|title| title.contains(char::is_alphanumeric)));
        rest = &rest[line.len()..];
    }
    None
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    // A row of dashes only rules a line.
    let has_words = |row: &StringRecord| row.as_slice().contains(char::is_alphanumeric);
    reader.from_reader(text.as_bytes()).into_records().flatten().filter(has_words)
}

/// The table of a text whose first line is its header.
fn below_header<'a>(text: &'a str, first_line: &str, separator: u8) -> Option<Table<'a>> {
    let names = || first_line.split(char::from(separator));
    let has_tags = names().any(|name| tag_for(name).is_some());
    if !(2..=MOST_COLUMNS).contains(&names().count()) || !has_tags && !names().any(holds_game) {
        return None;
    }
    let header = rows(first_line, separator).next()?;
    let sample: Vec<_> = rows(text, separator).skip(1).take(SAMPLED_ROWS).collect();
    let cells = |column| sample.iter().filter_map(move |row| row.get(column));
    let longest = |column| cells(column).map(moves_in).max().unwrap_or(0);
    // A column called "Moves" may only count them.
    let is_named = |column| {
        holds_game(&header[column]) && cells(column).any(|cell| cell.parse::<u32>().is_err())
    };
    let others = (0..header.len()).filter(|&column| tag_for(&header[column]).is_none());
    let column = others.max_by_key(|&column| (is_named(column), longest(column)))?;
    // In the table of one game, a cell holds a move or a round.
    if longest(column) <= MAX_PLAYERS && !(has_tags && is_named(column)) {
        return None;
    }
    let mut table = Table { records: Vec::new(), skipped: Vec::new() };
    for row in rows(text, separator).skip(1) {
        let filled = row.iter().filter(|cell| !cell.is_empty()).count();
        let has_game = row.get(column).is_some_and(|cell| !cell.is_empty());
        if row == header
            || !has_game && filled <= 2 && moves_in(&Vec::from_iter(&row).join(" ")) == 0
        {
            let start = row.position().and_then(|position| text.get(position.byte() as usize..));
            table.skipped.extend(start.map(str::trim_start));
        } else {
            table.records.push(record_of(&header, &row, column));
        }
    }
    Some(table)
}

fn record_of(header: &StringRecord, row: &StringRecord, column: usize) -> String {
    // Moves with the table's own separator between them, and no quotes round them, spill into more cells.
    let spilt = row.len().saturating_sub(header.len());
    let mut cells = Vec::from_iter(row);
    let moves =
        Vec::from_iter(cells.drain(column.min(row.len())..(column + spilt + 1).min(row.len())))
            .join(" ");
    if moves.trim().is_empty() {
        return String::new();
    }
    let names = header.iter().enumerate().filter(|&(place, _)| place != column);
    let mut tags = String::new();
    for ((_, name), cell) in names.zip(cells).filter(|(_, cell)| !cell.is_empty()) {
        let tag: String = name.chars().filter(|&c| is_name_char(c)).collect();
        if tag_for(name).is_some() && write_field(&mut tags, name, cell).is_some() || tag.is_empty()
        {
            continue;
        }
        // Writing to a string cannot fail.
        let _ = write_tag(&mut tags, tag_for(name).or(known_name(&tag)).unwrap_or(&tag), cell);
    }
    tags + &moves
}
