//! Games on two piles, computed row by row in memory that holds a few rows.

mod approach;
mod band;
mod checkpoints;
mod choices;
mod field;
mod filter;
pub(crate) mod grey;
mod moves;
#[cfg(test)]
pub(crate) mod reference;
mod repeats;
mod shrink;
mod smooth;
mod strip;
#[cfg(test)]
mod tests;
mod wavefront;
mod window;

pub(crate) use band::Band;
pub(crate) use checkpoints::Checkpoints;
pub use choices::Choices;
pub(crate) use field::{Field, KnownRows};
pub(crate) use filter::Filter;
pub(crate) use moves::Vectors;
pub(crate) use repeats::Columns;
pub(crate) use smooth::Bell;
pub(crate) use window::Window;
