//! The check that a whole game repeats for ever, and what then follows for a far position.
//!
//! This mirrors `check` and `reduce` in `proofs/Pebble/TwoPiles/Statement.lean`, with the same
//! letters. Change both or neither. Nothing here depends on how a certificate was found.

use serde::Serialize;

use super::offset::Offset;
use super::triangle::Triangle;

/// The claim that each vector is a period of the cone around it, from the diagonal `size` on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct FanCertificate {
    pub(crate) size: i64,
    /// From the x axis to the y axis.
    pub(crate) vectors: Vec<Offset>,
}

impl FanCertificate {
    /// Cone i lies between the cuts i and i + 1. An inner cut is halfway between two vectors.
    fn cut(&self, i: usize) -> Offset {
        let v: &[Offset] = &self.vectors;
        match i {
            0 => Offset::new(1, 0),
            _ if i == v.len() => Offset::new(0, 1),
            _ => v[i].t() * v[i - 1] + v[i - 1].t() * v[i],
        }
    }

    fn passes(&self, triangle: &Triangle) -> bool {
        let (size, v, m) = (self.size, &self.vectors, triangle.largest_entry());
        let depth: i64 = v.iter().map(|v| v.t()).fold(2 * m, i64::max);
        let is_wide = |i: usize| {
            let (a, b) = (self.cut(i), self.cut(i + 1));
            i128::from(m * a.t()) * i128::from(b.t()) <= i128::from(size) * a.wide_cross(b)
        };
        let repeats = |i: usize| {
            let (a, b) = (self.cut(i), self.cut(i + 1));
            (size - depth..size).all(|t| {
                let (first, last) = ((t * a.y / a.t() - m).max(0), t * b.y / b.t() + m);
                let (here, there) = triangle.pair(t, v[i]);
                here.first_difference(there, first..last + 1).is_none()
            })
        };
        matches!(v[..], [Offset { y: 0, .. }, .., Offset { x: 0, .. }])
            && 2 * depth <= size
            && v.iter().all(|v| v.x >= 0 && v.y >= 0 && v.t() > 0)
            && v.windows(2).all(|pair| pair[0].cross(pair[1]) > 0)
            && (0..v.len()).all(is_wide)
            && (0..v.len()).all(repeats)
    }

    /// A position below the diagonal `size` that has the outcome of `z`, if the check passes.
    pub(super) fn reduce(&self, z: Offset) -> Offset {
        let v: &[Offset] = &self.vectors;
        let i: usize = (0..v.len() - 1).find(|&i| z.wide_cross(v[i + 1]) >= 0).unwrap_or(0);
        let (u, w) = (v[i], v[i + 1]);
        let [twice_u, twice_w]: [i128; 2] = [u, w].map(|vector| (2 * vector.t()).into());
        let d: i128 = u.wide_cross(w);
        let (x, y) = (twice_u * z.wide_cross(w), twice_w * u.wide_cross(z));
        let half: i128 = i128::from(self.size) * d;
        let times = |x: i128, y: i128, step: i128| {
            let bound: i128 = half.max(2 * half - y);
            if x < bound { 0 } else { ((x - bound) / step + 1) as i64 }
        };
        z - times(x, y, twice_u * d) * u - times(y, x, twice_w * d) * w
    }
}

/// A certificate that has passed the check, with the play that it was checked against.
pub(super) struct ProvedFan {
    certificate: FanCertificate,
    triangle: Triangle,
}

impl ProvedFan {
    /// The only way to get one. If the check fails, the `triangle` comes back, to be played further.
    pub(super) fn check(certificate: FanCertificate, triangle: Triangle) -> Result<Self, Triangle> {
        if certificate.size <= triangle.size() && certificate.passes(&triangle) {
            Ok(Self { certificate, triangle })
        } else {
            Err(triangle)
        }
    }

    pub(super) fn certificate(&self) -> &FanCertificate {
        &self.certificate
    }

    pub(super) fn triangle(&self) -> &Triangle {
        &self.triangle
    }

    /// For any position on the board whose piles are below 2⁶².
    pub(super) fn loses(&self, position: Offset) -> bool {
        self.triangle.loses(self.certificate.reduce(position))
    }
}
