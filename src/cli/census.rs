//! `census`: counts, records and counterexamples over a range of a₃.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::held::held;
use super::options::StyleArgs;
use super::reports::surprises;
use super::table;
use super::values;
use crate::census::{CensusSummary, Completed, Longest, Scope, Shard};
use crate::error::Result;
use crate::numerals::{grouped, joined};
use crate::plots::Picture;
use crate::plots::census::{Census, command_for};

const EXAMPLES: &str = "\
Examples:
  pebbleplot census 3..200 --records -o census.csv --plot census.png
  pebbleplot census 3..300 --shard 2/4 -o part-2.csv
  pebbleplot census 3..300 -o all.csv --from census.csv part-2.csv";

/// Classify every game {a1, a2, a3} over a range of a3; a run goes on where the last one stopped
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The values of a3, ends included
    #[arg(value_name = "LO..HI", value_parser = values::range)]
    range: [u64; 2],
    /// The .csv to keep a row for each a3 in [default: a name under output/]
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// Also play every game, which tests the program and finds the longest period and preperiod
    #[arg(long)]
    records: bool,
    /// Take only the I-th of N parts of about equal cost, from 1
    #[arg(long, value_name = "I/N", value_parser = values::shard)]
    shard: Option<Shard>,
    /// Take over the rows of these censuses
    #[arg(long, value_name = "FILE.csv", num_args = 1..)]
    from: Vec<PathBuf>,
    /// Also draw the counts and any records, as .png, .svg or .pdf
    #[arg(long, value_name = "FIGURE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let scope = Scope { ends: self.range, shard: self.shard, with_records: self.records };
        table::check_name(self.output.as_deref())?;
        let style = self.style.only_with("--plot", self.plot.is_some())?;
        let file: PathBuf =
            self.output.unwrap_or_else(|| command_for(scope).default_path().with_extension("csv"));
        let census = Census { scope, file: file.clone(), others: self.from, style };
        let drawing = Drawing::new(census, Destination::only(self.plot.as_deref()))?;
        drawing.try_path(console)?;
        let mut completed: Completed = console.watch(|job| drawing.picture.compute(job))?;
        console.report_before_files(&CensusReport { scope, summary: &completed.summary });
        std::mem::replace(&mut completed.saved, Ok(()))?;
        if completed.summary.was_complete {
            held().add_table(&file);
            console.summary(&format_args!(
                "{} has every row, so nothing was written to it\n",
                file.display()
            ));
        } else {
            console.wrote_table(&file);
        }
        drawing.paint_and_announce(&mut completed, console)
    }
}

#[derive(Serialize)]
struct CensusReport<'a> {
    #[serde(skip)]
    scope: Scope,
    #[serde(flatten)]
    summary: &'a CensusSummary,
}

impl fmt::Display for CensusReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scope, summary: summary @ CensusSummary { computed, reused, .. } } = self;
        let shard = scope.shard.map(|shard| format!(", shard {} of {}", shard.index, shard.count));
        let scope = format!("a3 in {}{}", joined(scope.ends, ".."), shard.unwrap_or_default());
        writeln!(
            out,
            "{scope}\n  games: {}  rows computed: {computed}  reused: {reused}",
            grouped(summary.games)
        )?;
        if summary.exceptions.is_empty() && summary.disagreements.is_empty() && summary.played > 0 {
            writeln!(
                out,
                "  Play agreed with the theorem in {} games: off the line a1 + a2 = a3, every period divides a sum.",
                grouped(summary.played)
            )?;
        }
        if summary.by_formula > 0 {
            writeln!(
                out,
                "  The counts of {} games come from a formula; --records plays them too.",
                grouped(summary.by_formula)
            )?;
        }
        surprises::list(out, &summary.exceptions, &summary.disagreements)?;
        for (name, longest) in
            [("period", &summary.longest_period), ("preperiod", &summary.longest_preperiod)]
        {
            if let Some(Longest { moves, length }) = longest {
                writeln!(
                    out,
                    "  longest {name}: {} at {{{}}}",
                    grouped(*length),
                    joined(moves, ", ")
                )?;
            }
        }
        Ok(())
    }
}
