//! Two maps on the axes a₁/a₃ and a₂/a₃, and a third panel of where they differ.

mod figure;

use std::io::Write;
use std::path::Path;

use super::Picture;
use super::command::Command;
use super::shared::pair_map;
use crate::error::Result;
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::sweep::{ClassMap, Comparison, Lattice, Matching, Sweep};
use crate::watch::{Job, Watch};

/// The fractals of two values of a₃. Each pair of the larger is matched to the pair of the smaller that
/// is nearest in (a₁/a₃, a₂/a₃).
///
/// ```
/// use pebbleplot::{Compare, Format, Style};
///
/// let comparison = Compare::new(293, 300).run()?;
/// assert_eq!((comparison.compared, comparison.identical), (44_544, 39_855));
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
    pub(crate) a3: [u64; 2],
    pub(crate) samples: Option<u64>,
    pub(crate) style: Style,
}

impl Compare {
    /// The whole maps of both.
    pub fn new(a3: u64, b3: u64) -> Self {
        Self { a3: [a3, b3], samples: None, style: Style::new() }
    }

    /// About so many values on each side of a map that has more.
    pub fn samples(self, samples: u64) -> Self {
        Self { samples: Some(samples), ..self }
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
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
    pub(crate) fn fitted(self) -> Self {
        let is_within_the_limit: bool =
            self.a3.iter().all(|&a3| Sweep::new(a3).is_within_the_limit());
        let width = self.style.map_width(3).min(limits::FIGURE_SIDE as usize) as u64;
        Self { samples: self.samples.or((!is_within_the_limit).then_some(width)), ..self }
    }

    /// The index of the larger a₃.
    fn larger(&self) -> usize {
        usize::from(self.a3[1] > self.a3[0])
    }

    /// If both are sampled, the smaller takes just the pairs that match those of the larger.
    pub(super) fn lattices(&self) -> Result<[Lattice; 2]> {
        let lattice =
            |a3: u64| self.samples.into_iter().fold(Sweep::new(a3), Sweep::samples).lattice();
        let mut lattices: [Lattice; 2] = [lattice(self.a3[0])?, lattice(self.a3[1])?];
        let (larger, smaller): (usize, usize) = (self.larger(), 1 - self.larger());
        if lattices[larger].is_sampled()
            && self.samples.is_some_and(|samples| self.a3[smaller] - 1 > samples)
        {
            lattices[smaller] = Matching::matched(&lattices[larger], lattices[smaller].clone());
        }
        Ok(lattices)
    }

    fn matching<'a>(&self, maps: &'a [ClassMap; 2]) -> Matching<'a> {
        Matching::new(&maps[self.larger()], &maps[1 - self.larger()])
    }
}

pub(crate) struct Compared {
    pub(crate) maps: [ClassMap; 2],
    pub(crate) comparison: Comparison,
}

impl Picture for Compare {
    type Data = Compared;

    fn check(&self) -> Result<()> {
        self.style.check()?;
        self.lattices().map(drop)
    }

    fn formats(&self) -> Result<Formats> {
        let lattices: [Lattice; 2] = self.lattices()?;
        let pairs: u64 = lattices[self.larger()].pairs();
        let largest = Comparison {
            compared: pairs,
            identical: pairs,
            overlapping: pairs,
            chance_share: Some(1.0),
        };
        self.figure(&lattices, lattices.each_ref().map(pair_map::largest_counts), largest)
            .check()?;
        Ok(Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new("compare", self.a3);
        command.option("samples", self.samples);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Compared> {
        let [first, second] =
            self.lattices()?.map(|lattice| ClassMap::new(lattice, job, |_| Ok(())));
        let maps: [ClassMap; 2] = [first?, second?];
        Ok(Compared { comparison: self.matching(&maps).compare(job)?, maps })
    }

    fn paint(&self, Compared { maps, comparison }: &mut Compared, output: Output) -> Result<()> {
        let counts = maps.each_ref().map(|map| map.totals.counts);
        self.figure(&self.lattices()?, counts, *comparison).write(&self.contents(maps), output)
    }
}
