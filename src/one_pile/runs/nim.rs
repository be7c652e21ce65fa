//! Nim values as runs: a value can change only where some move crosses into another run.

use super::past::{Interval, Past};
use crate::one_pile::recurrence::Run;

#[derive(Default)]
pub(super) struct NimRuns {
    pub(super) past: Past,
    /// For each value, whether a move reaches it.
    reached: Vec<bool>,
}

impl NimRuns {
    pub(super) fn restart(&mut self, moves: &[u64], opening: impl Iterator<Item = Run>) {
        self.past.restart(moves, opening, |_| true);
        self.reached.resize(moves.len() + 1, false);
    }

    /// The value at `position`, and a later position up to which it stays the same.
    fn value_from(&mut self, position: i64) -> (u16, i64) {
        self.reached.fill(false);
        self.past.passes += 1;
        let mut end = i64::MAX;
        for cursor in &mut self.past.cursors {
            while self.past.intervals[cursor.index].end + cursor.taken <= position {
                cursor.index += 1;
            }
            let target: Interval = self.past.intervals[cursor.index];
            end = end.min(target.end + cursor.taken);
            if let Some(reached) = self.reached.get_mut(usize::from(target.value)) {
                *reached = true;
            }
        }
        (self.reached.iter().take_while(|&&reached| reached).count() as u16, end)
    }
}

impl Iterator for NimRuns {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        self.past.make_room()?;
        let start: i64 = self.past.now;
        let (value, mut end): (u16, i64) = self.value_from(start);
        // No run is longer than the least move, so it never depends on itself.
        while end < start + self.past.least_move() {
            match self.value_from(end) {
                (next, further) if next == value => end = further,
                _ => break,
            }
        }
        self.past.intervals.push(Interval { start, end, value });
        self.past.now = end;
        Some(Run { value, length: (end - start) as u64 })
    }
}
