//! The fractal with no a₃: its largest zones, as exact polygons.

pub(crate) mod figure;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use super::Picture;
use super::command::Command;
use crate::error::Result;
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::numerals;
use crate::watch::{Job, Watch};
use crate::zones::{Ranking, WHOLE, Zone, ZoneSearch};

/// The largest [`Zone`]s that overlap a window. Where so many are of nearly one size that the search has
/// to stop, the figure and [`rank`](Self::rank) say so.
///
/// ```
/// use pebbleplot::{Format, Style, Zones};
///
/// let largest = Zones::new().top(3).run()?;
/// assert_eq!(largest[2].label(), [1, 3, 3]);
///
/// let gasket = Zones::new().a1(0.3..=0.4).a2(0.5..=0.6).by_zone().style(Style::new().width(200));
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("gasket.png");
/// assert_eq!(gasket.draw(&path)?.len(), 1000);
/// assert_eq!(gasket.top(5).write(Format::Pdf, Vec::new(), &())?.len(), 5);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Zones {
    /// The ends of a₁ and of a₂, for a₃ = [`WHOLE`].
    pub(crate) window: [[u64; 2]; 2],
    pub(crate) top: u64,
    pub(crate) by_zone: bool,
    pub(crate) with_labels: bool,
    pub(crate) style: Style,
}

impl Default for Zones {
    fn default() -> Self {
        let (window, top) = ([[0, WHOLE]; 2], Self::DEFAULT_TOP);
        Self { window, top, by_zone: false, with_labels: false, style: Style::new() }
    }
}

impl Zones {
    pub(crate) const DEFAULT_TOP: u64 = 1000;

    /// A thousand zones of the whole triangle, coloured by class.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many are wanted, up to 20,000.
    pub fn top(self, top: u64) -> Self {
        Self { top, ..self }
    }

    /// Only these values of a₁/a₃.
    pub fn a1(self, shares: RangeInclusive<f64>) -> Self {
        self.along(0, shares)
    }

    /// Only these values of a₂/a₃.
    pub fn a2(self, shares: RangeInclusive<f64>) -> Self {
        self.along(1, shares)
    }

    fn along(mut self, axis: usize, shares: RangeInclusive<f64>) -> Self {
        // What is no share is kept as one that is too large, and refused.
        let end = |share: f64| {
            if share >= 0.0 { (share * WHOLE as f64).round() as u64 } else { u64::MAX }
        };
        self.window[axis] = [end(*shares.start()), end(*shares.end())];
        self
    }

    /// Gives each zone a colour of its own.
    pub fn by_zone(self) -> Self {
        Self { by_zone: true, ..self }
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The zones, largest first.
    ///
    /// # Errors
    /// If the number is out of range, or the window is not within 0 to 1, has a side below 10⁻⁹, or has
    /// no room for a₁ < a₂.
    pub fn run(&self) -> Result<Vec<Zone>> {
        Ok(self.rank()?.zones)
    }

    /// The same, with whether they are sure to be the largest.
    ///
    /// ```
    /// assert!(pebbleplot::Zones::new().a1(0.0..=0.1).top(10).rank()?.are_largest);
    /// # Ok::<(), pebbleplot::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn rank(&self) -> Result<Ranking> {
        self.data()
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all, and returns what
    /// [`run`](Self::run) does.
    ///
    /// # Errors
    /// Also if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Vec<Zone>> {
        Ok(self.to_file(path.as_ref())?.zones)
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(&self, format: Format, out: impl Write, watch: &dyn Watch) -> Result<Vec<Zone>> {
        Ok(self.to_any_writer(format, out, watch)?.zones)
    }
}

impl Picture for Zones {
    type Data = Ranking;

    fn check(&self) -> Result<()> {
        ZoneSearch::new(self.window, self.top).map(drop)
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.style.check()?;
        self.figure(None).check().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new("zones", [""; 0]);
        command.spelt_out("top", [self.top], self.top == Self::DEFAULT_TOP);
        for (name, ends) in ["a1", "a2"].into_iter().zip(self.window) {
            let shares = ends.map(|end| numerals::decimal(end.into(), WHOLE.ilog10()));
            command.spelt_out(name, [shares.join("..")], ends == [0, WHOLE]);
        }
        command.option("color-by", self.by_zone.then_some("zone"));
        command.flag("labels", self.with_labels);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Ranking> {
        ZoneSearch::new(self.window, self.top)?.run(job)
    }

    fn paint(&self, ranking: &mut Ranking, output: Output) -> Result<()> {
        self.figure(Some(ranking)).write(&[self.content(&ranking.zones)], output)
    }
}
