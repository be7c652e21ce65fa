//! Published periods, and laws that periods obey, through the library.

use pebbleplot::{Effort, Game, Rules};

fn cycle(moves: &[u64], rules: Rules) -> (u128, u128) {
    let game = Game::new(moves.iter().copied()).unwrap().with_rules(rules).unwrap();
    let cycle = game.solve().cycle().unwrap();
    (cycle.preperiod, cycle.period)
}

#[test]
fn published_periods() {
    let rows: Vec<_> = include_str!("../data/periods.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 32);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let moves: Vec<_> = fields[0].split(',').map(|x| x.parse().unwrap()).collect();
        let rules = if fields[1] == "nim" { Rules::Nim } else { Rules::Normal };
        assert_eq!(
            cycle(&moves, rules),
            (fields[2].parse().unwrap(), fields[3].parse().unwrap()),
            "{row}"
        );
    }
}

#[test]
fn two_moves_have_period_2a_or_their_sum() {
    for b in 2..140 {
        for a in 1..b {
            let expected = if b % (2 * a) == a { 2 * a } else { a + b };
            // A seed of wins changes nothing, but takes the engines in place of the formula.
            for rules in [Rules::Normal, Rules::Seeded(vec![true])] {
                assert_eq!(cycle(&[a, b], rules), (0, expected.into()), "{a},{b}");
            }
        }
    }
}

#[test]
fn a_family_on_the_line_has_a_quadratic_period() {
    for s in (2..80).chain([1000]) {
        for rules in [Rules::Normal, Rules::Seeded(vec![true])] {
            assert_eq!(cycle(&[s, 2 * s + 1, 3 * s + 1], rules).1, (4 * s * s + 3 * s).into());
        }
    }
}

#[test]
fn long_preperiods_and_periods_of_three_moves() {
    assert_eq!(cycle(&[86, 215, 300], Rules::Normal), (35_491, 386));
    assert_eq!(cycle(&[286, 715, 1000], Rules::Normal), (390_013, 1286));
    assert_eq!(cycle(&[91, 209, 300], Rules::Normal).1, 40_495);
    assert_eq!(cycle(&[1, 299, 300], Rules::Normal).1, 599);
}

#[test]
fn stretching_the_moves_stretches_the_cycle() {
    for k in [2, 63, 64, 10_u64.pow(16)] {
        assert_eq!(
            cycle(&[k, 8 * k, 22 * k, 23 * k], Rules::Normal),
            (349 * u128::from(k), 118 * u128::from(k))
        );
    }
}

/// Miklós and Post, 2024.
#[test]
fn seeds_change_the_period() {
    let period = |seed: &str| {
        cycle(&[1, 6, 7], Rules::Seeded(seed.bytes().map(|bit| bit == b'1').collect())).1
    };
    assert_eq!(["1111111", "0000110", "0001100"].map(period), [12, 13, 4]);
}

#[test]
fn misere_outcomes_are_the_ordinary_ones_delayed_by_the_least_move() {
    let game = Game::new([3, 7, 12]).unwrap();
    let misere = game.clone().with_rules(Rules::Misere).unwrap().terms(103).unwrap();
    assert_eq!(misere, [vec![1; 3], game.terms(100).unwrap()].concat());
}

#[test]
fn the_default_effort_decides_a_period_above_a_billion() {
    let s = 16_000;
    assert_eq!(cycle(&[s, 2 * s + 1, 3 * s + 1], Rules::Misere).1, 1_024_048_000);
}

#[test]
fn a_near_pile_is_answered_even_where_the_period_is_undecided() {
    let solution = Game::new([1, 3, 10_u64.pow(18)]).unwrap().solve_within(Effort::steps(1000));
    assert_eq!(solution.cycle(), None);
    assert_eq!(solution.pile(7).unwrap().winning_moves, [1, 3]);
    assert_eq!(solution.pile(10_u64.pow(17)), None);
}

#[test]
fn a_certified_period_is_that_of_play_for_outcomes_and_nim_values() {
    let games = (3..=36).flat_map(|c| (2..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    for moves in games {
        let Some(period) = Game::new(moves).unwrap().certified_period() else { continue };
        assert_eq!(
            [Rules::Normal, Rules::Nim].map(|rules| cycle(&moves, rules).1),
            [period; 2],
            "{moves:?}"
        );
    }
    let misere = Game::new([10, 17, 29]).unwrap().with_rules(Rules::Misere).unwrap();
    assert_eq!(misere.certified_period(), None);
}

#[test]
fn three_huge_games_in_four_need_no_play() {
    let sweep = pebbleplot::Sweep::new(10_u64.pow(18)).samples(200).effort(Effort::steps(1));
    let map = sweep.with_periods().run().unwrap();
    assert!((20..27).contains(&(100 * map.undecided() / map.pairs())));
}
