//! A checked request for [`Zones`].

use super::Zones;
use crate::error::Result;
use crate::figure::Style;
use crate::files::Output;
use crate::numerals;
use crate::plots::{Command, Plan};
use crate::watch::Job;
use crate::zones::{Ranking, WHOLE, ZoneSearch};

pub(crate) struct ZonesPlan {
    pub(super) window: [[u64; 2]; 2],
    pub(super) search: ZoneSearch,
    /// Whether the colours show the label, in place of the class.
    pub(super) by_zone: bool,
    pub(super) with_labels: bool,
    pub(super) style: Style,
}

impl Zones {
    pub(crate) fn plan(&self) -> Result<ZonesPlan> {
        let Self { window, top, by_zone, with_labels, style } = self.clone();
        let search = ZoneSearch::new(window, top)?;
        let plan = ZonesPlan { window, search, by_zone, with_labels, style };
        plan.style.check()?;
        plan.figure(None).check().map(drop).map(|()| plan)
    }
}

impl Plan for ZonesPlan {
    type Data = Ranking;

    fn command(&self) -> Command {
        let mut command = Command::new("zones", [""; 0]);
        command.resolved("top", [self.search.top], self.search.top as u64 == Zones::DEFAULT_TOP);
        for (name, ends) in ["a1", "a2"].into_iter().zip(self.window) {
            let shares = ends.map(|end| numerals::decimal(end.into(), WHOLE.ilog10()));
            command.resolved(name, [shares.join("..")], ends == [0, WHOLE]);
        }
        command.option("color-by", self.by_zone.then_some("zone"));
        command.flag("labels", self.with_labels);
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<Ranking> {
        self.search.run(job)
    }

    fn write(&self, ranking: &mut Ranking, output: Output) -> Result<()> {
        self.figure(Some(ranking)).write(&[self.content(&ranking.zones)], output)
    }
}
