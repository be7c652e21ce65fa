//! Parts that several pictures have.

pub(super) mod chart;
pub(crate) mod classes;
pub(super) mod pair_map;
pub(crate) mod ring;
pub(crate) mod zone_marks;
