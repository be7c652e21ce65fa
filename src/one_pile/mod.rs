//! Games on one pile: their values, and proofs of their period and preperiod.
//!
//! Any `max A` values in a row fix all later ones, so a repeat of that many proves a period. Three
//! engines look for one: `runs` costs the same however large the moves, `words` however broken up
//! the sequence, and `lanes` solves many three-move games at once.

mod effort;
mod game;
pub(crate) mod lanes;
mod moves;
#[cfg(test)]
pub(crate) mod reference;
mod runs;
mod solution;
#[cfg(test)]
mod tests;
mod words;

pub use effort::Effort;
pub use game::{Game, Rules};
pub(crate) use solution::scratch_bytes;
pub use solution::{Cycle, Pile, Solution};
