//! Where the periods of a streak stop holding, with an error bar.

use std::ops::Range;

use fearless_simd::dispatch;
use rayon::prelude::*;

use super::offset::Offset;
use super::probes::Streak;
use super::quadrant::Quadrant;
use crate::error::Result;

/// An end is measured on so many groups of diagonals, from a quarter of the size on.
const READINGS: i64 = 24;

/// A ray y/t, and how far off it may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub(super) ray: f64,
    pub(super) error: f64,
}

impl Estimate {
    pub(super) fn allows(self, ray: f64) -> bool {
        (ray - self.ray).abs() <= self.error
    }

    /// Whether there is room between this and a `later` one, even allowing for both errors.
    pub(super) fn is_clear_of(self, later: Self) -> bool {
        later.ray - self.ray > self.error + later.error
    }

    /// The one midway whose error bar just holds both of theirs.
    pub(super) fn merged(self, other: Self) -> Self {
        let low: f64 = (self.ray - self.error).min(other.ray - other.error);
        let high: f64 = (self.ray + self.error).max(other.ray + other.error);
        Self { ray: (low + high) / 2.0, error: (high - low) / 2.0 }
    }
}

/// Where the periods of a streak end, going from its middle towards the spoke `limit`, and no further.
///
/// The last reading gives the end, and the one that is furthest from it gives the error.
pub(super) fn end(quadrant: Quadrant, streak: Streak, limit: i64) -> Result<Estimate> {
    let size: i64 = quadrant.triangle.size();
    let read = |index: i64| {
        let first: i64 = size / 4 + index * (3 * size / 4 - 2 * quadrant.bound()) / READINGS;
        quadrant.job.check()?;
        Ok(reading(quadrant, streak, limit, first..first + size / 32))
    };
    let rays: Vec<f64> = (0..READINGS).into_par_iter().map(read).collect::<Result<_>>()?;
    let ray: f64 = rays[rays.len() - 1];
    let scatter: f64 = rays.iter().map(|other| (other - ray).abs()).fold(0.0, f64::max);
    // Even a straight border is blurred by the length of a move.
    let blur: f64 = (2 * quadrant.triangle.largest_entry()) as f64 / size as f64;
    Ok(Estimate { ray, error: scatter + blur })
}

/// Goes out from the middle of the streak, to the first ray on which a period fails on these diagonals.
pub(super) fn reading(
    quadrant: Quadrant,
    streak: Streak,
    limit: i64,
    diagonals: Range<i64>,
) -> f64 {
    let Streak { periods, cone } = streak;
    let upwards: bool = limit > cone.middle();
    let (sign, last_spoke) = if upwards { (1, cone.to) } else { (-1, cone.from) };
    let border = Offset::on_diagonal(quadrant.spokes, last_spoke);
    // With this sign z − v lies inwards, so that a failure is the fault of z.
    let inwards = |vector: Offset| if sign * border.cross(vector) < 0 { -vector } else { vector };
    let vectors = Vec::from_iter(periods.shortest().into_iter().map(inwards));
    let mut distance: f64 = quadrant.ray((limit - cone.middle()).abs());
    dispatch!(quadrant.triangle.level, _ => for t in diagonals {
        let middle: i64 = quadrant.height(cone.middle(), t);
        let most = (distance * t as f64) as i64;
        let ys: Range<i64> = match upwards {
            true => middle..(middle + most).min(t) + 1,
            false => (middle - most).max(0)..middle + 1,
        };
        quadrant.triangle.read_ahead(t, ys.clone());
        for &vector in vectors.iter().filter(|vector| t - vector.t() < quadrant.triangle.size()) {
            let (here, there) = quadrant.triangle.pair(t, vector);
            let cells: i64 = match upwards {
                true => here.first_difference(there, ys.clone()).unwrap_or(t) - middle,
                false => middle - here.last_difference(there, ys.clone()).unwrap_or(0),
            };
            distance = distance.min(cells as f64 / t as f64);
        }
    });
    quadrant.ray(cone.middle()) + sign as f64 * distance
}
