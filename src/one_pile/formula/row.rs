//! A row of a sweep as runs of one class and zone.
//!
//! Why it is fast: along a row only a₁ changes, so each edge that the formula names says how much
//! further a₁ may go. A start is found once for all the pairs that share it, the descent runs once for
//! each piece, and the class once between spokes. Where pieces are narrower than the pairs lie apart,
//! their edges are not looked at.

use std::hint::select_unpredictable;

use super::form::Form;
use super::label::Label;
use super::start::Start;
use crate::one_pile::class::{Class, Triple};

/// Neighbouring games of a row that have one class and one label.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Streak {
    pub(crate) length: usize,
    pub(crate) class: Class,
    pub(crate) label: Option<Label>,
}

/// How much a₁ may grow before some shift changes its sign. It is a fraction, to divide only once.
struct Reach {
    over: u64,
    under: u64,
}

impl Reach {
    const FAR: Self = Self { over: 1 << 60, under: 1 };

    /// For a shift of this `size`, which grows by `slope` with each pebble of a₁.
    #[inline(always)]
    fn limit(&mut self, size: u64, slope: i64) {
        let over: u64 = size.saturating_sub(1);
        let is_limit: bool = (slope < 0) | (size == 0);
        let under: u64 = select_unpredictable(is_limit, slope.unsigned_abs(), 0);
        let is_nearer: bool =
            u128::from(over) * u128::from(self.under) < u128::from(self.over) * u128::from(under);
        self.over = select_unpredictable(is_nearer, over, self.over);
        self.under = select_unpredictable(is_nearer, under, self.under);
    }

    #[inline(always)]
    fn keep(&mut self, edge: Form<i64>) {
        self.limit(edge.shift as u64, edge.slope());
    }
}

/// The games with these values of a₁, which are below a₂, never descend, and never rise by more than
/// the `gap`.
#[derive(Clone, Copy)]
pub(crate) struct Games<'a> {
    pub(crate) a1: &'a [u64],
    pub(crate) gap: u64,
    pub(crate) a2: u64,
    pub(crate) a3: u64,
}

impl Games<'_> {
    pub(crate) fn for_each_streak(mut self, mut take: impl FnMut(Streak)) {
        while let Some(first) = self.first() {
            let mut reach = Reach::FAR;
            let start = Start::of(Form::moves(first), |edge| reach.keep(edge));
            let alike: Self = self.split_off(reach);
            match start {
                Some(start) => alike.descend(start, &mut take),
                None => take(Streak { length: alike.a1.len(), class: Class::NONE, label: None }),
            }
        }
    }

    /// For games that all have the `start` of the first.
    #[inline(always)]
    fn descend(mut self, start: Start<i64>, take: &mut impl FnMut(Streak)) {
        let (origin, Start { unit, vectors: [u, v] }) = (self.a1[0], start);
        while let Some(first) = self.first() {
            let moved = |form: Form<i64>| form.moved((first[0] - origin) as i64);
            let start = Start { unit: moved(unit), vectors: [moved(u), moved(v)] };
            let polygon = start.descend().expect("no game lies in the gasket");
            let label: Label = polygon.label();
            // No link's shift passes the unit's, so a steep one leaves little room for the next game.
            let [u, v] = polygon.links();
            let steepest: u64 = u.slope().unsigned_abs().max(v.slope().unsigned_abs());
            if steepest.saturating_mul(self.gap) > start.unit.shift as u64 / 2 {
                take(Streak { length: 1, class: label.class(first), label: Some(label) });
                self.a1 = &self.a1[1..];
            } else {
                let mut reach = Reach::FAR;
                polygon.edges(|edge| reach.keep(edge));
                self.split_off(reach).cross_spokes(label, take);
            }
        }
    }

    /// For games that all have this `label`.
    #[inline(always)]
    fn cross_spokes(mut self, label: Label, take: &mut impl FnMut(Streak)) {
        while let Some(first) = self.first() {
            let mut reach = Reach::FAR;
            for spoke in &label.spokes() {
                let shift: i128 = spoke.dot(first.into());
                let size: u64 = shift.unsigned_abs().min(u64::MAX.into()) as u64;
                reach.limit(size, select_unpredictable(shift < 0, -spoke.0[0], spoke.0[0]));
            }
            let length: usize = self.split_off(reach).a1.len();
            take(Streak { length, class: label.class(first), label: Some(label) });
        }
    }

    #[inline(always)]
    fn first(self) -> Option<Triple> {
        Some([*self.a1.first()?, self.a2, self.a3])
    }

    /// Takes off the first game, and those that are sure to lie within its `reach`.
    #[inline(always)]
    fn split_off(&mut self, reach: Reach) -> Self {
        let more: u64 = reach.over / reach.under.saturating_mul(self.gap);
        let a1: &[u64];
        (a1, self.a1) = self.a1.split_at((more + 1).min(self.a1.len() as u64) as usize);
        Self { a1, ..*self }
    }
}
