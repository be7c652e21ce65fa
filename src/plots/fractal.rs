//! The period fractal: one or more sweeps as a labelled figure, a raw map, or data.

use std::io::Write;
use std::path::Path;

use super::command::Command;
use super::fractal_figure::{FractalMaps, Layers, Swept, View};
use super::raw_map;
use super::shades::{LogScale, Shades};
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Kind, Target};
use crate::setting::Setting;
use crate::sweep::{Answers, ClassMap, Lattice, Sweep};
use crate::watch::{Job, Watch};
use crate::zones::{Atlas, Zone};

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
    /// Whether the axes are in shares of a₃.
    pub(crate) in_shares: bool,
    /// How many zones are outlined.
    pub(crate) outlines: Option<u64>,
    pub(crate) style: Style,
}

impl Fractal {
    /// A labelled figure of the classes of `sweep`.
    pub fn new(sweep: Sweep) -> Self {
        Self {
            sweeps: vec![sweep],
            view: View::default(),
            in_shares: false,
            outlines: None,
            style: Style::default(),
        }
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

    /// Replaces the title. An empty one leaves it out, and a raw map has none.
    pub fn title(mut self, title: &str) -> Self {
        self.style.title = Some(title.to_owned());
        self
    }

    /// Runs the sweeps, and writes the picture to a `.png`, `.svg` or `.pdf`, whole or not at all.
    /// Returns each sweep's map.
    ///
    /// # Errors
    /// As for [`Sweep::run`], if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Vec<ClassMap>, Error> {
        let plan: FractalPlan = self.plan()?;
        let format: Format = plan.kind().format_of(path.as_ref())?;
        Target::new(path.as_ref())?.write(|draft| plan.run(format, draft, &Job::new(&())))
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// ```
    /// use pebbleplot::{Format, Fractal, Sweep};
    ///
    /// let mut svg: Vec<u8> = Vec::new();
    /// Fractal::new(Sweep::new(30)).write(Format::Svg, &mut svg, &())?;
    /// assert!(svg.starts_with(b"<svg"));
    /// # Ok::<(), pebbleplot::Error>(())
    /// ```
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(
        &self,
        format: Format,
        mut out: impl Write,
        watch: &dyn Watch,
    ) -> Result<Vec<ClassMap>, Error> {
        let maps: Vec<ClassMap> = self.plan()?.run(format, &mut out, &Job::new(watch))?;
        out.flush()?;
        Ok(maps)
    }

    pub(crate) fn plan(&self) -> Result<FractalPlan> {
        let mut maps: FractalMaps = self.plan_without_image()?.maps;
        let figure_bytes: u128 = if self.view != View::Raw {
            self.style.check()?;
            maps.outlines =
                self.outlines.map(|top| Atlas::around(&maps.lattices, top)).transpose()?;
            maps.figure(&[], &LogScale::default()).check()?
        } else if self.sweeps.len() == 1 {
            (maps.style, maps.in_shares) = Default::default();
            0
        } else {
            refuse!(
                [Without(Setting::Output)],
                "a file can hold only one raw map, and there are {}",
                self.sweeps.len()
            );
        };
        let is_layered: bool = self.view.shows_cycles() || self.view == View::Zones;
        let per_pair: u64 = 1 + u64::from(is_layered) * Shades::BYTES_PER_PAIR;
        Lattice::keep_memory(&mut maps.lattices, per_pair, figure_bytes)?;
        Ok(FractalPlan { maps })
    }

    /// A plan that can sweep, but was not checked for writing.
    pub(crate) fn plan_without_image(&self) -> Result<FractalPlan> {
        let mut lattices: Vec<Lattice> = Vec::new();
        for sweep in &self.sweeps {
            let mut lattice: Lattice = sweep.lattice()?;
            lattice.question.cycles |= self.view.shows_cycles();
            lattice.question.zones = self.view == View::Zones;
            lattices.push(lattice);
            Lattice::keep_memory(&mut lattices, 1, 0)?;
        }
        let Self { view, in_shares, .. } = *self;
        Ok(FractalPlan {
            maps: FractalMaps {
                lattices,
                view,
                in_shares,
                outlines: None,
                style: self.style.clone(),
            },
        })
    }
}

/// A checked [`Fractal`].
pub(crate) struct FractalPlan {
    pub(super) maps: FractalMaps,
}

impl FractalPlan {
    pub(crate) fn lattices(&self) -> &[Lattice] {
        &self.maps.lattices
    }

