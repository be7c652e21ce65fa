//! The period fractal: one or more sweeps as a labelled figure, a raw map, or data.

pub(crate) mod color_range;
mod figure;
pub(crate) mod maps;
pub(crate) mod marks;
mod raw;
pub(crate) mod shades;
mod view;
mod zone_map;

use std::io::Write;
use std::path::Path;

use self::color_range::ColorRange;
use self::maps::{Listener, Maps, Swept};
pub use self::view::View;
use super::Picture;
use super::command::Command;
use super::shared::pair_map;
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::Triple;
use crate::sweep::{ClassMap, Lattice, Play, Sweep};
use crate::watch::{Job, Watch};
use crate::zones::ZoneSearch;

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
    /// Whether each cell has its period written in it, or its preperiod if that is the view.
    pub(crate) with_labels: bool,
    /// How many zones are outlined.
    pub(crate) outlines: Option<u64>,
    /// A game that is ringed, and whose zone is outlined. A map of another a₃ has the nearest in its place.
    pub(crate) mark: Option<Triple>,
    /// One for all maps, or one for each. With none, the scale of lengths is fitted to them.
    pub(crate) color_ranges: Vec<ColorRange>,
    /// Whether a labelled figure that is beyond the limits shows a sample, and is not refused.
    pub(crate) may_sample: bool,
    pub(crate) style: Style,
}

