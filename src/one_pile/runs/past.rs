//! The runs that a move can still reach, with a cursor for each move.

use super::MAX_WINDOW_RUNS;
use crate::one_pile::game::Opening;
use crate::one_pile::moves::Moves;

/// The positions `start..end`, which all have this value.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub(super) start: i64,
    pub(super) end: i64,
    pub(super) value: u16,
}

/// A move, and the first interval that it has not left behind.
pub(super) struct Cursor {
    pub(super) step: i64,
    pub(super) index: usize,
}

/// Positions are counted from an origin that moves up, so they fit 64 bits however far a game goes.
pub(super) struct Past {
    pub(super) intervals: Vec<Interval>,
    /// By ascending move, so the last cursor is furthest behind.
    pub(super) cursors: Vec<Cursor>,
    /// The first position not yet computed.
    pub(super) now: i64,
    /// How many intervals may pile up before the unreachable ones are dropped.
    crowded: usize,
}

impl Past {
    /// Holds those runs of the opening whose values `matter`.
    pub(super) fn new(moves: &Moves, opening: &Opening, matter: impl Fn(u16) -> bool) -> Self {
        let mut intervals: Vec<Interval> = Vec::with_capacity(32);
        let mut now: i64 = 0;
        for run in &opening.runs {
            let end: i64 = now + run.length as i64;
            if matter(run.value) {
                intervals.push(Interval { start: now, end, value: run.value });
            }
            now = end;
        }
        let cursors = moves.as_slice().iter().map(|&x| Cursor { step: x as i64, index: 0 });
        Self { intervals, cursors: cursors.collect(), now, crowded: 1024 }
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
        (self.intervals.len() < MAX_WINDOW_RUNS).then_some(())
    }
}
