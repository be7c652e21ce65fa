//! Solves and draws subtraction games.
//!
//! Two players take turns removing pebbles, as many as one of a fixed set of moves allows; who
//! cannot move loses. Every answer here is proved, or else reported as undecided. The classes of
//! three-move games, and most of their periods, come from theorems that Lean has checked. This code is
//! tested against them.
//!
//! | to | use |
//! |---|---|
//! | find the period of one game, or who wins | [`Game`] |
//! | get the class, zone and period of three moves, with no play | [`Game::class`], [`Game::zone`], [`Game::certified_period`] |
//! | classify every game {a₁, a₂, a₃} for one a₃ | [`Sweep`] |
//! | draw that as the period fractal | [`Fractal`] |
//! | compare the fractals of two a₃ | [`Compare`] |
//! | list or draw the largest zones | [`Zones`] |
//! | animate it, or count its classes over a range of a₃ | [`Animation`], [`Census`] |
//! | draw one game, or chart a family of them | [`Period`], [`Family`] |
//! | set a figure's size, type and colours | [`Style`] |
//! | draw a game on two piles, or prove that its columns repeat | [`Grid`], [`Repeats`] |
//! | find its order and chaos, or who wins far out | [`Sectors`] |
//! | stream periods or bits, holding no map | [`Sweep::for_each_row`], [`Grid::for_each_row`] |
//! | write a picture to any writer | [`Fractal::write`], [`Grid::write`] |
//! | follow a job, or stop it | [`Watch`] |
//!
//! ```
//! let cycle = pebbleplot::Game::new([86, 215, 300])?.solve().cycle().expect("decided");
//! assert_eq!((cycle.preperiod, cycle.period), (35_491, 386));
//! # Ok::<(), pebbleplot::Error>(())
//! ```
//!
//! Sweeps and grids use as many threads as the current `rayon` pool has, or fewer if memory is short,
//! and give the same result on any number. The default feature `cli` adds only the program.

mod bits;
mod census;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod explorer;
mod figure;
mod files;
mod games;
mod limits;
mod notation;
mod numerals;
mod one_pile;
mod plane;
mod plots;
mod sectors;
mod sweep;
#[cfg(test)]
mod testing;
mod two_pile;
mod watch;
mod zones;

pub use census::{CensusSummary, Longest};
pub use error::Error;
// Like `cli`, this serves the project's own front ends, and may change in any release.
#[doc(hidden)]
pub use explorer::Explorer;
pub use figure::{Length, Style};
pub use files::Format;
pub use games::Lengths;
pub use one_pile::{Class, Cycle, Effort, Game, Pile, Rules, Solution};
pub use plots::animation::Animation;
pub use plots::census::Census;
pub use plots::compare::Compare;
pub use plots::family::Family;
pub use plots::fractal::{Fractal, View};
pub use plots::grid::{Grid, GridRow, GridSummary};
pub use plots::period::Period;
pub use plots::repeats::Repeats;
pub use plots::sectors::Sectors;
pub use plots::zones::Zones;
pub use sectors::{Border, Evidence, Offset, Sector, Segmentation};
pub use sweep::{ClassMap, Comparison, Row, Sweep};
pub use two_pile::Choices;
pub use watch::Watch;
pub use zones::{Ranking, Zone};

/// The README's example is a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
