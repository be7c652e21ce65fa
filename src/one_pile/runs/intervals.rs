//! Outcomes as runs: the losing intervals are the gaps between shifted copies of the earlier ones.

use super::past::{Interval, Past};
use crate::one_pile::game::{LOSES, Opening, Run, WINS};
use crate::one_pile::moves::Moves;

pub(super) struct Intervals {
    /// Losing intervals only.
    past: Past,
    least_move: i64,
    /// The length of a losing run that waits behind the winning one before it, or 0.
    pending: u64,
}

impl Intervals {
    pub(super) fn new(moves: &Moves, opening: &Opening) -> Self {
        let past: Past = Past::new(moves, opening, |value| value == LOSES);
        Self { past, least_move: moves.min() as i64, pending: 0 }
    }

    /// The first gap from `now` on.
    #[inline(always)]
    fn next_losing(&mut self) -> Interval {
        let mut start: i64 = self.past.now;
        loop {
            let candidate: i64 = start;
            // The interval's own shifted copy ends it, if no earlier one does.
            let mut end: i64 = start + self.least_move;
            for cursor in &mut self.past.cursors {
                while let Some(losing) = self.past.intervals.get(cursor.index) {
                    if losing.start + cursor.step > start {
                        end = end.min(losing.start + cursor.step);
                        break;
                    }
                    start = start.max(losing.end + cursor.step);
                    cursor.index += 1;
                }
            }
            if start == candidate {
                return Interval { start, end, value: LOSES };
            }
        }
    }
}

impl Iterator for Intervals {
    type Item = Run;

    #[inline(always)]
    fn next(&mut self) -> Option<Run> {
        if self.pending > 0 {
            return Some(Run { value: LOSES, length: std::mem::take(&mut self.pending) });
        }
        self.past.make_room()?;
        let interval: Interval = self.next_losing();
        let winning: Run = Run { value: WINS, length: (interval.start - self.past.now) as u64 };
        let losing: Run = Run { value: LOSES, length: (interval.end - interval.start) as u64 };
        self.past.intervals.push(interval);
        self.past.now = interval.end;
        if winning.length == 0 {
            return Some(losing);
        }
        self.pending = losing.length;
        Some(winning)
    }
}
