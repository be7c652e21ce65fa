//! The weights against what they are for: hiding stripes that are too fine to show.

use std::f64::consts::TAU;

use super::bell::{Bell, Side};
use crate::two_pile::wavefront::cut;

/// Each bell with the most that it may leave of such stripes.
const BELLS: [(Bell, f64); 2] = [(Bell::NARROW, 0.022), (Bell::WIDE, 0.002)];

/// The weights of the cells of a grey, where `sharing` of them have one. They add up to 1.
fn weights(side: Side, sharing: usize) -> Vec<f64> {
    let gap = |tap| {
        cut(0..side.block, sharing)
            .flat_map(move |cells| vec![side.weight(&cells, tap); cells.len()])
    };
    let weights: Vec<f64> = (0..side.bell.taps).rev().flat_map(gap).map(f64::from).collect();
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / sum).collect()
}

/// Small blocks, and the first that has each number of rows share a weight, or 64 columns.
fn sides(bell: Bell) -> impl Iterator<Item = (Side, usize)> {
    let side = move |block: usize| Side::new(bell, 0, block as u64, u64::MAX, block as u64);
    let blocks = (2..=70).chain([3, 7, 15, 31].map(|rows| rows * bell.fewest_weights));
    let rows = blocks.map(move |block| (side(block), side(block).sharing()));
    rows.chain([(side(64 * bell.fewest_weights), 64)])
}

#[test]
fn a_bell_leaves_little_of_any_stripes_at_most_two_blocks_apart() {
    for (bell, most) in BELLS {
        for (side, sharing) in sides(bell) {
            let weights = weights(side, sharing);
            let left = |frequency: f64| {
                let (turn_sine, turn_cosine) = (TAU * frequency).sin_cos();
                let turn = |(x, y): (f64, f64), weight| {
                    (x * turn_cosine - y * turn_sine + weight, x * turn_sine + y * turn_cosine)
                };
                let (x, y) = weights.iter().fold((0.0, 0.0), turn);
                f64::hypot(x, y)
            };
            // Shared weights let most through near the lowest frequency of their own steps.
            let steps = 32 * side.block;
            let last = (steps / 2).min(steps / sharing + 32);
            let left = (16..=last).map(|step| left(step as f64 / steps as f64)).fold(0.0, f64::max);
            assert!(left < most, "{side:?} leaves {left}");
        }
    }
}

#[test]
fn shared_weights_move_little_of_the_bell() {
    for ((bell, _), most) in BELLS.into_iter().zip([0.017, 0.002]) {
        for (side, sharing) in sides(bell) {
            let (shared, exact) = (weights(side, sharing), weights(side, 1));
            let moved: f64 =
                shared.iter().zip(exact).map(|(shared, exact)| (shared - exact).max(0.0)).sum();
            assert!(moved < most, "{side:?} moves {moved}");
        }
    }
}
