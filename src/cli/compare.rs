//! `compare`: two period fractals, and how far they agree.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::fractal::maps::{MarkArgs, WindowArgs};
use super::options::StyleArgs;
use crate::error::Result;
use crate::notation;
use crate::numerals;
use crate::plots::Picture;
use crate::plots::compare::{Compare, Compared};
use crate::plots::fractal::Fractal;
use crate::sweep::Comparison;

const EXAMPLES: &str = "\
Examples:
  pebbleplot compare 293 300
  pebbleplot compare 300 10^15 -o far.pdf
  pebbleplot compare 293 300 --center 1/4,0.6 --zoom 3 --outlines 20 --differences

Each of --a1, --a2, --zoom and --step may be given once for each map.";

/// Draw two fractals on the axes a1/a3 and a2/a3, and where they differ
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The largest move of the first map
    #[arg(value_parser = notation::integer)]
    a3: u64,
    /// The largest move of the second map
    #[arg(value_parser = notation::integer)]
    b3: u64,
    /// The .png, .svg or .pdf to write; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Draw just the two maps, each without the games whose match has the same class
    #[arg(long)]
    differences: bool,
    #[command(flatten)]
    windows: WindowArgs,
    #[command(flatten)]
    marks: MarkArgs,
    /// Is ignored. The commands in stored pictures have it
    #[arg(long, hide = true)]
    effort: Vec<String>,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let (first, second) =
            (self.windows.sweep(self.a3, 0, 2)?, self.windows.sweep(self.b3, 1, 2)?);
        let fractal = Fractal {
            outlines: self.marks.outlines,
            mark: self.marks.game(self.a3)?,
            ..Fractal::new(first).beside(second).style(self.style.style())
        };
        let compare = Compare {
            samples: self.windows.samples,
            only_differences: self.differences,
            ..Compare::of(fractal)
        };
        let drawing = Drawing::new(compare.fitted(), Destination::always(self.output.as_deref()))?;
        drawing.try_path(console)?;
        let mut compared: Compared = console.watch(|job| drawing.picture.compute(job))?;
        let sampled: bool = compared.maps.iter().any(|map| map.lattice.is_sampled());
        console.report_before_files(&ComparisonReport {
            a3: self.a3,
            b3: self.b3,
            sampled,
            comparison: compared.comparison,
        });
        drawing.paint_and_announce(&mut compared, console)
    }
}

#[derive(Serialize)]
struct ComparisonReport {
    a3: u64,
    b3: u64,
    sampled: bool,
    #[serde(flatten)]
    comparison: Comparison,
}

impl fmt::Display for ComparisonReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sampled: &str = if self.sampled { ", sampled; counts are of the sample" } else { "" };
        writeln!(out, "a3 = {} against a3 = {}{sampled}", self.a3, self.b3)?;
        writeln!(
            out,
            "  {}",
            self.comparison
                .sentence(numerals::grouped)
                .as_deref()
                .unwrap_or("No pair could be compared.")
        )
    }
}