    pub(crate) fn kind(&self) -> Kind {
        if self.maps.view == View::Raw { raw_map::KIND } else { Kind::FIGURE }
    }

    /// Sweeps every lattice, and writes the picture.
    pub(crate) fn run(&self, format: Format, out: impl Write, job: &Job) -> Result<Vec<ClassMap>> {
        self.kind().check(format)?;
        let swept = self.lattices().iter().map(|lattice| self.sweep(lattice, job, |_| Ok(())));
        let swept: Vec<Swept> = swept.collect::<Result<_>>()?;
        self.write(&swept, format, out, job)?;
        Ok(swept.into_iter().map(|swept| swept.map).collect())
    }

    /// Sweeps one of the plan's lattices, and shows each row to `also`.
    pub(crate) fn sweep(
        &self,
        lattice: &Lattice,
        job: &Job,
        mut also: impl FnMut(&Answers) -> Result<()>,
    ) -> Result<Swept> {
        let mut layers = Layers::default();
        let map = ClassMap::new(lattice.clone(), job, |row| {
            self.maps.keep(row, &mut layers);
            also(row)
        })?;
        Ok(Swept { map, layers })
    }

    /// The zones that the picture outlines.
    pub(crate) fn outlines(&self, job: &Job) -> Result<Vec<Zone>> {
        self.maps.outlines.map_or(Ok(Vec::new()), |atlas| atlas.zones(job))
    }

    /// Writes the picture, once every lattice is `swept`.
    pub(crate) fn write(
        &self,
        swept: &[Swept],
        format: Format,
        out: impl Write,
        job: &Job,
    ) -> Result<()> {
        let command: String = self.command().line();
        if self.maps.view == View::Raw {
            return raw_map::write(&swept[0].map, &command, out, job);
        }
        let scale: LogScale = FractalMaps::scale(swept);
        let zones: Vec<Zone> = self.outlines(job)?;
        self.maps.figure(swept, &scale).write(
            &self.maps.contents(swept, &scale, &zones),
            format,
            &command,
            out,
            job,
        )
    }

    pub(crate) fn command(&self) -> Command {
        let lattices = || self.lattices().iter();
        let mut command = Command::new("fractal", lattices().map(Lattice::a3));
        for (axis, setting) in [Setting::A1, Setting::A2].into_iter().enumerate() {
            let ends = lattices().map(|lattice| lattice.ends()[axis]);
            let is_whole: bool =
                lattices().all(|lattice| lattice.ends()[axis] == [1, lattice.a3() - 1]);
            command.for_each_map(
                setting,
                ends.map(|[first, last]| format!("{first}..{last}")),
                is_whole,
            );
        }
        let steps = || lattices().map(|lattice| lattice.step);
        command.for_each_map(Setting::Step, steps(), steps().all(|step| step == 1));
        command.effort(self.lattices());
        match self.maps.view {
            View::Classes => {}
            View::Raw => command.flag(Setting::Raw, true),
            View::BySum => command.flag(Setting::Split, true),
            View::Period => command.option(Setting::ColorBy, Some("period")),
            View::Preperiod => command.option(Setting::ColorBy, Some("preperiod")),
            View::Zones => command.option(Setting::ColorBy, Some("zone")),
        }
        command.flag(Setting::Shares, self.maps.in_shares);
        command.option(Setting::Outlines, self.maps.outlines.map(|atlas| atlas.top));
        command.style(&self.maps.style);
        command
    }
}
