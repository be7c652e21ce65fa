//! Options that several subcommands share.

use std::path::Path;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::notation;
use super::output::Output;
use crate::error::{Result, refuse};
use crate::figure::{Length, Palette, Style};
use crate::files::Kind;
use crate::one_pile::{Effort, Game, Rules};
use crate::plots::Command;
use crate::setting::Setting;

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

    /// For a figure that is drawn only if this `flag` gives it a `path`.
    pub(super) fn output(&self, path: Option<&Path>, flag: &str) -> Result<Option<Output>> {
        match path {
            Some(path) => {
                Ok(Some(Output { path: path.to_owned(), format: Kind::FIGURE.format_of(path)? }))
            }
            None => self.refuse_without(flag).map(|()| None),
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

/// How a one-pile game is played and solved.
#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// How many values of the sequence to give
    #[arg(long, value_name = "N", default_value = "60", value_parser = notation::integer)]
    pub(super) terms: u64,
    /// Use nim values in place of outcomes
    #[arg(long)]
    pub(super) nim: bool,
    /// Who cannot move wins
    #[arg(long)]
    misere: bool,
    /// The outcomes of the positions that end with -1, left to right; earlier ones are 1
    #[arg(long, value_name = "BITS", conflicts_with_all = ["nim", "misere"])]
    seed: Option<String>,
    /// Steps of work, past which the period is undecided
    #[arg(long, value_name = "N", default_value = "10^8", value_parser = notation::effort)]
    pub(super) effort: Effort,
}

impl GameArgs {
    pub(super) fn rules(&self) -> Result<Rules> {
        Ok(match (&self.seed, self.nim, self.misere) {
            (Some(seed), ..) => Rules::Seeded(notation::bits(seed)?),
            (None, false, false) => Rules::Normal,
            (None, false, true) => Rules::Misere,
            (None, true, false) => Rules::Nim,
            (None, true, true) => Rules::MisereNim,
        })
    }

    pub(super) fn game(&self, moves: Vec<u64>) -> Result<Game> {
        Game::check_terms(self.terms)?;
        Game::new(moves)?.with_rules(self.rules()?)
    }

    /// Adds the rules and the effort to a stored `command`.
    pub(super) fn store(&self, command: &mut Command) {
        command.flag(Setting::Nim, self.nim);
        command.flag(Setting::Misere, self.misere);
        command.option(
            Setting::Seed,
            self.seed.as_ref().map(|seed| seed.matches(['0', '1']).collect::<String>()),
        );
        command.option(Setting::Effort, Some(self.effort));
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
