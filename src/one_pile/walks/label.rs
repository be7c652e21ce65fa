//! From a winding to a class, and from a label to the windings of a whole zone.

use std::fmt;

use crate::one_pile::class::{Class, Triple};
use crate::plane::Vector;

/// The theorem: the period divides aᵢ + aⱼ exactly when |hᵢ − hⱼ| ≤ |hₖ|.
pub(super) fn class_of_winding([x, y, z]: [i128; 3]) -> Class {
    Class::new([(x - y).abs() <= z.abs(), (x - z).abs() <= y.abs(), (y - z).abs() <= x.abs()])
}

/// Names a zone: each game a in it has a closed walk that winds along ℓ × a.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Label(
    /// In lowest terms, and of its two signs the one whose last entry that is not 0 is positive.
    pub(crate) Vector,
);

impl Label {
    /// From the cross product of two paths' vectors. `None` if it is 0 or too large.
    pub(super) fn new(normal: [i128; 3]) -> Option<Self> {
        let vector = Vector::primitive(normal)?;
        let [x, y, z] = vector.0;
        Some(Self(if [z, y, x] < [0; 3] { -vector } else { vector }))
    }

    pub(crate) fn entries(self) -> [i64; 3] {
        self.0.0
    }

    /// The class of a game in the zone. At a ∥ ℓ the winding is 0, and nothing is proved.
    #[inline]
    pub(crate) fn class(self, moves: Triple) -> Option<Class> {
        let winding: [i128; 3] = self.0.cross(moves.into());
        (winding != [0; 3]).then(|| class_of_winding(winding))
    }

    /// The three lines through ℓ that the class can change on. The k-th is hᵢ + hⱼ − hₖ, and the
    /// period divides aᵢ + aⱼ where the i-th and the j-th do not differ in sign.
    pub(crate) fn spokes(self) -> [Vector; 3] {
        let [p, q, r] = self.entries();
        [[r - q, r + p, -q - p], [-r - q, p - r, q + p], [r + q, -r - p, q - p]].map(Vector)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [p, q, r] = self.entries();
        write!(out, "{p},{q},{r}")
    }
}
