//! The checks and the reduction against Lean's own, in a program that `.ci/proofs` builds.
//!
//! `cargo test` needs no Lean, so run this with `cargo test --lib -- --ignored lean`.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::edge::EdgeCertificate;
use super::fan::FanCertificate;
use super::offset::Offset;
use super::quadrant::Quadrant;
use super::search::walk;
use super::tests::{checked_edge, checked_fan, games, played};
use crate::testing::seeded;
use crate::two_pile::Vectors;
use crate::watch::Job;

/// A line for Lean, and the answer of this code.
type Case = (String, String);

fn assert_agree(cases: &[Case]) {
    let mut input = tempfile::tempfile().unwrap();
    let lines: String = cases.iter().map(|(question, _)| format!("{question}\n")).collect();
    input.write_all(lines.as_bytes()).and_then(|()| input.rewind()).unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("proofs/.lake/build/bin/twopiles");
    let output = Command::new(path).stdin(input).output().expect("`lake build` has run in proofs/");
    let answers = String::from_utf8(output.stdout).unwrap();
    assert_eq!(answers.lines().count(), cases.len());
    for ((question, ours), leans) in cases.iter().zip(answers.lines()) {
        assert_eq!(ours, leans, "{question}");
    }
}

/// Agreement means little unless many certificates pass and many fail.
fn assert_both_verdicts(cases: &[Case]) {
    let counts =
        ["true", "false"].map(|verdict| cases.iter().filter(|case| case.1 == verdict).count());
    println!("{counts:?} pass and fail");
    assert!(counts.iter().all(|&count| count > 2000));
}

fn draw<T>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

fn moves_text(moves: &Vectors) -> String {
    moves.as_slice().iter().map(|[x, y]| format!("{x} {y} ")).collect()
}

fn vectors_text(vectors: &[Offset]) -> String {
    vectors.iter().map(|Offset { x, y }| format!("{x} {y} ")).collect()
}

/// Games, each with what the walk finds for it. That is most often right, at a size that is large enough.
fn walks() -> impl Iterator<Item = (Vectors, Vec<Offset>)> {
    draw(games(0..8_u64, 5), 150).into_iter().filter_map(|moves| {
        let vectors = walk(Quadrant::new(&played(&moves, 1024), &Job::new(&()))).unwrap()?;
        Some((moves, vectors))
    })
}

/// The vectors with one of them left out, moved, turned, scaled or repeated, or with one added.
fn variations(vectors: &[Offset]) -> Vec<Vec<Offset>> {
    let mut all: Vec<Vec<Offset>> = vec![Vec::new(), vectors.iter().rev().copied().collect()];
    for (i, &v) in vectors.iter().enumerate() {
        let next: Offset = vectors[(i + 1) % vectors.len()];
        let singles =
            [v + Offset::new(1, 0), v - Offset::new(0, 1), -v, Offset::default(), 2 * v, 9 * v];
        let others = [vec![], vec![v, v], vec![v, v + next], vec![v, 7 * v + next]];
        for instead in singles.map(|single| vec![single]).into_iter().chain(others) {
            all.push([&vectors[..i], &instead, &vectors[i + 1..]].concat());
        }
    }
    all
}

#[test]
#[ignore = "needs Lean"]
fn right_and_wrong_fans() {
    let mut cases: Vec<Case> = Vec::new();
    let mut add = |moves: &Vectors, size: i64, vectors: &[Offset]| {
        let question = format!("fan | {size} | {} | {}", moves_text(moves), vectors_text(vectors));
        let certificate = FanCertificate { size, vectors: vectors.to_vec() };
        cases.push((question, checked_fan(moves, &certificate).is_some().to_string()));
    };
    for (moves, found) in walks() {
        (0..200).chain([1024]).for_each(|size| add(&moves, size, &found));
        for vectors in variations(&found) {
            [150, 601].into_iter().for_each(|size| add(&moves, size, &vectors));
        }
    }
    // Here x + y alone decides who wins, so these vectors are all periods. Just below the size 144
    // they fail only because the middle cone is too thin.
    let checkerboard = Vectors::new(vec![[1, 0], [0, 1], [9, 0]]).unwrap();
    let crowded = [(2, 0), (9, 7), (1, 1), (7, 9), (0, 2)].map(|(x, y)| Offset::new(x, y));
    (130..160).for_each(|size| add(&checkerboard, size, &crowded));
    assert_agree(&cases);
    assert_both_verdicts(&cases);
}

#[test]
#[ignore = "needs Lean"]
fn right_and_wrong_edges() {
    let claims = (games(0..5_u64, 4), 0..50_usize, 0..20_i64, 0..13_i64);
    let case = |(moves, rows, u, v): (Vectors, usize, i64, i64)| {
        let passes: bool = checked_edge(&moves, EdgeCertificate { rows, u, v }).is_some();
        (format!("edge | {rows} {u} {v} | {}", moves_text(&moves)), passes.to_string())
    };
    let cases = Vec::from_iter(draw(claims, 100_000).into_iter().map(case));
    assert_agree(&cases);
    assert_both_verdicts(&cases);
}

#[test]
#[ignore = "needs Lean"]
fn reductions_up_to_10_to_the_18() {
    let pile = || prop_oneof![0..2000_i64, 0..=10_i64.pow(18)];
    let anywhere: Vec<Offset> = draw((pile(), pile()).prop_map(|(x, y)| Offset::new(x, y)), 100);
    let mut cases: Vec<Case> = Vec::new();
    for (moves, vectors) in walks() {
        let certificate = FanCertificate { size: 1024, vectors };
        if checked_fan(&moves, &certificate).is_none() {
            continue;
        }
        let text: String = vectors_text(&certificate.vectors);
        let on_walls = certificate.vectors.iter().map(|&v| 10_i64.pow(18) / v.t() * v);
        for z in on_walls.chain(anywhere.iter().copied()) {
            let Offset { x, y } = certificate.reduce(z);
            cases.push((format!("reduce | 1024 | {text} | {} {}", z.x, z.y), format!("{x} {y}")));
        }
    }
    assert!(cases.len() > 10_000);
    assert_agree(&cases);
}
