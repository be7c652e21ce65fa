//! Closed walks against full solutions, and against the theorem as written.

use num_integer::Integer;
use proptest::prelude::*;
use rayon::prelude::*;

use super::{Walk, WalkEngine, reference};
use crate::one_pile::effort::Meter;
use crate::one_pile::{Class, Effort, Game, Triple};
use crate::plane::Vector;
use crate::testing::seeded;
use crate::watch::Job;

fn prove(engine: &mut WalkEngine, moves: Triple, effort: Effort) -> Option<Walk> {
    engine.prove(moves, false, &mut Meter::new(effort, &Job::new(&())))
}

fn solved(moves: Triple, effort: Effort) -> Option<Class> {
    let cycle = Game::new(moves).unwrap().solve_within(effort).cycle();
    cycle.map(|cycle| Class::of(moves, cycle.period))
}

/// Walks alone never disagree with the full solution, and off the line they decide.
fn check(engine: &mut WalkEngine, moves @ [a1, a2, a3]: Triple) {
    match prove(engine, moves, Effort::UNLIMITED) {
        Some(walk) => assert_eq!(Some(walk.class), solved(moves, Effort::UNLIMITED), "{moves:?}"),
        None => assert_eq!(a1 + a2, a3, "{moves:?} is undecided"),
    }
}

fn check_every_pair(a3: u64) {
    (2..a3).into_par_iter().for_each_init(WalkEngine::default, |engine, a2| {
        (1..a2).for_each(|a1| check(engine, [a1, a2, a3]));
    });
}

fn triples(a3: impl Strategy<Value = u64>) -> impl Strategy<Value = Triple> {
    a3.prop_flat_map(|a3| (1..a3, 1..a3 - 1, Just(a3)))
        .prop_map(|(x, y, a3)| if y < x { [y, x, a3] } else { [x, y + 1, a3] })
}

#[test]
fn walks_decide_every_small_game() {
    (3..=64).chain([105]).for_each(check_every_pair);
}

#[test]
#[ignore = "takes minutes"]
fn walks_decide_every_pair_up_to_a_thousand() {
    [293, 300, 512, 901, 945, 997, 1000].into_iter().for_each(check_every_pair);
}

#[test]
fn odd_games_of_period_2_and_mixed_classes_are_proved() {
    let class = |moves| {
        prove(&mut WalkEngine::default(), moves, Effort::UNLIMITED).unwrap().class.to_string()
    };
    assert_eq!(
        [[1, 3, 5], [3, 5, 9], [21, 35, 63], [1, 2, 4]].map(class),
        ["all", "all", "all", "12+23"]
    );
}

#[test]
fn the_cost_of_a_small_first_move_is_linear() {
    let steps = |a1: u64| {
        let job = Job::new(&());
        let mut meter = Meter::new(Effort::UNLIMITED, &job);
        let moves = [a1, 618_033_988_749_894_848, 10_u64.pow(18)];
        assert!(WalkEngine::default().prove(moves, false, &mut meter).is_some());
        meter.spent() as f64 * a1 as f64 / 1e18
    };
    for a1 in [14_142_135_623_730_951, 141_421_356_237_309, 14_142_135_623_731] {
        assert!(steps(a1) < 20.0, "{a1}: {} steps for each a₃/a₁", steps(a1));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn walks_decide_games_up_to_a_thousand(moves in triples(prop::sample::select(vec![293, 300, 901, 945, 1000]))) {
        check(&mut WalkEngine::default(), moves);
    }

    #[test]
    fn walks_match_union_find_on_single_piles(moves in triples(3..150_u64)) {
        let factor = moves[0].gcd(&moves[1]).gcd(&moves[2]);
        let plain = reference::mask(moves.map(|x| x / factor), 8 * moves[2] as usize);
        let walk = prove(&mut WalkEngine::default(), moves, Effort::UNLIMITED);
        prop_assert!(plain.is_none() || plain == walk.map(|walk| walk.class.mask()));
        prop_assert!(plain.is_some() || moves[0] + moves[1] == moves[2] || reference::mask(moves.map(|x| x / factor), 20_000).is_some());
    }

    #[test]
    fn walks_match_the_run_engine_on_huge_games(moves in triples(10_u64.pow(17)..=10_u64.pow(18))) {
        let effort = Effort::steps(50_000);
        let (walk, class) = (prove(&mut WalkEngine::default(), moves, effort), solved(moves, effort));
        prop_assert!(walk.is_none() || class.is_none() || walk.map(|walk| walk.class) == class);
        prop_assert!(walk.is_some() || solved(moves, Effort::steps(1000)).is_none());
    }

    /// At its corners and between them, where the games are small and often degenerate.
    #[test]
    fn a_piece_holds_its_own_game_and_the_class_of_every_other(
        moves in triples(prop_oneof![10..400_u64, 10_u64.pow(17)..=10_u64.pow(18)]),
        weights in prop::collection::vec(prop_oneof![Just(0), 0..4_i64], 12),
    ) {
        let mut engine = WalkEngine::default();
        let Some(walk) = prove(&mut engine, moves, Effort::steps(3000)) else { return Ok(()) };
        let Some((label, piece)) = walk.label().zip(engine.piece(walk)) else {
            return Ok(());
        };
        prop_assert!(piece.contains(moves.into()));
        prop_assert_eq!(label.class(moves), Some(walk.class));
        let mix = piece.corners().zip(weights).fold(Vector::ZERO, |sum, (corner, weight)| sum.plus(weight, corner).unwrap());
        for point in piece.corners().chain([mix]) {
            let game @ [a1, a2, a3] = point.0.map(|x| x as u64);
            if 0 < a1 && a1 < a2 && a2 < a3 && let Some(class) = label.class(game) {
                let solved = solved(game, Effort::steps(if a3 < 5000 { 1 << 20 } else { 5000 }));
                prop_assert!(solved == Some(class) || (solved.is_none() && a3 >= 5000), "{:?}", game);
            }
        }
    }
}
