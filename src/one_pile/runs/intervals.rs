//! Outcomes as runs: the losing intervals are the gaps between shifted copies of the earlier ones.

use super::past::{Interval, Past};
use crate::one_pile::recurrence::{LOSES, Run, WINS};

#[derive(Default)]
pub(super) struct Intervals {
    /// Losing intervals only.
    pub(super) past: Past,
    /// The length of a losing run that waits behind the winning one before it, or 0.
    pending: u64,
}

impl Intervals {
    pub(super) fn restart(&mut self, moves: &[u64], opening: impl Iterator<Item = Run>) {
        self.past.restart(moves, opening, |value| value == LOSES);
        self.pending = 0;
    }

    /// How many positions win from here on, and how many then lose.
    #[inline(always)]
    fn next_lengths(&mut self) -> Option<[i64; 2]> {
        self.past.make_room()?;
        let interval: Interval = self.next_losing();
        let winning: i64 = interval.start - self.past.now;
        self.past.intervals.push(interval);
        self.past.now = interval.end;
        Some([winning, interval.end - interval.start])
    }

    /// The first gap from `now` on.
    #[inline(always)]
    fn next_losing(&mut self) -> Interval {
        let mut start: i64 = self.past.now;
        loop {
            let candidate: i64 = start;
            self.past.passes += 1;
            // The interval's own shifted copy ends it, if no earlier one does.
            let mut end: i64 = start + self.past.least_move();
            for cursor in &mut self.past.cursors {
                while let Some(losing) = self.past.intervals.get(cursor.index) {
                    if losing.start + cursor.taken > start {
                        end = end.min(losing.start + cursor.taken);
                        break;
                    }
                    start = start.max(losing.end + cursor.taken);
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
        let [winning, losing] = self.next_lengths()?.map(|length| length as u64);
        if winning == 0 {
            return Some(Run { value: LOSES, length: losing });
        }
        self.pending = losing;
        Some(Run { value: WINS, length: winning })
    }
}
