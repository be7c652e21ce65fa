//! Zones: the polygons of the plane (a₁/a₃, a₂/a₃) on which walks with one label prove the class.

mod atlas;
mod grow;
#[cfg(test)]
mod tests;

pub(crate) use atlas::Atlas;
pub(crate) use grow::{WHOLE, Zone};
