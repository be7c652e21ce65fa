//! Threads that follow each other across the strips of a grid.
//!
//! A task takes one band of rows through every strip from left to right, and hands each strip to the
//! next task as soon as it is done with it. Tasks must start in order, as `par_bridge` starts them:
//! then a task only ever waits for one that is running.

use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, channel};

/// Things that are handed from each task to the next.
pub(super) struct Relay<T>(Receiver<T>);

/// One task's part in a [`Relay`].
pub(super) struct Leg<T> {
    inbox: Receiver<T>,
    outbox: Sender<T>,
}

impl<T> Relay<T> {
    pub(super) fn new(things: impl IntoIterator<Item = T>) -> Self {
        let (outbox, first): (Sender<T>, Receiver<T>) = channel();
        things.into_iter().for_each(|thing| drop(outbox.send(thing)));
        Self(first)
    }

    pub(super) fn next_leg(&mut self) -> Leg<T> {
        let (outbox, next): (Sender<T>, Receiver<T>) = channel();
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

/// The `range` in pieces of this `length`; the last may be shorter.
pub(super) fn cut(range: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(length).map(move |start| start..range.end.min(start + length))
}
