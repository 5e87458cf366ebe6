//! Finding games in JSON, as sites and scripts keep them. Each comes out as the text of a record.
//!
//! No site's fields are required: moves are known by their look. Single quotes and bare words
//! pass too, since that is how Python and a browser's console print the same data.

use super::ReadError;
use super::error::quote;
use super::points::Points;
use super::text::is_separator;
use super::title::census;
use super::write::write_tag;

const DEEPEST: usize = 20;
/// Tags are copied to each game below their object, so they must be short.
const LONGEST_TAGS: usize = 1000;
/// Fields that hold a game even if it is mistyped, empty or one move long.
const GAME_FIELDS: &str = "moves movelist history historycsv movehistory record pgn qf";
/// Tags, and the fields that they are taken from.
const TAGS: [(&str, &str); 7] = [
    ("Player1", "player1 player1name player1username white"),
    ("Player2", "player2 player2name player2username black"),
    ("Date", "date"),
    ("Size", "size boardsize"),
    ("Fences", "fences walls fencesperplayer wallsperplayer"),
    ("Position", "position startposition"),
    ("Result", "result"),
];

/// Moves that were found, as text.
struct Find {
    text: String,
    /// It is a game of its own, and not one move or round of a list.
    is_whole: bool,
}

enum Value {
    Scalar(String),
    List(Vec<Find>),
    Object(Vec<Find>),
}

/// The games of a text that is JSON from end to end, with one value or one on each line.
///
/// # Errors
///
/// It starts as only JSON does, but is cut short or damaged.
pub(super) fn games(text: &str) -> Result<Option<Vec<String>>, ReadError> {
    let mut parser = Parser { rest: text, has_quoted_field: false };
    let mut values = Vec::new();
    while parser.rest.starts_with(['{', '[']) {
        match parser.value(0) {
            Some(value) => values.push(value),
            None if parser.has_quoted_field => return Err(ReadError::Bracket(quote(text))),
            None => return Ok(None),
        }
        parser.rest = parser.rest.trim_start_matches(is_separator);
    }
    let is_json = parser.rest.is_empty() && !values.is_empty();
    Ok(is_json.then(|| gather(values).into_iter().map(|find| find.text).collect()))
}

struct Parser<'a> {
    rest: &'a str,
    /// Whether a `"name":` was seen, which no comment or tag starts with.
    has_quoted_field: bool,
}

impl Parser<'_> {
    fn eat(&mut self, c: char) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(c).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        let is_object = self.eat('{');
        if !is_object && !self.eat('[') {
            return self.scalar().map(Value::Scalar);
        }
        let (mut names, mut values) = (Vec::new(), Vec::new());
        let close = if is_object { '}' } else { ']' };
        while !self.eat(close) {
            if is_object {
                let is_quoted = self.rest.starts_with('"');
                names.push(self.scalar().filter(|_| self.eat(':'))?);
                self.has_quoted_field |= is_quoted;
            }
            values.push(self.value(Some(depth + 1).filter(|&depth| depth < DEEPEST)?)?);
            if !self.eat(',') && !self.rest.starts_with(close) {
                return None;
            }
        }
        Some(if is_object {
            Value::Object(choose(&names, values))
        } else {
            Value::List(gather(values))
        })
    }

    fn scalar(&mut self) -> Option<String> {
        let Some(mark) = ['"', '\''].into_iter().find(|&mark| self.eat(mark)) else {
            let is_bare = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '+' | '_');
            let word;
            (word, self.rest) =
                self.rest.split_at(self.rest.len() - self.rest.trim_start_matches(is_bare).len());
            return (!word.is_empty()).then(|| if word == "null" { "" } else { word }.to_owned());
        };
        let (mut text, mut chars, mut high_half) = (String::new(), self.rest.chars(), 0);
        loop {
            text.push(match chars.next()? {
                c if c == mark => break,
                '\\' => match chars.next()? {
                    'n' | 'r' => '\n',
                    't' | 'b' | 'f' => ' ',
                    'u' => match (0..4)
                        .try_fold(0, |unit, _| Some(16 * unit + chars.next()?.to_digit(16)?))?
                    {
                        unit @ 0xD800..0xDC00 => {
                            high_half = (unit - 0xD7C0) << 10;
                            continue;
                        }
                        unit @ 0xDC00..0xE000 => char::from_u32(high_half + unit - 0xDC00)?,
                        unit => char::from_u32(unit)?,
                    },
                    c => c,
                },
                c => c,
            });
        }
        self.rest = chars.as_str();
        Some(text)
    }
}

