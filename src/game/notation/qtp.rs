//! A log of the Quoridor Text Protocol as tokens: its commands, with or without the replies.

use std::mem::{replace, take};

use super::dialect::Spelling;
use super::script::{Part, Script, Token, Written};
use super::text::{is_separator, lines};
use super::title::is_title;
use super::{ReadError, SetupTags};
use crate::{Limit, Orientation, Player};

/// Commands that only a log would have.
const TELLING: [&str; 5] = ["playmove", "playwall", "genmove", "boardsize", "clear_board"];
/// Commands that change nothing, and whose replies may run over many lines.
const QUERIES: [&str; 6] =
    ["name", "known_command", "list_commands", "showboard", "winner", "quit"];

pub(super) fn is_log(text: &str) -> bool {
    lines(text).take_while(|(line, _)| !line.contains('{')).any(|(line, _)| {
        words(line).next().is_some_and(|word| TELLING.iter().any(|c| c.eq_ignore_ascii_case(word)))
    })
}

/// A line's words, without its comment or the number that may come before a command.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split('#').next().unwrap_or(line).split(is_separator);
    words
        .filter(|word| !word.is_empty())
        .skip_while(|word| word.bytes().all(|b| b.is_ascii_digit()))
}

/// The games of a log. A new one begins where the board is reset, and keeps its size and walls.
pub(super) fn games(text: &str) -> Result<Vec<Part<'_>>, ReadError> {
    let mut parts = Vec::new();
    let mut setup = SetupTags { players: Some(2), ..SetupTags::default() };
    let (mut script, mut opening) = (Script::default(), text);
    // Who was asked for a move, whether a query's reply is under way, and whether the board was reset.
    let (mut asked, mut in_reply, mut reset) = (None, false, false);
    let mut lines = lines(text).map(|(line, _)| line.trim_end()).peekable();
    while let Some(line) = lines.next() {
        let words: Vec<String> = words(line).take(5).map(str::to_ascii_lowercase).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let refused = lines.peek().is_some_and(|reply| reply.starts_with('?'));
        let (player, spelling) = match words[..] {
            [] => continue,
            _ if refused || line.starts_with('?') => continue,
            [first, ref rest @ ..] if first.starts_with('=') => match asked.take() {
                Some(player) => (Some(player), spell(rest)),
                None => continue,
            },
            ["playmove", colour, ref rest @ ..] if rest.len() == 1 => (mover(colour), spell(rest)),
            ["playwall", colour, ref rest @ ..] if rest.len() == 2 => (mover(colour), spell(rest)),
            ["genmove", colour] if lines.peek().is_some_and(|reply| reply.starts_with('=')) => {
                asked = mover(colour);
                if asked.is_some() {
                    continue;
                }
                (None, None)
            }
            ["undo", ref count @ ..] if count.len() < 2 => {
                let count = count.first().map_or(Ok(1), |count| count.parse());
                match count.ok().and_then(|count| script.tokens.len().checked_sub(count)) {
                    Some(kept) => script.tokens.truncate(kept),
                    None => script.tokens.push(Token::typo(line)),
                }
                continue;
            }
            ["boardsize" | "walls", _] | ["clear_board"] => {
                reset = !script.tokens.is_empty();
                if let [command, value] = words[..] {
                    setup.set(if command == "walls" { "Fences" } else { "Size" }, value)?;
                }
                if !reset {
                    script.setup = setup.clone();
                }
                continue;
            }
            [command, ..] if QUERIES.contains(&command) => {
                in_reply = true;
                continue;
            }
            _ if in_reply && is_scenery(line) => continue,
            _ if script.tokens.is_empty() && is_scenery(line) => {
                script.skipped.push(line);
                continue;
            }
            _ => (None, None),
        };
        if take(&mut reset) {
            parts.push((replace(&mut opening, line), Ok(take(&mut script))));
            Limit::Games.check(parts.len())?;
        }
        in_reply = false;
        script.setup = setup.clone();
        let spelling = player.and(spelling);
        script.tokens.push(Token::Move(Written { text: line, spelling, player, number: None }));
        Limit::Moves.check(script.tokens.len())?;
    }
    parts.push((opening, Ok(script)));
    Ok(parts)
}

/// A title or a row of a drawn board, but not a mistyped command.
fn is_scenery(line: &str) -> bool {
    is_title(line) || line.starts_with(|c: char| c.is_ascii_digit()) && line.contains('|')
}

/// Black moves first.
fn mover(colour: &str) -> Option<Player> {
    match colour {
        "black" | "b" => Player::from_index(0),
        "white" | "w" => Player::from_index(1),
        _ => None,
    }
}

/// A square, and for a wall its orientation.
pub(super) fn spell(words: &[&str]) -> Option<Spelling> {
    let Spelling::Pawn(square) = Spelling::parse(words.first()?)? else { return None };
    let orientation = match words[1..] {
        [] => return Some(Spelling::Pawn(square)),
        ["h" | "horizontal"] => Orientation::Horizontal,
        ["v" | "vertical"] => Orientation::Vertical,
        _ => return None,
    };
    Some(Spelling::Fence { square, orientation, letter_first: false })
}
