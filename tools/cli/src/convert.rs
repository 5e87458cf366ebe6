//! `quoridor convert`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use quoridor::Notation;

use crate::games::answer_each;

#[derive(Args)]
pub struct ConvertArgs {
    /// Records, lists of moves, positions, QTP logs, QF codes, links, JSON or CSV [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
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

pub fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(Notation::ALL.iter().map(|notation| notation.name()))
        .try_map(|name| Notation::from_name(&name).ok_or("no such notation"))
}

pub fn convert(args: &ConvertArgs) -> Result<()> {
    let mut gap = "";
    answer_each(&args.files, args.from, |game, source| {
        let text = match args.to {
            Form::Record => std::mem::replace(&mut gap, "\n").to_owned() + &game.to_string(),
            Form::Moves => {
                if !game.moves_tell_setup() {
                    source.tell("bare moves do not hold this game's set-up, as a record does");
                }
                crate::moves::joined(&game.moves())
            }
            Form::Position => game.position().to_string(),
            Form::Qf => game.to_qf()?,
        };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    })
}
