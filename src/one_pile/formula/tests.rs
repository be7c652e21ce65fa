//! The formula against its plain statement, and against play.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::{Games, Piece, class, label, reference};
use crate::limits::PILE;
use crate::one_pile::effort::Meter;
use crate::one_pile::engine::Engine;
use crate::one_pile::runs::RunEngine;
use crate::one_pile::{self, Class, Effort, Game, Triple};
use crate::plane::Vector;
use crate::testing::{near_boundaries, seeded};
use crate::watch::Job;

fn every_game(most: u64) -> impl Iterator<Item = Triple> {
    (3..=most).flat_map(|c| (2..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])))
}

/// Tests are built with a check on every sum and product, so this also shows that none overflows.
fn assert_plain(moves @ [a, b, c]: Triple) {
    let (mask, plain) = reference::mask_and_label(moves);
    assert_eq!(class(moves).mask(), mask, "{moves:?}");
    // Where zones meet, the plain label depends on how ties are sorted.
    let is_a_tie = (b % a == 0 && c % a == 0)
        || (reference::is_in_a_lens(moves.map(i128::from))
            && a + b != c
            && [a, b].iter().all(|x| x % c.abs_diff(a + b) == 0));
    let found = label(moves).map(|label| label.entries().map(i128::from));
    assert!(found == plain || is_a_tie, "{moves:?}: {found:?} against {plain:?}");
    assert!(found.into_iter().flatten().all(|entry| entry % 2 == 1 && entry <= 2 * i128::from(c)));
}

/// By the run engine itself, which knows no formula.
fn played(engine: &mut RunEngine, moves: Triple, effort: Effort) -> Option<Class> {
    let (game, job) = (Game::new(moves).unwrap(), Job::new(&()));
    Some(Class::of(moves, engine.repeat(&game.0, &mut Meter::new(effort, &job))?.period))
}

fn draw<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn known_games_have_their_class_and_label() {
    for (moves, expected) in [
        ([9, 23, 34], "23 5,13,19"),
        ([3, 10_u64.pow(9), PILE], "23 1,333333333,333333333000000001"),
        ([12_345, 400_000_000_000_000_007, PILE], "23 1,32401782098015,81004455245037"),
        // The deepest in the gasket that is known.
        (
            [259_695_496_911_122_584, 358_890_350_005_878_081, 618_585_846_917_000_666],
            "13 198389706189510993,274167830935798805,472557537125309799",
        ),
    ] {
        assert_eq!(format!("{} {}", class(moves), label(moves).unwrap()), expected);
    }
}

#[test]
fn every_small_game_matches_the_plain_formula() {
    every_game(150).for_each(assert_plain);
}

#[test]
fn every_small_game_matches_the_recurrence_as_written() {
    for moves in every_game(48) {
        let (_, period) = one_pile::reference::cycle(&moves, false, false, &[]);
        assert_eq!(class(moves), Class::of(moves, period), "{moves:?}");
    }
}

#[test]
fn nothing_overflows_at_the_extremes() {
    let ends = |c: u64| [0, c / 4, c / 3, c / 2, c / 3 * 2, c].map(|x| x.saturating_sub(4)..=x + 4);
    for c in PILE - 6..=PILE {
        for a in ends(c).into_iter().flatten() {
            let others = ends(c)
                .into_iter()
                .flatten()
                .chain(c.saturating_sub(a + 4)..=c.saturating_sub(a) + 4);
            others.filter(|&b| 0 < a && a < b && b < c).for_each(|b| assert_plain([a, b, c]));
        }
    }
    // Neighbours in Fibonacci's sequence take Euclid's algorithm longest.
    let (mut a, mut b) = (2, 5);
    while a + b + 3 <= PILE {
        (a + b - 1..=a + b + 3).for_each(|c| assert_plain([a, b, c]));
        (a, b) = (b - a, 2 * (b - a) + a);
    }
    draw(near_boundaries(PILE), 200_000).into_iter().for_each(assert_plain);
}

#[test]
fn games_near_every_boundary_match_play() {
    let mut engine = RunEngine::default();
    for moves in draw(near_boundaries(3000), 6000) {
        assert_eq!(played(&mut engine, moves, Effort::UNLIMITED), Some(class(moves)), "{moves:?}");
    }
}

#[test]
fn games_near_the_largest_match_the_run_engine() {
    let anywhere =
        (1..PILE, 1..PILE, PILE - 1000..=PILE).prop_map(|(x, y, c)| [x.min(y), x.max(y), c]);
    let games = draw(prop_oneof![anywhere, near_boundaries(PILE)], 4000);
    let (mut engine, mut decided, mut in_lenses) = (RunEngine::default(), 0, 0);
    for moves in games {
        if let Some(played) = played(&mut engine, moves, Effort::steps(50_000)) {
            assert_eq!(played, class(moves), "{moves:?}");
            decided += 1;
            in_lenses += u32::from(reference::is_in_a_lens(moves.map(i128::from)));
        }
    }
    assert!(decided > 2000 && in_lenses > 100, "{decided} and {in_lenses}");
}

fn assert_runs(a1: &[u64], a2: u64, a3: u64) {
    let mut games = a1.iter().map(|&a1| [a1, a2, a3]);
    let gap = a1.windows(2).fold(1, |gap, pair| gap.max(pair[1] - pair[0]));
    Games { a1, gap, a2, a3 }.for_each_streak(|run| {
        for _ in 0..run.length {
            let moves = games.next().unwrap();
            assert_eq!((run.class, run.label), (class(moves), label(moves)), "{moves:?}");
        }
    });
    assert_eq!(games.next(), None);
}

#[test]
fn the_runs_of_whole_maps_are_their_games_one_by_one() {
    for a3 in (3..130).chain([293, 300, 945, 1024]) {
        (2..a3).for_each(|a2| assert_runs(&Vec::from_iter(1..a2), a2, a3));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// The values of a matched lattice are uneven, and may repeat.
    #[test]
    fn runs_across_any_boundary_are_their_games_one_by_one(
        [a1, a2, a3] in prop_oneof![near_boundaries(100_000), near_boundaries(PILE)],
        digits in 0..16_u32,
        uneven in 0..3_u64,
    ) {
        let step = 7_u64.pow(digits);
        let values = (0..80).filter_map(|index| (a1 + index * step * 2 / (2 + uneven)).checked_sub(20 * step));
        assert_runs(&Vec::from_iter(values.filter(|a1| (1..a2).contains(a1))), a2, a3);
    }

    #[test]
    fn the_games_within_a_piece_have_its_label(
        moves in near_boundaries(1_000_000),
        weights in prop::collection::vec(1..9_i64, 12),
    ) {
        let place = [moves.into(), Vector([3, 1, 0]), Vector([0, 1, 0])];
        let piece = Piece::beside(place);
        prop_assume!(piece.is_some());
        let piece = piece.unwrap();
        let polygon = piece.polygon();
        prop_assert!(polygon.edges().iter().all(|edge| edge.line.dot(moves.into()) >= 0));
        let corners = polygon.edges().iter().map(|edge| Vector::primitive(edge.from).unwrap());
        let inside = corners.zip(weights).fold(Vector::default(), |sum, (corner, weight)| sum + corner * weight);
        prop_assert_eq!(label(inside.0.map(|x| x as u64)), Some(piece.label));
    }
}
