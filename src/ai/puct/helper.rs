//! A thread that joins in rounds of playouts. It lasts from one round to the next, since a system
//! may take longer than a round to give a new thread a core of its own.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::explorer::Explorer;
use super::round::Round;

/// Its thread ends when it is dropped.
pub(super) struct Helper {
    rounds: Sender<(Arc<Round>, Explorer)>,
    finished: Receiver<Explorer>,
}

impl Helper {
    /// None if the system has no thread to give.
    pub(super) fn start() -> Option<Self> {
        let (rounds, asked) = mpsc::channel::<(Arc<Round>, Explorer)>();
        let (hand_back, finished) = mpsc::channel();
        let serve = move || {
            asked.into_iter().try_for_each(|(round, mut explorer)| {
                round.work(&mut explorer);
                hand_back.send(explorer).ok()
            })
        };
        thread::Builder::new().spawn(serve).ok().map(|_| Self { rounds, finished })
    }

    pub(super) fn begin(&self, round: &Arc<Round>, explorer: Explorer) {
        self.rounds.send((round.clone(), explorer)).expect("no helper panics");
    }

    pub(super) fn finish(&self) -> Explorer {
        self.finished.recv().expect("no helper panics")
    }
}
