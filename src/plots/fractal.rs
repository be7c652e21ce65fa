//! The period fractal: one or more sweeps as a labelled figure, a raw map, or data.

use std::path::{Path, PathBuf};

use super::command::Command;
use super::fractal_figure::FractalFigure;
use super::raw_map;
use super::shades::Shades;
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::files::{CsvWriter, Format, Target};
use crate::one_pile::Cycle;
use crate::progress::{Progress, Silent};
use crate::sweep::{ClassMap, CycleSink, Lattice, Row, Sweep};

/// What a [`Fractal`] shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum View {
    /// A colour for each of the eight classes.
    #[default]
    Classes,
    /// A panel for each sum, showing where the period divides it.
    BySum,
    /// The period, on a log scale.
    Period,
    /// The preperiod, on a log scale.
    Preperiod,
    /// No labels: a palette PNG with a pixel for each pair. Its index is the class's mask, 8 outside
    /// a₁ < a₂, and 9 if the pair is undecided.
    Raw,
}

/// A picture of one [`Sweep`], or of several side by side.
///
/// ```
/// use pebbleplot::{Fractal, Sweep, View};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("figure.pdf");
/// let maps = Fractal::new(Sweep::new(59)).beside(Sweep::new(60)).view(View::BySum).draw(&path)?;
/// assert_eq!(maps[1].pairs(), 1711);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Fractal {
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) view: View,
    pub(crate) style: Style,
}

impl Fractal {
    /// A labelled figure of the classes of `sweep`.
    pub fn new(sweep: Sweep) -> Self {
        Self { sweeps: vec![sweep], view: View::default(), style: Style::default() }
    }

    /// Adds another sweep to the figure.
    pub fn beside(mut self, sweep: Sweep) -> Self {
        self.sweeps.push(sweep);
        self
    }

    /// Chooses what is shown.
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Replaces the title. An empty one leaves it out.
    pub fn title(mut self, title: &str) -> Self {
        self.style.title = Some(title.to_owned());
        self
    }

    /// Runs the sweeps, and writes the picture to a `.png`, `.svg` or `.pdf`, whole or not at all.
    /// Returns each sweep's map.
    ///
    /// # Errors
    /// As for [`Sweep::run`], if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> std::result::Result<Vec<ClassMap>, Error> {
        self.plan(Some(path.as_ref()))?.run(None, &Silent)
    }

    /// Without a `path`, the picture gets its default name.
    pub(crate) fn plan(&self, path: Option<&Path>) -> Result<FractalPlan> {
        let mut plan: FractalPlan = self.plan_without_image()?;
        self.style.check()?;
        let path: PathBuf = path.map_or_else(|| plan.command().default_path(), Path::to_owned);
        let (format, figure_bytes): (Format, u128) = if self.view != View::Raw {
            (Format::of(&path, &Format::FIGURES, "a figure")?, plan.figure().check()?)
        } else if self.sweeps.len() == 1 {
            (Format::of(&path, &[Format::Png], "a raw map")?, 0)
        } else {
            refuse!("'{}' can hold only one raw map; give one A3, or leave out -o", path.display());
        };
        let shade_bytes: u64 = if plan.shaded().is_some() { Shades::BYTES_PER_PAIR } else { 0 };
        Lattice::check_memory(&plan.lattices, 1 + shade_bytes, figure_bytes)?;
        plan.image = Some((path, format));
        Ok(plan)
    }

    pub(crate) fn plan_without_image(&self) -> Result<FractalPlan> {
        let mut lattices: Vec<Lattice> = Vec::new();
        for sweep in &self.sweeps {
            lattices.push(sweep.lattice()?);
            Lattice::check_memory(&lattices, 1, 0)?;
        }
        Ok(FractalPlan { lattices, view: self.view, style: self.style.clone(), image: None })
    }
}

/// A checked [`Fractal`].
pub(crate) struct FractalPlan {
    lattices: Vec<Lattice>,
    view: View,
    style: Style,
    image: Option<(PathBuf, Format)>,
}

impl FractalPlan {
    pub(crate) fn path(&self) -> Option<&Path> {
        self.image.as_ref().map(|(path, _)| path.as_path())
    }

    /// Sweeps and writes the image. Every pair also goes to `data`, if there is any.
    pub(crate) fn run(
        &self,
        mut data: Option<&mut CsvWriter>,
        progress: &dyn Progress,
    ) -> Result<Vec<ClassMap>> {
        let target: Option<Target> = self.path().map(Target::new).transpose()?;
        let mut maps: Vec<ClassMap> = Vec::new();
        let mut shades: Vec<Shades> = Vec::new();
        for lattice in &self.lattices {
            let with_cycles: bool = data.is_some() || self.shaded().is_some();
            let mut shade: Shades = Shades::default();
            let sink: CycleSink = &mut |row: &Row| {
                if let Some(value) = self.shaded() {
                    shade.push_row(row.cycles.iter().map(|cycle| cycle.map(value)));
                }
                data.as_mut().map_or(Ok(()), |data| data.write(row))
            };
            maps.push(ClassMap::new(lattice.clone(), progress, with_cycles.then_some(sink))?);
            shades.push(shade);
        }
        if let Some(data) = data {
            // A failure of the data then comes before the image has replaced anything.
            data.flush()?;
        }
        if let (Some(target), Some((_, format))) = (target, &self.image) {
            let command: String = self.command().line();
            target.write(|draft| match self.view {
                View::Raw => raw_map::write(&maps[0], &command, draft),
                _ => self.figure().write(&maps, &shades, *format, &command, draft),
            })?;
        }
        Ok(maps)
    }

    /// The value that the colours show, if they do not show the class.
    fn shaded(&self) -> Option<fn(Cycle) -> u128> {
        match self.view {
            View::Period => Some(|cycle| cycle.period),
            View::Preperiod => Some(|cycle| cycle.preperiod),
            View::Classes | View::BySum | View::Raw => None,
        }
    }

    fn command(&self) -> Command {
        let lattices = || self.lattices.iter();
        let mut command: Command = Command::new("fractal", lattices().map(|lattice| lattice.a3));
        for (axis, name) in ["a1", "a2"].into_iter().enumerate() {
            let windows = lattices().map(|lattice| lattice.ends()[axis]);
            let is_whole: bool =
                lattices().all(|lattice| lattice.ends()[axis] == [1, lattice.a3 - 1]);
            command.for_each_map(
                name,
                windows.map(|[first, last]| format!("{first}..{last}")),
                is_whole,
            );
        }
        command.for_each_map(
            "step",
            lattices().map(|lattice| lattice.step),
            lattices().all(|lattice| lattice.step == 1),
        );
        command.effort(&self.lattices);
        command.flag("raw", self.view == View::Raw);
        command.flag("split", self.view == View::BySum);
        command.option("color-by", (self.view == View::Period).then_some("period"));
        command.option("color-by", (self.view == View::Preperiod).then_some("preperiod"));
        command.style(&self.style);
        command
    }

    fn figure(&self) -> FractalFigure<'_> {
        FractalFigure::new(&self.lattices, self.view, &self.style)
    }
}
