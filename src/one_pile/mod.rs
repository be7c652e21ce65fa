//! Games on one pile: their values, and proofs of their period, preperiod and class.
//!
//! Imports run one way, from the top of this list to the bottom:
//!
//! - `game`, `solution` and `position` are what users see.
//! - `solver` is the one place that picks an engine.
//! - The engines: `runs` costs the same however large the moves, `words` however broken up the
//!   sequence, `lanes` solves many three-move games at once, and `walks` proves a class without
//!   playing through the preperiod. `two_moves` has a formula.
//! - `recurrence`, `engine`, `class` and `effort` are the words that they share.

mod class;
mod effort;
mod engine;
mod game;
mod lanes;
mod position;
mod recurrence;
#[cfg(test)]
pub(crate) mod reference;
mod runs;
mod solution;
mod solver;
#[cfg(test)]
mod tests;
mod two_moves;
mod walks;
mod words;

pub use class::Class;
pub(crate) use class::{Triple, is_on_the_line, nudged};
pub use effort::Effort;
pub use engine::Cycle;
pub use game::Game;
pub(crate) use position::{Heap, Position};
pub use recurrence::Rules;
pub(crate) use solution::Excerpt;
pub use solution::{Pile, Solution};
pub(crate) use solver::{Answer, Answers, Question, Solver, Tile};
pub(crate) use walks::Label;
