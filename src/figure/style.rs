//! What users may set on any labelled figure.

use std::fmt;
use std::ops::RangeInclusive;

use super::colors::{self, Color};
use super::text;
use crate::error::{Result, refuse};
use crate::limits;
use crate::setting::Setting;

/// The size of the smallest text, as a share of that of labels.
pub(super) const SMALL: f64 = 0.85;
pub(crate) const DEFAULT_DPI: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Unit {
    pub(crate) name: &'static str,
    per_inch: f64,
}

impl Unit {
    const POINT: Self = Self { name: "pt", per_inch: 72.0 };
    pub(crate) const ALL: [Self; 4] = [
        Self { name: "cm", per_inch: 2.54 },
        Self { name: "mm", per_inch: 25.4 },
        Self { name: "in", per_inch: 1.0 },
        Self::POINT,
    ];
}

/// A length on paper, as it was given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Length(pub(crate) f64, pub(crate) Unit);

impl Length {
    fn inches(self) -> f64 {
        self.0 / self.1.per_inch
    }

    fn points(self) -> f64 {
        Unit::POINT.per_inch * self.inches()
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.0, self.1.name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    #[default]
    Color,
    Grey,
}

impl Palette {
    /// The `color`, or the level of `grey` that stands for it in print.
    pub(crate) fn pick(self, color: Color, grey: u8) -> Color {
        if self == Self::Grey { colors::grey(grey) } else { color }
    }

    /// The `color`, or a grey that is as light.
    pub(crate) fn adapt(self, color: Color) -> Color {
        if self == Self::Grey { colors::grey(colors::lightness(color)) } else { color }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Style {
    /// About how many pixels the longer side of each map takes.
    pub(crate) width: Option<u64>,
    pub(crate) no_legend: bool,
    pub(crate) font_scale: Option<f64>,
    pub(crate) title: Option<String>,
    /// Of the whole figure. It overrides `width`.
    pub(crate) print_width: Option<Length>,
    /// Of the smallest text.
    pub(crate) font_size: Option<Length>,
    pub(crate) dpi: Option<u64>,
    pub(crate) columns: Option<u64>,
    pub(crate) palette: Palette,
    pub(crate) no_words: bool,
}

impl Style {
    /// What differs from the default, each with its value unless it is a switch.
    pub(crate) fn settings(&self) -> impl Iterator<Item = (Setting, Option<String>)> {
        fn value(value: &Option<impl ToString>) -> Option<Option<String>> {
            value.as_ref().map(|value| Some(value.to_string()))
        }
        let settings = [
            (Setting::Width, value(&self.width)),
            (Setting::NoLegend, self.no_legend.then_some(None)),
            (Setting::FontScale, value(&self.font_scale)),
            (Setting::Title, value(&self.title.as_deref().map(text::without_controls))),
            (Setting::PrintWidth, value(&self.print_width)),
            (Setting::FontSize, value(&self.font_size)),
            (Setting::Dpi, value(&self.dpi)),
            (Setting::Columns, value(&self.columns)),
            (Setting::Palette, value(&(self.palette == Palette::Grey).then_some("grey"))),
            (Setting::NoWords, self.no_words.then_some(None)),
        ];
        settings.into_iter().filter_map(|(setting, value)| Some((setting, value?)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let within =
            |setting: Setting, value: Option<f64>, range: RangeInclusive<f64>, unit: &str| {
                if let Some(value) = value.filter(|value| !range.contains(value)) {
                    let (name, low, high) =
                        (setting.name().replace('-', " "), range.start(), range.end());
                    refuse!(
                        [Another(setting)],
                        "the {name} must be from {low} to {high}{unit}, not '{value}'"
                    );
                }
                Ok(())
            };
        let count = |count: Option<u64>| count.map(|count| count as f64);
        let points =
            |length: Option<Length>| length.map(|length| (length.points() * 100.0).round() / 100.0);
        within(Setting::Width, count(self.width), 1.0..=limits::FIGURE_SIDE as f64, " pixels")?;
        within(Setting::FontScale, self.font_scale, 0.1..=10.0, "")?;
        within(Setting::PrintWidth, points(self.print_width), 36.0..=14_400.0, " pt")?;
        within(Setting::FontSize, points(self.font_size), 2.0..=200.0, " pt")?;
        within(Setting::Dpi, count(self.dpi), 72.0..=4800.0, "")?;
        within(Setting::Columns, count(self.columns), 1.0..=4096.0, "")?;
        if let Some(missing) = self.title.as_deref().and_then(text::first_missing) {
            refuse!(
                "the font has no {missing:?} for the title; use Latin, Greek, Cyrillic or mathematical signs"
            );
        }
        Ok(())
    }

    /// The `words`, or the `symbols` that stand for them in any language.
    pub(crate) fn say<T>(&self, words: T, symbols: T) -> T {
        if self.no_words { symbols } else { words }
    }

    pub(crate) fn dpi(&self) -> u64 {
        self.dpi.unwrap_or(DEFAULT_DPI)
    }

    /// The width of the whole figure in pixels, if that is set.
    pub(super) fn page_width(&self) -> Option<f64> {
        self.print_width.map(|width| (width.inches() * self.dpi() as f64).round())
    }

    /// How large a pixel is in SVG and PDF. With nothing set for paper, it is the web's 1/96 inch.
    pub(super) fn points_per_pixel(&self) -> f64 {
        match (self.print_width.zip(self.page_width()), self.font_size, self.dpi) {
            (Some((width, pixels)), ..) => width.points() / pixels,
            (None, None, None) => 0.75,
            _ => Unit::POINT.per_inch / self.dpi() as f64,
        }
    }

    /// About how many pixels a map's longer side will take, with so many `panels` in a row.
    pub(crate) fn map_width(&self, panels: usize) -> usize {
        let columns: usize = self.columns.map_or(panels, |columns| panels.min(columns as usize));
        let on_paper = self.page_width().map(|page| (0.75 * page / columns as f64).ceil() as usize);
        on_paper.unwrap_or(self.width.unwrap_or(900) as usize)
    }

    /// The size of labels in pixels. On screen it is about 9 pt when a map is printed 10 cm wide.
    pub(super) fn em(&self) -> f64 {
        let on_paper = self.font_size.or(self.print_width.map(|_| Length(8.0, Unit::POINT)));
        let em: f64 = match on_paper {
            Some(size) => size.points() / self.points_per_pixel() / SMALL,
            None => (self.map_width(1) as f64 / 32.0).max(11.0),
        };
        em * self.font_scale.unwrap_or(1.0)
    }
}
