//! Options that several subcommands share.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::notation;
use crate::error::{Result, refuse};
use crate::figure::{Length, Palette, Style};

#[derive(clap::Args)]
#[command(next_help_heading = "Labelled figures")]
#[group(id = "style", multiple = true)]
pub(super) struct StyleArgs {
    /// About how wide each map is drawn, in pixels [default: 900]
    #[arg(long, value_name = "PX", value_parser = notation::integer)]
    width: Option<u64>,
    /// Replace the title; an empty one leaves it out
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Leave out the legend
    #[arg(long)]
    no_legend: bool,
    /// Scale the labels, for a slide [default: 1]
    #[arg(long, value_name = "X", value_parser = notation::decimal, conflicts_with = "font_size")]
    font_scale: Option<f64>,
    /// The width of the whole figure on paper, such as 8.5cm; also mm, in and pt
    #[arg(long, value_name = "LENGTH", value_parser = notation::length, conflicts_with = "width")]
    print_width: Option<Length>,
    /// The size of the smallest text on paper [default with --print-width: 8pt]
    #[arg(long, value_name = "LENGTH", value_parser = notation::length)]
    font_size: Option<Length>,
    /// Pixels to the inch [default: 300]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    dpi: Option<u64>,
    /// How many panels stand in a row [default: many wrap]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    columns: Option<u64>,
    /// The colours; grey keeps the classes apart in a black and white print [default: color]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    palette: Option<Palette>,
    /// Use symbols only, and no counts, for a paper in any language
    #[arg(long)]
    no_words: bool,
}

impl ValueEnum for Palette {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Color, Self::Grey]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Color => PossibleValue::new("color").alias("colour"),
            Self::Grey => PossibleValue::new("grey").alias("gray"),
        })
    }
}

impl StyleArgs {
    pub(super) fn style(&self) -> Style {
        let Self {
            width,
            no_legend,
            font_scale,
            print_width,
            font_size,
            dpi,
            columns,
            no_words,
            ..
        } = *self;
        let (title, palette) = (self.title.clone(), self.palette.unwrap_or_default());
        Style {
            width,
            no_legend,
            font_scale,
            title,
            print_width,
            font_size,
            dpi,
            columns,
            palette,
            no_words,
        }
    }

    /// Refuses them all for a command that draws no labelled figure, unless it gets this `flag`.
    pub(super) fn refuse_without(&self, flag: &str) -> Result<()> {
        if let Some((setting, _)) = self.style().settings().next() {
            refuse!("'--{}' is for a labelled figure; add {flag}", setting.name());
        }
        Ok(())
    }
}

/// The value of an option for the map with this `index`, of `maps` in all. It may be given once for
/// all maps, or once for each.
pub(super) fn for_map<T: Copy>(
    name: &str,
    values: &[T],
    index: usize,
    maps: usize,
) -> Result<Option<T>> {
    match values.len() {
        0 | 1 => Ok(values.first().copied()),
        given if given == maps => Ok(Some(values[index])),
        given => refuse!(
            "'--{name}' is given {given} times for {maps} A3; give it once, or once for each A3"
        ),
    }
}
