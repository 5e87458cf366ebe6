//! Finding games in JSON, as sites and scripts keep them. Each comes out as the text of a record.
//!
//! No site's fields are required: moves are known by their look. Single quotes and bare words
//! pass too, since that is how Python and a browser's console print the same data.

use super::fields::{holds_game, moves_in, tag_for, write_field};
use crate::ReadError;
use crate::game::notation::error::quote;
use crate::game::notation::foreign_tag::is_among;
use crate::game::notation::text::is_separator;

const DEEPEST: usize = 20;
/// Fields whose own fields describe the game beside them.
const SETTINGS: &str =
    "settings config options rules setup meta metadata headers tags players result outcome";

/// Moves that were found, as text.
struct Find {
    text: String,
    /// It is a game of its own, and not one move or round of a list.
    is_whole: bool,
}

enum Value {
    Scalar(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// As the value of a tag. A player may be an object with a name, and racks a list of numbers.
    fn text(&self) -> Option<String> {
        match self {
            Self::Scalar(text) => Some(text.clone()),
            Self::Object(fields) => {
                fields.iter().find(|(name, _)| is_among("name username", name))?.1.text()
            }
            Self::List(items) => {
                let number = |item: &Self| item.text().filter(|text| text.parse::<u8>().is_ok());
                Some(items.iter().map(number).collect::<Option<Vec<_>>>()?.join(" "))
            }
        }
    }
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
            Value::Object(names.into_iter().zip(values).collect())
        } else {
            Value::List(values)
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

/// A list is one game if its items are moves or rounds, and otherwise a game for each item.
fn gather(items: Vec<Value>) -> Vec<Find> {
    let (mut finds, mut has_moves) = (Vec::new(), false);
    for item in items {
        let found = match item {
            Value::Scalar(text) => {
                has_moves |= moves_in(&text) > 0 || text.starts_with('[');
                finds.push(Find { text, is_whole: false });
                continue;
            }
            Value::List(items) => gather(items),
            Value::Object(fields) => choose(fields),
        };
        has_moves |= !found.is_empty();
        // An item without moves beside others is a gap, of which someone must hear.
        finds.extend(found.is_empty().then(|| Find { text: "{}".to_owned(), is_whole: false }));
        finds.extend(found);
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

/// Writes the tags that a field gives, and says whether it gave any.
fn describe(tags: &mut String, name: &str, value: &Value) -> bool {
    match value {
        Value::List(players) if is_among("players", name) => {
            let seated =
                (1..).zip(players).filter_map(|(seat, player)| Some((seat, player.text()?)));
            seated
                .filter_map(|(seat, name)| write_field(tags, &format!("player{seat}"), &name))
                .count()
                > 0
        }
        Value::Scalar(count) if is_among("players", name) => {
            write_field(tags, "numplayers", count).is_some()
        }
        Value::Object(fields) if is_among(SETTINGS, name) => {
            fields.iter().for_each(|(name, value)| _ = describe(tags, name, value));
            false
        }
        // A start that is no text cannot be read, and so will be refused.
        Value::Object(_)
            if tag_for(name) == Some("StartPosition") && !is_among("position", name) =>
        {
            write_field(tags, name, "{…}").is_some()
        }
        _ => value.text().is_some_and(|text| write_field(tags, name, &text).is_some()),
    }
}

/// The games in an object's fields, under the tags that its other fields give.
fn choose(fields: Vec<(String, Value)>) -> Vec<Find> {
    // Those in fields named for them, other games, and single moves.
    let (mut ranks, mut tags): ([Vec<Find>; 3], _) = (Default::default(), String::new());
    for (name, value) in fields {
        if describe(&mut tags, &name, &value) {
            continue;
        }
        let (mut is_named, is_move) = (holds_game(&name), is_among("move", &name));
        let finds = match value {
            Value::Scalar(text) => {
                is_named &= !text.bytes().all(|byte| byte.is_ascii_digit()) || text.is_empty();
                if !is_named && !is_move && moves_in(&text) == 0 {
                    continue;
                }
                vec![Find { text, is_whole: false }]
            }
            Value::List(items) => gather(items),
            Value::Object(fields) => choose(fields),
        };
        for mut find in finds {
            find.is_whole |= is_named || moves_in(&find.text) > 1;
            let rank = if is_named || is_move { 0 } else { 2 - usize::from(find.is_whole) };
            ranks[rank].push(find);
        }
    }
    let [named, games, moves] = ranks;
    let mut finds =
        [named, games].into_iter().find(|finds| !finds.is_empty()).unwrap_or_else(|| join(&moves));
    if finds.is_empty() && tags.contains("[StartPosition ") {
        finds.push(Find { text: String::new(), is_whole: true });
    }
    for find in finds.iter_mut().filter(|find| find.is_whole) {
        // What a game says of itself counts for more.
        let is_new =
            |tag: &&str| tag.split('"').next().is_some_and(|start| !find.text.contains(start));
        find.text = tags.split_inclusive('\n').filter(is_new).collect::<String>() + &find.text;
    }
    finds
}