/// How many moves a string holds, if it is mostly moves.
fn moves_in(text: &str) -> usize {
    let census = census(text);
    if census.moves >= census.unknown { census.moves } else { 0 }
}

/// A list is one game if its items are moves or rounds, and otherwise a game for each item.
fn gather(items: Vec<Value>) -> Vec<Find> {
    let (mut finds, mut has_moves) = (Vec::new(), false);
    for item in items {
        match item {
            Value::Scalar(text) => {
                has_moves |= moves_in(&text) > 0 || text.starts_with('[');
                finds.push(Find { text, is_whole: false });
            }
            // An item without moves beside others is a gap, of which someone must hear.
            Value::List(found) | Value::Object(found) if found.is_empty() => {
                finds.push(Find { text: "{}".to_owned(), is_whole: false });
            }
            Value::List(found) | Value::Object(found) => {
                has_moves = true;
                finds.extend(found);
            }
        }
    }
    if !has_moves {
        finds.clear();
    }
    if finds.iter().any(|find| find.is_whole) { finds } else { join(&finds) }
}

/// The items as one text. Whether its lines are rounds or whole games is seen by replaying them.
fn join(finds: &[Find]) -> Vec<Find> {
    let mut text = String::new();
    for find in finds {
        text.push_str(if find.text == "{}" { "(?)" } else { &find.text });
        text.push(if moves_in(&find.text) > 1 || find.text.starts_with('[') { '\n' } else { ' ' });
    }
    Vec::from_iter((!finds.is_empty()).then_some(Find { text, is_whole: false }))
}

/// The games in an object's fields, under the tags that its other fields give.
fn choose(names: &[String], values: Vec<Value>) -> Vec<Find> {
    // Those in fields named for them, other games, and single moves.
    let (mut ranks, mut tags): ([Vec<Find>; 3], _) = (Default::default(), String::new());
    let mut has_position = false;
    for (name, value) in names.iter().zip(values) {
        let name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let is_among =
            |fields: &str| fields.split(is_separator).any(|f| f.eq_ignore_ascii_case(&name));
        let mut is_named = is_among(GAME_FIELDS);
        let finds = match value {
            Value::Scalar(text) => {
                let tag = TAGS.iter().find(|(_, fields)| is_among(fields)).map(|&(tag, _)| tag);
                is_named &= !text.bytes().all(|byte| byte.is_ascii_digit()) || text.is_empty();
                match tag {
                    Some(_) if text.is_empty() || tags.len() + text.len() > LONGEST_TAGS => {
                        continue;
                    }
                    Some("Result") if Points::parse(&text).is_none() => continue,
                    Some(tag)
                        if moves_in(&text) == 0 || tag == "Position" && text.contains('/') =>
                    {
                        has_position |= tag == "Position";
                        // Writing to a string cannot fail.
                        let _ = write_tag(&mut tags, tag, &text);
                        continue;
                    }
                    _ if !is_named && !is_among("move") && moves_in(&text) == 0 => continue,
                    _ => vec![Find { text, is_whole: false }],
                }
            }
            Value::List(finds) | Value::Object(finds) => finds,
        };
        for mut find in finds {
            find.is_whole |= is_named || moves_in(&find.text) > 1;
            let rank =
                if is_named || is_among("move") { 0 } else { 2 - usize::from(find.is_whole) };
            ranks[rank].push(find);
        }
    }
    let [named, games, moves] = ranks;
    let mut finds =
        [named, games].into_iter().find(|finds| !finds.is_empty()).unwrap_or_else(|| join(&moves));
    if finds.is_empty() && has_position {
        finds.push(Find { text: String::new(), is_whole: true });
    }
    for find in finds.iter_mut().filter(|find| find.is_whole && !find.text.starts_with('[')) {
        find.text = tags.clone() + &find.text;
    }
    finds
}
