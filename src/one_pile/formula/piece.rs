//! The convex pieces of the plane on which the formula takes the same turns.

use std::ops::{Add, Mul, Sub};

use num_integer::Integer;

use super::descent::Polygon;
use super::form::{Form, Shift};
use super::gasket::Gasket;
use super::label::Label;
use super::start::{Start, is_in_a_lens};
use crate::plane::{Convex, Vector};

pub(crate) struct Piece {
    pub(crate) label: Label,
    /// Each has a shift of at least 0 throughout. The tightest come last.
    edges: Vec<Vector>,
}

impl Piece {
    /// The piece that holds p + δq + δ²r for every small δ > 0. That is on no line, so no piece is too
    /// thin for it. The three must be independent, and p must [fit](Vector::fits). There is no piece
    /// outside the triangle of games, or in the gasket.
    pub(crate) fn beside(place: [Vector; 3]) -> Option<Self> {
        assert!(place[0].fits());
        let moves: [Form<Expansion>; 3] = moves_beside(place.map(|point| point.0.map(i128::from)))?;
        let mut edges: Vec<Vector> = Vec::new();
        let polygon = Start::of(moves, |edge| edges.push(edge.vector))?.descend()?;
        polygon.edges(|edge| edges.push(edge.vector));
        Some(Self { label: polygon.label(), edges })
    }

    pub(crate) fn polygon(&self) -> Convex {
        let polygon = self.edges.iter().rev().copied().try_fold(Convex::triangle(), Convex::cut);
        polygon.expect("it holds a place that is on no line")
    }
}

/// The next region that the formula narrows a place down to.
pub(crate) struct Region {
    /// As in a piece, in the order in which the formula meets them.
    pub(crate) edges: Vec<Vector>,
    pub(crate) filling: Filling,
}

pub(crate) enum Filling {
    /// One side of a lens, which has a tiling of its own.
    Lens,
    /// The part of a hexagon that has one start.
    Hexagon(Label),
    /// Likewise.
    Gasket(Gasket),
}

impl Region {
    /// At a `place` as for [`Piece::beside`]. It is a whole lens only if that `stops_at_a_lens`.
    pub(crate) fn beside(place: [[i128; 3]; 3], stops_at_a_lens: bool) -> Option<Self> {
        let moves: [Form<Expansion>; 3] = moves_beside(place)?;
        let mut edges: Vec<Vector> = Vec::new();
        if stops_at_a_lens && is_in_a_lens(moves, |edge| edges.push(edge.vector)) {
            return Some(Self { edges, filling: Filling::Lens });
        }
        edges.clear();
        let filling: Filling = match Start::of(moves, |edge| edges.push(edge.vector))?.tile()? {
            Polygon::Triangle(sides) => {
                edges.extend(sides.map(|side| side.vector));
                Filling::Gasket(Gasket(sides.map(|side| side.vector)))
            }
            hexagon => {
                hexagon.edges(|edge| edges.push(edge.vector));
                Filling::Hexagon(hexagon.label())
            }
        };
        Some(Self { edges, filling })
    }
}

/// `None` outside the triangle of games.
fn moves_beside(place: [[i128; 3]; 3]) -> Option<[Form<Expansion>; 3]> {
    let moves @ [a, b, c] = Form::units([0, 1, 2].map(|axis| Expansion(place.map(|at| at[axis]))));
    [a, b - a, c - b].iter().all(|side| side.is_positive()).then_some(moves)
}

/// The coefficients of 1, δ and δ², which compare in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Expansion([i128; 3]);

impl Shift for Expansion {
    const ZERO: Self = Self([0; 3]);

    fn quotient(self, under: Self) -> i64 {
        let Some(leading) = under.0.iter().position(|&term| term != 0) else { return i64::MAX };
        match i64::try_from(Integer::div_floor(&self.0[leading], &under.0[leading])) {
            Ok(quotient) if self.0[..leading].iter().all(|&term| term == 0) => {
                let is_too_large: bool = self.cmp(&(under * quotient)) == Self::ZERO.cmp(&under);
                quotient - i64::from(is_too_large)
            }
            _ if (self > Self::ZERO) == (under > Self::ZERO) => i64::MAX,
            _ => i64::MIN,
        }
    }
}

impl Add for Expansion {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|term| self.0[term] + other.0[term]))
    }
}

impl Sub for Expansion {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1
    }
}

impl Mul<i64> for Expansion {
    type Output = Self;

    fn mul(self, times: i64) -> Self {
        Self(self.0.map(|term| term * i128::from(times)))
    }
}
