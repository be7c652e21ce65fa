//! `period`: the sequence of one game on one pile, or of one on each line of stdin.

use std::fmt;
use std::io::{self, BufRead};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::console::Console;
use super::game_report::GameReport;
use super::options::{GameArgs, StyleArgs};
use super::output::Output;
use super::pile_report::PileReport;
use super::progress::warn;
use super::{BAD_INPUT, FAILED, advice, notation};
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Game, Heap, Position, Rules, Solution};
use crate::plots::{Command, Sequence};
use crate::setting::Setting;

const EXAMPLES: &str = "\
Examples:
  pebbleplot period 2,5,7
  pebbleplot period 1..4 --pile 23 -o why.png
  pebbleplot period 1,4,10 --nim --terms 100
  pebbleplot period 1,3,4 --pile 10,17,23
  pebbleplot period 1,6,7 --seed 0000110";

/// Prove the period and preperiod of one game on one pile, and tell who wins
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The moves: 2,5,7 or '{2, 5, 7}' or 1..10; or - for a game on each line of stdin
    #[arg(required = true)]
    moves: Vec<String>,
    /// Tell who wins with N pebbles, and why; with several piles, a turn is a move on one of them
    #[arg(long, value_name = "N", value_parser = notation::piles)]
    pile: Vec<Vec<u64>>,
    /// Give only the terms and piles, and do not look for the period
    #[arg(long)]
    no_period: bool,
    /// Also draw the sequence, and the moves from each pile, as .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    style: StyleArgs,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<ExitCode> {
        let piles: Vec<u64> = self.pile.concat();
        if piles.len() > limits::PILES {
            refuse!(
                "there are {} piles, and the limit is {}; give fewer",
                piles.len(),
                limits::PILES
            );
        }
        if piles.len() > 1 && !matches!(self.game.rules()?, Rules::Normal | Rules::Nim) {
            refuse!(
                "several piles are played under the ordinary rules only; leave out --misere and --seed"
            );
        }
        let output: Option<Output> = self.style.output(self.output.as_deref(), "-o")?;
        let status: u8 = match (self.moves == ["-"], output) {
            (true, Some(_)) => refuse!("a figure shows one game; type its moves in place of '-'"),
            (true, None) => self.each_line(&piles, console)?,
            (false, output) => {
                self.one(&self.game.game(notation::set(&self.moves)?)?, &piles, output, console)?
            }
        };
        Ok(ExitCode::from(status))
    }

    /// A bad line does not stop the others. Gives the worst status.
    fn each_line(&self, piles: &[u64], console: &Console) -> Result<u8> {
        let (mut status, mut games): (u8, usize) = (0, 0);
        for (index, line) in lines().enumerate() {
            let line: String = line?;
            // A spreadsheet pads short rows, and quotes a cell that has commas.
            let line: String =
                line.replace('"', "").trim_end_matches([',', ';', ' ', '\t']).to_owned();
            if line.trim().is_empty() {
                continue;
            }
            status =
                status.max(match notation::set(&[line]).and_then(|moves| self.game.game(moves)) {
                    Ok(game) => {
                        console.summary(&if games == 0 { "" } else { "\n" });
                        games += 1;
                        self.one(&game, piles, None, console)?
                    }
                    Err(error) => {
                        warn(format_args!(
                            "error: line {}: {}",
                            index + 1,
                            advice::with_advice(&error)
                        ));
                        BAD_INPUT
                    }
                });
        }
        Ok(status)
    }

    fn one(
        &self,
        game: &Game,
        piles: &[u64],
        output: Option<Output>,
        console: &Console,
    ) -> Result<u8> {
        let style: Style = self.style.style();
        let unsolved = Sequence {
            moves: game.moves(),
            terms: &[],
            nim: self.game.nim,
            cycle: None,
            position: None,
            style: &style,
        };
        if let Some(output) = &output {
            if self.game.terms > limits::DRAWN_TERMS {
                refuse!(
                    [Smaller(Setting::Terms)],
                    "a figure shows at most {} terms",
                    limits::DRAWN_TERMS
                );
            }
            style.check()?;
            // No value is known yet, but they hardly change the layout.
            let heap = |&pebbles: &u64| {
                let options =
                    game.moves().iter().filter(|&&taken| taken <= pebbles).map(|&taken| (taken, 1));
                Heap { pebbles, value: 0, options: options.collect() }
            };
            let position = Position { piles: piles.iter().map(heap).collect() };
            let (terms, position) =
                (&vec![0; self.game.terms as usize], Some(&position).filter(|_| !piles.is_empty()));
            Sequence { terms, position, ..unsolved }.figure().layout()?;
            output.check()?;
        }
        let (report, solution) =
            console.watch_search(|job| GameReport::new(game, &self.game, !self.no_period, job))?;
        let position: Option<Position> = match piles {
            [] => None,
            _ => console.watch_search(|job| {
                game.position(piles, solution.as_ref(), self.game.effort, job)
            })?,
        };
        let pile =
            (!piles.is_empty()).then(|| PileReport::new(piles, position.as_ref(), self.game.nim));
        if pile.is_some() && position.is_none() {
            console.note(format_args!(
                "a pile lies beyond what the effort and memory reach, and no period leads there"
            ));
        }
        let report = Report { game: report, pile };
        if let Some(output) = output {
            console.found(&report);
            let (terms, cycle) = (&report.game.sequence, report.game.cycle());
            let sequence = Sequence { terms, cycle, position: position.as_ref(), ..unsolved };
            let command: String = self.command(game, piles).line();
            output.write(console, 1, |format, draft, job| {
                sequence.figure().write(format, &command, draft, job)
            })?;
        } else {
            console.report(&report);
        }
        Ok(solution.map_or(0, |solution| status(&solution)))
    }

    fn command(&self, game: &Game, piles: &[u64]) -> Command {
        let mut command = Command::new("period", [joined(game.moves(), ",")]);
        self.game.store(&mut command);
        command.option(Setting::Terms, Some(self.game.terms));
        command.resolved(Setting::Pile, piles, false);
        command.flag(Setting::NoPeriod, self.no_period);
        command.style(&self.style.style());
        command
    }
}

/// The lines of stdin as they come. UTF-16 has no such lines, and is read whole.
fn lines() -> impl Iterator<Item = Result<String>> {
    let mut stdin: io::StdinLock = io::stdin().lock();
    let is_wide: bool =
        stdin.fill_buf().is_ok_and(|start| matches!(start, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]));
    let parts = std::iter::from_fn(move || {
        let mut bytes: Vec<u8> = Vec::new();
        let read = if is_wide {
            io::Read::read_to_end(&mut stdin, &mut bytes)
        } else {
            stdin.read_until(b'\n', &mut bytes)
        };
        read.map(|length| (length > 0).then(|| notation::decoded(&bytes))).transpose()
    });
    parts.flat_map(|part| match part {
        Ok(text) => text.lines().map(|line| Ok(line.to_owned())).collect(),
        Err(error) => vec![Err(Error::input(format!("cannot read stdin: {error}"), &[]))],
    })
}

fn status(solution: &Solution) -> u8 {
    if solution.cycle().is_some() {
        return 0;
    }
    let advice: &str =
        if solution.is_short_of_effort { "; more --effort may find one" } else { "" };
    warn(format_args!("undecided: {}{advice}", solution.why_undecided()));
    FAILED
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    game: GameReport,
    #[serde(flatten)]
    pile: Option<PileReport>,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(out)?;
        self.pile.iter().try_for_each(|pile| pile.fmt(out))
    }
}
