//! The second half of the formula. Each start tiles the plane with hexagons, which are zones, and
//! between them triangles, each of which is a Rauzy gasket of zones.

use super::form::{Form, Shift};
use super::label::Label;
use super::start::Start;

/// Where the descent ends.
#[derive(Clone, Copy)]
pub(super) enum Polygon<S> {
    /// Both links and their sum are no longer than the unit.
    Hexagon { unit: Form<S>, links: [Form<S>; 2] },
    /// All three are positive. In a zone, none is longer than the others together.
    Triangle([Form<S>; 3]),
}

impl<S: Shift> Start<S> {
    /// `None` in the gasket itself, where no game lies.
    #[inline(always)]
    pub(super) fn descend(self) -> Option<Polygon<S>> {
        match self.tile()? {
            Polygon::Triangle(sides) => middle_triangle(sides).map(Polygon::Triangle),
            hexagon => Some(hexagon),
        }
    }

    /// The hexagon, or the triangle of a whole gasket.
    #[inline(always)]
    pub(super) fn tile(self) -> Option<Polygon<S>> {
        let Self { unit, vectors: [u, v] } = self;
        let link = |vector: Form<S>| Some(vector - unit * 2 * (vector + unit).quotient(unit * 2)?);
        let (u, v) = (link(u)?, link(v)?);
        let sign: i64 = if (u + v).is_positive() { 1 } else { -1 };
        let (u, v) = (u * sign, v * sign);
        let sides @ [x, y, z] = [unit - u, unit - v, u + v - unit];
        if !z.is_positive() {
            return Some(Polygon::Hexagon { unit, links: [u, v] });
        }
        if !(x.is_positive() && y.is_positive()) {
            // The edge of a gasket belongs to the hexagon beyond it.
            let links: [Form<S>; 2] = [x + y, if x.is_positive() { u } else { v }];
            return Some(Polygon::Hexagon { unit, links });
        }
        Some(Polygon::Triangle(sides))
    }
}

/// Takes the two shorter sides from the longest, for as long as it is longer than both together.
#[inline(always)]
fn middle_triangle<S: Shift>([mut x, mut y, mut z]: [Form<S>; 3]) -> Option<[Form<S>; 3]> {
    loop {
        if (y - x - z).is_positive() {
            (x, y) = (y, x);
        } else if (z - x - y).is_positive() {
            (x, z) = (z, x);
        } else if !(x - y - z).is_positive() {
            return Some([x, y, z]);
        }
        // As often as leaves it positive.
        x = x + (y + z) * ((-x).quotient(y + z)? + 1);
    }
}

impl<S: Shift> Polygon<S> {
    /// Two links that close into a walk.
    #[inline(always)]
    pub(super) fn links(self) -> [Form<S>; 2] {
        match self {
            Self::Hexagon { links, .. } => links,
            Self::Triangle([x, y, z]) => [x - y, x - z],
        }
    }

    #[inline(always)]
    pub(super) fn label(self) -> Label {
        let [u, v] = self.links();
        Label::across(u.vector, v.vector)
    }

    /// Gives `keep` the forms that are not negative within it. A middle triangle lies within all the
    /// triangles on the way to it, so those need none.
    #[inline(always)]
    pub(super) fn edges(self, mut keep: impl FnMut(Form<S>)) {
        match self {
            Self::Hexagon { unit, links: [u, v] } => {
                for link in &[u, v, u + v] {
                    keep(unit - *link);
                    keep(unit + *link);
                }
            }
            Self::Triangle([x, y, z]) => {
                keep(y + z - x);
                keep(x + z - y);
                keep(x + y - z);
            }
        }
    }
}
