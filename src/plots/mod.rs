//! A request type for each picture, and the steps that draw it.
//!
//! A request is first turned into a *plan*, which checks all input and touches no file. Only then
//! are the targets tried, and only then does the work start.

mod bitmap;
mod command;
mod compare;
mod fractal;
mod fractal_figure;
mod greys;
mod grid;
mod grid_figure;
mod pair_map;
mod raw_map;
mod shades;

pub(crate) use command::OUTPUT_FOLDER;
pub(crate) use compare::{Compare, ComparePlan};
pub(crate) use fractal::FractalPlan;
pub use fractal::{Fractal, View};
pub use grid::{Grid, GridSummary};
pub(crate) use grid::{GridPlan, Resize};
