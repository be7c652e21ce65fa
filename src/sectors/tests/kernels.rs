//! Each tuned path against the plain one.

use proptest::collection::vec;
use proptest::prelude::*;

use super::{games, played};
use crate::sectors::ends::reading;
use crate::sectors::offset::Offset;
use crate::sectors::periods::Periods;
use crate::sectors::probes::streaks;
use crate::sectors::quadrant::{Cone, Quadrant};
use crate::sectors::reference::Board;
use crate::sectors::search::walk;
use crate::sectors::triangle::Triangle;
use crate::testing::{levels, near_word_edges, seeded};
use crate::watch::Job;

fn vectors(most: i64) -> impl Strategy<Value = Offset> {
    (-most..=most, -most..=most).prop_map(|(x, y)| Offset::new(x, y))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_triangle_is_plain_play(moves in games(prop_oneof![0..3_u64, 254..=256_u64, near_word_edges()], 5)) {
        let board = Board::new(&moves, 600);
        for level in levels() {
            let mut triangle = Triangle::new(&moves).unwrap();
            triangle.level = level;
            for size in [100, 600] {
                triangle.play_to(size, &Job::new(&())).unwrap();
            }
            let mut cells = (-2..600).flat_map(|t| (-70..t + 70).map(move |y| Offset::on_diagonal(t, y)));
            prop_assert_eq!(cells.find(|&z| triangle.loses(z) != board.loses(z)), None);
        }
    }

    #[test]
    fn scans_of_a_diagonal_match_its_cells(
        moves in games(0..4_u64, 2),
        scans in vec((0..3000_i64, vectors(6), -600..3000_i64, 0..3000_i64), 200),
    ) {
        let triangle = played(&moves, 3000);
        for (t, vector, first, length) in scans {
            let (ys, (here, there)) = (first..first + length, triangle.pair(t, vector));
            let loses = |y: i64, back: Offset| triangle.loses(Offset::on_diagonal(t, y) - back);
            let differs = |&y: &i64| loses(y, Offset::default()) != loses(y, vector);
            prop_assert_eq!(here.first_difference(there, ys.clone()), ys.clone().find(differs));
            prop_assert_eq!(here.last_difference(there, ys.clone()), ys.clone().rfind(differs));
            prop_assert_eq!(there.count_losers(ys.clone()), ys.filter(|&y| loses(y, vector)).count() as u64);
        }
    }

    #[test]
    fn the_walk_is_the_plain_walk(moves in games(0..7_u64, 4), size in prop_oneof![Just(256_i64), Just(1024)]) {
        let (mut triangle, job) = (played(&moves, size), Job::new(&()));
        let expected: Option<Vec<Offset>> = Board::new(&moves, size).walk();
        for level in levels() {
            triangle.level = level;
            prop_assert_eq!(&walk(Quadrant::new(&triangle, &job)).unwrap(), &expected);
        }
    }

    #[test]
    fn streaks_and_their_ends_match_the_cells(moves in games(0..8_u64, 5)) {
        let (triangle, board, job) = (played(&moves, 1024), Board::new(&moves, 1024), Job::new(&()));
        let quadrant = Quadrant::new(&triangle, &job);
        let streaks = streaks(quadrant).unwrap();
        for from in (0..quadrant.spokes).step_by(2) {
            let mut all = (-64..=64).flat_map(|t| (-64..=64).map(move |y| Offset::on_diagonal(t, y)));
            let repeats = all.any(|v| v != Offset::default() && board.holds(v, Cone { from, to: from + 2 }));
            prop_assert_eq!(streaks.iter().any(|s| (s.cone.from..s.cone.to).contains(&from)), repeats);
        }
        for streak in streaks {
            let Cone { from, to } = streak.cone;
            for (sign, spoke, limit) in [(-1, from, 0), (1, to, quadrant.spokes)] {
                let (middle, border) = (streak.cone.middle(), Offset::on_diagonal(quadrant.spokes, spoke));
                let inwards = |v: Offset| if sign * border.cross(v) < 0 { -v } else { v };
                let turns = streak.periods.shortest().into_iter().map(|v| board.turn(inwards(v), middle, sign, 700..732));
                let turn: f64 = turns.fold(quadrant.ray((limit - middle).abs()), f64::min);
                let expected: f64 = quadrant.ray(middle) + sign as f64 * turn;
                prop_assert!((reading(quadrant, streak, limit, 700..732) - expected).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn shortest_vectors_give_the_same_periods(given in vec(vectors(12), 0..4)) {
        let periods = Periods::of(given.iter().copied());
        let shortest: Vec<Offset> = periods.shortest();
        prop_assert_eq!((Periods::of(shortest.iter().copied()), shortest.len()), (periods, periods.rank()));
        prop_assert!(given.iter().all(|&vector| periods.contains(vector)));
        for vector in (-20..=20).flat_map(|x| (-20..=20).map(move |y| Offset::new(x, y))) {
            prop_assert_eq!(periods.contains(vector), periods.with(vector) == periods);
            if let [u, w] = shortest[..] && periods.contains(vector) {
                let (short, long) = if u.dot(u) <= w.dot(w) { (u, w) } else { (w, u) };
                let least: Offset = if vector.cross(short) == 0 { short } else { long };
                prop_assert!(vector == Offset::default() || vector.dot(vector) >= least.dot(least));
            }
        }
    }
}