impl Fractal {
    /// A labelled figure of the classes of `sweep`.
    pub fn new(sweep: Sweep) -> Self {
        Self {
            sweeps: vec![sweep],
            view: View::default(),
            in_shares: false,
            with_labels: false,
            outlines: None,
            mark: None,
            color_ranges: Vec::new(),
            may_sample: true,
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

    /// Sets the figure's size, type, colours and title.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Runs the sweeps, and writes the picture to a `.png`, `.svg` or `.pdf`, whole or not at all.
    /// Returns each sweep's map. For a labelled figure, one that is beyond the limits is sampled.
    ///
    /// # Errors
    /// As for [`Sweep::run`], if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Vec<ClassMap>> {
        self.to_file(path.as_ref()).map(Maps::into_classes)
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
        out: impl Write,
        watch: &dyn Watch,
    ) -> Result<Vec<ClassMap>> {
        self.to_any_writer(format, out, watch).map(Maps::into_classes)
    }

    /// The pairs of each map.
    pub(crate) fn lattices(&self) -> Result<Vec<Lattice>> {
        self.fitted_sweeps()?.into_iter().map(|sweep| self.lattice(sweep)).collect()
    }

    /// A labelled figure has no room for all the games of a large map. So the sweeps beyond the limit on a
    /// side are sampled, and then the others too if there are still too many pairs.
    fn fitted_sweeps(&self) -> Result<Vec<Sweep>> {
        if !self.is_sampled_to_fit() {
            return Ok(self.sweeps.clone());
        }
        let samples =
            self.style.map_width(self.sweeps.len()).min(limits::FIGURE_SIDE as usize) as u64;
        let sampled = |sweep: &Sweep| sweep.clone().fitted(samples);
        let fitted = |sweep: &Sweep| {
            if sweep.is_within_the_limit() { sweep.clone() } else { sampled(sweep) }
        };
        let sweeps: Vec<Sweep> = self.sweeps.iter().map(fitted).collect();
        Ok(if self.are_too_many(&sweeps)? {
            self.sweeps.iter().map(sampled).collect()
        } else {
            sweeps
        })
    }

    fn is_sampled_to_fit(&self) -> bool {
        self.may_sample && self.view != View::Raw
    }

    /// The pairs of a `sweep`, and what has to be computed of each for this view.
    fn lattice(&self, sweep: Sweep) -> Result<Lattice> {
        let mut lattice: Lattice = match self.play() {
            Play::Nothing => sweep.lattice(),
            Play::ForPeriods => sweep.with_periods().lattice(),
            Play::ForCycles => sweep.with_cycles().lattice(),
        }?;
        lattice.question.zones = self.view == View::Zones;
        Ok(lattice)
    }

    /// Whether these `sweeps` have more pairs than the limit. It stops there, since they may be very many.
    fn are_too_many(&self, sweeps: &[Sweep]) -> Result<bool> {
        let mut pairs: u64 = 0;
        for sweep in sweeps {
            pairs += sweep.lattice()?.pairs();
            if pairs > self.most_pairs() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn most_pairs(&self) -> u64 {
        let is_shaded: bool = self.view.shows_cycles() || self.view == View::Zones;
        if is_shaded { limits::SHADED_PAIRS } else { limits::PAIRS }
    }

    fn check_color_ranges(&self) -> Result<()> {
        let ranges: usize = self.color_ranges.len();
        if ranges > 0 && !self.view.shows_cycles() {
            refuse!(
                "a range of colours is for lengths; colour by period or preperiod, or leave it out"
            );
        }
        if ranges > 1 && ranges != self.sweeps.len() {
            refuse!(
                "there are {ranges} ranges of colours; give one, or one for each map of a figure"
            );
        }
        Ok(())
    }

    /// Which games have to be played for the picture.
    pub(crate) fn play(&self) -> Play {
        match self.view {
            View::Preperiod => Play::ForCycles,
            view if view == View::Period || self.with_labels => Play::ForPeriods,
            _ => Play::Nothing,
        }
    }

    /// The search for each map's outlines, if it has any.
    pub(crate) fn searches(&self, lattices: &[Lattice]) -> Result<Vec<ZoneSearch>> {
        let search = |lattice: &Lattice| self.outlines.map(|top| ZoneSearch::around(lattice, top));
        lattices.iter().filter_map(search).collect()
    }

    /// [`compute`](Picture::compute), with a `listener`.
    pub(crate) fn compute_with(&self, job: &Job, listener: &mut dyn Listener) -> Result<Maps> {
        let lattices: Vec<Lattice> = self.lattices()?;
        let searches: Vec<ZoneSearch> = self.searches(&lattices)?;
        let swept = lattices.into_iter().map(|lattice| {
            Swept::compute(lattice, self.view, self.with_labels, &self.style, job, listener)
        });
        let swept: Vec<Swept> = swept.collect::<Result<_>>()?;
        let outlines = searches.iter().map(|search| search.run(job));
        Ok(Maps { swept, outlines: outlines.collect::<Result<_>>()? })
    }

    /// The part of the command that says which games are taken.
    pub(super) fn command_start(&self) -> Result<Command> {
        self.command_start_for("fractal")
    }

    /// Likewise, for another `subcommand` that takes the same windows.
    pub(super) fn command_start_for(&self, subcommand: &str) -> Result<Command> {
        let lattices: Vec<Lattice> = self.lattices()?;
        // A sample that stands in for whole maps needs no file name of its own.
        let are_whole: bool = self.is_sampled_to_fit() && self.sweeps.iter().all(Sweep::is_whole);
        let mut command = Command::new(subcommand, lattices.iter().map(Lattice::a3));
        for (axis, name) in ["a1", "a2"].into_iter().enumerate() {
            let is_whole = |lattice: &Lattice| lattice.ends()[axis] == [1, lattice.a3() - 1];
            let windows = lattices.iter().map(|lattice| joined(lattice.ends()[axis], ".."));
            command.for_each_map(name, windows, are_whole || lattices.iter().all(is_whole));
        }
        let steps = || lattices.iter().map(|lattice| lattice.step);
        command.for_each_map("step", steps(), are_whole || steps().all(|step| step == 1));
        if self.play() != Play::Nothing {
            let efforts = lattices.iter().map(|lattice| lattice.question.effort);
            command.for_each_map(
                "effort",
                efforts,
                lattices.iter().all(Lattice::has_default_effort),
            );
        }
        Ok(command)
    }

    /// The `command` with the options that say how the games are shown.
    pub(super) fn with_look(&self, mut command: Command) -> Command {
        if self.view == View::Raw {
            command.flag("raw", true);
            return command;
        }
        command.flag("split", self.view == View::BySum);
        let coloring = View::COLORINGS[1..].iter().find(|&&(_, view)| view == self.view);
        command.option("color-by", coloring.map(|(name, _)| name));
        command.spelt_out("color-range", &self.color_ranges, false);
        command.flag("shares", self.in_shares);
        command.flag("labels", self.with_labels);
        self.with_marks_and_style(command)
    }

    pub(super) fn with_marks_and_style(&self, mut command: Command) -> Command {
        command.option("outlines", self.outlines);
        command.option("mark", self.mark.map(|game| joined(game, ",")));
        command.style(&self.style);
        command
    }
}

impl Picture for Fractal {
    type Data = Maps;

    fn check(&self) -> Result<()> {
        self.style.check()?;
        self.check_mark()?;
        self.check_color_ranges()?;
        if self.are_too_many(&self.fitted_sweeps()?)? {
            refuse!(
                "the maps have more pairs than the limit of {}; take a sample, or a narrower window",
                self.most_pairs()
            );
        }
        let lattices: Vec<Lattice> = self.lattices()?;
        if self.with_labels
            && lattices.iter().flat_map(Lattice::size).any(|side| side > limits::LABELLED_SIDE)
        {
            refuse!(
                "a map has room for numbers with at most {} values a side; leave out --labels, or narrow the window",
                limits::LABELLED_SIDE
            );
        }
        self.searches(&lattices).map(drop)
    }

    fn check_drawable(&self) -> Result<Formats> {
        match (self.view, self.sweeps.len()) {
            (View::Raw, 1) => Ok(raw::FORMATS),
            (View::Raw, count) => refuse!(
                "a file can hold only one raw map, and there are {count}; give each its own"
            ),
            _ => self.figure(&self.lattices()?, &Maps::default()).check().map(|()| Formats::FIGURE),
        }
    }

    fn command(&self) -> Result<Command> {
        Ok(self.with_look(self.command_start()?))
    }

    fn compute(&self, job: &Job) -> Result<Maps> {
        self.compute_with(job, &mut ())
    }

    fn paint(&self, maps: &mut Maps, output: Output) -> Result<()> {
        if self.view == View::Raw {
            return raw::write(&maps.swept[0].map, output);
        }
        let contents = self.contents(maps, |lattice| pair_map::extents(lattice, self.in_shares));
        self.figure(&self.lattices()?, maps).write(&contents, output)
    }
}
