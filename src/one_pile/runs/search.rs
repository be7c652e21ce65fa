//! Finds the first repeat of a state of runs.
//!
//! Brent's method: keep one state, look for it in what follows, and now and then keep a later one.
//! The matching is Knuth, Morris and Pratt's, since runs are repetitive enough to make the plain
//! comparison quadratic.

use super::past::MAX_STATE_RUNS;
use super::stream::Runs;
use crate::one_pile::effort::Meter;
use crate::one_pile::engine::Repeat;
use crate::one_pile::recurrence::Run;

/// A pattern of runs, and how much of it the latest runs match.
#[derive(Default)]
pub(super) struct Matcher {
    pattern: Vec<Run>,
    /// For each prefix of the pattern, the longest shorter prefix that also ends it.
    borders: Vec<u32>,
    matched: usize,
}

impl Matcher {
    fn clear(&mut self) {
        self.pattern.clear();
        self.borders.clear();
        self.matched = 0;
    }

    fn extend_pattern(&mut self, run: Run) {
        if !self.pattern.is_empty() {
            self.completes_with(run);
        }
        self.pattern.push(run);
        self.borders.push(self.matched as u32);
    }

    #[inline(always)]
    fn completes_with(&mut self, run: Run) -> bool {
        while self.pattern[self.matched] != run {
            if self.matched == 0 {
                return false;
            }
            self.matched = self.borders[self.matched - 1] as usize;
        }
        self.matched += 1;
        self.matched == self.pattern.len()
    }
}

/// The first repeat of `state` positions among `runs`, which begin at position `start`.
pub(super) fn repeat(
    runs: &mut Runs,
    start: u64,
    state: u64,
    matcher: &mut Matcher,
    meter: &mut Meter,
) -> Option<Repeat> {
    let mut position: u128 = start.into();
    let mut searched: usize = 0;
    loop {
        let by: u128 = position;
        matcher.clear();
        while position < by + u128::from(state) {
            if matcher.pattern.len() == MAX_STATE_RUNS {
                return None;
            }
            let run: Run = runs.next(meter)?;
            matcher.extend_pattern(run);
            position += u128::from(run.length);
        }
        let pattern_end: u128 = position;
        // Two states' worth covers a sum of two moves, which is the usual period.
        let span: usize = (2 * matcher.pattern.len() + 2).max(searched / 2);
        for _ in 0..span {
            let run: Run = runs.next(meter)?;
            position += u128::from(run.length);
            if matcher.completes_with(run) {
                return Some(Repeat { period: position - pattern_end, by, steps: meter.spent() });
            }
        }
        searched = searched.saturating_add(span);
    }
}
