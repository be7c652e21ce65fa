//! A checked [`Fractal`], and its sweeps.

use super::shades::Shades;
use super::zone_map::ZoneMap;
use super::{Fractal, View, raw};
use crate::error::{Cause, Error, Result, refuse};
use crate::figure::Style;
use crate::files::{Kind, Output};
use crate::limits;
use crate::plots::shared::pair_map;
use crate::plots::{Command, Plan};
use crate::sweep::{Answers, ClassMap, Lattice, Sweep};
use crate::watch::Job;
use crate::zones::{Ranking, ZoneSearch};

pub(crate) struct FractalPlan {
    pub(crate) lattices: Vec<Lattice>,
    /// Whether whole maps were asked for, so that a sample of them needs no name of its own.
    is_whole: bool,
    pub(super) view: View,
    pub(super) in_shares: bool,
    pub(super) with_labels: bool,
    /// One for each lattice, or none.
    pub(crate) outlines: Vec<ZoneSearch>,
    pub(super) style: Style,
}

/// A map, with what its view keeps besides the classes.
pub(crate) struct Swept {
    pub(super) map: ClassMap,
    pub(super) shades: Shades,
    pub(super) zones: ZoneMap,
    /// Row by row.
    pub(super) labels: Vec<Vec<String>>,
}

#[derive(Default)]
pub(crate) struct FractalData {
    pub(crate) maps: Vec<Swept>,
    /// For each map, or for none.
    pub(super) outlines: Vec<Ranking>,
}

impl FractalData {
    pub(super) fn into_maps(self) -> Vec<ClassMap> {
        self.maps.into_iter().map(|swept| swept.map).collect()
    }
}

/// Is told of each row and each map, as soon as it is known.
pub(crate) trait Found {
    fn row(&mut self, _row: &Answers) -> Result<()> {
        Ok(())
    }

    fn map(&mut self, _map: &ClassMap) {}
}

impl Found for () {}

impl Fractal {
    /// The pairs of each sweep, with what the view asks of them.
    pub(crate) fn lattices(&self) -> Result<Vec<Lattice>> {
        let mut lattices: Vec<Lattice> = Vec::new();
        for sweep in &self.sweeps {
            let mut lattice: Lattice = match self.view {
                View::Preperiod => sweep.clone().with_cycles().lattice(),
                view if view == View::Period || self.with_labels => {
                    sweep.clone().with_periods().lattice()
                }
                _ => sweep.lattice(),
            }?;
            lattice.question.zones = self.view == View::Zones;
            if self.with_labels && lattice.size().iter().any(|&side| side > limits::LABELLED_SIDE) {
                refuse!(
                    [ManyLabels],
                    "a map has room for numbers with at most {} values a side",
                    limits::LABELLED_SIDE
                );
            }
            lattices.push(lattice);
            Lattice::keep_memory(&mut lattices, 1, 0)?;
        }
        Ok(lattices)
    }

    /// For a labelled figure, which has no room for all the games of a large map anyway. Those beyond
    /// the limit on a side are sampled, and then the others if they do not fit the memory.
    pub(crate) fn plan_sampling(&self) -> Result<FractalPlan> {
        if self.view == View::Raw {
            return self.plan();
        }
        self.style.check()?;
        let samples: u64 =
            self.style.map_width(self.sweeps.len()).min(limits::FIGURE_SIDE as usize) as u64;
        let sampling = |fits: fn(&Sweep) -> bool| {
            let sweep = |sweep: &Sweep| {
                if fits(sweep) { sweep.clone() } else { sweep.clone().fitted(samples) }
            };
            let plan =
                Self { sweeps: self.sweeps.iter().map(sweep).collect(), ..self.clone() }.plan()?;
            Ok(FractalPlan { is_whole: self.sweeps.iter().all(Sweep::is_whole), ..plan })
        };
        sampling(Sweep::is_within_the_limit).or_else(|error| match error {
            Error::Input {
                cause: Some(Cause::MemoryForMaps | Cause::MemoryForMapsAndFigure),
                ..
            } => sampling(|_| false),
            other => Err(other),
        })
    }

