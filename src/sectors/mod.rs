//! Order on two piles: the sectors in which a game repeats, proved for ever where that can be done.
//!
//! A position is z = (x, y), on the *diagonal* t = x + y and the *ray* y/t. A *wall* is a border that
//! itself repeats, and *stripes* repeat in one direction only. `docs/algorithms.md` has the method.
//!
//! | job | modules |
//! |---|---|
//! | play | `offset`, `diagonal`, `triangle` |
//! | check certificates, as Lean does | `fan`, `edge` |
//! | find them | `quadrant`, `witnesses`, `search` |
//! | measure where there is no fan | `probes`, `ends`, `measure`, `outline` |
//! | describe the sectors | `periods`, `pattern`, `parts`, `segmentation`, `map` |
//! | answer for far positions | `cover`, `far_rows` |

mod cover;
mod diagonal;
mod edge;
mod ends;
mod fan;
mod far_rows;
#[cfg(test)]
mod lean;
mod map;
mod measure;
mod offset;
mod outline;
mod parts;
mod pattern;
mod periods;
mod probes;
mod quadrant;
#[cfg(test)]
mod reference;
mod search;
mod segmentation;
#[cfg(test)]
mod tests;
mod triangle;
mod witnesses;

pub(crate) use cover::Cover;
pub(crate) use map::SectorMap;
pub use offset::Offset;
pub use parts::{Border, Evidence, Sector};
pub(crate) use search::LAST_SIZE;
pub use segmentation::Segmentation;
pub(crate) use triangle::check_moves;
