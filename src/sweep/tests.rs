//! Sweeps against the recurrence as written.

use std::sync::Mutex;

use proptest::prelude::*;

use super::{ClassMap, Row, Sweep};
use crate::error::Error;
use crate::one_pile::formula::Games;
use crate::one_pile::{Class, Disagreement, Effort, Game, reference};
use crate::testing::{PLANTED, alone, seeded};
use crate::watch::Watch;

/// Sweeps with cycles, with periods and with neither, and holds all that is decided to `expected`. Gives
/// the map with cycles.
fn check(sweep: &Sweep, expected: impl Fn([u64; 3]) -> (u128, u128)) -> ClassMap {
    let by_formula = sweep.run().unwrap();
    let (mut seen, mut undecided) = (0, 0);
    let assert_periods = |row: &Row| {
        for (&a1, period) in row.a1().iter().zip(row.periods()) {
            let moves = [a1, row.a2(), row.a3()];
            assert!(period.is_none_or(|period| period == expected(moves).1), "{moves:?}");
            assert!(period.is_some() || Game::new(moves).unwrap().certified_period().is_none());
        }
        assert_eq!(row.periods().len(), row.a1().len());
    };
    let check_periods = |row: &Row| {
        assert_periods(row);
        Ok::<(), Error>(())
    };
    sweep.clone().with_periods().for_each_row(&(), check_periods).unwrap();
    let check_row = |row: &Row| {
        for (index, &a1) in row.a1().iter().enumerate() {
            let moves = [a1, row.a2(), row.a3()];
            let (preperiod, period) = expected(moves);
            let classes = [by_formula.class(a1, row.a2()), Some(row.classes()[index])];
            assert_eq!(classes, [Some(Class::of(moves, period)); 2], "{moves:?}");
            match row.cycles()[index] {
                Some(cycle) => assert_eq!((cycle.preperiod, cycle.period), (preperiod, period)),
                None => undecided += 1,
            }
            seen += 1;
        }
        assert_periods(row);
        Ok::<(), Error>(())
    };
    sweep.clone().with_cycles().for_each_row(&(), check_row).unwrap();
    let played = sweep.clone().with_cycles().run().unwrap();
    assert_eq!((by_formula.pairs(), by_formula.undecided()), (seen, 0));
    assert_eq!((played.totals.counts, played.undecided()), (by_formula.totals.counts, undecided));
    played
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

#[test]
fn the_formula_agrees_with_play_on_whole_maps_and_samples() {
    let around = |a3: u64, side: u64| {
        Sweep::new(a3).a1(a3 / 5..=a3 / 5 + side).a2(a3 / 4 * 3..=a3 / 4 * 3 + side)
    };
    let whole = [293, 300, 512, 901, 945, 997, 1000, 1201].map(Sweep::new);
    let samples =
        [5003, 40_000, 300_007, 5_000_011, 10_u64.pow(18)].map(|a3| Sweep::new(a3).samples(40));
    for sweep in whole.into_iter().chain(samples).chain([around(6000, 300), around(20_001, 100)]) {
        let map = sweep.with_cycles().run().unwrap();
        assert!(map.totals.disagreements.is_empty() && map.undecided() < map.pairs() / 10);
    }
}

#[test]
fn cycles_beyond_the_effort_are_undecided_and_every_class_is_right() {
    let map = check(&Sweep::new(200).effort(Effort::steps(4)), plain);
    assert!(0 < map.undecided() && map.undecided() < map.pairs());
}

/// Keeps what is announced.
#[derive(Default)]
struct Ear(Mutex<Vec<[u64; 3]>>);

impl Watch for Ear {
    fn disagreement(&self, moves: [u64; 3]) {
        self.0.lock().unwrap().push(moves);
    }
}

/// The formula is wrong on purpose for {2, 4, 5} times the `factor`, whose true class is 13.
fn a_planted_fault_is_caught(factor: u64) {
    alone(|| {
        let moves @ [a1, a2, a3] = [2, 4, 5].map(|x| x * factor);
        PLANTED.set(moves).unwrap();
        let (sweep, ear) = (Sweep::new(a3).a1(a1..=a1).a2(a2..=a2), Ear::default());
        assert_eq!(sweep.run_watched(&ear).unwrap().class(a1, a2), Some(Class::ALL[5]));
        let map = sweep.with_cycles().run_watched(&ear).unwrap();
        let counts = [2, 5].map(|mask| map.count(Class::ALL[mask]));
        assert_eq!((map.class(a1, a2), counts), (Some(Class::ALL[2]), [1, 0]));
        assert_eq!(map.totals.disagreements, [(a1, a2)]);
        let solution = Game::new(moves).unwrap().solve_watched(Effort::UNLIMITED, &ear).unwrap();
        assert_eq!(solution.classified.unwrap().class, Class::ALL[2]);
        assert_eq!(*ear.0.lock().unwrap(), [moves; 2]);
    });
}

#[test]
fn the_lanes_catch_a_planted_fault() {
    a_planted_fault_is_caught(1);
}

#[test]
fn short_runs_catch_a_planted_fault() {
    a_planted_fault_is_caught(100_000);
}

#[test]
fn the_general_search_catches_a_planted_fault() {
    a_planted_fault_is_caught(10_u64.pow(17));
}

/// No real counterexample is known, so this one is made up.
#[test]
fn only_class_none_off_the_line_is_an_exception() {
    let question = Sweep::new(10).with_cycles().lattice().unwrap().question;
    let mut row =
        super::Answers::by_formula(Games { a1: &[1, 2, 3], gap: 1, a2: 7, a3: 10 }, question);
    let made_up = |a1: u64| Disagreement {
        moves: [a1, 7, 10],
        played: Class::NONE,
        by_formula: row.classes[a1 as usize - 1],
    };
    row.recount(&[1, 3].map(made_up));
    assert_eq!(row.totals.exceptions, [(1, 7)]);
    assert_eq!(row.totals.counts[Class::NONE], 2);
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

/// Runs and words each fill their buffers on this game, and neither finds its period.
#[cfg(target_os = "linux")]
#[test]
fn a_solver_stays_within_its_estimate_of_memory() {
    let (a1, a3, effort) = (2_000_003, 1_000_000_000_039, Effort::steps(2_000_000));
    let sweep = Sweep::new(a3).a1(a1..=a1).a2(a3 - a1 - 1..=a3 - a1 - 1).effort(effort);
    crate::testing::assert_memory(crate::one_pile::scratch_bytes(a3, effort).into(), || {
        assert_eq!(sweep.with_cycles().run().unwrap().undecided(), 1)
    });
}
