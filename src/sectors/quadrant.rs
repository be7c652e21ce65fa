//! The one test that the search is made of: how far round the quadrant a vector is a period.

use std::ops::Range;

use fearless_simd::dispatch;

use super::offset::Offset;
use super::triangle::Triangle;
use crate::watch::Job;

/// The cells between two spokes on the last diagonal.
const SPOKE_CELLS: i64 = 32;
const LONGEST_BOUND: i64 = 256;

/// The positions between two spokes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cone {
    pub(super) from: i64,
    pub(super) to: i64,
}

impl Cone {
    pub(super) fn middle(self) -> i64 {
        (self.from + self.to) / 2
    }
}

/// How far a vector holds.
pub(super) struct Hold {
    /// The last spoke, or `None` if the vector fails on the cone itself.
    pub(super) to: Option<i64>,
    /// A cell at which it fails: in the cone if it fails there, and else just past that spoke.
    pub(super) witness: Option<Offset>,
}

/// A triangle whose size is a power of two, cut by evenly spaced rays, the *spokes*.
///
/// A vector v *holds* on a cone if z and z − v have one outcome for every z in the outer half of the
/// diagonals that lies in the cone, or at most the largest entry of a move beside it.
#[derive(Clone, Copy)]
pub(super) struct Quadrant<'a> {
    pub(super) triangle: &'a Triangle,
    pub(super) job: &'a Job<'a>,
    /// The spoke on the y axis. Spoke 0 is the x axis.
    pub(super) spokes: i64,
}

impl<'a> Quadrant<'a> {
    pub(super) fn new(triangle: &'a Triangle, job: &'a Job<'a>) -> Self {
        assert!(triangle.size() >= SPOKE_CELLS && triangle.size().count_ones() == 1);
        Self { triangle, job, spokes: triangle.size() / SPOKE_CELLS }
    }

    /// How far from a cone, sideways, its periods are looked for.
    pub(super) fn bound(self) -> i64 {
        (self.triangle.size() / 16).min(LONGEST_BOUND)
    }

    pub(super) fn ray(self, spoke: i64) -> f64 {
        spoke as f64 / self.spokes as f64
    }

    /// The y at which a spoke meets the diagonal `t`.
    #[inline(always)]
    pub(super) fn height(self, spoke: i64, t: i64) -> i64 {
        (spoke * t) >> self.spokes.trailing_zeros()
    }

    /// The ys of a cone on the diagonal `t`, with a `margin` at both ends as far as the board goes.
    #[inline(always)]
    pub(super) fn widened(self, cone: Cone, t: i64, margin: i64) -> Range<i64> {
        (self.height(cone.from, t) - margin).max(0)..(self.height(cone.to, t) + margin).min(t) + 1
    }

    /// Tests a vector on a cone, and grows the cone towards the spoke `limit` while the vector holds.
    ///
    /// Growing spoke by spoke would read a word or two of each diagonal again and again. This reads
    /// each diagonal once, and draws the limit in whenever it meets a failure.
    pub(super) fn hold(self, vector: Offset, cone: Cone, limit: i64) -> Hold {
        let (size, margin) = (self.triangle.size(), self.triangle.largest_entry());
        let (mut grown, mut witness) = (Cone { to: limit, ..cone }, None);
        dispatch!(self.triangle.level, _ => for t in size / 2..size + vector.t().min(0) {
            let (here, there) = self.triangle.pair(t, vector);
            let ys: Range<i64> = self.widened(grown, t, margin);
            self.triangle.read_ahead(t, ys.clone());
            if let Some(y) = here.first_difference(there, ys) {
                witness = Some(Offset::on_diagonal(t, y));
                // This is the last spoke whose margin ends before y.
                grown.to = ((y - margin) * self.spokes - 1).div_euclid(t);
                if grown.to < cone.to {
                    break;
                }
            }
        });
        Hold { to: Some(grown.to).filter(|&to| to >= cone.to), witness }
    }
}
