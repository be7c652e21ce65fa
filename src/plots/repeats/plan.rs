//! A checked request for [`Repeats`], and the cycles that it finds.

use std::collections::BTreeMap;

use super::Repeats;
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::Output;
use crate::limits;
use crate::one_pile::{Cycle, Effort};
use crate::plots::{Command, Plan};
use crate::two_pile::{Columns, Vectors};
use crate::watch::Job;

pub(crate) struct RepeatsPlan {
    pub(crate) moves: Vectors,
    pub(crate) size: usize,
    effort: Effort,
    pub(super) style: Style,
}

/// The cycles of the first columns or rows. Those after them are undecided.
pub(crate) struct Lines(pub(crate) Vec<Cycle>);

impl Lines {
    /// How many have each period.
    pub(crate) fn periods(&self) -> BTreeMap<u128, u64> {
        let mut periods: BTreeMap<u128, u64> = BTreeMap::new();
        self.0.iter().for_each(|cycle| *periods.entry(cycle.period).or_default() += 1);
        periods
    }

    /// A least-squares line from the corner through the longest preperiod so far. It proves nothing.
    pub(crate) fn slope(&self) -> Option<f64> {
        let (mut edge, mut products, mut squares): (u128, f64, f64) = (0, 0.0, 0.0);
        for (index, cycle) in self.0.iter().enumerate() {
            edge = edge.max(cycle.preperiod);
            products += index as f64 * edge as f64;
            squares += (index as f64).powi(2);
        }
        (self.0.len() >= 10).then(|| products / squares)
    }
}

impl Repeats {
    pub(crate) fn plan(self) -> Result<RepeatsPlan> {
        let Self { moves, size, effort, style } = self;
        if !(1..=limits::REPEATS).contains(&size) {
            refuse!(
                [Value("size")],
                "the size must be from 1 to {}, not '{size}'",
                limits::REPEATS
            );
        }
        let (moves, size) = (Vectors::new(moves)?, size as usize);
        let plan = RepeatsPlan { moves, size, effort, style: style.clone().unwrap_or_default() };
        if let Some(style) = style {
            style.check()?;
            plan.field()?;
        }
        Ok(plan)
    }
}

impl Plan for RepeatsPlan {
    /// The columns, and then the rows.
    type Data = [Lines; 2];

    fn command(&self) -> Command {
        let moves = self.moves.as_slice().iter().map(|[x, y]| format!("{x},{y}"));
        let mut command = Command::new("repeats", moves);
        command.option("size", Some(self.size));
        command.resolved("effort", [self.effort], self.effort == Effort::DEFAULT);
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<[Lines; 2]> {
        let lines = |moves: &Vectors| -> Result<Lines> {
            let columns = Columns::new(moves, self.size);
            columns.cycles(columns.repeat(self.effort, job)?, job).map(Lines)
        };
        Ok([lines(&self.moves)?, lines(&self.moves.transposed())?])
    }

    fn write(&self, lines: &mut [Lines; 2], output: Output) -> Result<()> {
        self.write_figure(lines, output)
    }
}
