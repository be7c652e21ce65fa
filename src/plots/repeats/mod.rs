//! Where the columns and rows of a two-pile game repeat.

mod figure;
mod plan;

pub(crate) use self::plan::{Lines, RepeatsPlan};
use crate::figure::Style;
use crate::one_pile::Effort;

pub(crate) struct Repeats {
    pub(crate) moves: Vec<[u64; 2]>,
    /// How many columns, and how many rows.
    pub(crate) size: u64,
    pub(crate) effort: Effort,
    /// Present if a figure is wanted.
    pub(crate) style: Option<Style>,
}
