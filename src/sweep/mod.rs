//! Sweeps of all pairs a₁ < a₂ below a fixed a₃.

mod answers;
mod comparison;
mod counts;
mod lattice;
mod map;
mod play;
mod request;
mod rows;
#[cfg(test)]
mod tests;
mod window;

pub use answers::Row;
pub(crate) use answers::{Answers, Play};
pub use comparison::Comparison;
pub(crate) use comparison::{Agreement, Differences, Matching, matching_game};
pub(crate) use counts::{Counts, Totals};
pub(crate) use lattice::{LIMITED_EFFORT, Lattice, UNLIMITED_UP_TO, least_effort};
pub use map::ClassMap;
pub use request::Sweep;
pub(crate) use window::{Center, Ratio, Span, Zoom};
