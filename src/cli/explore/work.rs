//! Runs the routes: a few at once, each for a limited time, and only while someone waits for it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::http::StatusCode;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;

use super::query::Query;
use super::reply::{Refusal, Reply};
use crate::cli::surprises::{announce_counterexample, announce_disagreement};
use crate::two_pile::Ledges;
use crate::watch::{Job, Watch};

/// As many as a browser sends at once.
const AT_ONCE: usize = 6;
const LONGEST: Duration = Duration::from_secs(120);
const LEDGE_BYTES: usize = 64 << 20;

pub(super) type Route = fn(Query, &Workshop, &Job) -> Reply;

/// All that the server keeps between requests.
pub(super) struct Workshop {
    pub(super) ledges: Ledges,
    /// The allocator keeps the largest buffers that each thread has had, so hard pairs have their own.
    pub(super) for_hard_pairs: ThreadPool,
    places: Arc<Semaphore>,
    longest: Duration,
}

/// Cancels its work when any copy is dropped, as a request is when its connection closes.
#[derive(Clone, Default)]
struct Attention(Arc<AtomicBool>);

impl Drop for Attention {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Watch for Attention {
    fn cancelled(&self) -> bool {
        self.0.cancelled()
    }

    fn disagreement(&self, moves: [u64; 3]) {
        announce_disagreement(moves);
    }

    fn counterexample(&self, moves: [u64; 3]) {
        announce_counterexample(moves);
    }
}

/// With as many threads as `--threads` gives a command.
fn pool() -> io::Result<ThreadPool> {
    let threads: usize = rayon::current_num_threads();
    ThreadPoolBuilder::new().num_threads(threads).build().map_err(io::Error::other)
}

fn failure(error: impl std::fmt::Display) -> Refusal {
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}

impl Workshop {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            ledges: Ledges::new(LEDGE_BYTES),
            for_hard_pairs: pool()?,
            places: Arc::new(Semaphore::new(AT_ONCE)),
            longest: LONGEST,
        })
    }

    pub(super) async fn run(self: Arc<Self>, route: Route, query: Query) -> Reply {
        let place = self.places.clone().acquire_owned().await.map_err(failure)?;
        let attention = Attention::default();
        let (watch, longest) = (attention.clone(), self.longest);
        let work = tokio::task::spawn_blocking(move || {
            let _place = place;
            // In a shared pool, a tile would have to wait until an export gave up a thread.
            pool().map_err(failure)?.install(|| route(query, &self, &Job::new(&watch)))
        });
        let Ok(reply) = tokio::time::timeout(longest, work).await else {
            let seconds: u64 = longest.as_secs();
            return Err(Refusal::new(
                StatusCode::UNPROCESSABLE_ENTITY,
                format!("this was stopped after {seconds} s; the command line has no such limit"),
            ));
        };
        reply.map_err(failure)?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_work_is_stopped_and_gives_up_its_place() {
        let endless: Route = |_, _, job| loop {
            job.check()?;
            std::thread::yield_now();
        };
        let workshop =
            Arc::new(Workshop { longest: Duration::from_millis(5), ..Workshop::new().unwrap() });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        for _ in 0..=AT_ONCE {
            let run = workshop.clone().run(endless, Query::new(Vec::new()));
            let patient = async { tokio::time::timeout(LONGEST, run).await };
            let Ok(reply) = runtime.block_on(patient) else {
                runtime.shutdown_background();
                panic!("no place came free");
            };
            assert_eq!(reply.unwrap_err().status, StatusCode::UNPROCESSABLE_ENTITY);
        }
    }
}
