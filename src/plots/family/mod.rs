//! The period and preperiod of a game for each value of a letter.

mod figure;
mod plan;

use crate::figure::Style;
use crate::games::{Inquiry, Polynomials};

pub(crate) struct FamilyChart {
    pub(crate) moves: Polynomials,
    /// The first and last values of the letter.
    pub(crate) ends: [u64; 2],
    pub(crate) inquiry: Inquiry,
    /// Present if a figure is wanted.
    pub(crate) style: Option<Style>,
}
