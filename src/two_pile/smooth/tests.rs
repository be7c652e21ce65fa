//! The weights against what they are for: hiding stripes that are too fine to show.

use std::f64::consts::TAU;

use super::{FEWEST_WEIGHTS, Side, TAPS};
use crate::two_pile::wavefront::cut;

/// The most that is left of any stripes at most two blocks apart, where `sharing` cells have one weight.
fn most_left(side: Side, sharing: usize) -> f64 {
    let gap: Vec<_> = cut(0..side.block, sharing)
        .flat_map(|offsets| vec![side.weights(offsets.clone()); offsets.len()])
        .collect();
    let bell: Vec<f64> =
        (0..TAPS).rev().flat_map(|tap| gap.iter().map(move |sums| f64::from(sums[tap]))).collect();
    let left = |frequency: f64| {
        let waves = (0..).zip(&bell).map(|(x, w)| (w, (TAU * frequency * f64::from(x)).sin_cos()));
        let (sine, cosine) = waves.fold((0.0, 0.0), |(s, c), (w, (y, x))| (s + w * y, c + w * x));
        f64::hypot(sine, cosine) / bell.iter().sum::<f64>()
    };
    let steps = 32 * side.block;
    (16..=steps / 2).map(|step| left(step as f64 / steps as f64)).fold(0.0, f64::max)
}

#[test]
fn shared_weights_leave_no_more_of_fine_stripes_than_the_bell_does() {
    let side = |block: usize| Side::new(0, block as u64, u64::MAX, block as u64);
    let rows = (2..=130).chain([247, 248]).map(|block| (block, side(block).sharing()));
    for (block, sharing) in rows.chain([(64 * FEWEST_WEIGHTS, 64)]) {
        let left = most_left(side(block), sharing);
        assert!(left < 0.022, "a block of {block} leaves {left}");
    }
}
