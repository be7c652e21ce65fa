//! What the formula computes with: combinations of the moves, and their shifts.
//!
//! `proofs/Pebble/Program/README.md` shows on paper that they fit 64 bits, and the tests check every
//! sum and product.

use std::ops::{Add, Mul, Neg, Sub};

use num_integer::Integer;

use crate::one_pile::class::Triple;
use crate::plane::Vector;

/// A number of pebbles.
pub(super) trait Shift:
    Copy + Ord + Add<Output = Self> + Sub<Output = Self> + Mul<i64, Output = Self>
{
    const ZERO: Self;
    /// Rounded down. An infinite one is `i64::MIN` or `i64::MAX`, and dividing by 0 gives the latter.
    fn quotient(self, under: Self) -> i64;
}

#[inline(always)]
pub(super) fn finite(quotient: i64) -> Option<i64> {
    (quotient != i64::MIN && quotient != i64::MAX).then_some(quotient)
}

impl Shift for i64 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn quotient(self, under: Self) -> i64 {
        if under == 0 { i64::MAX } else { Integer::div_floor(&self, &under) }
    }
}

/// A combination of the moves, with its shift where the formula is asked.
#[derive(Clone, Copy)]
pub(super) struct Form<S> {
    pub(super) vector: Vector,
    pub(super) shift: S,
}

impl Form<i64> {
    #[inline(always)]
    pub(super) fn moves(moves: Triple) -> [Self; 3] {
        Self::units(Vector::from(moves).0)
    }

    /// How much the shift grows with each pebble of a₁.
    #[inline(always)]
    pub(super) fn slope(self) -> i64 {
        self.vector.0[0]
    }

    /// Where a₁ has so many `more` pebbles.
    #[inline(always)]
    pub(super) fn moved(self, more: i64) -> Self {
        Self { shift: self.shift + self.slope() * more, ..self }
    }
}

impl<S: Shift> Form<S> {
    /// The three moves themselves, with these shifts.
    #[inline(always)]
    pub(super) fn units([a, b, c]: [S; 3]) -> [Self; 3] {
        let unit = |entries: [i64; 3], shift: S| Self { vector: Vector(entries), shift };
        [unit([1, 0, 0], a), unit([0, 1, 0], b), unit([0, 0, 1], c)]
    }

    #[inline(always)]
    pub(super) fn is_positive(self) -> bool {
        self.shift > S::ZERO
    }

    /// Of the shifts, rounded down. `None` if it is infinite.
    #[inline(always)]
    pub(super) fn quotient(self, under: Self) -> Option<i64> {
        finite(self.shift.quotient(under.shift))
    }
}

impl<S: Shift> Add for Form<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { vector: self.vector + other.vector, shift: self.shift + other.shift }
    }
}

impl<S: Shift> Sub for Form<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { vector: self.vector - other.vector, shift: self.shift - other.shift }
    }
}

impl<S: Shift> Mul<i64> for Form<S> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i64) -> Self {
        Self { vector: self.vector * times, shift: self.shift * times }
    }
}

impl<S: Shift> Neg for Form<S> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self * -1
    }
}