    pub(crate) fn plan(&self) -> Result<FractalPlan> {
        let (lattices, view) = (self.lattices()?, self.view);
        let mut plan = FractalPlan {
            lattices,
            is_whole: false,
            view,
            in_shares: false,
            with_labels: self.with_labels,
            outlines: Vec::new(),
            style: Style::new(),
        };
        let mut figure_bytes: u128 = 0;
        if view != View::Raw {
            self.style.check()?;
            (plan.style, plan.in_shares) = (self.style.clone(), self.in_shares);
            let search = |lattice| self.outlines.map(|top| ZoneSearch::around(lattice, top));
            plan.outlines = plan.lattices.iter().filter_map(search).collect::<Result<_>>()?;
            figure_bytes = plan.figure(&FractalData::default()).check()?;
        } else if let count @ 2.. = self.sweeps.len() {
            refuse!([SeveralRawMaps], "a file can hold only one raw map, and there are {count}");
        }
        let is_layered: bool = view.shows_cycles() || view == View::Zones;
        let per_pair: u64 = 1 + u64::from(is_layered) * Shades::BYTES_PER_PAIR;
        Lattice::keep_memory(&mut plan.lattices, per_pair, figure_bytes).map(|()| plan)
    }
}

impl FractalPlan {
    /// The options that say how the games are shown.
    pub(crate) fn add_look(&self, command: &mut Command) {
        command.flag("raw", self.view == View::Raw);
        command.flag("split", self.view == View::BySum);
        let coloring = View::COLORINGS[1..].iter().find(|&&(_, view)| view == self.view);
        command.option("color-by", coloring.map(|(name, _)| name));
        command.flag("shares", self.in_shares);
        command.flag("labels", self.with_labels);
        command.option("outlines", self.outlines.first().map(|search| search.top));
        command.style(&self.style);
    }

    pub(crate) fn run_with(&self, job: &Job, found: &mut dyn Found) -> Result<FractalData> {
        let maps = self.lattices.iter().map(|lattice| self.sweep(lattice, job, found));
        let maps: Vec<Swept> = maps.collect::<Result<_>>()?;
        let outlines = self.outlines.iter().map(|search| search.run(job));
        Ok(FractalData { maps, outlines: outlines.collect::<Result<_>>()? })
    }

    fn sweep(&self, lattice: &Lattice, job: &Job, found: &mut dyn Found) -> Result<Swept> {
        let (mut shades, mut zones) = (Shades::default(), ZoneMap::default());
        let mut labels: Vec<Vec<String>> = Vec::new();
        let label = |length: Option<u128>| length.map_or("?".into(), |length| length.to_string());
        let map = ClassMap::new(lattice.clone(), job, |row| {
            labels.extend(self.with_labels.then(|| match self.view {
                View::Preperiod => row.preperiods().map(label).collect(),
                _ => row.periods().map(label).collect(),
            }));
            match self.view {
                View::Period => shades.push_row(row.periods()),
                View::Preperiod => shades.push_row(row.preperiods()),
                View::Zones => zones.push_row(row, &self.style),
                View::Classes | View::BySum | View::Raw => {}
            }
            found.row(row)
        })?;
        found.map(&map);
        match self.view {
            View::Period => shades.add_the_line(lattice, |cycle| cycle.period),
            View::Preperiod => shades.add_the_line(lattice, |cycle| cycle.preperiod),
            _ => {}
        }
        Ok(Swept { map, shades, zones, labels })
    }
}

impl Plan for FractalPlan {
    type Data = FractalData;

    fn kind(&self) -> Kind {
        if self.view == View::Raw { raw::KIND } else { Kind::FIGURE }
    }

    fn command(&self) -> Command {
        let lattices = || self.lattices.iter();
        let mut command = Command::new("fractal", lattices().map(Lattice::a3));
        for (axis, name) in ["a1", "a2"].into_iter().enumerate() {
            let ends = lattices().map(|lattice| lattice.ends()[axis]);
            let is_whole: bool = self.is_whole
                || lattices().all(|lattice| lattice.ends()[axis] == [1, lattice.a3() - 1]);
            command.for_each_map(
                name,
                ends.map(|[first, last]| format!("{first}..{last}")),
                is_whole,
            );
        }
        let steps = || lattices().map(|lattice| lattice.step);
        command.for_each_map("step", steps(), self.is_whole || steps().all(|step| step == 1));
        command.effort(&self.lattices);
        self.add_look(&mut command);
        command
    }

    fn run(&self, job: &Job) -> Result<FractalData> {
        self.run_with(job, &mut ())
    }

    fn write(&self, data: &mut FractalData, output: Output) -> Result<()> {
        if self.view == View::Raw {
            return raw::write(&data.maps[0].map, output);
        }
        let contents = self.contents(data, |lattice| pair_map::extents(lattice, self.in_shares));
        self.figure(data).write(&contents, output)
    }
}
