//! Games on one pile: their values, and proofs of their period, preperiod and class.
//!
//! Imports run one way, from the top of this list to the bottom:
//!
//! - `game`, `inquiry`, `solution` and `position` are what users see.
//! - `solver` is the one place that picks an engine, and `played` holds each result against the formula.
//! - The engines that play: `runs` costs the same however large the moves, `words` however broken up
//!   the sequence, and `lanes` solves many three-move games at once.
//! - With no play, `formula` gives the class of three moves, `certificate` most of their periods, and
//!   `closed_form` a few whole sequences.
//! - `recurrence`, `engine`, `class` and `effort` are the words that they share.

mod certificate;
mod class;
mod closed_form;
mod effort;
mod engine;
pub(crate) mod formula;
mod game;
mod inquiry;
mod lanes;
#[cfg(test)]
mod lean;
mod played;
mod position;
mod recurrence;
#[cfg(test)]
pub(crate) mod reference;
mod runs;
mod solution;
mod solver;
#[cfg(test)]
mod tests;
mod words;

pub use class::Class;
pub(crate) use class::{Triple, is_on_the_line, refutes};
pub use effort::Effort;
pub use engine::Cycle;
pub(crate) use formula::Label;
pub use game::Game;
pub(crate) use played::Disagreement;
pub(crate) use position::{Heap, Position};
pub use recurrence::Rules;
pub(crate) use solution::{Classified, Excerpt};
pub use solution::{Pile, Solution};
pub(crate) use solver::{Pair, Solver, cut_for_lanes, scratch_bytes};
