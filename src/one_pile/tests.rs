//! Each engine against the recurrence as written.

use proptest::prelude::*;

use super::closed_form::ClosedForm;
use super::effort::Meter;
use super::engine::Engine;
use super::lanes::{self, LaneEngine};
use super::runs::RunEngine;
use super::words::WordEngine;
use super::{Class, Effort, Game, Rules, reference};
use crate::testing::{levels, near_word_edges, seeded};
use crate::watch::Job;

/// A game, with its rules as the reference takes them: nim, misère and seed.
fn games() -> impl Strategy<Value = (Game, bool, bool, Vec<bool>)> {
    let moves = prop_oneof![
        prop::collection::vec(near_word_edges(), 1..=3),
        prop::collection::vec(1..24_u64, 1..=6),
    ];
    (moves, 0..5, prop::collection::vec(any::<bool>(), 1..80)).prop_map(
        |(moves, kind, mut seed)| {
            seed.truncate(if kind == 4 { *moves.iter().max().unwrap() as usize } else { 0 });
            let rules = [
                Rules::Normal,
                Rules::Misere,
                Rules::Nim,
                Rules::MisereNim,
                Rules::Seeded(seed.clone()),
            ];
            let game = Game::new(moves).unwrap().with_rules(rules[kind as usize].clone()).unwrap();
            (game, kind == 2 || kind == 3, kind == 1 || kind == 3, seed)
        },
    )
}

fn cycle_by(engine: &mut dyn Engine, game: &Game) -> (u128, u128) {
    let job = Job::new(&());
    let meter = || Meter::new(Effort::UNLIMITED, &job);
    let repeat = engine.repeat(&game.0, &mut meter()).unwrap();
    (engine.preperiod(&game.0, repeat, &mut meter()).unwrap(), repeat.period)
}

#[test]
fn a_seed_that_fills_the_state_still_gives_every_term() {
    let seed: Vec<_> = (0..4_400_000).map(|index| index % 2 == 0).collect();
    let moves = [3, seed.len() as u64];
    let game = Game::new(moves).unwrap().with_rules(Rules::Seeded(seed.clone())).unwrap();
    assert_eq!(game.terms(50).unwrap(), reference::values(&moves, false, false, &seed, 50));
}

#[test]
fn lanes_match_runs_near_their_largest_move() {
    let a3 = lanes::MAX_A3;
    let games =
        [0, 1, 7, 20, 41].map(|offset| [63 * 20_000 + offset, 63 * 51_000 + 50 - offset, a3]);
    let job = Job::new(&());
    let mut proved = 0;
    let engine = LaneEngine { job: &job, level: levels()[2], horizon: u64::MAX };
    engine.solve(games.into_iter().enumerate(), |index, cycle| {
        let game = Game::new(games[index]).unwrap();
        assert_eq!((cycle.preperiod, cycle.period), cycle_by(&mut RunEngine::default(), &game));
        proved += 1;
    });
    assert_eq!(proved, games.len());
}

#[test]
fn the_closed_form_on_the_line_matches_the_reference() {
    for moves in (3..=70).flat_map(|c: u64| (1..c.div_ceil(2)).map(move |a| [a, c - a, c])) {
        let form = ClosedForm::of(&Game::new(moves).unwrap().0).unwrap();
        let cycle = reference::cycle(&moves, false, false, &[]);
        assert_eq!((form.cycle().preperiod, form.cycle().period), cycle, "{moves:?}");
        let values = reference::values(&moves, false, false, &[], 2 * cycle.1 as usize + 9);
        assert!((0..).zip(values).all(|(pile, value)| form.value(pile) == value), "{moves:?}");
    }
}

