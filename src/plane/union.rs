//! The outline of a union of convex pieces, whose insides do not overlap.

use std::collections::BTreeMap;

use super::convex::{Convex, Edge};
use super::vector::Vector;

/// A stretch of an outline, with the inside on its left. All three are in lowest terms.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    pub(crate) ends: [Vector; 2],
    /// Positive on the inside.
    pub(crate) line: Vector,
}

impl Segment {
    fn around(piece: &Convex) -> Option<Vec<Self>> {
        let corners = piece.edges().iter().map(|edge| Vector::primitive(edge.from));
        let corners: Vec<Vector> = corners.collect::<Option<_>>()?;
        let segment = |(index, edge): (usize, &Edge)| {
            let ends: [Vector; 2] = [corners[index], corners[(index + 1) % corners.len()]];
            Some(Self { ends, line: edge.line.reduced()? })
        };
        piece.edges().iter().enumerate().map(segment).collect()
    }

    /// What is left of it, once the stretches that `others` run back along are taken away.
    fn without(self, others: &[Self]) -> Vec<Self> {
        let is_before = |one: Vector, other: Vector| {
            one.cross(other).map(i128::signum) == self.line.0.map(|entry| entry.signum().into())
        };
        let mut parts: Vec<[Vector; 2]> = vec![self.ends];
        for Self { ends: [last, first], .. } in
            others.iter().filter(|other| other.line == -self.line)
        {
            let rests = |[from, to]: [Vector; 2]| {
                [
                    [from, if is_before(*first, to) { *first } else { to }],
                    [if is_before(from, *last) { *last } else { from }, to],
                ]
            };
            parts = parts
                .into_iter()
                .flat_map(rests)
                .filter(|&[from, to]| is_before(from, to))
                .collect();
        }
        parts.into_iter().map(|ends| Self { ends, ..self }).collect()
    }
}

#[derive(Clone, Default)]
pub(crate) struct Union {
    outline: Vec<Segment>,
}

impl Union {
    /// In no order. No two overlap.
    pub(crate) fn outline(&self) -> &[Segment] {
        &self.outline
    }

    /// `None`, with nothing changed, if a corner or an edge is too large.
    pub(crate) fn add(&mut self, piece: &Convex) -> Option<()> {
        let edges: Vec<Segment> = Segment::around(piece)?;
        let old = self.outline.iter().flat_map(|segment| segment.without(&edges));
        let new = edges.iter().flat_map(|edge| edge.without(&self.outline));
        self.outline = old.chain(new).collect();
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
        let lines = [[20, 0, -left], [-20, 0, right], [0, 20, -10 - bottom], [0, -20, 10 + top]];
        lines.map(Vector).into_iter().try_fold(Convex::triangle(), Convex::cut).unwrap()
    }

    fn union(rectangles: &[[i64; 4]]) -> Union {
        let mut union = Union::default();
        rectangles.iter().for_each(|&sides| union.add(&rectangle(sides)).unwrap());
        union
    }

    #[test]
    fn an_outline_has_no_inner_edge_and_no_straight_corner() {
        let polygons = union(&[[0, 0, 2, 5], [2, 0, 5, 1], [2, 1, 5, 2]]).polygons().unwrap();
        let expected = [[0, 1, 2], [1, 2, 4], [5, 12, 20], [1, 6, 10], [2, 15, 20], [0, 3, 4]];
        assert_eq!(polygons, [expected.map(Vector)]);
    }

    #[test]
    fn polygons_that_touch_are_two_and_a_ring_is_refused() {
        assert_eq!(union(&[[0, 0, 2, 2], [2, 2, 4, 4]]).polygons().unwrap().len(), 2);
        assert_eq!(
            union(&[[0, 0, 3, 1], [0, 2, 3, 3], [0, 1, 1, 2], [2, 1, 3, 2]]).polygons(),
            None
        );
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_polygons_have_the_area_of_the_squares_covered(
            rectangles in prop::collection::vec((0..5_i64, 0..5_i64, 1..5_i64, 1..5_i64), 1..30),
        ) {
            let mut apart: Vec<[i64; 4]> = Vec::new();
            for (x, y, w, h) in rectangles {
                if apart.iter().all(|&[l, b, r, t]| x >= r || y >= t || x + w <= l || y + h <= b) {
                    apart.push([x, y, x + w, y + h]);
                }
            }
            let rectangles = apart;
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
