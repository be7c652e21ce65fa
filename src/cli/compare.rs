//! `compare`: two period fractals, and how far they agree.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::notation;
use super::options::{StyleArgs, for_map};
use super::output::Output;
use crate::error::Result;
use crate::files::Kind;
use crate::one_pile::Effort;
use crate::plots::Compare;
use crate::sweep::{Sweep, Tally};

const EXAMPLES: &str = "\
Examples:
  pebbleplot compare 293 300
  pebbleplot compare 300 10^15 --samples 450 -o far.pdf";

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
    /// The .png, .svg or .pdf to write [default: a name under output/]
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
            Ok(match for_map("effort", &self.effort, index, 2)? {
                Some(effort) => Sweep::new(a3).effort(effort),
                None => Sweep::new(a3),
            })
        };
        let sweeps: [Sweep; 2] = [sweep(0, self.a3)?, sweep(1, self.b3)?];
        let plan = Compare { sweeps, samples: self.samples, style: self.style.style() }.plan()?;
        let output = Output::new(self.output.as_deref(), Kind::FIGURE, &plan.command)?;
        output.check()?;
        let swept = console.watch(|job| plan.sweep(job))?;
        let sampled: bool = swept.0.iter().any(|map| map.lattice.is_sampled());
        console.found(&Report { a3: self.a3, b3: self.b3, sampled, tally: swept.1 });
        output.write(console, 1, |format, draft, job| plan.write(&swept, format, draft, job))
    }
}

#[derive(Serialize)]
struct Report {
    a3: u64,
    b3: u64,
    sampled: bool,
    #[serde(flatten)]
    tally: Tally,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sampled: &str = if self.sampled { ", sampled; counts are of the sample" } else { "" };
        writeln!(out, "a3 = {} against a3 = {}{sampled}", self.a3, self.b3)?;
        writeln!(
            out,
            "  {}",
            self.tally.sentence().as_deref().unwrap_or("No pair could be compared.")
        )
    }
}
