//! A checked [`FamilyChart`].

use super::FamilyChart;
use crate::error::Result;
use crate::figure::Style;
use crate::files::Output;
use crate::games::{Cycles, Family};
use crate::numerals::joined;
use crate::plots::{Command, Plan};
use crate::watch::Job;

pub(crate) struct FamilyPlan {
    pub(crate) family: Family,
    pub(super) style: Style,
}

impl FamilyChart {
    pub(crate) fn plan(self, job: &Job) -> Result<FamilyPlan> {
        let Self { moves, ends, inquiry, style } = self;
        let family = Family::new(moves, ends, inquiry, job)?;
        let plan = FamilyPlan { family, style: style.clone().unwrap_or_default() };
        style.map_or(Ok(()), |_| plan.chart(&Cycles::new()).check()).map(|()| plan)
    }
}

impl Plan for FamilyPlan {
    type Data = Cycles;

    fn command(&self) -> Command {
        let Family { moves, ends, inquiry, .. } = &self.family;
        // In braces, a leading minus is not taken for a flag.
        let mut command = Command::new("family", [format!("{{{}}}", moves.texts.join(","))]);
        command.option("for", Some(format!("{}={}", moves.letter, joined(ends, ".."))));
        command.inquiry(inquiry);
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<Cycles> {
        self.family.solve(job, |_, _| Ok(()))
    }

    fn write(&self, cycles: &mut Cycles, output: Output) -> Result<()> {
        self.chart(cycles).write(output)
    }
}
