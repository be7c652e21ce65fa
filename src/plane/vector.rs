//! Whole-number combinations of the three moves.

use std::ops::{Add, Mul, Neg, Sub};

use num_integer::Integer;

const LOW_BITS: u32 = 62;

/// The combination x·a₁ + y·a₂ + z·a₃, by its coefficients. Read the other way, it is the point
/// (x/z, y/z) of the plane of games.
///
/// Points and lines [fit](Self::fits), which leaves room for a few sums, and keeps every product within
/// 128 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Vector(pub(crate) [i64; 3]);

impl Vector {
    const BOUND: u64 = 1 << 60;

    /// Whether every entry is below 2⁶⁰ in size, as the moves are.
    #[inline(always)]
    pub(crate) fn fits(self) -> bool {
        self.0.iter().all(|entry| entry.unsigned_abs() < Self::BOUND)
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> i128 {
        let product = |axis: usize| i128::from(self.0[axis]) * i128::from(other.0[axis]);
        product(0) + product(1) + product(2)
    }

    /// With a cross product, which may give 190 bits. It comes as its high part and its low 62 bits.
    #[inline]
    pub(super) fn wide_dot(self, other: [i128; 3]) -> [i128; 2] {
        let low_bits = |number: i128| number & ((1 << LOW_BITS) - 1);
        let (mut high, mut low): (i128, i128) = (0, 0);
        for (entry, factor) in other.into_iter().zip(self.0.map(i128::from)) {
            high += i128::from((entry >> LOW_BITS) as i64) * factor;
            low += low_bits(entry) * factor;
        }
        [high + (low >> LOW_BITS), low_bits(low)]
    }

    /// Of three vectors, with no digit lost where its terms cancel.
    pub(super) fn determinant(self, second: Self, third: Self) -> f64 {
        let ([high, low], unit) = (self.wide_dot(second.cross(third)), 1_i128 << LOW_BITS);
        high.checked_mul(unit).map_or(high as f64 * unit as f64, |high| (high + low) as f64)
    }

    #[inline(always)]
    pub(crate) fn cross(self, other: Self) -> [i128; 3] {
        let product = |i: usize, j: usize| i128::from(self.0[i]) * i128::from(other.0[j]);
        [
            product(1, 2) - product(2, 1),
            product(2, 0) - product(0, 2),
            product(0, 1) - product(1, 0),
        ]
    }

    /// In lowest terms, unless it is 0.
    pub(crate) fn reduced(self) -> Option<Self> {
        Self::primitive(self.0.map(i128::from))
    }

    /// `None` unless it [fits](Self::fits).
    pub(crate) fn narrowed(entries: [i128; 3]) -> Option<Self> {
        let fits: bool = entries.iter().all(|entry| entry.unsigned_abs() < Self::BOUND.into());
        fits.then(|| Self(entries.map(|entry| entry as i64)))
    }

    /// The shortest vector that points the way of `entries`, or `None` if that is 0 or too large.
    pub(crate) fn primitive(entries: [i128; 3]) -> Option<Self> {
        // Nearly all are small, and 128 bits are slow to divide.
        let Self([x, y, z]) = Self::narrowed(entries).or_else(|| {
            let divisor: i128 = entries[0].gcd(&entries[1]).gcd(&entries[2]);
            Self::narrowed(entries.map(|entry| entry / divisor))
        })?;
        let divisor: i64 = x.gcd(&y).gcd(&z);
        (divisor > 0).then(|| Self([x / divisor, y / divisor, z / divisor]))
    }
}

impl From<[u64; 3]> for Vector {
    #[inline(always)]
    fn from([x, y, z]: [u64; 3]) -> Self {
        assert!(x | y | z < Self::BOUND);
        Self([x as i64, y as i64, z as i64])
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let ([x, y, z], [p, q, r]) = (self.0, other.0);
        Self([x + p, y + q, z + r])
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        let ([x, y, z], [p, q, r]) = (self.0, other.0);
        Self([x - p, y - q, z - r])
    }
}

impl Mul<i64> for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i64) -> Self {
        let [x, y, z] = self.0;
        Self([x * times, y * times, z * times])
    }
}

impl Neg for Vector {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        let [x, y, z] = self.0;
        Self([-x, -y, -z])
    }
}
