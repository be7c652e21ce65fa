//! Solves and draws subtraction games.
//!
//! Two players take turns removing pebbles, as many as one of a fixed set of moves allows; who
//! cannot move loses. Every answer here is proved, or else reported as undecided.
//!
//! | to | use |
//! |---|---|
//! | find the period of one game, or who wins | [`Game`] |
//! | classify every game {a₁, a₂, a₃} for one a₃ | [`Sweep`] |
//! | draw that as the period fractal | [`Fractal`] |
//! | draw a game on two piles | [`Grid`] |
//!
//! ```
//! let cycle = pebbleplot::Game::new([86, 215, 300])?.solve().cycle().expect("decided");
//! assert_eq!((cycle.preperiod, cycle.period), (35_491, 386));
//! # Ok::<(), pebbleplot::Error>(())
//! ```
//!
//! Sweeps and grids run on the current `rayon` thread pool, and give the same result on any number
//! of threads.

mod bits;
mod cli;
mod error;
mod figure;
mod files;
mod limits;
mod one_pile;
mod plots;
mod progress;
mod sweep;
#[cfg(test)]
mod testing;
mod two_pile;

// For the binary only: it takes over the process's signals and thread pool.
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use error::Error;
pub use one_pile::{Cycle, Effort, Game, Pile, Rules, Solution};
pub use plots::{Fractal, Grid, GridSummary, View};
pub use sweep::{Class, ClassMap, Sweep};
