//! `repeats`: the proved periods of the columns and rows of a two-pile game.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::options::StyleArgs;
use super::table::{self, Table};
use crate::error::Result;
use crate::notation;
use crate::numerals::{grouped, joined};
use crate::one_pile::{Cycle, Effort};
use crate::plots::Picture;
use crate::plots::repeats::{Repeats, periods};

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
    /// The .png, .svg or .pdf to write; - is a PNG on stdout [default: a name under output/]
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// How many columns, and how many rows
    #[arg(long, value_name = "N", default_value = "1000", value_parser = notation::integer)]
    size: u64,
    /// Steps of work for the columns, and for the rows, past which the rest are undecided
    #[arg(long, value_name = "N", default_value = "10^8", value_parser = notation::effort)]
    effort: Effort,
    /// Also write line,index,preperiod,period for every column and row; - is stdout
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
        let repeats = Repeats::new(notation::vectors(&self.moves)?)?
            .size(self.size)
            .effort(self.effort)
            .style(self.style.style());
        let drawing =
            Drawing::new(repeats, Destination::unless(self.no_image, self.output.as_deref()))?;
        table::check_data(self.data.as_deref(), console)?;
        drawing.try_path(console)?;
        draw(&drawing, self.data.as_deref(), console)
    }
}

pub(super) fn draw(
    drawing: &Drawing<Repeats>,
    data: Option<&Path>,
    console: &Console,
) -> Result<()> {
    let (moves, size) = (drawing.picture.moves.as_slice(), drawing.picture.size as usize);
    let mut table: Option<Table> = Table::new(data, &COLUMNS, drawing.is_wanted())?;
    let mut lines: [Vec<Cycle>; 2] = console.watch_search(|job| drawing.picture.compute(job))?;
    let [columns, rows] = lines.each_ref().map(|lines| LinesReport {
        periods: periods(lines),
        undecided: (size - lines.len()) as u64,
    });
    console.report_before_files(&RepeatsReport { moves, size, columns, rows });
    if let Some(table) = &mut table {
        for (name, lines) in ["column", "row"].into_iter().zip(&lines) {
            for index in 0..size {
                let lengths = lines.get(index).map(|cycle| (cycle.preperiod, cycle.period));
                table.write((name, index, lengths.unzip()))?;
            }
        }
        table.flush()?;
    }
    drawing.paint_and_announce(&mut lines, console)?;
    table.map_or(Ok(()), |table| table.commit(console))
}

#[derive(Serialize)]
struct RepeatsReport<'a> {
    moves: &'a [[u64; 2]],
    size: usize,
    columns: LinesReport,
    rows: LinesReport,
}

#[derive(Serialize)]
struct LinesReport {
    periods: BTreeMap<u128, u64>,
    undecided: u64,
}

impl fmt::Display for RepeatsReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, lines) in [("columns", &self.columns), ("rows", &self.rows)] {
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
        }
        Ok(())
    }
}
