//! Threads that follow each other across the strips of a grid.
//!
//! A task takes one band of rows through every strip from left to right, and hands each strip to the
//! next task as soon as it is done with it. Tasks start in order and run to their end, so a task only
//! ever waits for one that is running.
//!
//! That is why they have threads of their own. A `rayon` worker that waits for a sink, while that
//! sink waits for `rayon`, would wait for ever.

use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Things that are handed from each task to the next.
pub(super) struct Relay<T>(Receiver<T>);

/// One task's part in a [`Relay`].
pub(super) struct Leg<T> {
    inbox: Receiver<T>,
    outbox: Sender<T>,
}

impl<T> Relay<T> {
    pub(super) fn new(things: impl IntoIterator<Item = T>) -> Self {
        let (outbox, first) = channel();
        things.into_iter().for_each(|thing| drop(outbox.send(thing)));
        Self(first)
    }

    pub(super) fn next_leg(&mut self) -> Leg<T> {
        let (outbox, next) = channel();
        Leg { inbox: std::mem::replace(&mut self.0, next), outbox }
    }

    /// The things, after the last leg.
    pub(super) fn finish(self) -> impl Iterator<Item = T> {
        self.0.into_iter()
    }
}

impl<T> Leg<T> {
    /// Waits for the next thing. `None` after the last, or if an earlier task has failed.
    pub(super) fn receive(&self) -> Option<T> {
        self.inbox.recv().ok()
    }

    pub(super) fn pass_on(&self, thing: T) {
        drop(self.outbox.send(thing));
    }
}

/// Starts the `tasks` in order on up to so many `threads`, of which the caller is one, and adds up
/// their results. Each thread has a `state` of its own. After a failure, no task starts.
pub(super) fn in_order<T: Send, S, E: Send>(
    tasks: impl Iterator<Item = T> + Send,
    threads: usize,
    state: impl Fn() -> S + Sync,
    run: impl Fn(&mut S, T) -> Result<u64, E> + Sync,
) -> Result<u64, E> {
    let helpers: usize = threads.min(tasks.size_hint().1.unwrap_or(threads)).saturating_sub(1);
    let tasks = Mutex::new(Some(tasks));
    let tasks = || tasks.lock().unwrap_or_else(PoisonError::into_inner);
    let work = || -> Result<u64, E> {
        let mut state: S = state();
        let results =
            std::iter::from_fn(|| tasks().as_mut()?.next()).map(|task| run(&mut state, task));
        results.sum::<Result<u64, E>>().inspect_err(|_| *tasks() = None)
    };
    thread::scope(|scope| {
        // A thread that cannot be started only makes the others take longer.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
        let own: Result<u64, E> = work();
        let joined = helpers.into_iter().map(|helper| helper.join());
        joined
            .map(|sum| sum.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .chain([own])
            .sum()
    })
}

/// The `range` in pieces of this `length`; the last may be shorter.
pub(super) fn cut(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}
