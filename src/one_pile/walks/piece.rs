//! The largest convex piece of the plane on which a proof holds.
//!
//! Every shift in a proof is a combination of the moves. So a range's low end is a maximum of linear
//! functions of them, its top a minimum, and each condition `low ≤ top` holds on a convex set. The
//! linear functions that are in force at any one point give half-planes round that set. So a polygon
//! is cut by those of each corner where the proof fails, until it holds at all of them.

use std::hint::select_unpredictable;
use std::ops::Add;

use super::proof::{Proof, Range, Term};
use crate::plane::{Convex, Vector};

/// A number wide enough for the ends of all ranges at one point.
trait Value: Copy + Ord + Add<Output = Self> {
    /// Further than any end on either side, and 0.
    const BOUNDS: [Self; 3];
    fn of(shift: Vector, point: Vector) -> Self;
}

impl Value for i64 {
    const BOUNDS: [Self; 3] = [Self::MIN / 2, 0, Self::MAX / 2];

    #[inline(always)]
    fn of(Vector([x, y, z]): Vector, Vector([p, q, r]): Vector) -> Self {
        x * p + y * q + z * r
    }
}

impl Value for i128 {
    const BOUNDS: [Self; 3] = [Self::MIN / 2, 0, Self::MAX / 2];

    #[inline(always)]
    fn of(shift: Vector, point: Vector) -> Self {
        shift.dot(point)
    }
}

/// An end of a range at one point, and the index of the term that sets it.
#[derive(Clone, Copy)]
struct End<V> {
    value: V,
    term: u32,
}

/// The low end and the top of each range, at one point.
#[derive(Default)]
struct Ends<V>(Vec<[End<V>; 2]>);

impl<V: Value> Ends<V> {
    /// Cuts the `piece` by each condition that fails at `point`.
    fn cut(&mut self, proof: &Proof, point: Vector, piece: &mut Convex) -> Option<()> {
        let [lowest, zero, highest] = V::BOUNDS.map(|value| End { value, term: u32::MAX });
        self.0.clear();
        self.0.extend([[lowest, zero], [zero, highest]]);
        let mut first: u32 = 0;
        for &range in &proof.ranges {
            let (Range::Meet(end) | Range::Chain(end)) = range;
            let [mut low, mut top] = self.of_term(proof, first, point);
            for term in first + 1..end {
                let [from, to] = self.of_term(proof, term, point);
                if let Range::Meet(_) = range {
                    low = select_unpredictable(from.value > low.value, from, low);
                    top = select_unpredictable(to.value < top.value, to, top);
                    continue;
                }
                if from.value > top.value {
                    piece.cut(self.form(proof, top, 1) - self.form(proof, from, 0))?;
                }
                top = to;
            }
            self.0.push([low, top]);
            first = end;
        }
        let [low, top] = *self.0.last()?;
        piece.cut(self.form(proof, top, 1) - self.form(proof, low, 0))
    }

    #[inline(always)]
    fn of_term(&self, proof: &Proof, term: u32, point: Vector) -> [End<V>; 2] {
        let Term { range, shift } = proof.terms[term as usize];
        let ([low, top], shift) = (self.0[range as usize], V::of(shift, point));
        [End { value: low.value + shift, term }, End { value: top.value + shift, term }]
    }

    /// The linear function that gives a low end (`side` 0) or a top (1), traced back to pile 0.
    fn form(&self, proof: &Proof, mut end: End<V>, side: usize) -> Vector {
        let mut form = Vector::ZERO;
        while let Some(term) = proof.terms.get(end.term as usize) {
            (form, end) = (form + term.shift, self.0[term.range as usize][side]);
        }
        form
    }
}

/// Buffers that serve one piece after another.
#[derive(Default)]
pub(super) struct Cutter {
    narrow: Ends<i64>,
    wide: Ends<i128>,
    tried: Vec<Vector>,
}

impl Cutter {
    /// The part of the triangle on which the `proof` of the game `inside` it holds. `None` if that is
    /// only a line, or its corners are too large.
    pub(super) fn piece(&mut self, proof: &Proof, inside: Vector) -> Option<Convex> {
        let mut piece = Convex::triangle();
        self.tried.clear();
        let mut next: Option<Vector> = Some(inside);
        while let Some(point) = next {
            if proof.reach.checked_mul(point.size()).is_some_and(|bound| bound < 1 << 59) {
                self.narrow.cut(proof, point, &mut piece)?;
            } else {
                self.wide.cut(proof, point, &mut piece)?;
            }
            // A corner that fails is cut off, and never comes back.
            self.tried.push(point);
            next = piece.corners().find(|corner| !self.tried.contains(corner));
        }
        Some(piece)
    }
}
