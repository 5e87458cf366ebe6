//! The random names of things: a game's code, a seat's token and a record's id.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// No vowels, so that no code is a word, and nothing that looks like another character.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 8;
const LOWER_CASE_AND_DIGITS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";

fn random_text(alphabet: &[u8], length: usize) -> String {
    // Bytes past the last whole multiple of the alphabet would favour its first letters.
    let fair = 256 / alphabet.len() * alphabet.len();
    let mut text = String::new();
    while text.len() < length {
        let mut bytes = [0; 64];
        getrandom::fill(&mut bytes).expect("the system gives random bytes");
        let picks = bytes.into_iter().map(usize::from).filter(|&byte| byte < fair);
        text.extend(picks.map(|byte| char::from(alphabet[byte % alphabet.len()])));
    }
    text.truncate(length);
    text
}

/// A game's identity in a library. Unlike its code, it may be shown to anyone.
pub fn record_id() -> String {
    random_text(LOWER_CASE_AND_DIGITS, 20)
}

/// The first character of all the codes of one server, by which a proxy finds it.
#[derive(Clone, Copy)]
pub struct Shard(u8);

impl Shard {
    pub fn parse(text: &str) -> Result<Self, String> {
        match *text.to_ascii_uppercase().as_bytes() {
            [first] if CODE_ALPHABET.contains(&first) => Ok(Self(first)),
            _ => Err(format!("it must be one of {}", String::from_utf8_lossy(CODE_ALPHABET))),
        }
    }
}

/// What names a game, and lets anyone join or watch it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn random(shard: Option<Shard>) -> Self {
        let mut code = [0; CODE_LENGTH];
        code.copy_from_slice(random_text(CODE_ALPHABET, CODE_LENGTH).as_bytes());
        code[0] = shard.map_or(code[0], |Shard(first)| first);
        Self(code)
    }

    /// Reads a code as people type it: in either case, with any spaces and hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        let kept = text.to_ascii_uppercase().replace(|c: char| c == '-' || c.is_whitespace(), "");
        let code: [u8; CODE_LENGTH] = kept.as_bytes().try_into().ok()?;
        code.iter().all(|byte| CODE_ALPHABET.contains(byte)).then_some(Self(code))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not a game's code")
    }
}

/// What moves for a seat. It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct Token(String);

impl Token {
    /// 165 random bits.
    pub fn random() -> Self {
        Self(random_text(LOWER_CASE_AND_DIGITS, 32))
    }

    /// One that a client made, so as to have it even if the reply to its join is lost.
    pub fn brought(text: String) -> Option<Self> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        ((32..=128).contains(&text.len()) && text.bytes().all(is_plain)).then_some(Self(text))
    }

    /// For the one reply that gives it to its owner.
    pub fn reveal(self) -> String {
        self.0
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }
}

/// All that the server keeps of a token. A quick hash is enough for a long random secret, and the
/// time that comparing two hashes takes says nothing about the token.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(token)))
    }
}
