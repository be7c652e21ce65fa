//! `compare`: two period fractals, and how far they agree.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::drawing::Drawing;
use super::options::StyleArgs;
use crate::error::Result;
use crate::notation::{self, for_map};
use crate::numerals;
use crate::one_pile::Effort;
use crate::plots::{Compare, Plan};
use crate::sweep::{Comparison, Lattice, Sweep};

const EXAMPLES: &str = "\
Examples:
  pebbleplot compare 293 300
  pebbleplot compare 300 10^15 -o far.pdf";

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
    /// Take about N values on each side of a map that has more
    #[arg(long, value_name = "N", value_parser = notation::integer)]
    samples: Option<u64>,
    /// Changes nothing, as classes need no effort; stored commands have it
    #[arg(long, value_name = "N", value_parser = notation::effort)]
    effort: Vec<Effort>,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let sweep = |index: usize, a3: u64| -> Result<Sweep> {
            let effort: Option<Effort> = for_map("--effort", &self.effort, index, 2)?;
            Ok(effort.into_iter().fold(Sweep::new(a3), Sweep::effort))
        };
        let sweeps: [Sweep; 2] = [sweep(0, self.a3)?, sweep(1, self.b3)?];
        let plan =
            Compare { sweeps, samples: self.samples, style: self.style.style() }.plan_sampling()?;
        let drawing = Drawing::new(plan, true, self.output.as_deref())?;
        drawing.check(console)?;
        let mut data = console.watch(|job| drawing.plan.run(job))?;
        let sampled: bool = drawing.plan.lattices.iter().any(Lattice::is_sampled);
        console.found(&Report { a3: self.a3, b3: self.b3, sampled, comparison: data.comparison });
        drawing.finish(&mut data, console, 1)
    }
}

#[derive(Serialize)]
struct Report {
    a3: u64,
    b3: u64,
    sampled: bool,
    #[serde(flatten, with = "ComparisonKeys")]
    comparison: Comparison,
}

/// Keeps `serde` out of the public type.
#[derive(Serialize)]
#[serde(remote = "Comparison")]
struct ComparisonKeys {
    compared: u64,
    identical: u64,
    overlapping: u64,
    chance_share: Option<f64>,
}

impl fmt::Display for Report {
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
