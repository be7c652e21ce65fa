//! Two maps on the axes a₁/a₃ and a₂/a₃, and a third panel of where they differ.

mod figure;
mod plan;

use std::io::Write;
use std::path::Path;

use super::Plan;
use crate::error::Error;
use crate::figure::Style;
use crate::files::Format;
use crate::sweep::{Comparison, Sweep};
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
    /// Whole sweeps, with nothing set but their effort.
    pub(crate) sweeps: [Sweep; 2],
    pub(crate) samples: Option<u64>,
    pub(crate) style: Style,
}

impl Compare {
    /// The whole maps of both.
    pub fn new(a3: u64, b3: u64) -> Self {
        Self { sweeps: [a3, b3].map(Sweep::new), samples: None, style: Style::new() }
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
    pub fn run(&self) -> Result<Comparison, Error> {
        Ok(self.plan()?.run(&Job::new(&()))?.comparison)
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all, and returns what
    /// [`run`](Self::run) does. A map beyond the limits is sampled, and the counts are then of that sample.
    ///
    /// # Errors
    /// Also if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Comparison, Error> {
        Ok(self.plan_sampling()?.draw(path.as_ref())?.comparison)
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(
        &self,
        format: Format,
        mut out: impl Write,
        watch: &dyn Watch,
    ) -> Result<Comparison, Error> {
        Ok(self.plan_sampling()?.render(format, &mut out, watch)?.comparison)
    }
}
