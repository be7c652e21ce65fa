//! Where the columns and rows of a two-pile game repeat.

mod figure;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use super::Picture;
use super::command::Command;
use crate::error::{Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::one_pile::{Cycle, Effort};
use crate::two_pile::{Columns, Vectors};
use crate::watch::{Job, Watch};

/// The first columns and rows of a two-pile game, each tinted from where it is proved to repeat.
///
/// ```
/// let [columns, rows] = pebbleplot::Repeats::new([[1, 0], [0, 1]])?.size(8).run()?;
/// assert!(columns.iter().chain(&rows).all(|cycle| cycle.period == 2));
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Repeats {
    pub(crate) moves: Vectors,
    pub(crate) size: u64,
    effort: Effort,
    style: Style,
}

/// How many of these `cycles` have each period.
pub(crate) fn periods<'a>(cycles: impl IntoIterator<Item = &'a Cycle>) -> BTreeMap<u128, u64> {
    let mut periods: BTreeMap<u128, u64> = BTreeMap::new();
    cycles.into_iter().for_each(|cycle| *periods.entry(cycle.period).or_default() += 1);
    periods
}

impl Repeats {
    /// The first 1000 columns and rows of the game with these moves.
    ///
    /// # Errors
    /// As for [`Grid::new`](crate::Grid::new).
    pub fn new(moves: impl IntoIterator<Item = [u64; 2]>) -> Result<Self> {
        let moves = Vectors::new(moves.into_iter().collect())?;
        Ok(Self { moves, size: 1000, effort: Effort::DEFAULT, style: Style::new() })
    }

    /// How many columns, and how many rows.
    pub fn size(self, size: u64) -> Self {
        Self { size, ..self }
    }

    /// The work for the columns, and for the rows, past which the rest are undecided.
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The cycles of the columns, and of the rows. Each list ends where they are undecided.
    ///
    /// # Errors
    /// If the size is not from 1 to 1,000,000.
    pub fn run(&self) -> Result<[Vec<Cycle>; 2]> {
        self.data()
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all.
    ///
    /// # Errors
    /// If a setting is beyond its limit, the figure or its format cannot be made, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<[Vec<Cycle>; 2]> {
        self.to_file(path.as_ref())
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
    ) -> Result<[Vec<Cycle>; 2]> {
        self.to_any_writer(format, out, watch)
    }
}

impl Picture for Repeats {
    type Data = [Vec<Cycle>; 2];

    fn check(&self) -> Result<()> {
        if !(1..=limits::REPEATS).contains(&self.size) {
            refuse!("--size must be from 1 to {}, not '{}'", limits::REPEATS, self.size);
        }
        Ok(())
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.style.check()?;
        self.check_figure().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::of_vectors("repeats", &self.moves);
        command.option("size", Some(self.size));
        command.spelt_out("effort", [self.effort], self.effort == Effort::DEFAULT);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<[Vec<Cycle>; 2]> {
        let cycles = |moves: &Vectors| -> Result<Vec<Cycle>> {
            let columns = Columns::new(moves, self.size as usize);
            columns.cycles(columns.repeat(self.effort, job)?, job)
        };
        Ok([cycles(&self.moves)?, cycles(&self.moves.transposed())?])
    }

    fn paint(&self, lines: &mut [Vec<Cycle>; 2], output: Output) -> Result<()> {
        self.write_figure(lines, output)
    }
}
