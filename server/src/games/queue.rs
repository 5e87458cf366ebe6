//! The way to the games, which have a thread to themselves and do one thing at a time. So rival requests
//! cannot interleave, and a request whose client hangs up is still done whole.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::Games;
use crate::refusal::Refusal;

/// How late a fallen flag may be seen, and how much of a player's thinking a crash may give back.
const TICK: Duration = Duration::from_millis(100);
/// Further requests wait outside the queue, where they vanish with their connection.
const LONGEST_QUEUE: usize = 1024;

enum Job {
    Do(Box<dyn FnOnce(&mut Games) + Send>),
    Close,
}

#[derive(Clone)]
pub struct Queue {
    jobs: mpsc::Sender<Job>,
    places: Arc<Semaphore>,
}

impl Queue {
    /// The thread ends after [`Queue::close`], and closes the database.
    pub fn open(games: Games) -> (Self, JoinHandle<()>) {
        let (jobs, waiting) = mpsc::channel();
        let queue = Self { jobs, places: Arc::new(Semaphore::new(LONGEST_QUEUE)) };
        (queue, thread::spawn(move || work(games, &waiting)))
    }

    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Games) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.places.clone().acquire_owned().await;
        let (reply, answer) = oneshot::channel();
        self.tell(move |games| {
            let _ = reply.send(job(games));
            drop(place);
        });
        answer.await.unwrap_or_else(|_| Err(Refusal::internal()))
    }

    pub fn tell(&self, job: impl FnOnce(&mut Games) + Send + 'static) {
        let _ = self.jobs.send(Job::Do(Box::new(job)));
    }

    pub fn close(&self) {
        let _ = self.jobs.send(Job::Close);
    }
}

fn work(mut games: Games, queue: &mpsc::Receiver<Job>) {
    loop {
        survive(|| games.tick());
        let next_tick = Instant::now() + TICK;
        while let Some(wait) = next_tick.checked_duration_since(Instant::now()) {
            match queue.recv_timeout(wait) {
                Ok(Job::Do(job)) => survive(|| job(&mut games)),
                Err(RecvTimeoutError::Timeout) => break,
                Ok(Job::Close) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// A bug in one game must not end the others. What the job had not saved has not happened.
fn survive(job: impl FnOnce()) {
    let _ = catch_unwind(AssertUnwindSafe(job));
}
