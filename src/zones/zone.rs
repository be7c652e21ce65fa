//! A zone as the union of the formula's pieces that have its label.
//!
//! It grows from the piece at the label itself. Beyond each edge, the formula is asked at no distance
//! from both ends and from the middle, so no piece is too thin to be found.

use std::collections::BTreeSet;

use crate::one_pile::formula::{self, Piece};
use crate::one_pile::{Game, Label};
use crate::plane::{self, Segment, Union, Vector};

/// Far more than any zone was seen to have, so that growing is sure to end.
const MAX_PIECES: usize = 200;

/// The games {a₁, a₂, a₃} that the formula gives one label, as exact polygons in the plane
/// (a₁/a₃, a₂/a₃).
///
/// ```
/// let zone = pebbleplot::Game::new([10, 17, 29])?.zone().expect("its class has a sum");
/// assert_eq!(zone.label(), [3, 5, 9]);
/// assert_eq!(zone.polygons(), [[[2, 4, 7], [2, 3, 6], [2, 3, 5]]]);
/// assert!(zone.is_closed() && (zone.share() - 1.0 / 105.0).abs() < 1e-12);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Zone {
    pub(crate) label: Label,
    pub(crate) polygons: Vec<Vec<Vector>>,
    pub(crate) share: f64,
    pub(crate) closed: bool,
}

impl Game {
    /// The zone of a game that has a [`class`](Self::class), unless that is [`Class::NONE`](crate::Class::NONE).
    pub fn zone(&self) -> Option<Zone> {
        formula::label(self.as_triple()?).map(Zone::of)
    }
}

impl Zone {
    /// Three odd numbers that name it.
    pub fn label(&self) -> [u64; 3] {
        self.label.entries().map(i64::unsigned_abs)
    }

    /// Usually one, with the largest first. Each is its corners, anticlockwise. The corner `[p, q, r]`
    /// is the point (p/r, q/r), in lowest terms.
    pub fn polygons(&self) -> Vec<Vec<[u64; 3]>> {
        let corner = |corner: &Vector| corner.0.map(i64::unsigned_abs);
        self.polygons.iter().map(|corners| corners.iter().map(corner).collect()).collect()
    }

    /// Its share of the triangle of all games.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// False if some of it may be missing, as where a corner would pass 2⁶⁰.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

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
    union.add(&first.filter(|piece| piece.label == label)?.polygon())?;
    let mut more = 1..MAX_PIECES;
    let mut done: BTreeSet<[Vector; 2]> = BTreeSet::new();
    while let Some(&edge) = union.outline().iter().find(|edge| !done.contains(&edge.ends)) {
        let mut pieces = beyond(edge)?.into_iter().filter_map(Piece::beside);
        match pieces.find(|piece| piece.label == label) {
            Some(piece) => more.next().and_then(|_| union.add(&piece.polygon()))?,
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
