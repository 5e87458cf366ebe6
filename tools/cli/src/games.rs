//! The games in a command's files, taken one by one.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use quoridor::{Game, Limit, Notation, Notice, Position, ReadError, Reading, decode_text};

/// Where a game comes from, for what must be said about it on standard error.
pub struct Source {
    /// The file and the game's number, as far as they are needed to tell it from others.
    pub place: Vec<String>,
    pub is_among_others: bool,
}

impl Source {
    pub fn tell(&self, message: impl std::fmt::Display) {
        let place = if self.is_among_others { &self.place[..] } else { &[] };
        eprintln!("quoridor: {}{message}", prefix(place));
    }
}

/// Answers each game of each file, or of standard input for none or `-`. One that fails is named
/// and passed over, and the command then fails at its end.
pub fn answer_each(
    files: &[PathBuf],
    notation: Option<Notation>,
    mut answer: impl FnMut(&Game, &Source) -> Result<()>,
) -> Result<()> {
    let standard_input = [PathBuf::from("-")];
    let (mut count, mut failed) = (0, 0);
    for path in if files.is_empty() { &standard_input } else { files } {
        let games = match read(path, notation) {
            Ok(games) => games.into_iter().map(|game| Ok(game?)).collect(),
            Err(error) => vec![Err(error)],
        };
        let has_many = games.len() > 1;
        for (number, game) in (1..).zip(games) {
            let file = (*path != standard_input[0]).then(|| path.display().to_string());
            let place = file.into_iter().chain(has_many.then(|| format!("game {number}")));
            let source =
                Source { place: place.collect(), is_among_others: has_many || files.len() > 1 };
            let answered = game.and_then(|(game, reading)| {
                explain(&game, &reading, notation, &source);
                answer(&game, &source)
            });
            count += 1;
            match answered {
                Ok(()) => {}
                Err(error) if crate::reader_has_left(&error) => return Err(error),
                Err(error) if !source.is_among_others => {
                    bail!("{}{error:#}", prefix(&source.place))
                }
                Err(error) => {
                    source.tell(format_args!("{error:#}"));
                    failed += 1;
                }
            }
        }
    }
    if failed > 0 {
        bail!("{failed} of {count} games failed");
    }
    Ok(())
}

type Games = Vec<Result<(Game, Reading), ReadError>>;

fn read(path: &Path, notation: Option<Notation>) -> Result<Games> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Game::read_all(&decode_text(&bytes)?, notation)?)
}

/// Says how a game was read, unless it is the classic game in the notation expected, and what was assumed.
fn explain(game: &Game, reading: &Reading, expected: Option<Notation>, source: &Source) {
    let unusual_start = *game.start() != Position::default() && !game.moves().is_empty();
    let is_guess = reading.notices().any(|notice| notice == Notice::WayUp);
    if unusual_start || is_guess || reading.notation != expected.unwrap_or(Notation::Modern) {
        source.tell(format_args!("read as {reading}"));
    }
    reading.notices().for_each(|notice| source.tell(notice));
}

fn prefix(place: &[String]) -> String {
    place.iter().map(|part| format!("{part}: ")).collect()
}
