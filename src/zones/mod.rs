//! Zones: the polygons of the plane (a₁/a₃, a₂/a₃) on which the formula gives one label.

mod lead;
mod report;
mod search;
#[cfg(test)]
mod tests;
mod zone;

pub(crate) use report::ZoneReport;
pub use search::Ranking;
pub(crate) use search::{WHOLE, ZoneSearch};
pub use zone::Zone;
