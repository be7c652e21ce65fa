//! The pictures. Each has a folder, and all have one shape:
//!
//! | file | job |
//! |---|---|
//! | `mod.rs` | the *request*: what can be set |
//! | `plan.rs` | its [`Plan`], with all input checked, which runs to give the picture's *data* |
//! | `figure.rs` | writes that data as a labelled figure |

mod command;
mod compare;
mod fractal;
mod grid;
mod plan;
mod shared;
#[cfg(test)]
mod tests;
mod zones;

// These have no public request, so only the program draws them.
#[cfg(feature = "cli")]
pub(crate) mod animation;
#[cfg(feature = "cli")]
pub(crate) mod census;
#[cfg(feature = "cli")]
pub(crate) mod family;
#[cfg(feature = "cli")]
pub(crate) mod period;
#[cfg(feature = "cli")]
pub(crate) mod repeats;

pub(crate) use command::Command;
pub use compare::Compare;
pub(crate) use fractal::zero_color;
pub use fractal::{Fractal, View};
pub use grid::{Grid, GridRow, GridSummary};
pub(crate) use grid::{Resize, greys::LEAST_SPREAD, greys::OUTLIERS};
pub(crate) use plan::Plan;
pub(crate) use shared::classes;
pub use zones::Zones;
#[cfg(feature = "cli")]
pub(crate) use {
    command::OUTPUT_FOLDER, fractal::Found, fractal::FractalPlan, grid::GridPlan,
    shared::zone_marks::STOPPED, zones::coverage,
};
