//! The outline of a union of convex pieces, which may overlap.

use std::collections::BTreeMap;

use super::convex::Convex;
use super::vector::Vector;

/// A stretch of an outline, with the inside on its left. All three are in lowest terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) ends: [Vector; 2],
    line: Vector,
}

impl Segment {
    fn around(piece: &Convex) -> Option<Vec<Self>> {
        let edges = piece.edges().iter().zip(piece.corners().cycle().skip(1));
        let segment = |from: Vector, to: Vector, line: Vector| {
            Some(Self { ends: [from.reduced()?, to.reduced()?], line: line.reduced()? })
        };
        edges.map(|(edge, to)| segment(edge.from, to, edge.line)).collect()
    }

    /// Adds to `parts` what lies outside the convex piece with these `edges`.
    fn outside(self, edges: &[Self], parts: &mut Vec<Self>) -> Option<()> {
        let mut inside: [Vector; 2] = self.ends;
        for edge in edges {
            match inside.map(|end| edge.line.dot(end).signum()) {
                [-1, 1] => inside[0] = Vector::primitive(edge.line.cross(self.line))?.as_point(),
                [1, -1] => inside[1] = Vector::primitive(edge.line.cross(self.line))?.as_point(),
                [-1, _] | [_, -1] => {
                    parts.push(self);
                    return Some(());
                }
                _ => {}
            }
        }
        let rests = [[self.ends[0], inside[0]], [inside[1], self.ends[1]]];
        parts.extend(
            rests.into_iter().filter(|[from, to]| from != to).map(|ends| Self { ends, ..self }),
        );
        Some(())
    }
}

#[derive(Clone, Default)]
pub(crate) struct Union {
    /// The edges of each piece.
    pieces: Vec<Vec<Segment>>,
    outline: Vec<Segment>,
}

impl Union {
    pub(crate) fn len(&self) -> usize {
        self.pieces.len()
    }

    /// In no order. No two overlap.
    pub(crate) fn outline(&self) -> &[Segment] {
        &self.outline
    }

    pub(crate) fn contains(&self, point: Vector) -> bool {
        self.pieces.iter().any(|edges| edges.iter().all(|edge| edge.line.dot(point) >= 0))
    }

    /// `None`, with nothing changed, if a corner would be too large.
    pub(crate) fn add(&mut self, piece: &Convex) -> Option<()> {
        let edges: Vec<Segment> = Segment::around(piece)?;
        let mut outline: Vec<Segment> = edges.clone();
        for earlier in &self.pieces {
            for segment in std::mem::take(&mut outline) {
                segment.outside(earlier, &mut outline)?;
            }
        }
        for &segment in &self.outline {
            // A piece that only runs along the inner side leaves it an outline.
            if edges.iter().any(|edge| edge.line == segment.line) {
                outline.push(segment);
            } else {
                segment.outside(&edges, &mut outline)?;
            }
        }
        self.pieces.push(edges);
        self.outline = outline;
        Some(())
    }

    /// The corners of each polygon, anticlockwise from the lowest of the leftmost, with no three in a
    /// line. `None` if there is a hole.
    pub(crate) fn polygons(&self) -> Option<Vec<Vec<Vector>>> {
        let mut leaving: BTreeMap<Vector, Vec<Segment>> = BTreeMap::new();
        self.outline
            .iter()
            .for_each(|&segment| leaving.entry(segment.ends[0]).or_default().push(segment));
        let mut polygons: Vec<Vec<Vector>> = Vec::new();
        for start in &self.outline {
            let (mut trail, mut at): (Vec<Segment>, Vector) = (Vec::new(), start.ends[0]);
            while let Some(segment) = leaving.get_mut(&at).and_then(Vec::pop) {
                trail.push(segment);
                at = segment.ends[1];
                // Polygons that touch at a corner are cut apart there.
                if let Some(first) = trail.iter().position(|segment| segment.ends[0] == at) {
                    polygons.push(corners(&trail.split_off(first))?);
                }
            }
        }
        Some(polygons)
    }
}

/// `None` if the `ring` runs clockwise.
fn corners(ring: &[Segment]) -> Option<Vec<Vector>> {
    let turns = ring
        .iter()
        .zip(ring.iter().cycle().skip(1))
        .filter(|(before, after)| before.line != after.line);
    let mut turns: Vec<(Vector, bool)> =
        turns.map(|(before, after)| (after.ends[0], before.line.dot(after.ends[1]) > 0)).collect();
    let first: usize = (0..turns.len()).min_by(|&one, &other| {
        let [minus_dy, dx, _] = turns[other].0.cross(turns[one].0);
        [dx, -minus_dy].cmp(&[0, 0])
    })?;
    turns.rotate_left(first);
    // At an outermost corner, a ring turns the way that it runs.
    turns[0].1.then(|| turns.into_iter().map(|(corner, _)| corner).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plane::area;
    use crate::testing::seeded;

    /// In twentieths, with y from 10 so that it lies within the triangle.
    fn rectangle([left, bottom, right, top]: [i64; 4]) -> Convex {
        let mut piece = Convex::triangle();
        for line in [[20, 0, -left], [-20, 0, right], [0, 20, -10 - bottom], [0, -20, 10 + top]] {
            piece.cut(Vector(line)).unwrap();
        }
        piece
    }

    fn union(rectangles: &[[i64; 4]]) -> Union {
        let mut union = Union::default();
        rectangles.iter().for_each(|&sides| union.add(&rectangle(sides)).unwrap());
        union
    }

    #[test]
    fn an_outline_has_no_inner_edge_and_no_straight_corner() {
        let polygons = union(&[[0, 0, 2, 5], [2, 0, 5, 2], [1, 0, 4, 1]]).polygons().unwrap();
        let expected = [[0, 1, 2], [1, 2, 4], [5, 12, 20], [1, 6, 10], [2, 15, 20], [0, 3, 4]];
        assert_eq!(polygons, [expected.map(Vector)]);
    }

    #[test]
    fn polygons_that_touch_are_two_and_a_ring_is_refused() {
        assert_eq!(union(&[[0, 0, 2, 2], [2, 2, 4, 4]]).polygons().unwrap().len(), 2);
        assert_eq!(
            union(&[[0, 0, 3, 1], [0, 2, 3, 3], [0, 0, 1, 3], [2, 0, 3, 3]]).polygons(),
            None
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_polygons_have_the_area_of_the_squares_covered(
            rectangles in prop::collection::vec((0..5_i64, 0..5_i64, 1..5_i64, 1..5_i64), 1..7),
        ) {
            let rectangles: Vec<_> = rectangles.into_iter().map(|(x, y, w, h)| [x, y, x + w, y + h]).collect();
            let is_covered = |square: &i64| {
                rectangles.iter().any(|&[l, b, r, t]| (l..r).contains(&(square % 10)) && (b..t).contains(&(square / 10)))
            };
            if let Some(polygons) = union(&rectangles).polygons() {
                let squares = 400.0 * polygons.iter().map(|corners| area(corners)).sum::<f64>();
                prop_assert!((squares - (0..100).filter(is_covered).count() as f64).abs() < 1e-9);
            }
        }
    }
}
