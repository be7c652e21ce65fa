//! A checked [`CensusChart`].

use super::CensusChart;
use crate::census::{Census, Completed, Scope};
use crate::error::Result;
use crate::figure::Style;
use crate::files::Output;
use crate::numerals::joined;
use crate::plots::{Command, Plan};
use crate::watch::Job;

pub(crate) struct CensusPlan {
    pub(crate) census: Census,
    pub(super) style: Style,
}

impl CensusChart {
    pub(crate) fn plan(self) -> Result<CensusPlan> {
        let Self { scope, path, others, style } = self;
        let path = path.unwrap_or_else(|| command(scope).default_path().with_extension("csv"));
        let census = Census::open(scope, path, &others)?;
        let plan = CensusPlan { census, style: style.clone().unwrap_or_default() };
        style.map_or(Ok(()), |_| plan.chart(&[]).check()).map(|()| plan)
    }
}

/// As much of it as names the file.
fn command(scope: Scope) -> Command {
    let mut command = Command::new("census", [joined(scope.ends, "..")]);
    command.option("shard", scope.shard.map(|shard| format!("{}/{}", shard.index, shard.count)));
    command
}

impl Plan for CensusPlan {
    type Data = Completed;

    fn command(&self) -> Command {
        let mut command: Command = command(self.census.scope);
        command.flag("records", self.census.scope.with_records);
        command.option("plot", Some("census.png"));
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<Completed> {
        self.census.complete(job)
    }

    fn write(&self, completed: &mut Completed, output: Output) -> Result<()> {
        self.chart(&completed.entries).write(output)
    }
}
