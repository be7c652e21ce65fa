//! A formula cannot test itself, so every game that is played to its cycle is held against it here:
//! its class, and its period if that is certified.

use super::certificate::certified_period;
use super::class::{Class, Triple, refutes, sums};
use super::engine::Cycle;
use crate::watch::Job;

/// A game whose play goes against its class or its certified period.
#[derive(Clone, Copy)]
pub(crate) struct Disagreement {
    pub(crate) moves: Triple,
    pub(crate) played: Class,
    pub(crate) by_formula: Class,
}

/// Holds a `cycle` against the theorems, whichever engine found it. One that disagrees is announced.
#[inline(always)]
pub(super) fn disagreement(
    moves: Triple,
    cycle: Cycle,
    by_formula: Class,
    job: &Job,
) -> Option<Disagreement> {
    let played = Class::of(moves, cycle.period);
    // A period that is a sum is the greatest common divisor of its class, and a certificate can name
    // no other. So one need seldom be worked out.
    let is_a_sum = |sum: &u64| cycle.period == u128::from(*sum);
    if played == by_formula && sums(moves).iter().any(is_a_sum) {
        return None;
    }
    look_closer(Disagreement { moves, played, by_formula }, cycle.period, job)
}

#[cold]
fn look_closer(game: Disagreement, period: u128, job: &Job) -> Option<Disagreement> {
    let Disagreement { moves, played, by_formula } = game;
    let is_as_certified = || {
        period == played.common_divisor(moves).into()
            || certified_period(moves).is_none_or(|it| it == period)
    };
    if played == by_formula && is_as_certified() {
        return None;
    }
    job.watch.disagreement(moves);
    if refutes(moves, played) {
        job.watch.counterexample(moves);
    }
    Some(game)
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
            let found = disagreement(moves, cycle, Class::ALL[by_formula], &Job::new(&ear));
            assert_eq!((found.is_none(), ear.lock().unwrap().as_str()), (heard.is_empty(), heard));
        }
    }
}
