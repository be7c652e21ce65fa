//! A convex polygon that is cut down one half-plane at a time.

use std::cmp::Ordering;

use super::vector::Vector;

/// The edge that leaves a corner, anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// The cross product of two lines, not in lowest terms. Its last entry is positive.
    pub(crate) from: [i128; 3],
    /// Its product with any point of the polygon is at least 0.
    pub(crate) line: Vector,
}

impl Edge {
    /// Of its corner.
    #[inline]
    fn side(&self, line: Vector) -> Ordering {
        line.wide_dot(self.from).cmp(&[0, 0])
    }
}

/// It has an inside, and no three corners on a line.
#[derive(Clone, Debug)]
pub(crate) struct Convex(Vec<Edge>);

impl Convex {
    /// All games: 0 ≤ a₁ ≤ a₂ ≤ a₃.
    pub(crate) fn triangle() -> Self {
        let edges = [([0, 0, 1], [-1, 1, 0]), ([1, 1, 1], [0, -1, 1]), ([0, 1, 1], [1, 0, 0])];
        Self(edges.map(|(from, line)| Edge { from, line: Vector(line) }).to_vec())
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.0
    }

    /// The `corner` with this index, and the directions of its two edges from there.
    pub(crate) fn just_inside(&self, corner: usize) -> [[i128; 3]; 3] {
        let along = |Vector([p, q, _]): Vector| [q, -p, 0].map(i128::from);
        let before: &Edge = &self.0[(corner + self.0.len() - 1) % self.0.len()];
        [self.0[corner].from, along(self.0[corner].line), along(-before.line)]
    }

    /// Whether the product of every point with `line` is at least 0.
    #[inline]
    pub(crate) fn lies_within(&self, line: Vector) -> bool {
        self.0.iter().all(|edge| edge.side(line).is_ge())
    }

    /// The points whose product with `line` is at least 0. `None` if those have no inside.
    #[inline]
    pub(crate) fn cut(mut self, line: Vector) -> Option<Self> {
        if self.lies_within(line) {
            return Some(self);
        }
        let inside: usize = self.0.iter().position(|edge| edge.side(line).is_gt())?;
        // From a corner that stays, those that go are in one stretch.
        self.0.rotate_left(inside);
        let goes = |edge: &Edge| edge.side(line).is_le();
        let (first, last) = (self.0.iter().position(goes)?, self.0.iter().rposition(goes)?);
        let (leaving, entering) = (self.0[first - 1].line, self.0[last].line);
        let edges: [Edge; 2] = [
            Edge { from: leaving.cross(line), line },
            Edge { from: line.cross(entering), line: entering },
        ];
        self.0.splice(first..=last, edges);
        Some(self)
    }
}
