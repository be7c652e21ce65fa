//! Order and chaos on two piles: where a game repeats, and where no period is found.

mod close_up;
mod figure;
pub(crate) mod legend;

use std::io::Write;
use std::path::Path;

use super::Picture;
use super::command::Command;
use super::grid::Grid;
use crate::error::Result;
use crate::figure::Style;
use crate::files::{Format, Formats, Output};
use crate::sectors::{SectorMap, Segmentation, check_moves};
use crate::two_pile::{Choices, Vectors};
use crate::watch::{Job, Watch};

/// The sectors in which a two-pile game repeats, each in a colour of its own.
///
/// ```
/// use pebbleplot::Sectors;
///
/// let game = Sectors::new([[1, 2], [2, 3], [3, 1]])?;
/// let found = game.run()?;
/// assert!(found.is_proved());
/// assert_eq!(found.sectors()[1].share, Some([5, 13]));
/// assert_eq!(found.borders()[0].fraction, Some([4, 5]));
///
/// let far = game.at(10_u64.pow(18), 1, &())?;
/// assert_eq!(far.winning_moves, [[3, 1]]);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sectors {
    pub(crate) moves: Vectors,
    /// The side of the square that is drawn, unless it is left to suit the proof.
    pub(crate) size: Option<u64>,
    pub(crate) with_close_ups: bool,
    pub(crate) style: Style,
}

impl Sectors {
    /// Of the game whose moves take these numbers from the two piles.
    ///
    /// # Errors
    /// As for [`Grid::new`].
    pub fn new(moves: impl IntoIterator<Item = [u64; 2]>) -> Result<Self> {
        let moves = Vectors::new(moves.into_iter().collect())?;
        Ok(Self { moves, size: None, with_close_ups: false, style: Style::new() })
    }

    /// Draws the piles below `size`, up to 20,000. By default it is so large that walls look thin.
    pub fn size(self, size: u64) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Adds two places cell for cell: one that repeats, and one where no period was found if there is one.
    pub fn close_ups(self) -> Self {
        Self { with_close_ups: true, ..self }
    }

    /// Sets the figure's size, type and colours.
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Proves the sectors if it can, and else measures them.
    ///
    /// # Errors
    /// If the moves are too large or too many for the search.
    pub fn run(&self) -> Result<Segmentation> {
        self.data()
    }

    /// The moves from the position with these piles, each up to 10¹⁸. They come at once where a
    /// certificate covers it, and else by play, as in a [`Grid`].
    ///
    /// # Errors
    /// [`Error::Undecided`](crate::Error::Undecided) if neither reaches it, or if it is cancelled.
    pub fn at(&self, n1: u64, n2: u64, watch: &dyn Watch) -> Result<Choices> {
        Grid::new(self.moves.as_slice().to_vec())?.choices([n1, n2], &Job::new(watch))
    }

    /// Writes the figure to a `.png`, `.svg` or `.pdf`, whole or not at all, and returns what
    /// [`run`](Self::run) does.
    ///
    /// # Errors
    /// Also if the figure or its format cannot be made, or if the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<Segmentation> {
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
    ) -> Result<Segmentation> {
        self.to_any_writer(format, out, watch)
    }
}

impl Picture for Sectors {
    type Data = Segmentation;

    fn check(&self) -> Result<()> {
        check_moves(&self.moves)
    }

    fn check_drawable(&self) -> Result<Formats> {
        self.style.check()?;
        self.size.map_or(Ok(()), SectorMap::check_side)?;
        self.blank_figure().check().map(|()| Formats::FIGURE)
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::of_vectors("sectors", &self.moves);
        command.option("size", self.size);
        command.flag("close-ups", self.with_close_ups);
        command.style(&self.style);
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Segmentation> {
        Segmentation::new(&self.moves, job)
    }

    fn paint(&self, found: &mut Segmentation, output: Output) -> Result<()> {
        self.write_figure(found, output)
    }
}
