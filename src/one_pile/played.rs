//! A formula cannot test itself, so every game that is played to its cycle is held against it here:
//! its class, and its period if that is certified.

use super::certificate::certified_period;
use super::class::{Class, Triple, refutes};
use super::engine::Cycle;
use crate::watch::Job;

/// Whether a period that was played, and has this `class`, goes against the class `by_formula` or
/// against a certified period.
#[inline]
pub(crate) fn disagrees(moves: Triple, period: u128, class: Class, by_formula: Class) -> bool {
    // Off the line, a certificate can only name this divisor, so it need seldom be worked out.
    let is_expected: bool = period == class.common_divisor(moves).into();
    class != by_formula
        || !is_expected && certified_period(moves).is_some_and(|certified| certified != period)
}

/// The class of a game with this `cycle`, whichever engine found it. If it [`disagrees`], the game is
/// announced, and play wins.
#[inline]
pub(super) fn played_class(moves: Triple, cycle: Cycle, by_formula: Class, job: &Job) -> Class {
    let class = Class::of(moves, cycle.period);
    if disagrees(moves, cycle.period, class, by_formula) {
        job.watch.disagreement(moves);
    }
    if refutes(moves, class) {
        job.watch.counterexample(moves);
    }
    class
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::watch::Watch;

    impl Watch for Mutex<String> {
        fn disagreement(&self, _: Triple) {
            self.lock().unwrap().push('d');
        }

        fn counterexample(&self, _: Triple) {
            self.lock().unwrap().push('c');
        }
    }

    /// No real counterexample is known, so the wrong periods are made up.
    #[test]
    fn a_period_that_goes_against_a_theorem_is_announced() {
        for (moves, period, by_formula, heard) in [
            ([1, 7, 10], 8, 1, ""),
            ([1, 7, 10], 11, 1, "d"),
            ([1, 7, 10], 9, 1, "dc"),
            ([2, 5, 7], 22, 0, ""),
            // The right classes, but not the certified periods 46 and 22.
            ([10, 17, 29], 23, 4, "d"),
            ([2, 5, 7], 11, 0, "d"),
        ] {
            let (ear, cycle) = (Mutex::new(String::new()), Cycle { preperiod: 0, period });
            let class = played_class(moves, cycle, Class::ALL[by_formula], &Job::new(&ear));
            assert_eq!((class, ear.lock().unwrap().as_str()), (Class::of(moves, period), heard));
        }
    }
}
