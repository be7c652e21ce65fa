//! A convex polygon that is cut down one half-plane at a time.

use super::vector::Vector;

/// The edge that leaves a corner, anticlockwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// Its last entry is positive.
    pub(crate) from: Vector,
    /// Its product with any point of the polygon is at least 0.
    pub(crate) line: Vector,
}

/// It has an inside, and no three corners on a line.
#[derive(Clone, Debug)]
pub(crate) struct Convex(Vec<Edge>);

impl Convex {
    /// All games: 0 ≤ a₁ ≤ a₂ ≤ a₃.
    pub(crate) fn triangle() -> Self {
        let edges = [([0, 0, 1], [-1, 1, 0]), ([1, 1, 1], [0, -1, 1]), ([0, 1, 1], [1, 0, 0])];
        Self(edges.map(|(from, line)| Edge { from: Vector(from), line: Vector(line) }).to_vec())
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.0
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = Vector> + Clone {
        self.0.iter().map(|edge| edge.from)
    }

    /// Keeps the points whose product with `line` is at least 0. `None` if those have no inside.
    #[inline]
    pub(crate) fn cut(&mut self, line: Vector) -> Option<()> {
        if self.corners().all(|corner| line.dot(corner) >= 0) {
            return Some(());
        }
        let inside: usize = self.0.iter().position(|edge| line.dot(edge.from) > 0)?;
        // From a corner that stays, those that go are in one stretch.
        self.0.rotate_left(inside);
        let goes = |edge: &Edge| line.dot(edge.from) <= 0;
        let (first, last) = (self.0.iter().position(goes)?, self.0.iter().rposition(goes)?);
        let (leaving, entering) = (self.0[first - 1].line, self.0[last].line);
        let edges: [Edge; 2] = [
            Edge { from: Vector::along(leaving.cross(line))?, line },
            Edge { from: Vector::along(line.cross(entering))?, line: entering },
        ];
        self.0.splice(first..=last, edges);
        Some(())
    }
}
