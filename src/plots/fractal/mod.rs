//! The period fractal: one or more sweeps as a labelled figure, a raw map, or data.

mod figure;
mod plan;
mod raw;
mod shades;
mod zone_map;

use std::io::Write;
use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use self::plan::{Found, FractalData, FractalPlan};
pub(crate) use self::shades::zero_color;
use super::Plan;
use crate::error::Error;
use crate::figure::Style;
use crate::files::Format;
use crate::sweep::{ClassMap, Sweep};
use crate::watch::Watch;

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
    /// No labels: a palette PNG with a pixel for each pair. Its index is the class's mask, or 8
    /// outside a₁ < a₂.
    Raw,
    /// A colour for each zone, the same in every picture.
    Zones,
}

impl View {
    /// The views that are chosen by what their colours show.
    pub(crate) const COLORINGS: [(&str, Self); 4] = [
        ("class", Self::Classes),
        ("period", Self::Period),
        ("preperiod", Self::Preperiod),
        ("zone", Self::Zones),
    ];

    pub(crate) fn shows_cycles(self) -> bool {
        matches!(self, Self::Period | Self::Preperiod)
    }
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
    /// Whether the axes are in shares of a₃.
    pub(crate) in_shares: bool,
    /// Whether each cell has its period written in it, or its preperiod if that is the view.
    pub(crate) with_labels: bool,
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
            with_labels: false,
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
    pub fn title(self, title: &str) -> Self {
        Self { style: self.style.title(title), ..self }
    }

    /// Sets the figure's size, type and colours. An earlier title stays, unless the `style` has one.
    pub fn style(self, style: Style) -> Self {
        Self { style: Style { title: style.title.clone().or(self.style.title), ..style }, ..self }
    }

    /// Runs the sweeps, and writes the picture to a `.png`, `.svg` or `.pdf`, whole or not at all.
    /// Returns each sweep's map. For a labelled figure, one that is beyond the limits is sampled.
    ///
    /// # Errors
    /// As for [`Sweep::run`], if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Vec<ClassMap>, Error> {
        Ok(self.plan_sampling()?.draw(path.as_ref())?.into_maps())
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
        Ok(self.plan_sampling()?.render(format, &mut out, watch)?.into_maps())
    }
}
