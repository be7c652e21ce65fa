//! A window of a two-pile game, as users ask for it.

mod bitmap;
pub(super) mod figure;
pub(super) mod greys;
mod plan;

use std::io::Write;
use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use self::plan::GridPlan;
use super::Plan;
use crate::error::Error;
use crate::figure::Style;
use crate::files::Format;
use crate::one_pile::Effort;
use crate::two_pile::{Field, Vectors};
use crate::watch::{Job, Watch};

/// How cells become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resize {
    /// This many pixels a side for each cell.
    Scale(u64),
    /// A grey pixel for each block of this many cells a side.
    Shrink(u64),
    /// The same, but weighted so that no false pattern shows.
    Smooth(u64),
}

/// A bitmap of a two-pile game: black where the player to move wins, n₁ across and n₂ down.
///
/// ```
/// use pebbleplot::Grid;
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("grid.png");
/// let summary = Grid::new([[1, 0], [0, 1]])?.size(8, 8).draw(&path)?;
/// assert_eq!(summary.losing, 32);
/// # Ok::<(), pebbleplot::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Grid {
    pub(crate) moves: Vectors,
    /// One for each panel, n₁ first like the size.
    pub(crate) origins: Vec<[u64; 2]>,
    pub(crate) size: [u64; 2],
    pub(crate) resize: Option<Resize>,
    /// Whether any greys are stretched from black to white, if that was said.
    pub(crate) contrast: Option<bool>,
    pub(crate) transpose: bool,
    /// For the proof that lets an origin be far out.
    pub(crate) effort: Effort,
    /// Present for a labelled figure.
    pub(crate) axes: Option<Style>,
}

/// What a [`Grid`] held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridSummary {
    /// The positions in the window where the player to move loses: its white cells.
    pub losing: u64,
}

/// The positions of a [`Grid`] that have one value of n₂.
#[derive(Clone, Copy, Debug)]
pub struct GridRow<'a> {
    n2: u64,
    width: usize,
    words: &'a [u64],
}

impl<'a> GridRow<'a> {
    /// The pebbles on the second pile.
    pub fn n2(&self) -> u64 {
        self.n2
    }

    /// Whether the player to move wins, from the window's left edge to its right.
    pub fn wins(&self) -> impl ExactSizeIterator<Item = bool> + use<'a> {
        let words: &[u64] = self.words;
        (0..self.width).map(move |x| words[x / 64] >> (x % 64) & 1 == 0)
    }

    /// The same as bits. Bit `x % 64` of word `x / 64` is set if the position `x` from the left edge
    /// *loses*, and those past the right edge are clear.
    pub fn losing_bits(&self) -> &'a [u64] {
        self.words
    }
}

impl Grid {
    /// The first 1000 × 1000 positions of the game whose moves take these numbers from the two piles.
    ///
    /// # Errors
    /// If there are no moves or more than 4,096, or one is (0,0).
    pub fn new(moves: impl IntoIterator<Item = [u64; 2]>) -> Result<Self, Error> {
        Ok(Self {
            moves: Vectors::new(moves.into_iter().collect())?,
            origins: vec![[0, 0]],
            size: [1000, 1000],
            resize: None,
            contrast: None,
            transpose: false,
            effort: Effort::DEFAULT,
            axes: None,
        })
    }

    /// The position at the top left. One pile may have up to 10¹⁸, if the lines up to the window can
    /// be proved to repeat along it.
    pub fn origin(self, n1: u64, n2: u64) -> Self {
        Self { origins: vec![[n1, n2]], ..self }
    }

    /// How many positions are drawn across and down.
    pub fn size(self, width: u64, height: u64) -> Self {
        Self { size: [width, height], ..self }
    }

    /// Makes it a labelled figure with this `style`, which is written as PNG, SVG or PDF. A large window
    /// is shown in greys, which are stretched over the range that it has.
    ///
    /// ```
    /// use pebbleplot::{Format, Grid, Style};
    ///
    /// let figure = Grid::new([[1, 0], [0, 1]])?.size(8, 8).style(Style::new().width(200));
    /// assert_eq!(figure.write(Format::Pdf, Vec::new(), &())?.losing, 32);
    /// # Ok::<(), pebbleplot::Error>(())
    /// ```
    pub fn style(self, style: Style) -> Self {
        Self { axes: Some(style), ..self }
    }

    /// Writes the bitmap to a `.png` or `.pbm`, whole or not at all.
    ///
    /// # Errors
    /// If the window is empty or beyond the limits, the format is another, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> Result<GridSummary, Error> {
        Ok(GridSummary { losing: self.plan()?.draw(path.as_ref())?.losing[0] })
    }

    /// Writes the bitmap to any writer, as [`Format::Png`] or [`Format::Pbm`], and flushes it.
    ///
    /// # Errors
    /// As for [`draw`](Self::draw), or if it is cancelled.
    pub fn write(
        &self,
        format: Format,
        mut out: impl Write + Send,
        watch: &dyn Watch,
    ) -> Result<GridSummary, Error> {
        Ok(GridSummary { losing: self.plan()?.stream(format, &mut out, watch)?.losing[0] })
    }

    /// Hands `take` each row from the top down, without holding the bitmap. It is called on any of
    /// the job's threads, one call at a time.
    ///
    /// ```
    /// use pebbleplot::{Error, Grid};
    ///
    /// let mut rows: Vec<Vec<bool>> = Vec::new();
    /// Grid::new([[1, 0], [0, 1]])?.size(3, 2).for_each_row(&(), |row| {
    ///     rows.push(row.wins().collect());
    ///     Ok::<(), Error>(())
    /// })?;
    /// assert_eq!(rows, [[false, true, false], [true, false, true]]);
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// If the window is empty or beyond the limits, if it is cancelled, or the first that `take` gives.
    pub fn for_each_row<E: From<Error> + Send>(
        &self,
        watch: &dyn Watch,
        mut take: impl FnMut(&GridRow) -> Result<(), E> + Send,
    ) -> Result<GridSummary, E> {
        let job = Job::new(watch);
        let mut field: Field = self.fields(Some(&job))?.remove(0).0;
        field.share_memory(0, None)?;
        let (width, mut n2) = (field.window.size()[0], self.origins[0][1]);
        let losing: u64 = field.for_each_row(&job, |words| {
            n2 += 1;
            take(&GridRow { n2: n2 - 1, width, words })
        })?;
        Ok(GridSummary { losing })
    }
}
