//! The random names of things: codes, tokens and ids.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::database::Value;
use crate::refusal::Refusal;

/// No vowels, so that no code is a word, and nothing that looks like another character.
const CODE_ALPHABET: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 8;
/// 95 bits, since it lasts and can be guessed at for years.
const RECOVERY_LENGTH: usize = 20;
const ID_LENGTH: usize = 20;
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

/// The identity of a record, a player, a device or a server. It may be shown to anyone.
pub fn random_id() -> String {
    random_text(LOWER_CASE_AND_DIGITS, ID_LENGTH)
}

/// What lets another device in as a player.
pub fn device_code(lasting: bool) -> String {
    random_text(CODE_ALPHABET, if lasting { RECOVERY_LENGTH } else { CODE_LENGTH })
}

/// People type a code in either case, with any spaces and hyphens.
pub fn as_made(typed: &str) -> String {
    typed.to_ascii_uppercase().replace(|c: char| c == '-' || c.is_whitespace(), "")
}

/// What names a game or a tournament, and lets anyone join or watch it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn random() -> Self {
        let mut code = [0; CODE_LENGTH];
        code.copy_from_slice(random_text(CODE_ALPHABET, CODE_LENGTH).as_bytes());
        Self(code)
    }
}

impl FromStr for Code {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let code = <[u8; CODE_LENGTH]>::try_from(as_made(typed).as_bytes()).ok();
        code.filter(|code| code.iter().all(|byte| CODE_ALPHABET.contains(byte)))
            .map(Self)
            .ok_or("not a code")
    }
}

impl From<Code> for Value {
    fn from(code: Code) -> Self {
        code.to_string().into()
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
        text.parse()
    }
}

/// What acts for a seat, a player, a host or the owner. It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct Token(String);

impl Token {
    /// 165 random bits.
    pub fn random() -> Self {
        Self(random_text(LOWER_CASE_AND_DIGITS, 32))
    }

    /// A client may bring its own, so as to have it even if the reply is lost.
    pub fn brought_or_new(brought: Option<String>) -> Result<Self, Refusal> {
        let Some(text) = brought else { return Ok(Self::random()) };
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if (32..=128).contains(&text.len()) && text.bytes().all(is_plain) {
            return Ok(Self(text));
        }
        Err(Refusal::illegal("weak-token", "a token is 32 to 128 random letters, digits, - and _"))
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
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(token)))
    }
}

impl From<&TokenHash> for Value {
    fn from(hash: &TokenHash) -> Self {
        hash.0.as_str().into()
    }
}

impl FromStr for TokenHash {
    type Err = Infallible;

    fn from_str(stored: &str) -> Result<Self, Infallible> {
        Ok(Self(stored.to_owned()))
    }
}

/// Who has a seat or a place: a player by their id, or a guest by the hash of their token.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Holder(String);

impl Holder {
    pub fn new_player() -> Self {
        Self(random_id())
    }

    pub fn guest(token: &TokenHash) -> Self {
        Self(token.0.clone())
    }

    pub fn is_player(&self) -> bool {
        self.0.len() == ID_LENGTH
    }
}

impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Holder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_plain.then(|| Self(text.to_owned())).ok_or("not an id")
    }
}

impl From<&Holder> for Value {
    fn from(holder: &Holder) -> Self {
        holder.0.as_str().into()
    }
}
