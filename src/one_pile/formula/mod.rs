//! The zone and class of a three-move game, with no play, in O(log a₃) steps.
//!
//! `docs/formula.md` states the formula, and `reference.rs` has that plain form. This one is rearranged
//! for speed, and `proofs/Pebble/Program/Statement.lean` mirrors it step for step: change both or neither.
//!
//! It has two halves. `start` finds a unit and two vectors, and `descent` goes from those to a label.
//! Both only compare combinations of the moves, so the games that take the same turns fill a convex
//! *piece* of the plane, whose edges they name. `row` turns those into the runs of a sweep's row, and
//! `piece` into a polygon. `gasket` has the descent for whole triangles.

mod descent;
mod form;
mod gasket;
mod label;
mod piece;
#[cfg(test)]
pub(super) mod reference;
mod row;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use self::gasket::Gasket;
pub(crate) use self::label::Label;
pub(crate) use self::piece::{Filling, Piece, Region};
pub(crate) use self::row::{Games, Streak};
use self::{form::Form, start::Start};
use super::class::{Class, Triple};

/// `None` on the line a₁ + a₂ = a₃, where the period divides no sum.
pub(crate) fn label(moves: Triple) -> Option<Label> {
    Some(Start::of(Form::moves(moves), |_| {})?.descend()?.label())
}

pub(crate) fn class(moves: Triple) -> Class {
    label(moves).map_or(Class::NONE, |label| label.class(moves))
}
