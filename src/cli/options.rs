//! Options that several subcommands share.

use super::values;
use crate::error::{Result, refuse};
use crate::figure::{Length, Palette, Style};
use crate::games::Inquiry;
use crate::notation;
use crate::one_pile::{Effort, Rules};

#[derive(clap::Args)]
#[command(next_help_heading = "Labelled figures")]
#[group(id = "style", multiple = true)]
pub(super) struct StyleArgs {
    /// How wide each map is drawn, in pixels [default: 900]
    #[arg(long, value_name = "PX", value_parser = notation::integer)]
    width: Option<u64>,
    /// Replace the title; an empty one leaves it out
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Leave out the legend
    #[arg(long)]
    no_legend: bool,
    /// Scale the labels, for a slide [default: 1]
    #[arg(long, value_name = "X", value_parser = values::decimal, conflicts_with = "font_size")]
    font_scale: Option<f64>,
    /// The width of the whole figure on paper, such as 8.5cm; also mm, in and pt
    #[arg(long, value_name = "LENGTH", value_parser = values::length, conflicts_with = "width")]
    print_width: Option<Length>,
    /// The size of the smallest text on paper [default with --print-width: 8pt, and more above 18cm]
    #[arg(long, value_name = "LENGTH", value_parser = values::length)]
    font_size: Option<Length>,
    /// Pixels to the inch [default: 300]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    dpi: Option<u64>,
    /// How many panels stand in a row [default: many wrap]
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    columns: Option<u64>,
    /// color, grey for a black and white print, or the eight classes' own in the order of the raw indices: '#000000,#e69f00,…' [default: color]
    #[arg(long, value_name = "COLORS", value_parser = values::palette)]
    palette: Option<Palette>,
    /// Use symbols only, and no counts, for a paper in any language
    #[arg(long)]
    no_words: bool,
}

impl StyleArgs {
    pub(super) fn style(&self) -> Style {
        let style = Style {
            width: self.width,
            no_legend: self.no_legend,
            font_scale: self.font_scale,
            title: None,
            print_width: self.print_width,
            font_size: self.font_size,
            dpi: self.dpi,
            columns: self.columns,
            palette: self.palette.unwrap_or_default(),
            no_words: self.no_words,
        };
        self.title.iter().fold(style, |style, title| style.title(title))
    }

    /// For a figure that is drawn only if a `flag` `is_given`. Without it, they are all refused.
    pub(super) fn only_with(&self, flag: &str, is_given: bool) -> Result<Style> {
        if let Some((name, _)) = self.style().settings().find(|_| !is_given) {
            refuse!("'--{name}' is for a labelled figure; add {flag}");
        }
        Ok(self.style())
    }
}

/// How a one-pile game is played and solved.
#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// How many values of the sequence to give
    #[arg(long, value_name = "N", default_value = "60", value_parser = notation::integer)]
    terms: u64,
    /// Use nim values in place of outcomes
    #[arg(long)]
    nim: bool,
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// The outcomes of the positions that end with -1, left to right; earlier ones are 1
    #[arg(long, value_name = "BITS", conflicts_with_all = ["nim", "misere"])]
    seed: Option<String>,
    /// Steps of play, past which the preperiod is undecided, and the period unless it is certified
    #[arg(long, value_name = "N", default_value = "10^8", value_parser = notation::effort)]
    effort: Effort,
}

impl GameArgs {
    pub(super) fn inquiry(&self, with_period: bool) -> Result<Inquiry> {
        let rules: Rules = match (&self.seed, self.nim, self.misere) {
            (Some(seed), ..) => Rules::Seeded(values::bits(seed)?),
            (None, false, false) => Rules::Normal,
            (None, false, true) => Rules::Misere,
            (None, true, false) => Rules::Nim,
            (None, true, true) => Rules::MisereNim,
        };
        Ok(Inquiry { rules, terms: self.terms, with_period, effort: self.effort })
    }
}
