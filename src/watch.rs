//! How a job is followed and stopped, without knowing who listens.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::{Error, Result};

/// Follows a long job, and may stop it. Its methods are called often, from any of the job's threads.
///
/// `&()` watches nothing, and an [`AtomicBool`] cancels the job once it is set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use pebbleplot::{Error, Sweep};
///
/// let stop = AtomicBool::new(true);
/// assert!(matches!(Sweep::new(30_000).run_watched(&stop), Err(Error::Cancelled)));
/// ```
pub trait Watch: Sync {
    /// A stage begins. It has at most `total` units of work, if there is a bound.
    fn stage(&self, _total: Option<u64>) {}

    /// Another `units` of the stage are done.
    fn advance(&self, _units: u64) {}

    /// Once this is true, the job returns [`Error::Cancelled`] within about 50 ms.
    fn cancelled(&self) -> bool {
        false
    }

    /// These three moves were just played to their cycle, and its class or its period is not the one
    /// that the theorems give. The program has a fault, and reports what was played.
    fn disagreement(&self, _moves: [u64; 3]) {}

    /// By play, the period of these three moves divides no sum of two, although a₁ + a₂ ≠ a₃. The
    /// theorems rule that out too.
    fn counterexample(&self, _moves: [u64; 3]) {}
}

impl Watch for () {}

impl Watch for AtomicBool {
    fn cancelled(&self) -> bool {
        self.load(Relaxed)
    }
}

/// One call into the library, and who watches it.
pub(crate) struct Job<'a> {
    pub(crate) watch: &'a dyn Watch,
    /// Stays set, since an engine that was stopped looks just like one that ran out of effort.
    stopped: AtomicBool,
}

impl<'a> Job<'a> {
    pub(crate) fn new(watch: &'a dyn Watch) -> Self {
        Self { watch, stopped: AtomicBool::new(false) }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        if self.watch.cancelled() {
            self.stopped.store(true, Relaxed);
        }
        self.stopped.load(Relaxed)
    }

    /// Must come between any work and the use of its results.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// Follows one part of a stage, each of whose units counts for so many of the whole's.
pub(crate) struct Part<'a> {
    pub(crate) whole: &'a dyn Watch,
    pub(crate) weight: u64,
}

impl Watch for Part<'_> {
    fn advance(&self, units: u64) {
        self.whole.advance(units * self.weight);
    }

    fn cancelled(&self) -> bool {
        self.whole.cancelled()
    }

    fn disagreement(&self, moves: [u64; 3]) {
        self.whole.disagreement(moves);
    }

    fn counterexample(&self, moves: [u64; 3]) {
        self.whole.counterexample(moves);
    }
}
