//! `quoridor qtp`: the engine, in the Quoridor Text Protocol. Black is player 1, and starts on the top row.

mod diagram;

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use quoridor::{Move, Player as Seat, Position, Request, Setup};

use crate::lines::lines;
use crate::player::{Player, PlayerArgs};

const COMMANDS: [&str; 13] = [
    "name",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "walls",
    "playmove",
    "playwall",
    "genmove",
    "undo",
    "winner",
    "showboard",
];
const COLOURS: [&str; 2] = ["black", "white"];

#[derive(Args)]
pub struct QtpArgs {
    #[command(flatten)]
    player: PlayerArgs,
    /// The most time for a move [default: as long as the level takes]
    #[arg(long, value_name = "MS")]
    movetime: Option<u64>,
}

struct Session {
    player: Player,
    movetime: Option<u64>,
    start: Setup,
    /// Each move with who made it: the protocol lets a colour move twice.
    moves: Vec<(Seat, Move)>,
    game: Request,
}

pub fn qtp(args: &QtpArgs) -> Result<()> {
    let start = Position::default();
    let mut session = Session {
        player: Player::new(&args.player)?,
        movetime: args.movetime,
        start: Setup::from(&start),
        moves: Vec::new(),
        game: Request::new(start),
    };
    for line in lines() {
        let text = line.as_deref().unwrap_or_default().to_ascii_lowercase();
        let words: Vec<&str> =
            text.split('#').next().unwrap_or_default().split_whitespace().collect();
        let (id, words) = match words.split_first() {
            None if line.is_ok() => continue,
            Some((id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
            _ => ("", &words[..]),
        };
        let reply = match line.and_then(|_| session.obey(words)) {
            Ok(answer) if answer.is_empty() => format!("={id}"),
            Ok(answer) => format!("={id} {answer}"),
            Err(error) => format!("?{id} {error:#}"),
        };
        writeln!(io::stdout(), "{reply}\n")?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

impl Session {
    fn obey(&mut self, words: &[&str]) -> Result<String> {
        let position = self.game.position();
        match *words {
            ["name"] => return Ok(concat!("Quoridor ", env!("CARGO_PKG_VERSION")).into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["showboard"] => return Ok(diagram::diagram(position)),
            ["winner"] => {
                let won = |winner: Seat| format!("true {}", COLOURS[winner.index()]);
                return Ok(position.winner().map_or("false".into(), won));
            }
            ["genmove", colour] => return self.generate(seat(colour)?),
            ["quit"] => {}
            ["clear_board"] => self.restart(self.start.clone())?,
            ["boardsize", size] => {
                let start = size.parse().ok().and_then(|size| Setup::start(size, 2).ok());
                self.restart(start.context("unacceptable size: it must be 3, 5, 7 or 9")?)?;
            }
            ["walls", count] => {
                let fences_left = vec![count.parse().ok().context("invalid syntax")?; 2];
                self.restart(Setup { fences_left, ..self.start.clone() })?;
            }
            ["playmove", colour, square] => self.play_named(seat(colour)?, &[square])?,
            ["playwall", colour, square, way] => self.play_named(seat(colour)?, &[square, way])?,
            ["undo"] => self.undo(1)?,
            ["undo", count] => self.undo(count.parse().ok().context("invalid syntax")?)?,
            [name, ..] if COMMANDS.contains(&name) => bail!("invalid syntax"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    fn restart(&mut self, start: Setup) -> Result<()> {
        self.game = Request::new(start.position()?);
        self.start = start;
        self.moves.clear();
        self.player.new_game();
        Ok(())
    }

    /// The game as it stands, with `mover` to move.
    fn game_for(&self, mover: Seat) -> Result<Request> {
        let position = self.game.position();
        if position.turn() == mover {
            return Ok(self.game.clone());
        }
        Ok(Request::new(Setup { turn: mover, ..Setup::from(position) }.position()?))
    }

    fn play(&mut self, mover: Seat, mv: Move) -> Result<()> {
        let mut game = self.game_for(mover)?;
        game.play(mv).context("illegal move")?;
        self.game = game;
        self.moves.push((mover, mv));
        Ok(())
    }

    fn play_named(&mut self, mover: Seat, words: &[&str]) -> Result<()> {
        self.play(mover, Move::from_qtp(words, self.start.size).context("illegal move")?)
    }

    fn generate(&mut self, mover: Seat) -> Result<String> {
        let mut request = self.player.request(&self.game_for(mover)?);
        request.movetime = self.movetime;
        let mv = self.player.engine.search(&request).best().context("the game is over")?;
        self.play(mover, mv)?;
        Ok(mv.to_qtp(self.start.size))
    }

    fn undo(&mut self, count: usize) -> Result<()> {
        ensure!(count <= self.moves.len(), "cannot undo");
        let moves = std::mem::take(&mut self.moves);
        self.game = Request::new(self.start.position()?);
        moves[..moves.len() - count].iter().try_for_each(|&(mover, mv)| self.play(mover, mv))
    }
}

fn seat(colour: &str) -> Result<Seat> {
    let index = COLOURS.iter().position(|name| colour == *name || colour == &name[..1]);
    index.and_then(Seat::from_index).context("invalid syntax")
}
