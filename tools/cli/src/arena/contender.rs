//! A player in a match: a UCI program, or a scripted yardstick.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use quoridor::{Game, Yardstick};

use crate::moves::joined;

/// An engine that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub enum Contender {
    Program(Program),
    Yardstick(Yardstick),
}

/// A move as its player wrote it, and what it says of its search.
pub struct Answer {
    pub text: String,
    pub nodes: u64,
    pub sees_the_end: bool,
}

impl Contender {
    pub fn start(command: &str) -> Result<Self> {
        Ok(match Yardstick::named(command) {
            Some(yardstick) => Self::Yardstick(yardstick),
            None => Self::Program(Program::start(command).with_context(|| command.to_owned())?),
        })
    }

    pub fn new_game(&mut self) -> Result<()> {
        if let Self::Program(program) = self {
            program.ask("ucinewgame\nisready", "readyok")?;
        }
        Ok(())
    }

    pub fn answer(&mut self, game: &Game, limits: &str) -> Result<Answer> {
        let program = match self {
            Self::Program(program) => program,
            Self::Yardstick(yardstick) => {
                let choice = yardstick.choose(game.start(), &game.moves(), fastrand::u64(..))?;
                let text = choice.context("the game is over")?.to_string();
                return Ok(Answer { text, nodes: 0, sees_the_end: false });
            }
        };
        let start = match game.start() {
            start if *start == Default::default() => "startpos".to_owned(),
            start => format!("fen {start}"),
        };
        let request = format!("position {start} moves {}\ngo {limits}", joined(&game.moves()));
        let lines = program.ask(&request, "bestmove")?;
        let word_after = |name| {
            let after = |line| str::split_whitespace(line).skip_while(|&word| word != name).nth(1);
            lines.iter().rev().map(String::as_str).find_map(after).unwrap_or_default()
        };
        Ok(Answer {
            text: word_after("bestmove").into(),
            nodes: word_after("nodes").parse().unwrap_or(0),
            sees_the_end: word_after("score") == "mate",
        })
    }
}

pub struct Program {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Program {
    fn start(command: &str) -> Result<Self> {
        let words = shell_words::split(command)?;
        let (name, arguments) = words.split_first().context("the command is empty")?;
        let mut process = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, stdout) =
            process.stdin.take().zip(process.stdout.take()).context("no pipes")?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        let mut program = Self { process, input, output };
        program.ask("uci", "uciok")?;
        Ok(program)
    }

    /// Sends commands, and returns the lines up to the one that starts with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Result<Vec<String>> {
        let gone = || format!("the engine ended or hung before it said {last}");
        self.input.write_all(format!("{commands}\n").as_bytes()).ok().with_context(gone)?;
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.starts_with(last)) {
            lines.push(self.output.recv_timeout(PATIENCE).ok().with_context(gone)?);
        }
        Ok(lines)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // An engine that has already ended needs neither.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
