//! The classes and certified periods against Lean's own programs, which `.ci/proofs` builds.
//!
//! `cargo test` needs no Lean, so run this with `cargo test --lib -- --ignored lean`.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::class::{Triple, is_on_the_line};
use super::formula::reference::is_in_a_lens;
use super::{Effort, Game};
use crate::error::Error;
use crate::sweep::Sweep;
use crate::testing::{near_boundaries, seeded};

const HUGE: u64 = 10_u64.pow(18);

fn answers(program: &str, games: &[Triple]) -> Vec<u128> {
    let mut input = tempfile::tempfile().unwrap();
    let lines: String = games.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect();
    input.write_all(lines.as_bytes()).and_then(|()| input.rewind()).unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("proofs/.lake/build/bin").join(program);
    let output = Command::new(path).stdin(input).output().expect("`lake build` has run in proofs/");
    let answers = Vec::from_iter(
        String::from_utf8(output.stdout).unwrap().lines().map(|line| line.parse().unwrap()),
    );
    assert_eq!(answers.len(), games.len());
    answers
}

/// Each game has Lean's class and period, by itself and in a sweep. Gives how many have a period.
fn assert_agree(games: &[Triple]) -> usize {
    let (classes, periods) = (answers("classof", games), answers("periodof", games));
    for ((&moves @ [a, b, c], &class), &period) in games.iter().zip(&classes).zip(&periods) {
        let (game, period) = (Game::new(moves).unwrap(), Some(period).filter(|&period| period > 0));
        assert_eq!(
            (game.class().unwrap().mask().into(), game.certified_period()),
            (class, period),
            "{moves:?}"
        );
        let sweep = Sweep::new(c).a1(a..=a).a2(b..=b).effort(Effort::steps(1)).with_periods();
        let checked = sweep.for_each_row(&(), |row| {
            assert_eq!(Some(row.classes()[0]), game.class(), "{moves:?}");
            assert!(period.is_none() || row.periods().eq([period]), "{moves:?}");
            Ok::<(), Error>(())
        });
        checked.unwrap();
    }
    periods.iter().filter(|&&period| period > 0).count()
}

#[test]
#[ignore = "needs Lean"]
fn every_game_up_to_100() {
    let games = (3..=100).flat_map(|c| (2..c).flat_map(move |b| (1..b).map(move |a| [a, b, c])));
    assert!(assert_agree(&Vec::from_iter(games)) > 120_000);
}

#[test]
#[ignore = "needs Lean"]
fn seeded_games_up_to_10_to_the_18() {
    let anywhere = [1..HUGE, 1..HUGE].prop_map(|[x, y]| [x.min(y), x.max(y), HUGE]);
    let games = prop_oneof![1 => anywhere, 3 => near_boundaries(HUGE)];
    let mut runner = TestRunner::new(seeded(1));
    let mut draw = || {
        games
            .new_tree(&mut TestRunner::new_with_rng(seeded(1), runner.new_rng()))
            .unwrap()
            .current()
    };
    let games = Vec::from_iter((0..100_000).map(|_| draw()));
    assert!(assert_agree(&games) > 40_000);

    let count = |holds: fn(Triple) -> bool| games.iter().filter(|&&moves| holds(moves)).count();
    let on_the_edge = count(|[a, _, c]| a < c >> 30);
    let in_a_lens = count(|moves| !is_on_the_line(moves) && is_in_a_lens(moves.map(i128::from)));
    let reached = [on_the_edge, count(is_on_the_line), in_a_lens];
    assert!(reached.iter().all(|&count| count > 1000), "{reached:?}");
}
