//! Two maps on the axes a₁/a₃ and a₂/a₃, and where they differ.

mod figure;

use std::io::Write;
use std::path::Path;

use super::Picture;
use super::command::Command;
use super::fractal::Fractal;
use crate::error::Result;
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::sweep::{ClassMap, Comparison, Differences, Lattice, Matching, Sweep};
use crate::watch::{Job, Watch};
use crate::zones::Ranking;

/// The fractals of two values of a₃. Each pair of the larger is matched to the pair of the smaller that
/// is nearest in (a₁/a₃, a₂/a₃).
///
/// ```
/// use pebbleplot::{Compare, Format, Style, Sweep};
///
/// let comparison = Compare::new(293, 300).run()?;
/// assert_eq!((comparison.compared, comparison.identical), (44_544, 39_855));
///
/// let corner = Compare::between(Sweep::new(293).a1(1..=29), Sweep::new(300).a1(1..=30));
/// assert!(corner.outlines(10).run()?.compared < 9000);
///
/// let far = Compare::new(300, 10_u64.pow(15)).samples(90).style(Style::new().width(200));
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("far.png");
/// assert_eq!(far.draw(&path)?, far.write(Format::Svg, Vec::new(), &())?);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Compare {
    /// Its two sweeps, what is drawn over them, and its style.
    pub(crate) fractal: Fractal,
    pub(crate) samples: Option<u64>,
    pub(crate) only_differences: bool,
}

impl Compare {
    /// The whole maps of both.
    pub fn new(a3: u64, b3: u64) -> Self {
        Self::between(Sweep::new(a3), Sweep::new(b3))
    }

    /// Two windows or samples. The pairs of the larger a₃ are compared, wherever their matches lie.
    pub fn between(one: Sweep, other: Sweep) -> Self {
        Self::of(Fractal::new(one).beside(other))
    }

    /// The `fractal` must have two sweeps.
    pub(crate) fn of(fractal: Fractal) -> Self {
        let fractal = Fractal { may_sample: false, ..fractal };
        Self { fractal, samples: None, only_differences: false }
    }

    /// Outlines so many of the largest zones that each map overlaps.
    pub fn outlines(mut self, zones: u64) -> Self {
        self.fractal.outlines = Some(zones);
        self
    }

    /// Rings the game with these ascending `moves`, or the nearest on each map, and outlines its zone.
    pub fn mark(mut self, moves: [u64; 3]) -> Self {
        self.fractal.mark = Some(moves);
        self
    }

    /// Draws just the two maps, each without the games whose match has the same class.
    pub fn only_differences(self) -> Self {
        Self { only_differences: true, ..self }
    }

    /// About so many values on each side of a map that has more.
    pub fn samples(self, samples: u64) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { fractal: self.fractal.style(style), ..self }
    }

    /// How far the two agree.
    ///
    /// # Errors
    /// As for [`Sweep::run`].
    pub fn run(&self) -> Result<Comparison> {
        Ok(self.data()?.comparison)
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all, and returns what
    /// [`run`](Self::run) does. A map beyond the limits is sampled, and the counts are then of that sample.
    ///
    /// # Errors
    /// Also if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Comparison> {
        Ok(self.clone().fitted().to_file(path.as_ref())?.comparison)
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(&self, format: Format, out: impl Write, watch: &dyn Watch) -> Result<Comparison> {
        Ok(self.clone().fitted().to_any_writer(format, out, watch)?.comparison)
    }

    /// Sampled at about the figure's width, if a map is beyond the limit.
    pub(crate) fn fitted(mut self) -> Self {
        let width =
            self.fractal.style.map_width(self.panels()).min(limits::FIGURE_SIDE as usize) as u64;
        let are_whole: bool = self.are_whole();
        for sweep in self.fractal.sweeps.iter_mut().filter(|sweep| !sweep.is_within_the_limit()) {
            if are_whole {
                self.samples.get_or_insert(width);
            } else {
                *sweep = sweep.clone().fitted(width);
            }
        }
        self
    }

    fn panels(&self) -> usize {
        if self.only_differences { 2 } else { 3 }
    }

    fn are_whole(&self) -> bool {
        self.fractal.sweeps.iter().all(Sweep::is_whole)
    }

    pub(crate) fn a3(&self) -> [u64; 2] {
        [0, 1].map(|index| self.fractal.sweeps[index].a3())
    }

    /// The index of the larger a₃.
    fn larger(&self) -> usize {
        usize::from(self.a3()[1] > self.a3()[0])
    }

    /// Its two maps, with any samples taken.
    fn sampled(&self) -> Fractal {
        let sampled = |sweep: &Sweep| self.samples.into_iter().fold(sweep.clone(), Sweep::samples);
        Fractal {
            sweeps: self.fractal.sweeps.iter().map(sampled).collect(),
            ..self.fractal.clone()
        }
    }

    /// If both whole maps are sampled, the smaller takes just the pairs that match those of the larger.
    pub(super) fn lattices(&self) -> Result<[Lattice; 2]> {
        let mut lattices: [Lattice; 2] = self.sampled().lattices()?.try_into().expect("two sweeps");
        let (larger, smaller): (usize, usize) = (self.larger(), 1 - self.larger());
        if self.are_whole()
            && lattices[larger].is_sampled()
            && self.samples.is_some_and(|samples| self.a3()[smaller] - 1 > samples)
        {
            lattices[smaller] = Matching::matched(&lattices[larger], lattices[smaller].clone());
        }
        Ok(lattices)
    }
}

/// From the map with this `index` to the other.
fn matching(maps: &[ClassMap; 2], index: usize) -> Matching<'_> {
    Matching::new(&maps[index], &maps[1 - index])
}

pub(crate) struct Compared {
    pub(crate) maps: [ClassMap; 2],
    pub(crate) comparison: Comparison,
    /// Of each map, if they are all that is drawn.
    differences: Vec<Differences>,
    /// Likewise, if zones are outlined.
    outlines: Vec<Ranking>,
}

impl Picture for Compare {
    type Data = Compared;

    fn check(&self) -> Result<()> {
        self.fractal.style.check()?;
        self.fractal.check_mark()?;
        self.fractal.searches(&self.lattices()?).map(drop)
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.figure(&self.lattices()?, None).check().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new("compare", self.a3());
        if self.are_whole() {
            command.option("samples", self.samples);
        } else {
            command = self.sampled().command_start_for("compare")?;
        }
        command.flag("differences", self.only_differences);
        Ok(self.fractal.with_marks_and_style(command))
    }

    fn compute(&self, job: &Job) -> Result<Compared> {
        let lattices: [Lattice; 2] = self.lattices()?;
        let searches = self.fractal.searches(&lattices)?;
        let [first, second] = lattices.map(|lattice| ClassMap::compute(lattice, job, |_| Ok(())));
        let maps: [ClassMap; 2] = [first?, second?];
        let differences = (0..2)
            .filter(|_| self.only_differences)
            .map(|index| matching(&maps, index).differences(job));
        Ok(Compared {
            comparison: matching(&maps, self.larger()).compare(job)?,
            differences: differences.collect::<Result<_>>()?,
            outlines: searches.iter().map(|search| search.run(job)).collect::<Result<_>>()?,
            maps,
        })
    }

    fn paint(&self, compared: &mut Compared, output: Output) -> Result<()> {
        self.figure(&self.lattices()?, Some(compared)).write(&self.contents(compared), output)
    }
}
