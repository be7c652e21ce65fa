//! Zones as vector shapes on a map.

use super::classes::{self, zone_color};
use crate::figure::colors::Color;
use crate::figure::{Extent, Mark, Palette};
use crate::one_pile::Class;
use crate::plane::{self, Shape, Vector};
use crate::zones::Zone;

/// What is said of zones whose search had to stop.
pub(crate) const STOPPED: &str = "So many zones here are of nearly one size that the search stopped, and larger ones may be missing.";

/// The part of the plane that a map shows.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub(crate) extents: [Extent; 2],
    pub(crate) a3: u64,
}

impl Frame {
    /// The part of a polygon that is in view, from 0 to 1 along each axis.
    fn shape(self, corners: &[Vector]) -> Shape {
        let place = |corner: &Vector| {
            [0, 1].map(|axis| {
                self.extents[axis]
                    .place(i128::from(corner.0[axis]) * i128::from(self.a3), corner.0[2].into())
            })
        };
        let sides: [[f64; 3]; 4] =
            [[1.0, 0.0, 0.0], [-1.0, 0.0, 1.0], [0.0, 1.0, 0.0], [0.0, -1.0, 1.0]];
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let lined = ends.map(|(from, &to)| {
            (place(from), self.line(Vector::primitive(from.cross(to)).unwrap_or_default()))
        });
        let clipped = sides
            .into_iter()
            .fold(lined.collect(), |shape: Vec<_>, side| plane::clip_lined(&shape, side));
        clipped.into_iter().map(|(point, _)| point).collect()
    }

    fn shapes(self, zone: &Zone) -> impl Iterator<Item = Shape> {
        zone.polygons.iter().map(move |corners| self.shape(corners)).filter(|shape| shape.len() > 2)
    }

    /// A line in the same coordinates.
    fn line(self, line: Vector) -> [f64; 3] {
        let [x, y] = self.extents;
        let [p, q, _] = line.0.map(|entry| entry as f64);
        let at_ends = line.dot([x.ends[0], y.ends[0], self.a3].into()) as f64;
        [p * x.length(), q * y.length(), at_ends - p * x.margins[0] - q * y.margins[0]]
    }

    pub(crate) fn triangle(self) -> Shape {
        let square: Shape = vec![[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        plane::clip(&square, self.line(Vector([-1, 1, 0])))
    }

    /// The share of the triangle in view that the `zones` cover.
    pub(crate) fn covered(self, zones: &[Zone]) -> f64 {
        let areas =
            zones.iter().flat_map(|zone| self.shapes(zone)).map(|shape| plane::shape_area(&shape));
        (areas.sum::<f64>() / plane::shape_area(&self.triangle())).clamp(0.0, 1.0).abs()
    }

    /// Each colour is painted over all that the later ones cover, so no hairline shows between them.
    pub(crate) fn by_class(self, zones: &[Zone], palette: Palette) -> [Mark; 3] {
        let (mut whole, mut not_13, mut is_12): (Vec<Shape>, Vec<Shape>, Vec<Shape>) =
            Default::default();
        for zone in zones {
            let [first, second, third] = zone.label.spokes();
            for shape in self.shapes(zone) {
                let wedge = |[one, other]: [Vector; 2]| {
                    plane::clip(&plane::clip(&shape, self.line(one)), self.line(other))
                };
                let opposite_wedges = |one: Vector, other: Vector| {
                    let wedges = [[one, other], [-one, -other]].map(wedge).into_iter();
                    wedges.filter(|wedge| plane::shape_area(wedge) > 1e-14)
                };
                not_13.extend(opposite_wedges(first, -third));
                is_12.extend(opposite_wedges(first, second));
                whole.push(shape);
            }
        }
        [(whole, 2), (not_13, 4), (is_12, 1)]
            .map(|(shapes, mask)| Mark::Area(shapes, classes::color(Class::ALL[mask], palette)))
    }

    pub(crate) fn by_zone(self, zones: &[Zone], palette: Palette) -> impl Iterator<Item = Mark> {
        zones.iter().map(move |zone| {
            Mark::Area(self.shapes(zone).collect(), zone_color(zone.label, palette))
        })
    }

    /// A closed line round each polygon of the `zones`.
    pub(crate) fn rings(self, zones: &[Zone]) -> Vec<Shape> {
        let ring = |shape: Shape| shape.iter().chain(&shape[..2]).copied().collect();
        zones.iter().flat_map(|zone| self.shapes(zone)).map(ring).collect()
    }

    pub(crate) fn outlines(self, zones: &[Zone], color: Color, rules: f64) -> Mark {
        Mark::Lines(self.rings(zones), color, rules)
    }

    /// For the zones that have room.
    pub(crate) fn labels(self, zones: &[Zone]) -> impl Iterator<Item = Mark> {
        zones.iter().filter_map(move |zone| {
            let shape: Shape = self.shapes(zone).next()?;
            Some(Mark::Label(zone.label.to_string(), plane::centroid(&shape), shape))
        })
    }

    /// The line a₁ + a₂ = a₃ as a guide, if enough of it is in view to be seen. In black it would be
    /// taken for the class `none`.
    pub(crate) fn the_line(self) -> Option<Mark> {
        let mut ends: Shape = self.shape(&[Vector([0, 1, 1]), Vector([1, 1, 2])]);
        ends.sort_by(|one, other| one[0].total_cmp(&other[0]));
        let (&from, &to) = (ends.first()?, ends.last()?);
        ((to[0] - from[0]).hypot(to[1] - from[1]) > 0.01).then_some(Mark::Dashes([from, to]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_keeps_its_place_in_a_window_of_single_pairs() {
        // The zone (1,1,1) ends at a₂ = 2a₁, which runs through the middle of this window.
        let zone = [[1, 2, 3], [1, 1, 2], [1, 1, 1], [1, 2, 2]].map(Vector);
        let around = |middle: u64| Extent::of_cells([middle - 2, middle + 2], 5);
        let extents = [35, 70].map(|percent| around(percent * 10_u64.pow(16)));
        let shape = Frame { extents, a3: 10_u64.pow(18) }.shape(&zone);
        assert_eq!(shape.len(), 4);
        for corner in [[0.25, 0.0], [1.0, 0.0], [1.0, 1.0], [0.75, 1.0]] {
            assert!(shape.contains(&corner), "{shape:?}");
        }
    }

    #[test]
    fn a_window_that_only_touches_the_line_has_no_guide() {
        let has_guide = |a1: u64| {
            let extents = [[28, a1], [50, 60]].map(|ends| Extent { ends, margins: [0.0; 2] });
            Frame { extents, a3: 100 }.the_line().is_some()
        };
        assert_eq!([39, 40, 41].map(has_guide), [false, false, true]);
    }
}
