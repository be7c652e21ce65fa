//! The first half of the formula: which vectors it starts from, within a lens and outside.
//!
//! The names are those of `proofs/Pebble/Lens/README.md`.

use std::cmp::Ordering;

use super::form::{Form, Shift, finite};

/// An odd `unit` with a positive shift, and two of three even vectors that add up to a multiple of it.
#[derive(Clone, Copy)]
pub(super) struct Start<S> {
    pub(super) unit: Form<S>,
    pub(super) vectors: [Form<S>; 2],
}

impl<S: Shift> Start<S> {
    /// `keep` is given forms that are not negative here. Wherever each has the sign that it has here,
    /// the start is the same. There is none on the line within a lens.
    #[inline(always)]
    pub(super) fn of(moves: [Form<S>; 3], keep: impl FnMut(Form<S>)) -> Option<Self> {
        let mut turns = Turns { moves, keep };
        match turns.lens()? {
            Some(lens) => turns.within(lens),
            None => turns.outside(),
        }
    }
}

/// The first of those turns alone.
pub(super) fn is_in_a_lens<S: Shift>(moves: [Form<S>; 3], keep: impl FnMut(Form<S>)) -> bool {
    !matches!(Turns { moves, keep }.lens(), Some(None))
}

#[derive(Clone, Copy)]
struct Lens<S> {
    /// Its shift is ε = a₃ − a₁ − a₂.
    g: Form<S>,
    /// K.
    odd: i64,
    /// Whether ε > 0 and σ = −1.
    is_double_case: bool,
}

impl<S: Shift> Lens<S> {
    /// F₁, F₂ and F₃ of a vector (x₁, x₂, 0).
    #[inline(always)]
    fn forms(self, x: Form<S>) -> [Form<S>; 3] {
        let [x1, x2, _] = x.vector.0;
        let tilt: Form<S> = self.g * (x1 + self.odd * x2);
        [x - tilt, x + tilt, x + self.g * (x1 + x2)]
    }

    /// Three vectors with sum 0 that separate the zeros of the forms, by Euclid's algorithm on all three.
    #[inline(always)]
    fn farey_triangle(self, mut u: Form<S>, mut v: Form<S>) -> Option<[Form<S>; 3]> {
        let shifts = |x: Form<S>| {
            let [f1, f2, f3] = self.forms(x);
            [f1.shift, f2.shift, f3.shift]
        };
        let (mut under, mut over): ([S; 3], [S; 3]) = (shifts(u), shifts(v));
        loop {
            let quotient = |form: usize| over[form].quotient(under[form]);
            let (p, q) = (quotient(0), quotient(1));
            // Mostly these two agree, and the third then does not matter.
            let r: i64 = if p == q { p } else { quotient(2) };
            let middle: i64 = finite(r.clamp(p.min(q), p.max(q)))?;
            v = v - u * middle;
            if p != q && p != r && q != r {
                let by_rank = |quotient: i64| match quotient.cmp(&middle) {
                    Ordering::Less => u - v,
                    Ordering::Equal => -u,
                    Ordering::Greater => v,
                };
                return Some([by_rank(p), by_rank(q), by_rank(r)]);
            }
            let rest = |form: usize| over[form] - under[form] * middle;
            (u, v, under, over) = (v, u, [rest(0), rest(1), rest(2)], under);
        }
    }
}

/// Takes the formula's turns, and tells `keep` what each depends on.
struct Turns<S, K> {
    moves: [Form<S>; 3],
    keep: K,
}

impl<S: Shift, K: FnMut(Form<S>)> Turns<S, K> {
    #[inline(always)]
    fn abs(&mut self, form: Form<S>) -> Form<S> {
        let size: Form<S> = if form.is_positive() { form } else { -form };
        (self.keep)(size);
        size
    }

    #[inline(always)]
    fn is_less(&mut self, one: Form<S>, other: Form<S>) -> bool {
        self.abs(other - one);
        one.shift < other.shift
    }

    #[inline(always)]
    fn divide(&mut self, over: Form<S>, under: Form<S>) -> Option<(i64, Form<S>)> {
        let quotient: i64 = over.quotient(under)?;
        let rest: Form<S> = over - under * quotient;
        (self.keep)(rest);
        (self.keep)(under - rest);
        Some((quotient, rest))
    }

    /// The lens that holds the game, if any does. `None` on the line within one, where Euclid's
    /// algorithm would not end.
    #[inline(always)]
    fn lens(&mut self) -> Option<Option<Lens<S>>> {
        let [a, b, c] = self.moves;
        let g: Form<S> = c - a - b;
        let (off, above): (Form<S>, Form<S>) = (self.abs(g), g * g.is_positive().into());
        // Above the line, the strip ε < b − 2a ≤ 2ε is left out. It would have endlessly many pieces.
        if !(self.is_less(off * 2, a) && self.is_less(off + above, b - a * 2)) {
            return Some(None);
        }
        let (k, rest) = self.divide(b + a, a * 2)?;
        let beta: Form<S> = rest - a;
        if !(self.is_less(off + beta, a) && self.is_less(off - beta, a)) {
            return Some(None);
        }
        let sigma: i64 = if self.is_less(above, beta) { 1 } else { -1 };
        let lens = Lens { g, odd: 2 * k + sigma, is_double_case: g.is_positive() && sigma < 0 };
        off.is_positive().then_some(Some(lens))
    }

    #[inline(always)]
    fn outside(&mut self) -> Option<Start<S>> {
        let [a, b, c] = self.moves;
        let (_, rest) = self.divide(c + a, a + b)?;
        Some(Start { unit: a, vectors: [a - b, a + b - rest] })
    }

    #[inline(always)]
    fn within(&mut self, lens: Lens<S>) -> Option<Start<S>> {
        let [f1, f2, f3] = lens.farey_triangle(self.moves[0], self.moves[1])?;
        // While each form keeps its signs on the other two vectors, the triangle is the same.
        let mut size = |f: Form<S>, form: usize| self.abs(lens.forms(f)[form]);
        let [.., p, q] =
            [size(f1, 1), size(f1, 2), size(f2, 0), size(f3, 0), size(f2, 2), size(f3, 1)];
        let g: Form<S> = lens.g;
        let is_flipped: bool =
            lens.is_double_case && self.is_less(p, g * 2) && self.is_less(q, g * 2);
        let even = |f: Form<S>| f + g * ((f.vector.0[0] + f.vector.0[1]) & 1);
        let vectors: [Form<S>; 2] = [even(if is_flipped { -f2 } else { f2 }), even(f3)];
        Some(Start { unit: if g.is_positive() { g } else { -g }, vectors })
    }
}
