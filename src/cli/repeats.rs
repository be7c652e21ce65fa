//! `repeats`: the proved periods of the columns and rows of a two-pile game.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::console::Console;
use super::data::{Data, lengths};
use super::notation;
use super::options::StyleArgs;
use super::output::{self, Output};
use crate::error::Result;
use crate::files::Kind;
use crate::numerals::{grouped, joined};
use crate::one_pile::Effort;
use crate::plots::{Lines, RepeatsPlan};

const COLUMNS: [&str; 4] = ["line", "index", "preperiod", "period"];
/// How many periods the summary lists.
const LISTED: usize = 12;

const EXAMPLES: &str = "\
Examples:
  pebbleplot repeats 3,0 0,3 2,5 5,2 5,5
  pebbleplot repeats 1,9 8,3 9,1 2,7 10,10 --size 4000 --data game-2.csv --no-image";

/// Prove the period and preperiod of each column and row of a two-pile game
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, as vectors: 3,0 0,3 or '(3,0),(0,3)'
    #[arg(required = true)]
    moves: Vec<String>,
    /// The .png, .svg or .pdf to write [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// How many columns, and how many rows
    #[arg(long, value_name = "N", default_value = "1000", value_parser = notation::integer)]
    size: u64,
    /// Steps of work for the columns, and for the rows, past which the rest are undecided
    #[arg(long, value_name = "N", default_value = "10^8", value_parser = notation::effort)]
    effort: Effort,
    /// Also write line,index,preperiod,period for every column and row
    #[arg(long, value_name = "FILE.csv")]
    data: Option<PathBuf>,
    /// Write only the summary and any data
    #[arg(long, conflicts_with_all = ["output", "style"])]
    no_image: bool,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let plan = RepeatsPlan::new(
            notation::vectors(&self.moves)?,
            self.size,
            self.effort,
            self.style.style(),
        )?;
        let output = (!self.no_image).then(|| figure(&plan, self.output.as_deref())).transpose()?;
        output::check_csv_name(self.data.as_deref())?;
        output.iter().try_for_each(Output::check)?;
        draw(&plan, output.as_ref(), self.data.as_deref(), console)
    }
}

pub(super) fn figure(plan: &RepeatsPlan, path: Option<&Path>) -> Result<Output> {
    plan.check_figure()?;
    Output::new(path, Kind::FIGURE, &plan.command())
}

pub(super) fn draw(
    plan: &RepeatsPlan,
    output: Option<&Output>,
    data: Option<&Path>,
    console: &Console,
) -> Result<()> {
    let mut data: Option<Data> = data.map(|path| Data::new(path, &COLUMNS)).transpose()?;
    let lines: [Lines; 2] = console.watch_search(|job| plan.lines(job))?;
    let [columns, rows] = lines.each_ref().map(|lines| LinesReport {
        periods: lines.periods(),
        undecided: (plan.size - lines.0.len()) as u64,
        slope: lines.slope(),
    });
    console.found(&Report { moves: plan.moves.as_slice(), size: plan.size, columns, rows });
    if let Some(data) = &mut data {
        for (name, lines) in ["column", "row"].into_iter().zip(&lines) {
            for index in 0..plan.size {
                data.write((name, index, lengths(lines.0.get(index).copied())))?;
            }
        }
        data.flush()?;
    }
    if let Some(output) = output {
        output.write(console, 1, |format, draft, job| plan.write(&lines, format, draft, job))?;
    }
    data.map_or(Ok(()), |data| data.commit(console))
}

#[derive(Serialize)]
struct Report<'a> {
    moves: &'a [[u64; 2]],
    size: usize,
    columns: LinesReport,
    rows: LinesReport,
}

#[derive(Serialize)]
struct LinesReport {
    periods: BTreeMap<u128, u64>,
    undecided: u64,
    slope: Option<f64>,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, lines, [along, index]) in
            [("columns", &self.columns, ["n2", "n1"]), ("rows", &self.rows, ["n1", "n2"])]
        {
            let periods = lines
                .periods
                .iter()
                .map(|(period, &count)| format!("period {period}: {}", grouped(count)));
            let more = (lines.periods.len() > LISTED).then(|| "…".to_owned());
            let undecided =
                (lines.undecided > 0).then(|| format!("undecided: {}", grouped(lines.undecided)));
            writeln!(
                out,
                "{name:<8} {}",
                joined(periods.take(LISTED).chain(more).chain(undecided), "  ")
            )?;
            if let Some(slope) = lines.slope {
                writeln!(
                    out,
                    "         they repeat from about {along} = {slope:.3} {index} on, as measured"
                )?;
            }
        }
        Ok(())
    }
}
