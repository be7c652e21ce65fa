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
pub(crate) use lattice::{Lattice, default_effort};
pub use map::ClassMap;
pub use request::Sweep;
pub use rows::Row;
pub(crate) use rows::refutes;
