//! Labelled figures: one layout, written as PNG, SVG or PDF. Nothing here knows of games.
//!
//! A figure is a grid of equal panels, each a map with two axes and a key. The layout places them,
//! and sketches all but the maps' cells as SVG, which each format then renders.

mod arrangement;
mod axis;
mod cards;
mod cells;
pub(crate) mod colors;
mod key;
mod layout;
mod list;
mod map;
mod mark;
mod panel;
mod pdf;
mod render;
mod sketch;
mod style;
mod text;

pub(crate) use axis::{Axis, Extent};
pub(crate) use cards::{Arrow, Card, CardFigure};
pub(crate) use cells::{Cells, Coverage, Hairline, whole_factor};
pub(crate) use key::{Bar, Key, Swatch};
pub(crate) use layout::{Figure, Sizing};
pub(crate) use list::Sentence;
pub(crate) use mark::Mark;
pub(crate) use panel::Panel;
pub(crate) use render::Content;
pub(crate) use style::{DEFAULT_DPI, Palette};
pub use style::{Length, Style};
pub(crate) use text::italic;
