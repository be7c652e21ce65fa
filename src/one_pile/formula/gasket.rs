//! A triangle of a gasket: a zone in its middle, and three corners that repeat the whole.

use super::label::Label;
use crate::plane::Vector;

/// The three forms that are positive within it. They are a basis of the whole-number vectors.
#[derive(Clone, Copy)]
pub(crate) struct Gasket(pub(super) [Vector; 3]);

impl Gasket {
    pub(crate) fn label(self) -> Label {
        let [x, y, z] = self.0;
        Label::across(x - y, x - z)
    }

    /// The share of all games that its middle zone has. That is its largest zone, since each factor
    /// of the denominator is larger in a corner.
    pub(crate) fn share(self) -> f64 {
        let [x, y, z] = self.0;
        let [p, q, r] = [(y, z), (z, x), (x, y)].map(|(u, v)| u.cross(v)[2].unsigned_abs() as f64);
        2.0 / ((p + q) * (q + r) * (r + p))
    }

    /// The edge that cuts off the `corner` with this index, so many `times` over. It is positive there.
    pub(crate) fn edge(self, corner: usize, times: i64) -> Option<Vector> {
        let others: Vector = self.0[(corner + 1) % 3] + self.0[(corner + 2) % 3];
        let entries = [0, 1, 2].map(|axis| {
            i128::from(self.0[corner].0[axis]) - i128::from(times) * i128::from(others.0[axis])
        });
        Vector::narrowed(entries)
    }

    /// What that edge cuts off. `None` if its numbers are too large.
    pub(crate) fn corner(mut self, corner: usize, times: i64) -> Option<Self> {
        self.0[corner] = self.edge(corner, times)?;
        Some(self)
    }
}
