//! Talking to the program while its input stays open, as a match runner does.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Answers take milliseconds, so this only ends a hang.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Conversation {
    child: Child,
    lines: Receiver<String>,
}

impl Conversation {
    pub fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let (output, (sender, lines)) = (child.stdout.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { child, lines }
    }

    pub fn send(&mut self, text: &str) {
        self.child.stdin.as_ref().unwrap().write_all(text.as_bytes()).unwrap();
    }

    pub fn await_line(&self, start: &str) {
        assert!(self.output().any(|line| line.starts_with(start)), "no {start}");
    }

    pub fn await_exit(mut self) -> i32 {
        self.output().for_each(drop);
        self.child.wait().unwrap().code().unwrap()
    }

    fn output(&self) -> impl Iterator<Item = String> {
        let deadline = Instant::now() + PATIENCE;
        std::iter::from_fn(move || {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            assert_ne!(line, Err(RecvTimeoutError::Timeout), "the program hangs");
            line.ok()
        })
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
