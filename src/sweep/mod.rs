//! Sweeps of all pairs a₁ < a₂ below a fixed a₃.

mod class;
mod comparison;
mod lattice;
mod map;
mod request;
mod rows;
#[cfg(test)]
mod tests;
mod tile;

pub use class::Class;
pub(crate) use comparison::{Agreement, Comparison, Tally};
pub(crate) use lattice::Lattice;
pub use map::ClassMap;
pub(crate) use map::CycleSink;
pub use request::Sweep;
pub(crate) use rows::Row;
