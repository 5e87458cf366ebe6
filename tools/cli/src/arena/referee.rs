//! Running one game of a match.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use quoridor::{Engine, Game, Player, Proof, Request, Termination};

use super::contender::Contender;

/// A game that goes on longer is a draw.
const MOST_PLIES: usize = 1000;
/// Enough nodes to prove a plain race.
const QUICK_LOOK: u64 = 16;

/// What each move may take.
#[derive(Clone, Copy)]
pub enum Pace {
    /// As long as the engine likes.
    Free,
    Movetime(u64),
    Nodes(u64),
    Clock {
        start: Duration,
        increment: Duration,
    },
}

/// What one engine has used, and done wrong, in a match.
#[derive(Default)]
pub struct Conduct {
    pub moves: u32,
    pub nodes: u64,
    pub time: Duration,
    pub longest: Duration,
    pub illegal_moves: u32,
    pub flags_fallen: u32,
}

impl Conduct {
    pub fn add(&mut self, other: &Self) {
        self.moves += other.moves;
        self.nodes += other.nodes;
        self.time += other.time;
        self.longest = self.longest.max(other.longest);
        self.illegal_moves += other.illegal_moves;
        self.flags_fallen += other.flags_fallen;
    }
}

pub enum Verdict {
    Winner(Player),
    Draw,
    /// An illegal move says nothing of strength, so its game counts for nobody.
    Void,
}

pub struct Referee {
    pub pace: Pace,
    pub contenders: [Contender; 2],
    pub conduct: [Conduct; 2],
    /// Ends a game once its result is proven.
    pub adjudicator: Option<Engine>,
}

impl Referee {
    /// Plays a game out, with the first engine in one seat and the second in all the others.
    pub fn play(&mut self, game: &mut Game, first_seat: Player) -> Result<Verdict> {
        self.contenders.iter_mut().try_for_each(Contender::new_game)?;
        let mut clocks =
            [if let Pace::Clock { start, .. } = self.pace { start } else { Duration::MAX }; 4];
        let mut proof_nodes = 0;
        for _ in 0..MOST_PLIES {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome.winner.map_or(Verdict::Draw, Verdict::Winner));
            }
            if let Some(winner) = self.proven_winner(game, proof_nodes) {
                game.set_tag("Adjudication", Some(&format!("{winner} has a proven win")))?;
                return Ok(Verdict::Winner(winner));
            }
            let mover = game.position().turn();
            let side = usize::from(mover != first_seat);
            let (limits, began) = (self.limits(&clocks, mover), Instant::now());
            let answer = self.contenders[side].answer(game, &limits);
            let answer =
                answer.with_context(|| format!("engine {}, in {}", side + 1, game.position()))?;
            let (taken, conduct) = (began.elapsed(), &mut self.conduct[side]);
            // The referee takes no engine's word, but looks as hard as it did when it claims a proof.
            proof_nodes =
                if answer.sees_the_end { 4 * answer.nodes + QUICK_LOOK } else { QUICK_LOOK };
            conduct.moves += 1;
            conduct.nodes += answer.nodes;
            conduct.time += taken;
            conduct.longest = conduct.longest.max(taken);

            if let Pace::Clock { increment, .. } = self.pace {
                let Some(left) = clocks[mover.index()].checked_sub(taken) else {
                    conduct.flags_fallen += 1;
                    game.retire(mover, Termination::Time)?;
                    continue;
                };
                clocks[mover.index()] = left + increment;
            }
            if !answer.text.parse().is_ok_and(|mv| game.play(mv).is_ok()) {
                conduct.illegal_moves += 1;
                game.set_tag("IllegalMove", Some(&answer.text))?;
                return Ok(Verdict::Void);
            }
            if game.is_repeated() {
                game.claim_draw()?;
            }
        }
        Ok(Verdict::Draw)
    }

    fn limits(&self, clocks: &[Duration; 4], mover: Player) -> String {
        match self.pace {
            Pace::Free => String::new(),
            Pace::Movetime(millis) => format!("movetime {millis}"),
            Pace::Nodes(nodes) => format!("nodes {nodes}"),
            Pace::Clock { increment, .. } => {
                let [white, black, more] = [clocks[0], clocks[mover.index().max(1)], increment]
                    .map(|time| time.as_millis());
                format!("wtime {white} btime {black} winc {more} binc {more}")
            }
        }
    }

    fn proven_winner(&mut self, game: &Game, nodes: u64) -> Option<Player> {
        let position = game.position();
        if position.player_count() > 2 {
            return None;
        }
        let mut request = Request::new(*position);
        request.nodes = Some(nodes);
        match self.adjudicator.as_mut()?.search(&request).lines.first()?.proof? {
            Proof::Win(_) => Some(position.turn()),
            Proof::Loss(_) => position.players().find(|&player| player != position.turn()),
            Proof::Draw => None,
        }
    }
}
