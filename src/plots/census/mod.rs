//! The classes and records of every game over a range of a₃.

mod figure;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::Picture;
use super::command::Command;
use crate::census::{self, CensusSummary, Completed, Scope, Shard};
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::numerals::joined;
use crate::watch::{Job, Watch};

/// Classifies every game of three moves over a range of a₃, keeps a row for each a₃ in a CSV file, and
/// charts them. Rows that the file has already are not computed again.
///
/// ```
/// # let folder = tempfile::tempdir().unwrap();
/// # let file = folder.path().join("census.csv");
/// let census = pebbleplot::Census::new(3..=20, file).records();
/// assert_eq!((census.run()?.computed, census.run()?.reused), (18, 18));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Census {
    pub(crate) scope: Scope,
    pub(crate) file: PathBuf,
    /// Files whose rows are taken over.
    pub(crate) others: Vec<PathBuf>,
    pub(crate) style: Style,
}

/// As much of the command as names the file.
pub(crate) fn command_for(scope: Scope) -> Command {
    let mut command = Command::new("census", [joined(scope.ends, "..")]);
    command.option("shard", scope.shard.map(|shard| format!("{}/{}", shard.index, shard.count)));
    command
}

impl Census {
    /// For these values of a₃, with its rows in this `file`.
    pub fn new(a3: RangeInclusive<u64>, file: impl Into<PathBuf>) -> Self {
        let scope = Scope { ends: a3.into_inner().into(), shard: None, with_records: false };
        Self { scope, file: file.into(), others: Vec::new(), style: Style::new() }
    }

    /// Also plays every game, which finds the longest period and preperiod.
    pub fn records(self) -> Self {
        Self { scope: Scope { with_records: true, ..self.scope }, ..self }
    }

    /// Only the part with this `index`, from 1, of so many that cost about the same.
    pub fn shard(self, index: u64, count: u64) -> Self {
        Self { scope: Scope { shard: Some(Shard { index, count }), ..self.scope }, ..self }
    }

    /// Completes the file.
    ///
    /// # Errors
    /// If an a₃ is not from 3 to 32,769, the file is no census, or it cannot be written.
    pub fn run(&self) -> Result<CensusSummary> {
        self.data()?.into_summary()
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Completes the file, and writes the chart to a `.png`, `.svg` or `.pdf`.
    ///
    /// # Errors
    /// If a setting is beyond its limit, the figure or its format cannot be made, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<CensusSummary> {
        self.to_file(path.as_ref())?.into_summary()
    }

    /// [`draw`](Self::draw), to any writer, which is then flushed.
    ///
    /// # Errors
    /// Also if it is cancelled.
    pub fn write(
        &self,
        format: Format,
        out: impl Write,
        watch: &dyn Watch,
    ) -> Result<CensusSummary> {
        self.to_any_writer(format, out, watch)?.into_summary()
    }
}

impl Picture for Census {
    type Data = Completed;

    fn check(&self) -> Result<()> {
        match self.scope {
            Scope { ends: [low, high], .. } if low > high => refuse!("'{low}..{high}' is reversed"),
            Scope { shard: Some(Shard { index, count }), .. } if !(1..=count).contains(&index) => {
                refuse!("there is no shard '{index}' of {count}; count them from 1")
            }
            Scope { ends, .. } => ends.into_iter().try_for_each(census::Entry::check_a3),
        }
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.chart(&[]).check().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command: Command = command_for(self.scope);
        command.flag("records", self.scope.with_records);
        command.option("plot", Some("census.png"));
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Completed> {
        census::complete(self.scope, &self.file, &self.others, job)
    }

    fn paint(&self, completed: &mut Completed, output: Output) -> Result<()> {
        self.chart(&completed.entries).write(output)
    }
}
