//! The search as it is defined, a cell and a vector at a time. Tests hold the tuned one to it.

use std::ops::Range;

use super::offset::Offset;
use super::quadrant::Cone;
use crate::two_pile::Vectors;
use crate::two_pile::reference::wins;

/// A square of plain play.
pub(super) struct Board {
    wins: Vec<Vec<bool>>,
    largest_entry: i64,
    size: i64,
}

impl Board {
    pub(super) fn new(moves: &Vectors, size: i64) -> Self {
        let wins = wins(moves.as_slice(), size as usize, size as usize);
        Self { wins, largest_entry: *moves.as_slice().iter().flatten().max().unwrap() as i64, size }
    }

    pub(super) fn loses(&self, z: Offset) -> bool {
        z.x >= 0 && z.y >= 0 && !self.wins[z.y as usize][z.x as usize]
    }

    pub(super) fn repeats(&self, z: Offset, vector: Offset) -> bool {
        self.loses(z) == self.loses(z - vector)
    }

    fn spokes(&self) -> i64 {
        self.size / 32
    }

    fn widened(&self, cone: Cone, t: i64, margin: i64) -> impl DoubleEndedIterator<Item = Offset> {
        let [first, last] = [cone.from, cone.to].map(|spoke| spoke * t / self.spokes());
        ((first - margin).max(0)..=(last + margin).min(t)).map(move |y| Offset::on_diagonal(t, y))
    }

    pub(super) fn holds(&self, vector: Offset, cone: Cone) -> bool {
        (self.size / 2..self.size + vector.t().min(0))
            .all(|t| self.widened(cone, t, self.largest_entry).all(|z| self.repeats(z, vector)))
    }

    /// The last spoke up to `limit` to which a vector holds.
    pub(super) fn hold(&self, vector: Offset, cone: Cone, limit: i64) -> Option<i64> {
        let fails_next = |&from: &i64| !self.holds(vector, Cone { from, to: from + 1 });
        self.holds(vector, cone).then(|| (cone.to..limit).find(fails_next).unwrap_or(limit))
    }

    pub(super) fn walk(&self) -> Option<Vec<Offset>> {
        let (mut vectors, mut from) = (Vec::new(), 0);
        while from < self.spokes() {
            let (mut cone, mut best) = (Cone { from, to: from + 1 }, None);
            for t in 1..=self.size / 4 {
                while cone.to <= self.spokes()
                    && let Some((vector, to)) = (self.widened(cone, t, self.size / 16).rev())
                        .find_map(|vector| Some((vector, self.hold(vector, cone, self.spokes())?)))
                {
                    (best, cone.to) = (Some(vector), to + 1);
                }
            }
            vectors.push(best?);
            from = cone.to - 1;
        }
        Some(vectors)
    }

    /// How far a ray can turn from the `spoke`, up (1) or down (−1), before the vector fails on one
    /// of the `diagonals` or the board ends.
    pub(super) fn turn(&self, vector: Offset, spoke: i64, sign: i64, diagonals: Range<i64>) -> f64 {
        let on = |t: i64| {
            let stops = |cells: &i64| {
                let z = Offset::on_diagonal(t, spoke * t / self.spokes() + sign * cells);
                (if sign > 0 { z.x } else { z.y }) == 0 || !self.repeats(z, vector)
            };
            (0..=t).find(stops).unwrap() as f64 / t as f64
        };
        diagonals.map(on).fold(1.0, f64::min)
    }
}
