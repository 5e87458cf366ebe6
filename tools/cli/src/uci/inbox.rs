//! The commands on standard input: in their order, except for those that cannot wait for a search.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use anyhow::Result;

use super::command::Command;
use crate::lines::lines;

/// What a running search must hear of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    IsReady,
    PonderHit,
    /// A `stop` or `quit`, however many commands wait in front of it.
    Stop,
    InputEnded,
}

pub struct Inbox {
    input: Receiver<Result<Command>>,
    /// Commands that came during a search. Nothing is read past a `stop` or `quit` among them.
    waiting: VecDeque<Result<Command>>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, input) = mpsc::channel();
        let send = move |line: Result<String>| {
            sender.send(line.and_then(|line| Command::parse(&line))).ok()
        };
        thread::spawn(move || lines().try_for_each(send));
        Self { input, waiting: VecDeque::new() }
    }

    /// The next command in order, until the input ends.
    pub fn next(&mut self) -> Option<Result<Command>> {
        self.waiting.pop_front().or_else(|| self.input.recv().ok())
    }

    /// Sets aside what has come meanwhile, up to the first news. With `wait`, there is always some.
    pub fn news(&mut self, wait: bool) -> Option<News> {
        while !matches!(self.waiting.back(), Some(Ok(Command::Stop | Command::Quit))) {
            // One that waits behind another command is meant for a later search.
            if matches!(self.waiting.front(), Some(Ok(Command::PonderHit))) {
                self.waiting.pop_front();
                return Some(News::PonderHit);
            }
            let arrival = if wait {
                self.input.recv().map_err(|_| TryRecvError::Disconnected)
            } else {
                self.input.try_recv()
            };
            match arrival {
                Ok(Ok(Command::IsReady)) => return Some(News::IsReady),
                Ok(command) => self.waiting.push_back(command),
                Err(TryRecvError::Disconnected) => return Some(News::InputEnded),
                Err(TryRecvError::Empty) => return None,
            }
        }
        Some(News::Stop)
    }
}
