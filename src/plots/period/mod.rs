//! The sequence of one game on one pile, and who wins from some piles.

mod figure;
mod plan;

pub(crate) use self::plan::{PeriodData, PeriodPlan};
use crate::figure::Style;
use crate::games::Inquiry;

pub(crate) struct Period {
    pub(crate) moves: Vec<u64>,
    /// A turn is a move on one of them. There may be none.
    pub(crate) piles: Vec<u64>,
    pub(crate) inquiry: Inquiry,
    /// Present if a figure is wanted.
    pub(crate) style: Option<Style>,
}
