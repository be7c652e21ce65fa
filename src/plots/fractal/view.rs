//! The ways to show a sweep.

use crate::error::{Result, refuse};

/// What a [`Fractal`](crate::Fractal) shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// A colour for each of the eight classes.
    #[default]
    Classes,
    /// A panel for each sum, showing where the period divides it.
    BySum,
    /// The period, on a log scale.
    Period,
    /// The preperiod, on a log scale.
    Preperiod,
    /// No labels: a palette PNG with a pixel for each pair. Its index is the class's mask, or 8
    /// outside a₁ < a₂.
    Raw,
    /// A colour for each zone, the same in every picture.
    Zones,
}

impl View {
    /// The views that are chosen by what their colours show.
    pub(crate) const COLORINGS: [(&str, Self); 4] = [
        ("class", Self::Classes),
        ("period", Self::Period),
        ("preperiod", Self::Preperiod),
        ("zone", Self::Zones),
    ];

    /// The one of those with this `name`.
    pub(crate) fn colored_by(name: &str) -> Result<Self> {
        match Self::COLORINGS.iter().find(|(known, _)| *known == name) {
            Some(&(_, view)) => Ok(view),
            None => {
                refuse!("'{name}' is nothing to colour by; type class, zone, period or preperiod")
            }
        }
    }

    pub(crate) fn shows_cycles(self) -> bool {
        matches!(self, Self::Period | Self::Preperiod)
    }
}
