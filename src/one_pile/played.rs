//! A formula cannot test itself, so every game that is played to its cycle is held against it here.

use super::class::{Class, Triple, refutes};
use super::engine::Cycle;
use crate::watch::Job;

/// The class of a game with this `cycle`, whichever engine found it. If that is not the class
/// `by_formula`, the game is announced, and the played one wins.
#[inline]
pub(super) fn played_class(moves: Triple, cycle: Cycle, by_formula: Class, job: &Job) -> Class {
    let class = Class::of(moves, cycle.period);
    if class != by_formula {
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

    /// No real counterexample is known, so the periods off the line are made up.
    #[test]
    fn a_period_that_divides_no_sum_off_the_line_is_announced_as_a_counterexample_too() {
        for (moves, period, by_formula, heard) in [
            ([1, 7, 10], 8, 1, ""),
            ([1, 7, 10], 11, 1, "d"),
            ([1, 7, 10], 9, 1, "dc"),
            ([2, 5, 7], 22, 0, ""),
        ] {
            let (ear, cycle) = (Mutex::new(String::new()), Cycle { preperiod: 0, period });
            let class = played_class(moves, cycle, Class::ALL[by_formula], &Job::new(&ear));
            assert_eq!((class, ear.lock().unwrap().as_str()), (Class::of(moves, period), heard));
        }
    }
}
