//! Runs the routes: a few at once, each for a limited time, and only while someone waits for it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::Semaphore;

use crate::cli::stderr::{announce_counterexample, announce_disagreement};
use crate::watch::Watch;

/// As many as a browser sends at once.
const AT_ONCE: usize = 6;
const LONGEST: Duration = Duration::from_secs(120);

pub(super) struct Workers {
    /// The allocator keeps the largest buffers that each thread has had, so hard pairs have their own.
    for_hard_pairs: Arc<ThreadPool>,
    places: Arc<Semaphore>,
    longest: Duration,
}

/// Cancels its work when any copy is dropped, as a request is when its connection closes.
#[derive(Clone, Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Watch for CancelOnDrop {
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
fn pool() -> io::Result<Arc<ThreadPool>> {
    let threads: usize = rayon::current_num_threads();
    ThreadPoolBuilder::new().num_threads(threads).build().map(Arc::new).map_err(io::Error::other)
}

#[derive(Debug, PartialEq)]
pub(super) enum Failure {
    Stopped { seconds: u64 },
    Other(String),
}

fn other(error: impl ToString) -> Failure {
    Failure::Other(error.to_string())
}

impl Workers {
    pub(super) fn new() -> io::Result<Self> {
        Ok(Self {
            for_hard_pairs: pool()?,
            places: Arc::new(Semaphore::new(AT_ONCE)),
            longest: LONGEST,
        })
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        is_hard: bool,
        work: impl FnOnce(&dyn Watch) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let place = self.places.clone().acquire_owned().await.map_err(other)?;
        // In a shared pool, a tile would have to wait until an export gave up a thread.
        let pool = if is_hard { self.for_hard_pairs.clone() } else { pool().map_err(other)? };
        let waiting = CancelOnDrop::default();
        let watch: CancelOnDrop = waiting.clone();
        let work = tokio::task::spawn_blocking(move || {
            let _place = place;
            pool.install(|| work(&watch))
        });
        let stopped = Failure::Stopped { seconds: self.longest.as_secs() };
        tokio::time::timeout(self.longest, work).await.or(Err(stopped))?.map_err(other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_work_is_stopped_and_gives_up_its_place() {
        let endless = |watch: &dyn Watch| {
            while !watch.cancelled() {
                std::thread::yield_now();
            }
        };
        let workers = Workers { longest: Duration::from_millis(5), ..Workers::new().unwrap() };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap();
        for _ in 0..=AT_ONCE {
            let patient =
                async { tokio::time::timeout(LONGEST, workers.run(false, endless)).await };
            let Ok(outcome) = runtime.block_on(patient) else {
                runtime.shutdown_background();
                panic!("no place came free");
            };
            assert_eq!(outcome, Err(Failure::Stopped { seconds: 0 }));
        }
    }
}
