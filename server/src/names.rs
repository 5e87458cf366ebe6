//! The names that people type, and those that are made up for them.

use crate::limits;
use crate::refusal::Refusal;

const MANNERS: &str = "Agile Bold Brave Bright Calm Clever Cosy Daring Eager Gentle Happy Jolly Keen Kind Lively \
    Lucky Merry Nimble Noble Patient Plucky Quick Quiet Sleepy Steady Sunny Swift Tidy Wily Wise";
const ANIMALS: &str = "Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Gecko Hare Hedgehog Heron Ibex Koala \
    Lemur Lynx Marmot Mole Moose Newt Otter Panda Puffin Robin Seal Sparrow Stoat Tiger Walrus Wren";

/// One line, without the characters that would turn the text after it backwards. It may be empty.
pub fn clean(name: &str) -> Result<String, Refusal> {
    let name = name.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    if name.chars().count() > limits::NAME_CHARACTERS {
        let message = format!("a name may have {} characters", limits::NAME_CHARACTERS);
        return Err(Refusal::illegal("bad-name", message));
    }
    Ok(name)
}

/// What strangers see.
pub fn nickname() -> String {
    let pick = |words: &'static str| {
        fastrand::choice(Vec::from_iter(words.split(' '))).unwrap_or_default()
    };
    format!("{} {} {}", pick(MANNERS), pick(ANIMALS), fastrand::u8(10..100))
}
