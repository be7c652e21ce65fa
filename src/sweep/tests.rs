//! Sweeps against the recurrence as written.

use proptest::prelude::*;

use super::rows::announce;
use super::{ClassMap, Row, Sweep};
use crate::error::Error;
use crate::one_pile::{Answers, Class, Effort, reference};
use crate::testing::seeded;
use crate::watch::{Job, Watch};

/// Sweeps with cycles and without, and holds each decided pair to `expected`.
fn check(sweep: &Sweep, expected: impl Fn([u64; 3]) -> (u128, u128)) -> ClassMap {
    let classes_only = sweep.run().unwrap();
    let mut seen = 0;
    let check_row = |row: &Row| {
        for (index, &a1) in row.a1().iter().enumerate() {
            let (moves, class) = ([a1, row.a2(), row.a3()], row.classes()[index]);
            let (preperiod, period) = expected(moves);
            let by_walk = classes_only.class(a1, row.a2());
            assert!(by_walk.is_none_or(|class| class == Class::of(moves, period)), "{moves:?}");
            assert!(class.is_none() || class == by_walk, "{moves:?}");
            let cycle = row.cycles()[index].map(|cycle| (cycle.preperiod, cycle.period));
            assert_eq!(cycle, class.map(|_| (preperiod, period)), "{moves:?}");
            seen += 1;
        }
        Ok::<(), Error>(())
    };
    sweep.clone().with_cycles().for_each_row(&(), check_row).unwrap();
    assert_eq!(seen, classes_only.pairs());
    classes_only
}

fn plain(moves: [u64; 3]) -> (u128, u128) {
    reference::cycle(&moves, false, false, &[])
}

#[test]
fn whole_maps_match_the_reference() {
    for a3 in (3..20).chain([62, 63, 64, 65, 126, 128]) {
        assert_eq!(check(&Sweep::new(a3), plain).undecided(), 0);
    }
}

/// Each a₃ takes another path through the engines. The stretch law gives the answers from small games.
#[test]
fn every_choice_of_engines_matches_the_reference() {
    for factor in [37, 500, 4000, 70_001, 10_u64.pow(16)] {
        let all = factor..=96 * factor;
        let map = check(&Sweep::new(97 * factor).a1(all.clone()).a2(all).step(factor), |moves| {
            let (preperiod, period) = plain(moves.map(|x| x / factor));
            (preperiod * u128::from(factor), period * u128::from(factor))
        });
        assert_eq!((map.pairs(), map.undecided()), (4560, 0));
    }
}

/// Classes come from pieces and walks, and cycles from the lanes, runs and words.
#[test]
fn classes_alone_agree_with_those_of_the_cycles() {
    let around = |a3: u64, side: u64| {
        Sweep::new(a3).a1(a3 / 5..=a3 / 5 + side).a2(a3 / 4 * 3..=a3 / 4 * 3 + side)
    };
    let samples =
        [5003, 40_000, 300_007, 5_000_011, 10_u64.pow(18)].map(|a3| Sweep::new(a3).samples(40));
    for sweep in
        samples.into_iter().chain([Sweep::new(1201), around(6000, 300), around(20_001, 100)])
    {
        let (classes, cycles) = (sweep.run().unwrap(), sweep.with_cycles().run().unwrap());
        for row in 0..classes.a2().len() {
            let mut pairs = classes.row(row).iter().zip(cycles.row(row));
            assert!(pairs.all(|(class, of_cycle)| of_cycle.is_none() || class == of_cycle));
        }
        assert!(
            classes.undecided() <= classes.pairs() / 200
                && cycles.undecided() < cycles.pairs() / 10
        );
    }
}

#[test]
fn pairs_beyond_the_effort_are_undecided_and_the_rest_are_right() {
    let map = check(&Sweep::new(200).effort(Effort::steps(4)), plain);
    assert!(0 < map.undecided() && map.undecided() < map.pairs());
}

#[test]
fn only_class_none_off_the_line_is_announced_and_kept() {
    struct Ear(std::sync::Mutex<Vec<[u64; 3]>>);
    impl Watch for Ear {
        fn counterexample(&self, moves: [u64; 3]) {
            self.0.lock().unwrap().push(moves);
        }
    }
    let none = Some(Class::NONE);
    let answers =
        Answers { classes: vec![none, Some(Class::ALL[2]), none, None], ..Answers::default() };
    let row = Row { a1: &[1, 2, 3, 4], a2: 7, a3: 10, answers: &answers };
    assert_eq!(row.exceptions().collect::<Vec<_>>(), [(1, 7)]);
    let ear = Ear(Default::default());
    for (&a1, &class) in row.a1().iter().zip(row.classes()) {
        announce([a1, 7, 10], class, &Job::new(&ear));
    }
    assert_eq!(*ear.0.lock().unwrap(), [[1, 7, 10]]);
}

#[test]
fn samples_fall_where_they_always_have() {
    assert_eq!(
        [125, 100, 500].map(|samples| Sweep::new(1000).samples(samples).lattice().unwrap().step),
        [7, 11, 2]
    );
    let lattice = Sweep::new(10_u64.pow(15)).samples(500).lattice().unwrap();
    assert_eq!(
        (lattice.a1[0], lattice.a2[0], lattice.step),
        (828_871_315_546, 1_236_730_739_507, 2_001_072_371_453)
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn windows_and_steps_match_the_reference(a3 in 200..500_u64, a1 in 1..99_u64, a2 in 100..150_u64, step in 5..70_u64) {
        let map = check(&Sweep::new(a3).a1(a1..=a1 + 100).a2(a2..=a3 - 1).step(step), plain);
        prop_assert_eq!(map.a1(), (a1..=a1 + 100).step_by(step as usize).collect::<Vec<_>>());
        prop_assert_eq!(map.undecided(), 0);
    }

    #[test]
    fn samples_are_about_as_many_as_asked(digits in 6..=18_u32, less in 0..1000_u64, samples in 20..=32_768_u64) {
        let lattice = Sweep::new(10_u64.pow(digits) - less).samples(samples).lattice().unwrap();
        prop_assert!((lattice.a1.len() as u64).abs_diff(samples) <= samples / 5 + 1);
    }
}

/// Walks, runs and words each fill their buffers on this game, and none decides it.
#[cfg(target_os = "linux")]
#[test]
fn a_solver_stays_within_its_estimate_of_memory() {
    let (a1, a3) = (2_000_003, 1_000_000_000_039);
    let sweep =
        Sweep::new(a3).a1(a1..=a1).a2(a3 - a1 - 1..=a3 - a1 - 1).effort(Effort::steps(2_000_000));
    let estimate = sweep.lattice().unwrap().question.scratch_bytes();
    crate::testing::assert_memory(estimate.into(), || {
        assert_eq!(sweep.run().unwrap().undecided(), 1)
    });
}

/// The buffers of the walks serve one game after another, and must not keep growing.
#[cfg(target_os = "linux")]
#[test]
fn many_long_walks_stay_within_the_same_estimate() {
    let a3 = 10_u64.pow(18);
    let sweep =
        Sweep::new(a3).a1(a3 / 100_000..=a3 / 10_000).a2(a3 / 2..=a3 / 2 + a3 / 10_000).samples(12);
    let estimate = sweep.lattice().unwrap().question.scratch_bytes();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    crate::testing::assert_memory(estimate.into(), || {
        drop(one_thread.install(|| sweep.run().unwrap()))
    });
}
