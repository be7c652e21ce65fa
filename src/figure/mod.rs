//! Labelled figures: one layout, written as PNG, SVG or PDF.
//!
//! A figure is a grid of panels, each a raster with two axes and a key. The layout places them and
//! draws everything but the rasters as SVG, which each format then renders.

mod axis;
pub(crate) mod colors;
mod key;
mod layout;
mod panel;
mod raster;
mod render;
mod sketch;
mod style;
pub(crate) mod text;

pub(crate) use axis::Axis;
pub(crate) use key::{Bar, Key, Swatch};
pub(crate) use layout::Figure;
pub(crate) use panel::Panel;
pub(crate) use raster::{Raster, Zoom};
pub(crate) use style::Style;
