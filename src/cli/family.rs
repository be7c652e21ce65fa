//! `family`: one game for each value of a letter.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::FAILED;
use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::options::{GameArgs, StyleArgs};
use super::reports::game::{GameReport, abridged};
use super::stderr::warn;
use super::table::{self, Table};
use super::values;
use crate::error::Result;
use crate::games::{Findings, Lengths};
use crate::notation;
use crate::numerals::joined;
use crate::plots::family::Family;

const COLUMNS: [&str; 4] = ["parameter", "moves", "preperiod", "period"];

const EXAMPLES: &str = "\
Examples:
  pebbleplot family s,2s+1,3s+1 --for s=2..40
  pebbleplot family a,600-a,600 --for a=1..299 --data line.csv -o line.png
  pebbleplot family n,n^2,n^3 --for n=2..12 --nim";

/// Prove the period and preperiod of a game for each value of a letter
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves, as polynomials in one letter: s,2s+1,3s+1
    #[arg(required = true)]
    moves: Vec<String>,
    /// The letter and its values, ends included
    #[arg(long = "for", value_name = "s=LO..HI", value_parser = values::parameter)]
    parameter: (char, [u64; 2]),
    /// Also write parameter,moves,preperiod,period for every game; - is stdout
    #[arg(long, value_name = "FILE.csv")]
    data: Option<PathBuf>,
    /// Also plot both lengths, as .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<ExitCode> {
        let (letter, ends) = self.parameter;
        let family = Family {
            moves: notation::polynomials(&self.moves, letter)?,
            ends,
            inquiry: self.game.inquiry(true)?,
            style: self.style.only_with("-o", self.output.is_some())?,
        };
        let nim: bool = family.inquiry.rules.has_nim_values();
        let drawing = Drawing::new(family, Destination::only(self.output.as_deref()))?;
        table::check_data(self.data.as_deref(), console)?;
        drawing.try_path(console)?;
        let mut table: Option<Table> =
            Table::new(self.data.as_deref(), &COLUMNS, drawing.is_wanted())?;

        console
            .summary(&format_args!("{letter:>6}  {:>12}  {:>12}  moves\n", "preperiod", "period"));
        let has_files: bool = self.data.is_some() || self.output.is_some();
        let print = |parameter: u64, findings: &Findings| -> Result<()> {
            let line = Line { parameter, game: GameReport::new(findings, nim), findings };
            if has_files {
                console.report_before_files(&line)
            } else {
                console.report(&line)
            }
            let Lengths { preperiod, period } = findings.lengths();
            let fields = (parameter, joined(&findings.moves, " "), preperiod, period);
            table.as_mut().map_or(Ok(()), |table| table.write(fields))
        };
        let mut cycles: Vec<(u64, Lengths)> =
            console.watch(|job| drawing.picture.solve(job, print))?;
        if let skipped @ 1.. = ends[1] - ends[0] + 1 - cycles.len() as u64 {
            console.note(format_args!(
                "skipped {skipped} of the values of {letter}, where a move is below 1"
            ));
        }
        table.iter_mut().try_for_each(Table::flush)?;
        drawing.paint_and_announce(&mut cycles, console)?;
        table.map_or(Ok(()), |table| table.commit(console))?;
        let undecided: usize = cycles.iter().filter(|(_, it)| it.period.is_none()).count();
        if undecided == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        warn(format_args!(
            "undecided: {undecided} of {} periods, for lack of effort or memory",
            cycles.len()
        ));
        Ok(ExitCode::from(FAILED))
    }
}

#[derive(Serialize)]
struct Line<'a> {
    parameter: u64,
    #[serde(flatten)]
    game: GameReport<'a>,
    #[serde(skip)]
    findings: &'a Findings,
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { parameter, findings, .. } = self;
        let Lengths { preperiod, period } = findings.lengths();
        let sums: Option<Vec<[u64; 2]>> =
            period.is_none().then(|| findings.sums_divided()).flatten();
        let remark: String = match sums {
            _ if findings.disagrees() => "  the formula FAILED".into(),
            Some(sums) => format!(
                "  the period divides {}",
                joined(sums.iter().map(|[x, y]| format!("{x}+{y}")), " and ")
            ),
            None => String::new(),
        };
        let [preperiod, period] = [preperiod, period]
            .map(|length| length.map_or("undecided".into(), |length| length.to_string()));
        let moves: String = abridged(&findings.moves);
        writeln!(out, "{parameter:>6}  {preperiod:>12}  {period:>12}  {moves}{remark}")
    }
}
