//! Games that stand one to a paragraph or to a line, with nothing else to part them.

use super::dialect::Spelling;
use super::qf;
use super::read::{Entry, Reader};
use super::search::Found;
use super::text::{is_separator, lines};
use super::title::{census, is_title};
use super::words::{Body, Word, words};
use super::{Notation, ReadError};
use crate::rules::MAX_PLAYERS;
use crate::{Limit, Move};

impl Reader<'_> {
    /// The games of a text that is not one game, if enough of its pieces replay alone.
    pub(super) fn listed(&self, text: &str) -> Option<Vec<Entry>> {
        let by_line: Vec<&str> =
            lines(text).map(|(line, _)| line).take(Limit::Games.max() + 1).collect();
        for pieces in [paragraphs(text), by_line] {
            if pieces.len() < 2 || pieces.len() > Limit::Games.max() {
                continue;
            }
            let (mut games, mut titles) = (Vec::new(), Vec::new());
            let (mut shortest, mut longest, mut sound) = (usize::MAX, 0, 0);
            for piece in pieces {
                let piece = piece.trim_matches(is_separator);
                let Ok([game]) = <[Entry; 1]>::try_from(self.whole(piece).ok()?) else {
                    return None;
                };
                if game.found.is_err() && is_title(piece) && !qf::resembles_code(piece) {
                    titles.push(piece);
                    continue;
                }
                let length = match &game.found {
                    Ok((game, reading))
                        if game.moves().is_empty() || reading.notation == Notation::Qf =>
                    {
                        usize::MAX
                    }
                    _ => census(piece).moves,
                };
                (shortest, longest) = (shortest.min(length), longest.max(length));
                sound += usize::from(
                    stands_alone(&game.found, length) || fails_late(&game.found, piece),
                );
                games.push(game);
            }
            // Short pieces may be the rounds of one game with a fault, so then all must be sound.
            let are_games = sound == games.len() && longest > 2
                || 2 * sound >= games.len() + usize::from(games.len() == 2)
                    && shortest > MAX_PLAYERS;
            if are_games && games.len() > 1 {
                games[0].note_skipped(&titles);
                return Some(games);
            }
        }
        None
    }
}

/// Fences replay from any start, and a stray step or two on some other board, so neither counts.
fn stands_alone(found: &Found, length: usize) -> bool {
    found.as_ref().is_ok_and(|(game, reading)| {
        let walks = game.moves().iter().any(|mv| matches!(mv, Move::Pawn(_)));
        !reading.assumed.no_moves
            && (length == usize::MAX || walks && (length > 2 || reading.assumed.racks.is_none()))
    })
}

/// Whether two pawn moves replay from the start before the faulty one, which no later part of a game would do.
fn fails_late(found: &Found, piece: &str) -> bool {
    let Err(ReadError::Move { number, .. }) = found else { return false };
    let spellings = words(piece).filter_map(|(text, _)| match Word::parse(text).body {
        Body::Move(_, spelling) => Some(spelling),
        _ => None,
    });
    spellings.take(number - 1).filter(|spelling| matches!(spelling, Spelling::Pawn(_))).count() > 1
}

/// The runs of lines between blank ones.
fn paragraphs(text: &str) -> Vec<&str> {
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, 0);
    for (line, from_here) in lines(text) {
        let here = text.len() - from_here.len();
        if text[end..here].matches('\n').count() > 1 {
            pieces.push(&text[start..end]);
            start = here;
        }
        end = here + line.len();
    }
    pieces.push(&text[start..]);
    pieces
}
