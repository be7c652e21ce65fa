//! From a zone's label to the class of each game in it.

use std::fmt;

use crate::one_pile::class::{Class, Triple};
use crate::plane::Vector;

/// Names a zone: each game a in it has a closed walk that winds along ℓ × a. Its entries are odd, and
/// the first is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Label(pub(crate) Vector);

impl Label {
    /// The label at right angles to two links.
    #[inline(always)]
    pub(super) fn across(u: Vector, v: Vector) -> Self {
        let normal = Vector(narrow_cross(u, v));
        Self(if normal.0[0] < 0 { -normal } else { normal })
    }

    pub(crate) fn entries(self) -> [i64; 3] {
        self.0.0
    }

    /// h = ℓ × a.
    #[inline(always)]
    pub(crate) fn winding(self, moves: Triple) -> [i64; 3] {
        narrow_cross(self.0, moves.into())
    }

    /// The theorem: the period divides aᵢ + aⱼ exactly when |hᵢ − hⱼ| ≤ |hₖ|.
    #[inline(always)]
    pub(crate) fn class(self, moves: Triple) -> Class {
        let [x, y, z] = self.winding(moves);
        let allows = |i: i64, j: i64, k: i64| i.abs_diff(j) <= k.unsigned_abs();
        let class: [bool; 3] = [allows(x, y, z), allows(x, z, y), allows(y, z, x)];
        #[cfg(test)]
        let class = class.map(|divides| divides != crate::testing::is_planted(moves));
        Class::new(class)
    }

    /// The three lines through ℓ that the class can change on. The k-th is hᵢ + hⱼ − hₖ, and the
    /// period divides aᵢ + aⱼ where the i-th and the j-th do not differ in sign.
    #[inline(always)]
    pub(crate) fn spokes(self) -> [Vector; 3] {
        let [p, q, r] = self.entries();
        [
            Vector([r - q, r + p, -q - p]),
            Vector([-r - q, p - r, q + p]),
            Vector([r + q, -r - p, q - p]),
        ]
    }
}

/// For a label or a winding, which fit 64 bits although their terms do not.
#[inline(always)]
fn narrow_cross(u: Vector, v: Vector) -> [i64; 3] {
    let [x, y, z] = u.cross(v);
    #[cfg(test)]
    assert!([x, y, z].iter().all(|&entry| i64::try_from(entry).is_ok()));
    [x as i64, y as i64, z as i64]
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [p, q, r] = self.entries();
        write!(out, "{p},{q},{r}")
    }
}
