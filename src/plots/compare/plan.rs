//! A checked [`Compare`], and its two maps.

use super::Compare;
use crate::error::Result;
use crate::figure::Style;
use crate::files::Output;
use crate::limits;
use crate::plots::shared::pair_map;
use crate::plots::{Command, Plan};
use crate::sweep::{ClassMap, Comparison, Lattice, Matching, Sweep};
use crate::watch::Job;

pub(crate) struct ComparePlan {
    pub(crate) lattices: [Lattice; 2],
    /// The index of the lattice with the larger a₃.
    pub(super) larger: usize,
    samples: Option<u64>,
    pub(super) style: Style,
}

pub(crate) struct CompareData {
    pub(super) maps: [ClassMap; 2],
    pub(crate) comparison: Comparison,
}

impl Compare {
    /// For the figure, which is sampled where a map is beyond the limit.
    pub(crate) fn plan_sampling(&self) -> Result<ComparePlan> {
        let is_whole: bool = self.sweeps.iter().all(Sweep::is_within_the_limit);
        let fitting =
            (!is_whole).then(|| self.style.map_width(3).min(limits::FIGURE_SIDE as usize) as u64);
        Self { samples: self.samples.or(fitting), ..self.clone() }.plan()
    }

    pub(crate) fn plan(&self) -> Result<ComparePlan> {
        let Self { sweeps, samples, style } = self.clone();
        style.check()?;
        let [first, second] =
            sweeps.map(|sweep| samples.into_iter().fold(sweep, Sweep::samples).lattice());
        let mut lattices: [Lattice; 2] = [first?, second?];
        let larger = usize::from(lattices[1].a3() > lattices[0].a3());
        let smaller: usize = 1 - larger;
        if lattices[larger].is_sampled()
            && samples.is_some_and(|samples| lattices[smaller].a3() - 1 > samples)
        {
            lattices[smaller] = Matching::matched(&lattices[larger], lattices[smaller].clone());
        }
        let pairs: u64 = lattices[larger].pairs();
        let mut plan = ComparePlan { lattices, larger, samples, style };
        let largest = Comparison {
            compared: pairs,
            identical: pairs,
            overlapping: pairs,
            chance_share: Some(1.0),
        };
        let bytes: u128 =
            plan.figure(plan.lattices.each_ref().map(pair_map::largest_counts), largest).check()?;
        Lattice::keep_memory(&mut plan.lattices, 1, bytes).map(|()| plan)
    }
}

impl ComparePlan {
    pub(super) fn matching<'a>(&self, maps: &'a [ClassMap; 2]) -> Matching<'a> {
        Matching::new(&maps[self.larger], &maps[1 - self.larger])
    }
}

impl Plan for ComparePlan {
    type Data = CompareData;

    fn command(&self) -> Command {
        let mut command = Command::new("compare", self.lattices.iter().map(Lattice::a3));
        command.option("samples", self.samples);
        command.effort(&self.lattices);
        command.style(&self.style);
        command
    }

    fn run(&self, job: &Job) -> Result<CompareData> {
        let sweep = |index: usize| ClassMap::new(self.lattices[index].clone(), job, |_| Ok(()));
        let maps: [ClassMap; 2] = [sweep(0)?, sweep(1)?];
        Ok(CompareData { comparison: self.matching(&maps).compare(job)?, maps })
    }

    fn write(
        &self,
        CompareData { maps, comparison }: &mut CompareData,
        output: Output,
    ) -> Result<()> {
        let counts = maps.each_ref().map(|map| map.totals.counts);
        self.figure(counts, *comparison).write(&self.contents(maps), output)
    }
}
