//! Zones: the polygons of the plane (a₁/a₃, a₂/a₃) on which the formula gives one label.

mod atlas;
#[cfg(test)]
mod tests;
mod zone;

pub(crate) use atlas::{Atlas, WHOLE};
pub(crate) use zone::Zone;
