//! Games on two piles, computed row by row in memory that holds a few rows.

mod approach;
mod band;
mod field;
mod ledges;
mod moves;
#[cfg(test)]
mod reference;
mod region;
mod repeats;
mod shrink;
mod strip;
#[cfg(test)]
mod tests;
mod wavefront;

pub(crate) use band::Band;
pub(crate) use field::Field;
pub(crate) use ledges::Ledges;
pub(crate) use moves::Vectors;
pub(crate) use region::Region;
pub(crate) use repeats::Columns;
pub(crate) use shrink::shrink;
