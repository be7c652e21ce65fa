//! A request type for each picture, and the steps that draw it.
//!
//! A request is first turned into a *plan*, which checks all input and does no work. A plan says
//! which formats can hold it and which command draws it again, and writes to any writer.

mod bitmap;
mod chart;
pub(crate) mod classes;
mod command;
mod compare;
mod fractal;
mod fractal_figure;
mod greys;
mod grid;
mod grid_figure;
mod grid_picture;
mod grid_plan;
mod lengths;
mod pair_map;
mod raw_map;
mod repeats;
mod sequence;
mod shades;
#[cfg(test)]
mod tests;
mod zone_map;
mod zone_marks;
mod zones;

pub(crate) use chart::Chart;
pub(crate) use command::{Command, OUTPUT_FOLDER};
pub(crate) use compare::Compare;
pub use fractal::Fractal;
pub(crate) use fractal::FractalPlan;
pub(crate) use fractal_figure::Swept;
pub use fractal_figure::View;
pub use grid::{Grid, GridRow, GridSummary};
pub(crate) use grid_picture::{GridPicture, Resize};
pub(crate) use grid_plan::GridPlan;
pub(crate) use lengths::{census_chart, family_chart};
pub(crate) use repeats::{Lines, RepeatsPlan};
pub(crate) use sequence::Sequence;
pub(crate) use shades::zero_color;
pub(crate) use zones::{DEFAULT_TOP, ZonesPlan, coverage};
