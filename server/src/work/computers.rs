//! The computers' moves. A few threads of the lowest priority think, away from the workers, and the longer
//! their queue the less time each move gets.

use std::collections::{HashSet, VecDeque};
use std::sync::{Arc, Condvar, PoisonError};
use std::thread;

use anyhow::Result;
use quoridor::{Effect, Engine};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::{Topic, Worker};
use crate::app::{App, Shared};
use crate::database::values;
use crate::secrets::Code;
use crate::{games, limits};

/// If a move has not been made after so many milliseconds, any server may take it on.
const LEASE: u64 = 4000;
/// The milliseconds in which a thread should get through its queue, and the least that a move is given.
const ROUND: u64 = 2500;
const SHORTEST_THOUGHT: u64 = 10;
const HASH_MEGABYTES: usize = 16;
const AT_A_TICK: usize = 32;

#[derive(Default)]
pub struct Computers {
    tasks: Shared<Tasks>,
    arrived: Condvar,
}

#[derive(Default)]
struct Tasks {
    waiting: VecDeque<Code>,
    /// Those, and the ones that are being thought about.
    taken: HashSet<Code>,
}

impl Computers {
    pub fn start(app: &Arc<App>) {
        for _ in 0..app.options.limits.computers() {
            let app = app.clone();
            thread::spawn(move || {
                // Where that is not allowed, the spare core has to do.
                let _ = set_current_thread_priority(ThreadPriority::Min);
                let mut engine = None;
                loop {
                    let (code, others) = app.computers.next();
                    let share = ROUND / (1 + others / app.options.limits.computers()) as u64;
                    think(
                        &app,
                        engine.get_or_insert_with(small_engine),
                        code,
                        share.max(SHORTEST_THOUGHT),
                    );
                }
            });
        }
    }

    pub fn waiting(&self) -> usize {
        self.tasks.lock().taken.len()
    }

    /// Waits for a game, and says how many more there are.
    fn next(&self) -> (Code, usize) {
        let mut tasks = self.tasks.lock();
        loop {
            if let Some(code) = tasks.waiting.pop_front() {
                return (code, tasks.waiting.len());
            }
            tasks = self.arrived.wait(tasks).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

fn small_engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash(HASH_MEGABYTES);
    engine
}

pub(super) fn take_on_moves(worker: &mut Worker) -> Result<()> {
    let Worker { app, db } = worker;
    let now = app.uptime.lock().now();
    let room =
        limits::COMPUTER_MOVES_WAITING.saturating_sub(app.computers.waiting()).min(AT_A_TICK);
    let due = "SELECT code FROM games WHERE computer <= $1 ORDER BY computer LIMIT $2";
    for code in db.column::<Code>(due, values![now, room])? {
        let lease =
            "UPDATE games SET computer = $3 WHERE code = $1 AND computer <= $2 RETURNING code";
        if db.exists(lease, values![code, now, now + LEASE])? {
            let mut tasks = app.computers.tasks.lock();
            if tasks.taken.insert(code) {
                tasks.waiting.push_back(code);
                app.computers.arrived.notify_one();
            }
        }
    }
    Ok(())
}

fn think(app: &App, engine: &mut Engine, code: Code, milliseconds: u64) {
    let (reply, answer) = std::sync::mpsc::channel();
    app.queue.tell(Topic::Game(code), move |worker| {
        drop(reply.send(worker.read(|tx| Ok(games::load(tx, code)?))))
    });
    let request =
        answer.recv().ok().and_then(Result::ok).flatten().and_then(|game| game.computers_request());
    let found = request.map(|mut request| {
        request.movetime = Some(milliseconds);
        (*request.position(), engine.search(&request).best())
    });
    app.queue.tell(Topic::Game(code), move |worker| {
        worker.app.computers.tasks.lock().taken.remove(&code);
        let _ = worker.write(|tx| {
            games::edit(tx, code, |game, tx| match found {
                Some((position, Some(mv))) => game.play_for_computer(&position, mv, tx.now),
                _ => Ok(Effect::Nothing),
            })
        });
    });
}
