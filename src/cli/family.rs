//! `family`: one game for each value of a letter.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use rayon::prelude::*;
use serde::Serialize;

use super::FAILED;
use super::console::Console;
use super::data::{Data, lengths};
use super::game_report::GameReport;
use super::notation::{self, Polynomials};
use super::options::{GameArgs, StyleArgs};
use super::output::{self, Output};
use super::progress::{Part, warn};
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Cycle, Game};
use crate::plots::{Command, family_chart};
use crate::setting::Setting;
use crate::watch::Job;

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
    #[arg(long = "for", value_name = "s=LO..HI", value_parser = notation::parameter)]
    parameter: (char, [u64; 2]),
    /// Also write parameter,moves,preperiod,period for every game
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
        let (letter, [low, high]) = self.parameter;
        let family = Polynomials::new(&self.moves, letter)?;
        let values: Vec<u64> = self.values(&family)?;
        let style: Style = self.style.style();
        let chart = |cycles: &[(u64, Option<Cycle>)]| {
            family_chart(&family.text, self.parameter, cycles, &style, self.command(&family))
        };
        let output: Option<Output> = self.style.output(self.output.as_deref(), "-o")?;
        if output.is_some() {
            chart(&[]).check()?;
        }
        output::check_csv_name(self.data.as_deref())?;
        output.iter().try_for_each(Output::check)?;
        let mut data: Option<Data> =
            self.data.as_deref().map(|path| Data::new(path, &COLUMNS)).transpose()?;
        let skipped = high - low + 1 - values.len() as u64;
        if skipped > 0 {
            console.note(format_args!(
                "skipped {skipped} of the values of {letter}, where a move is below 1"
            ));
        }

        console
            .summary(&format_args!("{letter:>6}  {:>12}  {:>12}  moves\n", "preperiod", "period"));
        let has_files: bool = data.is_some() || output.is_some();
        let mut cycles: Vec<(u64, Option<Cycle>)> = Vec::new();
        console.watch(|job| {
            self.solve(&family, &values, job, |line| {
                let (moves, cycle) = (&line.game.moves, line.game.cycle());
                if has_files {
                    console.found(&line)
                } else {
                    console.report(&line)
                }
                cycles.push((line.parameter, cycle));
                let fields = (line.parameter, joined(moves, " "), lengths(cycle));
                data.as_mut().map_or(Ok(()), |data| data.write(fields))
            })
        })?;
        data.iter_mut().try_for_each(Data::flush)?;
        if let Some(output) = output {
            output.write(console, usize::MAX, |format, draft, job| {
                chart(&cycles).write(format, draft, job)
            })?;
        }
        data.map_or(Ok(()), |data| data.commit(console))?;
        let undecided: usize = cycles.iter().filter(|(_, cycle)| cycle.is_none()).count();
        if undecided == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        warn(format_args!(
            "undecided: {undecided} of {} games, for lack of effort or memory",
            cycles.len()
        ));
        Ok(ExitCode::from(FAILED))
    }

    fn game(&self, family: &Polynomials, value: u64) -> Result<Option<Game>> {
        let game: Option<Result<Game>> = family.at(value)?.map(|moves| self.game.game(moves));
        game.transpose()
            .map_err(|error| error.within(format_args!("{} = {value}", self.parameter.0)))
    }

    /// Those that give a game. All are checked before any is solved.
    fn values(&self, family: &Polynomials) -> Result<Vec<u64>> {
        let (letter, [low, high]) = self.parameter;
        if high - low >= limits::FAMILY || high > limits::PILE {
            refuse!(
                "'{low}..{high}' is above the limit of {} values, or of 10^18; take fewer",
                limits::FAMILY
            );
        }
        let values = (low..=high).map(|value| Ok(self.game(family, value)?.map(|_| value)));
        let values: Vec<u64> = values.filter_map(Result::transpose).collect::<Result<_>>()?;
        if values.is_empty() {
            refuse!("every {letter} in '{low}..{high}' gives a move below 1; take other values");
        }
        Ok(values)
    }

    /// Solves a few games at a time, and hands them to `take` in order.
    fn solve(
        &self,
        family: &Polynomials,
        values: &[u64],
        job: &Job,
        mut take: impl FnMut(Line) -> Result<()>,
    ) -> Result<()> {
        job.watch.stage(Some(values.len() as u64));
        let part = Part { whole: job.watch, weight: 0 };
        for values in values.chunks(4 * rayon::current_num_threads()) {
            let games =
                values.iter().map(|&value| Ok(self.game(family, value)?.map(|game| (value, game))));
            let games: Vec<(u64, Game)> =
                games.filter_map(Result::transpose).collect::<Result<_>>()?;
            let each: u64 = games
                .iter()
                .map(|(_, game)| game.scratch_bytes(self.game.effort))
                .max()
                .unwrap_or(0);
            let solve = |(parameter, game): &(u64, Game)| -> Result<Line> {
                let (game, _) = GameReport::new(game, &self.game, true, &Job::new(&part))?;
                job.watch.advance(1);
                Ok(Line { parameter: *parameter, game })
            };
            let threads: usize = limits::at_once(0, each.into());
            let is_short: bool = threads < rayon::current_num_threads();
            let parts = games.par_chunks(if is_short { games.len().div_ceil(threads) } else { 1 });
            let lines: Vec<Result<Line>> =
                parts.flat_map_iter(|games| games.iter().map(solve)).collect();
            lines.into_iter().try_for_each(|line| take(line?))?;
        }
        Ok(())
    }

    fn command(&self, family: &Polynomials) -> Command {
        let (letter, ends) = self.parameter;
        // In braces, a leading minus is not taken for a flag.
        let mut command = Command::new("family", [format!("{{{}}}", family.text)]);
        command.option(Setting::For, Some(format!("{letter}={}", joined(ends, ".."))));
        self.game.store(&mut command);
        command.style(&self.style.style());
        command
    }
}

#[derive(Serialize)]
struct Line {
    parameter: u64,
    #[serde(flatten)]
    game: GameReport,
}

impl fmt::Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lengths = self
            .game
            .cycle()
            .map(|cycle| [cycle.preperiod, cycle.period].map(|length| length.to_string()));
        let [preperiod, period] = lengths.unwrap_or(["undecided"; 2].map(String::from));
        writeln!(
            out,
            "{:>6}  {preperiod:>12}  {period:>12}  {{{}}}{}",
            self.parameter,
            joined(&self.game.moves, ", "),
            if self.game.refutes_the_formula() { "  the formula FAILED" } else { "" }
        )
    }
}
