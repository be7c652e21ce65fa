//! Games on two piles, computed row by row in memory that holds a few rows.

mod approach;
mod field;
mod moves;
#[cfg(test)]
mod reference;
mod shrink;
mod strip;
#[cfg(test)]
mod tests;
mod wavefront;

pub(crate) use field::{Band, Field, Window};
pub(crate) use moves::Vectors;
pub(crate) use shrink::shrink;
