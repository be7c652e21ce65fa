//! A scale of periods or preperiods that is given, and not fitted to the map.

use std::fmt;

use crate::error::{Result, refuse};
use crate::notation;

/// Longer than any period, and within a `u128`.
const LONGEST: f64 = 1e38;

/// The lengths at the two ends of the ramp, and at the end of any tail. They ascend from 1 or more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ColorRange {
    pub(super) ends: [f64; 2],
    pub(super) tail: Option<f64>,
}

impl ColorRange {
    pub(crate) fn read(text: &str) -> Result<Self> {
        // A period may pass the 10¹⁸ at which the notation ends.
        let length = |end: &str| {
            notation::integer(end).map(|length| length as f64).ok().or_else(|| end.parse().ok())
        };
        let lengths: Vec<f64> =
            text.split("..").map(length).collect::<Option<_>>().unwrap_or_default();
        let is_length = |length: &f64| (1.0..=LONGEST).contains(length) && length.fract() == 0.0;
        if !(2..=3).contains(&lengths.len())
            || !lengths.iter().all(is_length)
            || !lengths.is_sorted_by(|one, other| one < other)
        {
            refuse!(
                "'{text}' is no range of lengths; type two or three that ascend, as in 50..600"
            );
        }
        Ok(Self { ends: [lengths[0], lengths[1]], tail: lengths.get(2).copied() })
    }
}

impl fmt::Display for ColorRange {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelt =
            |length: f64| if length < 1e6 { format!("{length}") } else { format!("{length:e}") };
        out.write_str(&Vec::from_iter(self.ends.into_iter().chain(self.tail).map(spelt)).join(".."))
    }
}
