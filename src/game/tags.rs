//! A record's tags: names, the date, and whatever else came with it.

/// The tags that a game works out for itself when it is written.
pub(super) const DERIVED: [&str; 5] = ["Players", "Size", "Fences", "Position", "Result"];
const KEPT: [&str; 7] =
    ["Player1", "Player2", "Player3", "Player4", "Date", "TimeControl", "Termination"];

/// The usual spelling of a tag that has a meaning here.
pub(super) fn known_name(name: &str) -> Option<&'static str> {
    let aliases = [("White", "Player1"), ("Black", "Player2")];
    let mut names = DERIVED.into_iter().chain(KEPT).map(|name| (name, name)).chain(aliases);
    names.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map(|(_, usual)| usual)
}

pub(super) fn is_name_char(c: char) -> bool {
    !c.is_ascii() && !c.is_whitespace() && !matches!(c, '“' | '”' | '„')
        || c.is_ascii_alphanumeric()
        || matches!(c, '_' | '-')
}

/// Names and values, in the order that they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tags(Vec<(String, String)>);

impl Tags {
    pub(super) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let name = known_name(name).unwrap_or(name);
        self.iter().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Adds a tag, even if there is one of that name. A value is one line.
    pub(super) fn push(&mut self, name: &str, value: &str) {
        let one_line: String =
            value.chars().map(|c| if c.is_control() { ' ' } else { c }).collect();
        self.0.push((known_name(name).unwrap_or(name).to_owned(), one_line.trim().to_owned()));
    }

    pub(super) fn remove(&mut self, name: &str) {
        let name = known_name(name).unwrap_or(name);
        self.0.retain(|(other, _)| other != name);
    }

    /// Replaces a tag where it stands, or adds it.
    pub(super) fn set(&mut self, name: &str, value: &str) {
        let usual = known_name(name).unwrap_or(name);
        let place = self.iter().position(|(other, _)| other == usual);
        self.push(name, value);
        if let Some(place) = place {
            self.0.swap_remove(place);
        }
    }

    /// The bytes that they take in a record.
    pub(super) fn written_len(&self) -> usize {
        let escapes = |value: &str| value.bytes().filter(|b| b"\"\\".contains(b)).count();
        self.iter().map(|(n, v)| n.len() + v.len() + escapes(v) + "[ \"\"]\n".len()).sum()
    }
}
