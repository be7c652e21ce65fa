//! `period`: the sequence of one game on one pile, or of one on each line of stdin.

use std::fmt;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::console::Console;
use super::drawing::{Destination, Drawing};
use super::options::{GameArgs, StyleArgs};
use super::reports::game::GameReport;
use super::reports::pile::PileReport;
use super::stderr::warn;
use super::values;
use super::{BAD_INPUT, FAILED, stdin};
use crate::error::{Result, refuse};
use crate::one_pile::Solution;
use crate::plots::Picture;
use crate::plots::period::{Period, Solved};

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
    #[arg(long, value_name = "N", value_parser = values::piles)]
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
        let any_game = Period {
            moves: Vec::new(),
            piles: self.pile.concat(),
            inquiry: self.game.inquiry(!self.no_period)?,
            style: self.style.only_with("-o", self.output.is_some())?,
        };
        any_game.check_piles()?;
        let destination = Destination::only(self.output.as_deref());
        let drawing =
            |moves: Vec<u64>| Drawing::new(Period { moves, ..any_game.clone() }, destination);
        if self.moves != ["-"] {
            return self.solve(&drawing(values::set(&self.moves)?)?, console).map(ExitCode::from);
        }
        if self.output.is_some() {
            refuse!("a figure shows one game; type its moves in place of '-'");
        }
        // A bad line does not stop the others.
        let (mut worst, mut is_first): (u8, bool) = (0, true);
        for line in stdin::lines() {
            let (number, line): (u64, String) = line?;
            let Some(moves) = values::row(&line).transpose() else { continue };
            worst = worst.max(match moves.and_then(drawing) {
                Ok(drawing) => {
                    console.summary(&if std::mem::take(&mut is_first) { "" } else { "\n" });
                    self.solve(&drawing, console)?
                }
                Err(error) => {
                    warn(format_args!("error: line {number}: {error}"));
                    BAD_INPUT
                }
            });
        }
        Ok(ExitCode::from(worst))
    }

    /// Gives the exit status.
    fn solve(&self, drawing: &Drawing<Period>, console: &Console) -> Result<u8> {
        drawing.try_path(console)?;
        let Period { piles, inquiry, .. } = &drawing.picture;
        let mut data: Solved = console.watch_search(|job| drawing.picture.compute(job))?;
        let nim: bool = inquiry.rules.has_nim_values();
        let pile = (!piles.is_empty()).then(|| PileReport::new(piles, data.position.as_ref(), nim));
        let lacks_a_pile: bool = pile.is_some() && data.position.is_none();
        if lacks_a_pile {
            console.note(format_args!(
                "a pile lies beyond what the effort and memory reach, and only a period with its preperiod would lead there"
            ));
        }
        let report = SequenceReport { game: GameReport::new(&data.findings, nim), pile, nim };
        if self.output.is_some() {
            console.report_before_files(&report)
        } else {
            console.report(&report)
        }
        drawing.paint_and_announce(&mut data, console)?;
        Ok(data
            .findings
            .solution
            .as_ref()
            .map_or(0, |solution| status(solution, lacks_a_pile, console)))
    }
}

fn status(solution: &Solution, lacks_a_pile: bool, console: &Console) -> u8 {
    if solution.cycle().is_some() {
        return 0;
    }
    let advice: &str =
        if solution.is_short_of_effort { "; more --effort may find one" } else { "" };
    let why: String = solution.why_undecided();
    if solution.period().is_some() && !lacks_a_pile {
        console.note(format_args!("the preperiod is undecided: {why}{advice}"));
        return 0;
    }
    warn(format_args!("undecided: {why}{advice}"));
    FAILED
}

#[derive(Serialize)]
struct SequenceReport<'a> {
    #[serde(flatten)]
    game: GameReport<'a>,
    #[serde(flatten)]
    pile: Option<PileReport>,
    #[serde(skip)]
    nim: bool,
}

impl fmt::Display for SequenceReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.game, self.game.meaning(self.nim))?;
        self.pile.iter().try_for_each(|pile| pile.fmt(out))
    }
}
