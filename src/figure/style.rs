//! What users may set on any labelled figure.

use std::fmt;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::colors::{self, Color};
use super::text;
use crate::error::{Result, refuse};
use crate::limits;

/// The size of the smallest text, as a share of that of labels.
pub(super) const SMALL: f64 = 0.85;
pub(crate) const DEFAULT_DPI: u64 = 300;

const POINTS_PER_INCH: f64 = 72.0;
/// The smallest text in a paper, and the widest figure there. Beyond that, the text grows with the figure.
pub(super) const PAPER_FONT: Length = Length::Pt(8.0);
const PAPER_WIDTH: Length = Length::Cm(18.0);

/// A length on paper.
///
/// ```
/// assert_eq!(pebbleplot::Length::Cm(8.5).to_string(), "8.5cm");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// Centimetres.
    Cm(f64),
    /// Millimetres.
    Mm(f64),
    /// Inches.
    In(f64),
    /// Points, of 1/72 inch.
    Pt(f64),
}

impl Length {
    /// The number, the name of its unit, and how many of those make an inch.
    fn parts(self) -> (f64, &'static str, f64) {
        match self {
            Self::Cm(number) => (number, "cm", 2.54),
            Self::Mm(number) => (number, "mm", 25.4),
            Self::In(number) => (number, "in", 1.0),
            Self::Pt(number) => (number, "pt", POINTS_PER_INCH),
        }
    }

    fn inches(self) -> f64 {
        let (number, _, per_inch) = self.parts();
        number / per_inch
    }

    fn points(self) -> f64 {
        POINTS_PER_INCH * self.inches()
    }
}

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, unit, _) = self.parts();
        write!(out, "{number}{unit}")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    #[default]
    Color,
    Grey,
    /// The colours of the eight classes, by mask. All else is as in `Color`.
    Own([Color; 8]),
}

/// As it is typed.
impl fmt::Display for Palette {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Color => out.write_str("color"),
            Self::Grey => out.write_str("grey"),
            Self::Own(colors) => {
                out.write_str(&colors.map(|color| format!("#{color:x}")).join(","))
            }
        }
    }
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

/// The size, type and colours of a labelled figure. Values are checked when it is drawn.
///
/// ```
/// use pebbleplot::{Format, Fractal, Length, Style, Sweep};
///
/// let paper = Style::new().print_width(Length::Cm(8.5)).font_size(Length::Pt(7.0)).dpi(600);
/// let slide = Style::new().width(400).font_scale(1.5).title("Two maps").columns(1).no_legend();
/// for style in [paper.grey().no_words(), slide] {
///     let figure = Fractal::new(Sweep::new(29)).beside(Sweep::new(30)).style(style);
///     figure.write(Format::Pdf, Vec::new(), &())?;
/// }
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Style {
    pub(crate) width: Option<u64>,
    pub(crate) no_legend: bool,
    pub(crate) font_scale: Option<f64>,
    pub(crate) title: Option<String>,
    pub(crate) print_width: Option<Length>,
    pub(crate) font_size: Option<Length>,
    pub(crate) dpi: Option<u64>,
    pub(crate) columns: Option<u64>,
    pub(crate) palette: Palette,
    pub(crate) no_words: bool,
}

impl Style {
    /// For the screen, in colour, with maps about 900 pixels wide.
    pub fn new() -> Self {
        Self::default()
    }

    /// About how many pixels the longer side of each map takes. Replaces [`print_width`](Self::print_width).
    pub fn width(self, pixels: u64) -> Self {
        Self { width: Some(pixels), print_width: None, ..self }
    }

    /// The width of the whole figure on paper. Replaces [`width`](Self::width).
    pub fn print_width(self, width: Length) -> Self {
        Self { print_width: Some(width), width: None, ..self }
    }

    /// The size of the smallest text; on paper, 8 pt by default, and more above 18 cm.
    /// Replaces [`font_scale`](Self::font_scale).
    pub fn font_size(self, size: Length) -> Self {
        Self { font_size: Some(size), font_scale: None, ..self }
    }

    /// Enlarges all text by a `factor`. Replaces [`font_size`](Self::font_size).
    pub fn font_scale(self, factor: f64) -> Self {
        Self { font_scale: Some(factor), font_size: None, ..self }
    }

    /// The pixels to an inch; 300 by default.
    pub fn dpi(self, dpi: u64) -> Self {
        Self { dpi: Some(dpi), ..self }
    }

    /// How many panels stand in a row.
    pub fn columns(self, columns: u64) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Replaces the title. An empty one leaves it out.
    pub fn title(self, title: &str) -> Self {
        // The font has é, but not the e and accent apart that macOS types.
        Self { title: Some(title.nfc().collect()), ..self }
    }

    /// Greys in which the classes stay apart in print.
    pub fn grey(self) -> Self {
        Self { palette: Palette::Grey, ..self }
    }

