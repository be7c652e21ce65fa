//! x
mod bits;
mod error;
mod limits;
mod one_pile;
mod progress;
mod sweep;
#[cfg(test)]
mod testing;
pub use error::Error;
pub use one_pile::{Cycle, Effort, Game, Pile, Rules, Solution};
pub use sweep::{Class, ClassMap, Sweep};
