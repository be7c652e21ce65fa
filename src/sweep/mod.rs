//! Sweeps of all pairs a₁ < a₂ below a fixed a₃.

mod comparison;
mod counts;
mod lattice;
mod map;
mod request;
mod rows;
#[cfg(test)]
mod tests;

pub(crate) use comparison::{Agreement, Comparison, Tally};
pub(crate) use counts::Counts;
pub(crate) use lattice::{LIMITED_EFFORT, Lattice, UNLIMITED_UP_TO};
pub use map::ClassMap;
pub use request::Sweep;
pub use rows::Row;
pub(crate) use rows::refutes;
