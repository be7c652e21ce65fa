//! A zone as the union of the formula's pieces that have its label.
//!
//! It grows from the piece at the label itself. Beyond each edge, the formula is asked at no distance
//! from both ends and from the middle, so no piece is too thin to be found.

use std::collections::BTreeSet;

use crate::one_pile::Label;
use crate::one_pile::formula::Piece;
use crate::plane::{self, Segment, Union, Vector};

/// Far more than any zone was seen to have, so that growing is sure to end.
const MAX_PIECES: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Zone {
    pub(crate) label: Label,
    /// The corners of each, anticlockwise and in lowest terms. The largest comes first.
    pub(crate) polygons: Vec<Vec<Vector>>,
    /// Of the whole triangle.
    pub(crate) share: f64,
    /// False if some of it may be missing, as where a corner would pass 2⁶⁰.
    pub(crate) closed: bool,
}

impl Zone {
    pub(crate) fn of(label: Label) -> Self {
        let mut union = Union::default();
        let closed: bool = grow(label, &mut union).is_some();
        let polygons: Option<Vec<Vec<Vector>>> = union.polygons();
        let (closed, mut polygons) = (closed && polygons.is_some(), polygons.unwrap_or_default());
        polygons.sort_by(|one, other| plane::area(other).total_cmp(&plane::area(one)));
        let share: f64 = polygons.iter().fold(0.0, |sum, corners| sum + 2.0 * plane::area(corners));
        Self { label, polygons, share, closed }
    }
}

/// `None` if it has to stop early.
fn grow(label: Label, union: &mut Union) -> Option<()> {
    label.0.fits().then_some(())?;
    // These directions lead into the triangle, even from (1,1,1).
    let first = Piece::beside([label.0, Vector([-1, 0, 0]), Vector([0, -1, 0])]);
    union.add(&first.filter(|piece| piece.label == label)?.polygon()?)?;
    let mut more = 1..MAX_PIECES;
    let mut done: BTreeSet<[Vector; 2]> = BTreeSet::new();
    while let Some(&edge) = union.outline().iter().find(|edge| !done.contains(&edge.ends)) {
        let mut pieces = beyond(edge)?.into_iter().filter_map(Piece::beside);
        match pieces.find(|piece| piece.label == label) {
            Some(piece) => more.next().and_then(|_| union.add(&piece.polygon()?))?,
            None => drop(done.insert(edge.ends)),
        }
    }
    Some(())
}

/// The places just beyond the middle of an edge, and beyond each end.
fn beyond(Segment { ends: [from, to], line }: Segment) -> Option<[[Vector; 3]; 3]> {
    let out = Vector(line.0.map(|entry| -entry.signum()));
    (from + to).fits().then_some([[from + to, out, to], [from, to, out], [to, from, out]])
}