#[test]
fn the_closed_form_on_the_line_matches_runs_at_the_largest_moves() {
    let (a, c) = (271_828_182_845_904_523, crate::limits::PILE);
    let game = Game::new([a, c - a, c]).unwrap();
    let piles: Vec<u128> = (0..3000).map(|index| index * 6_148_914_691_236_517).collect();
    let job = Job::new(&());
    let played =
        RunEngine::default().values(&game.0, &piles, &mut Meter::new(Effort::UNLIMITED, &job));
    let form = ClosedForm::of(&game.0).unwrap();
    assert_eq!(played, Some(piles.iter().map(|&pile| form.value(pile)).collect()));
    assert_eq!(form.cycle().period, 446_031_743_591_181_059_095_555_829_840_712_355);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn runs_and_words_match_the_reference((game, nim, misere, seed) in games()) {
        let cycle = reference::cycle(game.moves(), nim, misere, &seed);
        let values = reference::values(game.moves(), nim, misere, &seed, 700);
        let piles: Vec<u128> = (0..700).collect();
        for engine in [&mut RunEngine::default() as &mut dyn Engine, &mut WordEngine] {
            prop_assert_eq!(cycle_by(engine, &game), cycle);
            let job = Job::new(&());
            let mut meter = Meter::new(Effort::UNLIMITED, &job);
            prop_assert_eq!(&engine.values(&game.0, &piles, &mut meter).unwrap(), &values);
        }
        prop_assert_eq!(game.terms(700).unwrap(), values);
        let solved = game.solve().cycle().unwrap();
        prop_assert_eq!((solved.preperiod, solved.period), cycle);
    }

    #[test]
    fn a_pile_has_the_winning_moves_of_the_reference(
        (game, nim, misere, seed) in games(),
        pile in prop_oneof![0..100_usize, 0..20_000_usize],
    ) {
        let values = reference::values(game.moves(), nim, misere, &seed, pile + 1);
        let loses = |x: u64| match pile.checked_sub(x as usize) {
            Some(rest) => values[rest] == 0,
            None => (seed.len() + pile).checked_sub(x as usize).is_some_and(|i| !seed[i]),
        };
        let winning: Vec<u64> = game.moves().iter().copied().filter(|&x| loses(x)).collect();
        let answer = game.solve().pile(pile as u64).unwrap();
        prop_assert_eq!(answer.first_player_wins, values[pile] != 0);
        prop_assert_eq!(answer.winning_moves, winning);
        prop_assert_eq!(answer.nim_value, nim.then_some(values[pile]));
    }

    /// The engine is called directly, so the factor stays in and positions pass 2⁶⁴.
    #[test]
    fn runs_obey_the_stretch_law_up_to_the_largest_moves((game, nim, misere, seed) in games()) {
        prop_assume!(seed.is_empty());
        let factor = crate::limits::PILE / game.0.largest_move();
        let stretched = Game::new(game.moves().iter().map(|x| x * factor)).unwrap();
        let stretched = stretched.with_rules(game.0.rules().clone()).unwrap();
        let (preperiod, period) = reference::cycle(game.moves(), nim, misere, &[]);
        let factor = u128::from(factor);
        prop_assert_eq!(cycle_by(&mut RunEngine::default(), &stretched), (preperiod * factor, period * factor));
    }

    #[test]
    fn little_effort_gives_the_right_answer_or_none((game, ..) in games(), steps in 0..400_u64) {
        let cycle = game.solve_within(Effort::steps(steps)).cycle();
        prop_assert!(cycle.is_none() || cycle == game.solve().cycle());
    }

    #[test]
    fn lanes_match_the_reference_with_every_instruction_set(
        a3 in prop_oneof![3..700_u64, near_word_edges()],
        corner in (0..700_u64, 0..700_u64),
        offsets in prop::collection::vec((0..lanes::WORD, 0..lanes::WORD), 1..24),
    ) {
        let [x, y] = [corner.0 % a3, corner.1 % a3].map(|x| x - x % lanes::WORD);
        let games: Vec<_> = offsets
            .iter()
            .map(|(dx, dy)| [x.min(y) + dx % a3, x.max(y) + dy % a3, a3])
            .filter(|&[a1, a2, a3]| 0 < a1 && a1 < a2 && a2 < a3)
            .collect();
        let expected = games.iter().map(|&game| {
            let (preperiod, period) = reference::cycle(&game, false, false, &[]);
            let class = Class::of(game, period);
            (class != Class::NONE).then_some((preperiod, period))
        });
        let expected: Vec<_> = expected.collect();
        for level in levels() {
            let mut found = vec![None; games.len()];
            let job = Job::new(&());
            let engine = LaneEngine { job: &job, level, horizon: u64::MAX };
            engine.solve(games.iter().copied().enumerate(), |index, cycle| {
                found[index] = Some((cycle.preperiod, cycle.period));
            });
            prop_assert_eq!(&found, &expected);
        }
    }
}

#[test]
fn a_range_has_the_values_and_cycle_of_the_recurrence() {
    for (low, high) in (1..9).flat_map(|low| (low + 3..30).map(move |high| (low, high))) {
        for rules in [Rules::Normal, Rules::Misere, Rules::Nim, Rules::MisereNim] {
            let (moves, nim, misere) =
                (Vec::from_iter(low..=high), rules.has_nim_values(), rules.is_misere());
            let game = Game::new(low..=high).unwrap().with_rules(rules).unwrap();
            assert_eq!(game.terms(150).unwrap(), reference::values(&moves, nim, misere, &[], 150));
            let cycle = game.solve().cycle().unwrap();
            assert_eq!((cycle.preperiod, cycle.period), reference::cycle(&moves, nim, misere, &[]));
        }
    }
}
