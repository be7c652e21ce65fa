//! The vectors by which something repeats, with all their sums and differences.

use num_integer::Integer;

use super::offset::Offset;

/// A subgroup of the plane, of rank 0, 1 or 2. Equal groups have equal fields, as in Hermite's form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Periods {
    /// The least period that leads to a later diagonal, with its y below any `width`, or else zero.
    pub(super) climb: Offset,
    /// The least period within a diagonal, in cells, or else 0.
    pub(super) width: i64,
}

impl Periods {
    pub(super) fn of(vectors: impl IntoIterator<Item = Offset>) -> Self {
        vectors.into_iter().fold(Self::default(), Self::with)
    }

    /// Adds a vector, by Euclid's algorithm on the diagonals.
    pub(super) fn with(self, mut vector: Offset) -> Self {
        let mut climb: Offset = self.climb;
        while vector.t() != 0 {
            (climb, vector) = (vector, climb - climb.t() / vector.t() * vector);
        }
        let (climb, width) = (climb.t().signum() * climb, self.width.gcd(&vector.y));
        let y: i64 = climb.y.checked_rem_euclid(width).unwrap_or(climb.y);
        Self { climb: Offset::on_diagonal(climb.t(), y), width }
    }

    pub(super) fn contains(self, vector: Offset) -> bool {
        let rest: Offset =
            vector - vector.t().checked_div(self.climb.t()).unwrap_or(0) * self.climb;
        rest.t() == 0 && rest.y.checked_rem(self.width).unwrap_or(rest.y) == 0
    }

    pub(super) fn rank(self) -> usize {
        usize::from(self.climb.t() != 0) + usize::from(self.width != 0)
    }

    /// The shortest vectors that give all the others, by Gauss's reduction.
    ///
    /// None leads to an earlier diagonal, and of two the second is nearer to the y axis.
    pub(super) fn shortest(self) -> Vec<Offset> {
        let (mut short, mut long) = (self.climb, Offset::new(self.width, -self.width));
        if self.rank() < 2 {
            return [short, long]
                .into_iter()
                .filter(|&vector| vector != Offset::default())
                .collect();
        }
        loop {
            let square: i64 = short.dot(short);
            long = long - (long.dot(short) + square / 2).div_euclid(square) * short;
            if long.dot(long) >= square {
                break;
            }
            (short, long) = (long, short);
        }
        let [u, w] = [short, long].map(|v| if (v.t(), v.x) < (0, 0) { -v } else { v });
        if u.cross(w) > 0 { vec![u, w] } else { vec![w, u] }
    }
}
