//! The way to the workers. Each does one thing at a time, so jobs about the same thing keep their order,
//! and a request whose client hangs up is still done whole.

use std::hash::{BuildHasher, Hash, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::{Semaphore, oneshot};

use super::chores::Chores;
use super::{Transaction, Worker};
use crate::app::App;
use crate::database::Database;
use crate::refusal::Refusal;

/// About how late a fallen flag may be seen, and how much of a player's thinking a crash may give back.
/// It varies, so that servers which take the time from one another come to agree closely.
const TICK_MILLISECONDS: std::ops::Range<u64> = 80..120;
/// Further requests wait outside the queue, where they vanish with their connection.
const LONGEST_QUEUE: usize = 1024;
/// How many arrivals may stand before a move, however large the crowd that comes at once.
const ARRIVALS_FOR_A_WORKER: usize = 4;

pub enum Job {
    Do(Box<dyn FnOnce(&mut Worker) + Send>),
    Close,
}

pub struct Queue {
    lanes: Vec<mpsc::Sender<Job>>,
    places: Arc<Semaphore>,
    arrivals: Semaphore,
    hasher: RandomState,
}

impl Queue {
    /// Gives each worker's end of it too.
    pub fn new(workers: usize) -> (Self, Vec<Receiver<Job>>) {
        let (lanes, ends) = (0..workers).map(|_| mpsc::channel()).unzip();
        (
            Self {
                lanes,
                places: Arc::new(Semaphore::new(LONGEST_QUEUE)),
                arrivals: Semaphore::new(ARRIVALS_FOR_A_WORKER * workers),
                hasher: RandomState::new(),
            },
            ends,
        )
    }

    /// The first worker also does the chores. Each ends after [`Queue::close`], and closes its connection.
    pub fn start(
        app: &Arc<App>,
        lanes: Vec<Receiver<Job>>,
        connections: Vec<Box<dyn Database>>,
    ) -> Vec<JoinHandle<()>> {
        let mut chores = Some(Chores::default());
        let start = |(lane, db)| {
            let (worker, chores) = (Worker { app: app.clone(), db }, chores.take());
            thread::spawn(move || work(worker, &lane, chores))
        };
        lanes.into_iter().zip(connections).map(start).collect()
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl Fn(&mut Transaction) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(fastrand::u32(..), |worker| worker.read(job)).await
    }

    pub async fn write<T: Send + 'static>(
        &self,
        about: impl Hash,
        job: impl Fn(&mut Transaction) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(about, |worker| worker.write(job)).await
    }

    /// For someone who comes to look or to listen.
    pub async fn give_way<T: Send + 'static>(
        &self,
        about: impl Hash,
        job: impl FnOnce(&mut Worker) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _turn = self.arrivals.acquire().await;
        self.ask(about, job).await
    }

    async fn ask<T: Send + 'static>(
        &self,
        about: impl Hash,
        job: impl FnOnce(&mut Worker) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = self.places.clone().acquire_owned().await;
        let (reply, answer) = oneshot::channel();
        self.tell(about, move |worker| {
            let _ = reply.send(job(worker));
            drop(place);
        });
        answer.await.unwrap_or_else(|_| Err(Refusal::internal()))
    }

    pub fn tell(&self, about: impl Hash, job: impl FnOnce(&mut Worker) + Send + 'static) {
        let lane = self.hasher.hash_one(about) as usize % self.lanes.len();
        let _ = self.lanes[lane].send(Job::Do(Box::new(job)));
    }

    pub fn close(&self) {
        for lane in &self.lanes {
            let _ = lane.send(Job::Close);
        }
    }
}

fn work(mut worker: Worker, lane: &Receiver<Job>, mut chores: Option<Chores>) {
    loop {
        if let Some(chores) = &mut chores {
            survive(&mut worker, |worker| chores.tick(worker));
        }
        let next_tick = Instant::now() + Duration::from_millis(fastrand::u64(TICK_MILLISECONDS));
        while let Some(wait) = next_tick.checked_duration_since(Instant::now()) {
            match lane.recv_timeout(wait) {
                Ok(Job::Do(job)) => survive(&mut worker, job),
                Err(RecvTimeoutError::Timeout) => break,
                Ok(Job::Close) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

/// A bug in one game must not end the others. What the job had not committed has not happened.
fn survive(worker: &mut Worker, job: impl FnOnce(&mut Worker)) {
    if catch_unwind(AssertUnwindSafe(|| job(worker))).is_err() {
        let _ = worker.db.script("ROLLBACK");
    }
}
