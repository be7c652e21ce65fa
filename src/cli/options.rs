//! Options that several subcommands share.

use super::notation;
use crate::error::{Result, refuse};
use crate::figure::Style;

#[derive(clap::Args)]
#[command(next_help_heading = "Labelled figures")]
#[group(id = "labels", multiple = true)]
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
    /// Scale the labels, for a slide or a narrow column [default: 1]
    #[arg(long, value_name = "X", value_parser = notation::decimal)]
    font_scale: Option<f64>,
}

impl From<StyleArgs> for Style {
    fn from(StyleArgs { width, title, no_legend, font_scale }: StyleArgs) -> Self {
        Self { width, title, no_legend, font_scale }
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
