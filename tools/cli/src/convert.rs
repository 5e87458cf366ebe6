//! `quoridor convert`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use quoridor::{Game, Limit, Notation, Position, decode_text};

#[derive(Args)]
pub struct ConvertArgs {
    /// A record, list of moves, position, QTP log or QF code [default: standard input]
    file: Option<PathBuf>,
    /// The notation of the input [default: found by replaying]
    #[arg(long, value_name = "NOTATION", ignore_case = true, value_parser = notation_parser())]
    from: Option<Notation>,
    /// What to write
    #[arg(long, value_enum, ignore_case = true, default_value_t = Form::Record)]
    to: Form,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// The whole game, with tags, comments and variations
    Record,
    /// The bare main line
    Moves,
    /// The last position
    Position,
    /// A QF code
    Qf,
}

fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.iter().map(|notation| notation.name()))
        .try_map(|name| Notation::from_name(&name).ok_or("no such notation"))
}

pub fn convert(args: &ConvertArgs) -> Result<()> {
    let game = read_game(args.file.as_deref(), args.from)?;
    let text = match args.to {
        Form::Record => game.to_string(),
        Form::Moves => crate::moves::joined(&game.moves()),
        Form::Position => game.position().to_string(),
        Form::Qf => game.to_qf()?,
    };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}

/// Reads a file, or standard input for none or `-`. Says on standard error how it was read,
/// unless that is the classic game in the notation expected.
pub fn read_game(file: Option<&Path>, notation: Option<Notation>) -> Result<Game> {
    let read = |input: &mut dyn Read| -> Result<Game> {
        let mut bytes = Vec::new();
        input.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)?;
        let (game, reading) = Game::read(&decode_text(&bytes)?, notation)?;
        let unusual_start = *game.start() != Position::default() && !game.moves().is_empty();
        if unusual_start || reading.notation != notation.unwrap_or(Notation::Modern) {
            eprintln!("quoridor: read as {reading}");
        }
        Ok(game)
    };
    match file.filter(|&path| path != Path::new("-")) {
        Some(path) => File::open(path)
            .map_err(Into::into)
            .and_then(|mut file| read(&mut file))
            .with_context(|| path.display().to_string()),
        None => read(&mut io::stdin()),
    }
}
