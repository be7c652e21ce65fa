//! Exact geometry in the plane (a₁/a₃, a₂/a₃).
//!
//! Points and lines are both integer [`Vector`]s, so a line through two points, or the point on two
//! lines, is a cross product. Whatever would overflow gives `None`.

mod convex;
mod shape;
mod union;
mod vector;

pub(crate) use convex::{Convex, Edge};
pub(crate) use shape::{Shape, area, centroid, clip, clip_lined, shape_area};
pub(crate) use union::{Segment, Union};
pub(crate) use vector::Vector;
