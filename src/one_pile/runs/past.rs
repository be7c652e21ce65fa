//! The runs that a move can still reach, with a cursor for each move.

use crate::one_pile::recurrence::Run;

/// The most runs that a state may hold before the engine gives up.
pub(super) const MAX_STATE_RUNS: usize = 1 << 21;

/// The positions `start..end`, which all have this value.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub(super) start: i64,
    pub(super) end: i64,
    pub(super) value: u16,
}

/// A move, and the first interval that it has not left behind.
pub(super) struct Cursor {
    pub(super) taken: i64,
    pub(super) index: usize,
}

/// Positions are counted from an origin that moves up, so they fit 64 bits however far a game goes.
#[derive(Default)]
pub(super) struct Past {
    pub(super) intervals: Vec<Interval>,
    /// By ascending move, so the last cursor is furthest behind.
    pub(super) cursors: Vec<Cursor>,
    /// The first position not yet computed.
    pub(super) now: i64,
    /// How many intervals may pile up before the unreachable ones are dropped.
    crowded: usize,
    /// How often all moves were tried since this was last taken.
    pub(super) passes: u64,
    /// How many may be within reach.
    pub(super) capacity: usize,
}

impl Past {
    /// Starts a game in the same memory, with those runs of its `opening` whose values `matter`.
    pub(super) fn restart(
        &mut self,
        moves: &[u64],
        opening: impl Iterator<Item = Run>,
        matter: impl Fn(u16) -> bool,
    ) {
        self.intervals.clear();
        (self.now, self.passes) = (0, 0);
        for run in opening {
            let end = self.now + run.length as i64;
            if matter(run.value) {
                self.intervals.push(Interval { start: self.now, end, value: run.value });
            }
            self.now = end;
        }
        self.cursors.clear();
        self.cursors.extend(moves.iter().map(|&x| Cursor { taken: x as i64, index: 0 }));
        (self.crowded, self.capacity) = (1024, MAX_STATE_RUNS);
    }

    pub(super) fn least_move(&self) -> i64 {
        self.cursors[0].taken
    }

    /// Leaves room for one more run, in memory and below `i64::MAX`; `None` if there is none.
    #[inline(always)]
    pub(super) fn make_room(&mut self) -> Option<()> {
        if self.intervals.len() >= self.crowded || self.now >= 1 << 62 {
            self.forget()?;
        }
        Some(())
    }

    #[cold]
    fn forget(&mut self) -> Option<()> {
        let unreachable: usize = self.cursors.last()?.index;
        self.intervals.drain(..unreachable);
        for cursor in &mut self.cursors {
            cursor.index -= unreachable;
        }
        for interval in &mut self.intervals {
            interval.start -= self.now;
            interval.end -= self.now;
        }
        self.now = 0;
        self.crowded = (2 * self.intervals.len()).max(1024);
        (self.intervals.len() < self.capacity).then_some(())
    }
}
