//! What users may set on any labelled figure.

use super::text;
use crate::error::{Result, refuse};
use crate::limits;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Style {
    /// About how many pixels the longer side of each map takes.
    pub(crate) width: Option<u64>,
    pub(crate) title: Option<String>,
    pub(crate) no_legend: bool,
    pub(crate) font_scale: Option<f64>,
}

impl Style {
    pub(crate) fn check(&self) -> Result<()> {
        if let Some(width) = self.width.filter(|width| !(1..=limits::FIGURE_SIDE).contains(width)) {
            refuse!(
                "--width '{width}' is not from 1 to the limit of {} pixels; give a width such as 900",
                limits::FIGURE_SIDE
            );
        }
        if let Some(scale) = self.font_scale.filter(|scale| !(0.1..=10.0).contains(scale)) {
            refuse!("--font-scale '{scale}' is not from 0.1 to 10; give a scale such as 1.5");
        }
        if let Some(missing) = self.title.as_deref().and_then(text::first_missing) {
            refuse!(
                "the font has no {missing:?} for the title; use Latin, Greek, Cyrillic or mathematical signs"
            );
        }
        Ok(())
    }

    pub(crate) fn map_width(&self) -> usize {
        self.width.unwrap_or(900) as usize
    }

    /// The size of labels, in pixels: about 9 pt when a map is printed 10 cm wide.
    pub(super) fn font_size(&self) -> f64 {
        (self.map_width() as f64 / 32.0).max(11.0) * self.font_scale.unwrap_or(1.0)
    }
}