    /// The red, green and blue of each class, by [`mask`](crate::Class::mask). Replaces [`grey`](Self::grey).
    pub fn palette(self, colors: [[u8; 3]; 8]) -> Self {
        Self { palette: Palette::Own(colors.map(Color::from)), ..self }
    }

    /// Leaves out the legend.
    pub fn no_legend(self) -> Self {
        Self { no_legend: true, ..self }
    }

    /// Symbols only, for a paper in any language.
    pub fn no_words(self) -> Self {
        Self { no_words: true, ..self }
    }

    /// What differs from the default, each by the name of its flag, with its value unless it is a switch.
    pub(crate) fn settings(&self) -> impl Iterator<Item = (&'static str, Option<String>)> {
        fn value(value: &Option<impl ToString>) -> Option<Option<String>> {
            value.as_ref().map(|value| Some(value.to_string()))
        }
        let settings = [
            ("width", value(&self.width)),
            ("no-legend", self.no_legend.then_some(None)),
            ("font-scale", value(&self.font_scale)),
            ("title", value(&self.title.as_deref().map(text::without_controls))),
            ("print-width", value(&self.print_width)),
            ("font-size", value(&self.font_size)),
            ("dpi", value(&self.dpi)),
            ("columns", value(&self.columns)),
            ("palette", value(&Some(self.palette).filter(|&palette| palette != Palette::Color))),
            ("no-words", self.no_words.then_some(None)),
        ];
        settings.into_iter().filter_map(|(setting, value)| Some((setting, value?)))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let within = |flag: &str, value: Option<f64>, range: RangeInclusive<f64>, unit: &str| {
            if let Some(value) = value.filter(|value| !range.contains(value)) {
                let (low, high) = range.into_inner();
                refuse!("--{flag} must be from {low} to {high}{unit}, not '{value}'");
            }
            Ok(())
        };
        let count = |count: Option<u64>| count.map(|count| count as f64);
        let points =
            |length: Option<Length>| length.map(|length| (length.points() * 100.0).round() / 100.0);
        within("width", count(self.width), 1.0..=limits::FIGURE_SIDE as f64, " pixels")?;
        within("font-scale", self.font_scale, 0.1..=10.0, "")?;
        within("print-width", points(self.print_width), 36.0..=limits::PDF_POINTS, " pt")?;
        within("font-size", points(self.font_size), 2.0..=200.0, " pt")?;
        within("dpi", count(self.dpi), 72.0..=4800.0, "")?;
        within("columns", count(self.columns), 1.0..=4096.0, "")?;
        if let Some(missing) = self.title.as_deref().and_then(text::first_missing) {
            refuse!(
                "the font has no {missing:?} for the title; use Latin, Greek, Cyrillic or mathematical signs"
            );
        }
        Ok(())
    }

    /// What to change in a figure that has too many pixels.
    pub(super) fn way_to_shrink(&self) -> &'static str {
        match self.print_width {
            Some(_) => "try a smaller --dpi or --print-width",
            None => "try a smaller --width, or smaller type",
        }
    }

    /// What to change in a figure whose text does not fit.
    pub(crate) fn way_to_more_room(&self) -> String {
        let width: &str = if self.print_width.is_some() { "--print-width" } else { "--width" };
        let font: &str = if self.font_scale.is_some() { "--font-scale" } else { "--font-size" };
        format!("try a larger {width} or a smaller {font}")
    }

    /// The `words`, or the `symbols` that stand for them in any language.
    pub(crate) fn say<T>(&self, words: T, symbols: T) -> T {
        if self.no_words { symbols } else { words }
    }

    pub(crate) fn resolution(&self) -> u64 {
        self.dpi.unwrap_or(DEFAULT_DPI)
    }

    /// The width of the whole figure in pixels, if that is set.
    pub(super) fn page_width(&self) -> Option<f64> {
        self.print_width.map(|width| (width.inches() * self.resolution() as f64).round())
    }

    /// How large a pixel is in SVG and PDF. With nothing set for paper, it is the web's 1/96 inch.
    pub(super) fn points_per_pixel(&self) -> f64 {
        match (self.print_width.zip(self.page_width()), self.font_size, self.dpi) {
            (Some((width, pixels)), ..) => width.points() / pixels,
            (None, None, None) => 0.75,
            _ => POINTS_PER_INCH / self.resolution() as f64,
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
        let suiting = |width: Length| {
            // A paper has room for three panels in a row.
            let pages: f64 = (self.columns.unwrap_or(1) as f64 / 3.0).max(1.0);
            Length::Pt(
                PAPER_FONT.points() * (width.points() / PAPER_WIDTH.points() / pages).max(1.0),
            )
        };
        let on_paper: Option<Length> = self.font_size.or(self.print_width.map(suiting));
        let em: f64 = match on_paper {
            Some(size) => size.points() / self.points_per_pixel() / SMALL,
            None => (self.map_width(1) as f64 / 32.0).max(11.0),
        };
        em * self.font_scale.unwrap_or(1.0)
    }
}
