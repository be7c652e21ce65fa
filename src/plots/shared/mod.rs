//! Parts that several pictures have.

#[cfg(feature = "cli")]
pub(super) mod chart;
pub(crate) mod classes;
pub(super) mod pair_map;
pub(super) mod zone_marks;
