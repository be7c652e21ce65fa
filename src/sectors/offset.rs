//! Whole-number vectors in the plane of two piles.

use std::ops::{Add, Mul, Neg, Sub};

use serde::Serialize;

/// A period, a move, or a position as seen from the empty piles. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "[i64; 2]")]
pub struct Offset {
    /// The pebbles of the first pile.
    pub x: i64,
    /// Those of the second.
    pub y: i64,
}

impl Offset {
    pub(super) const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    /// The one at height `y` on the diagonal `t`.
    pub(super) fn on_diagonal(t: i64, y: i64) -> Self {
        Self { x: t - y, y }
    }

    /// The diagonal that it lies on. Every move lowers it.
    pub(super) fn t(self) -> i64 {
        self.x + self.y
    }

    /// Positive if `other` is nearer to the y axis.
    pub(super) fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }

    /// The same, where 64 bits would not hold it.
    pub(super) fn wide_cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    pub(super) fn dot(self, other: Self) -> i64 {
        self.x * other.x + self.y * other.y
    }

    /// Its direction as y/t, which goes from 0 on the x axis to 1 on the y axis.
    pub(super) fn ray(self) -> f64 {
        self.y as f64 / self.t() as f64
    }

    /// The same with the piles exchanged.
    pub(super) fn transposed(self) -> Self {
        Self { x: self.y, y: self.x }
    }
}

impl From<Offset> for [i64; 2] {
    fn from(offset: Offset) -> Self {
        [offset.x, offset.y]
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Offset> for i64 {
    type Output = Offset;

    fn mul(self, offset: Offset) -> Offset {
        Offset::new(self * offset.x, self * offset.y)
    }
}
