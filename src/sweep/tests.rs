//! Sweeps against the recurrence as written.

use proptest::prelude::*;

use super::{Class, ClassMap, Row, Sweep};
use crate::one_pile::{Effort, Game, reference};
use crate::progress::Silent;
use crate::testing::seeded;

/// Sweeps with cycles and without, and holds each decided pair to `expected`.
fn check(sweep: &Sweep, expected: impl Fn([u64; 3]) -> (u128, u128)) -> ClassMap {
    let classes_only = sweep.run().unwrap();
    let mut seen = 0;
    let mut check_row = |row: &Row| {
        for (index, &a1) in row.a1.iter().enumerate() {
            let moves = [a1, row.a2, row.a3];
            assert_eq!(row.classes[index], classes_only.class(a1, row.a2));
            assert_eq!(
                row.classes[index],
                row.cycles[index].map(|cycle| Class::of(moves, cycle.period))
            );
            if let Some(cycle) = row.cycles[index] {
                assert_eq!((cycle.preperiod, cycle.period), expected(moves), "{moves:?}");
            }
            seen += 1;
        }
        Ok(())
    };
    ClassMap::new(sweep.lattice().unwrap(), &Silent, Some(&mut check_row)).unwrap();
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

#[test]
fn every_choice_of_engines_agrees_with_the_general_search() {
    for a3 in [5003, 40_000, 300_007, 5_000_011, 10_u64.pow(18)] {
        let map = check(&Sweep::new(a3).samples(24), |moves| {
            let cycle = Game::new(moves).unwrap().solve().cycle().unwrap();
            (cycle.preperiod, cycle.period)
        });
        assert!(map.undecided() < map.pairs() / 10, "{a3}");
    }
}

#[test]
fn pairs_beyond_the_effort_are_undecided_and_the_rest_are_right() {
    let map = check(&Sweep::new(200).effort(Effort::steps(4)), plain);
    assert!(0 < map.undecided() && map.undecided() < map.pairs());
}

#[test]
fn only_class_none_off_the_line_is_an_exception() {
    let none = Some(Class::NONE);
    let classes = vec![none, Some(Class::ALL[2]), none, None];
    let row = Row { a1: &[1, 2, 3, 4], a2: 7, a3: 10, classes, cycles: Vec::new() };
    assert_eq!(row.exceptions().collect::<Vec<_>>(), [(1, 7)]);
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
