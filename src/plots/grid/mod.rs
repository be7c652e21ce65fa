//! A window of a two-pile game, as users ask for it.

mod bitmap;
pub(super) mod figure;
pub(crate) mod greys;
mod row;
pub(crate) mod windows;

use std::io::Write;
use std::path::Path;

use self::bitmap::Bitmap;
use self::figure::GridFigure;
pub use self::row::GridRow;
use super::Picture;
use super::command::Command;
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::files::pbm;
use crate::files::{Format, Formats, Output};
use crate::limits;
use crate::one_pile::Effort;
use crate::two_pile::{Choices, Field, Filter, Vectors};
use crate::watch::{Job, Watch};

const BITMAP: Formats = Formats {
    list: &[Format::Png, Format::Pbm],
    picture: "a bare bitmap",
    way_out: ", or add --axes for a figure",
};
const GREYS: Formats =
    Formats { list: &[Format::Png], picture: "the greys of --shrink or --smooth", ..BITMAP };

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
    /// The position that a figure rings, with an arrow for each winning move.
    pub(crate) mark: Option<[u64; 2]>,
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
            mark: None,
            axes: None,
        })
    }

    /// The position at the top left. The piles may have up to 10¹⁸ wherever a certificate of the
    /// game's [`Sectors`](crate::Sectors) covers the window. One of them may elsewhere too, if the lines up to the window can be
    /// proved to repeat along it.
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
        Ok(GridSummary { losing: self.to_file(path.as_ref())?.losing[0] })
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
        Ok(GridSummary { losing: self.to_writer(format, &mut out, watch)?.losing[0] })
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
        self.check()?;
        let job = Job::new(watch);
        let field: Field = self.field(self.origins[0], self.size, &job)?;
        let (width, mut n2) = (field.window.size()[0], self.origins[0][1]);
        let losing: u64 = field.for_each_row(&job, |words| {
            n2 += 1;
            take(&GridRow { n2: n2 - 1, width, words })
        })?;
        Ok(GridSummary { losing })
    }

    /// A figure has a key that gives the range, so its greys are stretched unless that is declined.
    pub(crate) fn is_stretched(&self) -> bool {
        self.contrast.unwrap_or(self.axes.is_some())
    }

    /// Whether any were asked for. A figure may have greys without that.
    fn has_greys(&self) -> bool {
        matches!(self.resize, Some(Resize::Shrink(_) | Resize::Smooth(_)))
    }

    /// `None` unless some window holds it.
    fn mark_in_view(&self) -> Option<[u64; 2]> {
        let holds = |origin: &[u64; 2], mark: &[u64; 2]| {
            (0..2).all(|pile| (origin[pile]..origin[pile] + self.size[pile]).contains(&mark[pile]))
        };
        self.mark.filter(|mark| self.origins.iter().any(|origin| holds(origin, mark)))
    }

    /// The moves from the position with these `piles`.
    pub(super) fn choices(&self, piles: [u64; 2], job: &Job) -> Result<Choices> {
        let upright = Self { transpose: false, ..self.clone() };
        Choices::new(&self.moves, piles, |origin, size| upright.field(origin, size, job)?.rows(job))
    }

    /// A pair that gives n₁ first, as across and down.
    pub(super) fn oriented<T>(&self, [n1, n2]: [T; 2]) -> [T; 2] {
        if self.transpose { [n2, n1] } else { [n1, n2] }
    }

    /// The width and height of the bare bitmap.
    pub(crate) fn pixels(&self) -> [u128; 2] {
        self.oriented(self.size).map(u128::from).map(|cells| match self.resize {
            None => cells,
            Some(Resize::Scale(scale)) => cells * u128::from(scale),
            Some(Resize::Shrink(block) | Resize::Smooth(block)) => cells.div_ceil(block.into()),
        })
    }
}

/// The windows are played only as they are painted.
pub(crate) struct Windows {
    fields: Vec<(Field, Filter)>,
    /// From the marked position, if there is one.
    winning_moves: Vec<[u64; 2]>,
    /// The losing positions of each, once it is painted.
    pub(crate) losing: Vec<u64>,
}

impl Picture for Grid {
    type Data = Windows;

    fn check(&self) -> Result<()> {
        if let Some(Resize::Scale(0) | Resize::Shrink(0) | Resize::Smooth(0)) = self.resize {
            refuse!("a picture can be scaled or shrunk by 1 or more, not '0'");
        }
        self.origins.iter().try_for_each(|&origin| self.check_window(origin))
    }

    fn check_drawable(&self) -> Result<Formats> {
        if let Some(style) = &self.axes {
            style.check()?;
            return GridFigure::new(self, style).check().map(|()| Formats::FIGURE);
        }
        if self.origins.len() > 1 {
            refuse!("a bare bitmap has one origin; add --axes for a figure of several");
        }
        let [width, height] = self.pixels();
        if width.max(height) > limits::BITMAP_SIDE.into() {
            refuse!(
                "the bitmap would be {width} × {height} pixels, and the limit is {} a side; try a smaller --size, or fewer pixels for it, as by --shrink",
                limits::BITMAP_SIDE
            );
        }
        match (self.has_greys(), self.is_stretched()) {
            (true, true) => greys::check_count(width * height).map(|()| GREYS),
            (true, false) => Ok(GREYS),
            (false, true) => {
                refuse!("a bitmap has no greys to give contrast; add --shrink, --smooth or --axes")
            }
            (false, false) => Ok(BITMAP),
        }
    }

    fn command(&self) -> Result<Command> {
        let pair = |[x, y]: &[u64; 2]| format!("{x},{y}");
        let mut command = Command::of_vectors("grid", &self.moves);
        command.option("size", Some(format!("{}x{}", self.size[0], self.size[1])));
        command.spelt_out("origin", self.origins.iter().map(pair), self.origins == [[0, 0]]);
        match self.resize {
            None => {}
            Some(Resize::Scale(scale)) => command.option("scale", Some(scale)),
            Some(Resize::Shrink(block)) => command.option("shrink", Some(block)),
            Some(Resize::Smooth(block)) => command.option("smooth", Some(block)),
        }
        command.flag("contrast", self.contrast == Some(true));
        command.flag("no-contrast", self.contrast == Some(false));
        command.flag("transpose", self.transpose);
        command.option("effort", Some(self.effort).filter(|&effort| effort != Effort::DEFAULT));
        command.option("mark", self.mark.as_ref().map(pair));
        command.flag("axes", self.axes.is_some());
        self.axes.iter().for_each(|style| command.style(style));
        Ok(command)
    }

    fn compute(&self, job: &Job) -> Result<Windows> {
        let fields = self.origins.iter().map(|&origin| self.filtered_field(origin, job));
        let fields: Vec<(Field, Filter)> = fields.collect::<Result<_>>()?;
        let choices = self.mark_in_view().map(|mark| self.choices(mark, job)).transpose()?;
        let winning_moves = choices.map(|choices| choices.winning_moves).unwrap_or_default();
        Ok(Windows { fields, winning_moves, losing: Vec::new() })
    }

    fn paint(&self, windows: &mut Windows, output: Output) -> Result<()> {
        let Windows { fields, winning_moves, losing } = windows;
        *losing = match (&self.axes, output) {
            (Some(style), output) => {
                GridFigure::new(self, style).write(fields, winning_moves, output)?
            }
            (None, Output { format, command, writer, job }) => {
                let (field, filter) = (&fields[0].0, fields[0].1);
                vec![Bitmap { grid: self, field, filter, command, job }.write(format, writer)?]
            }
        };
        Ok(())
    }

    fn file_length(&self, format: Format) -> Option<u64> {
        (format == Format::Pbm).then(|| pbm::length(self.pixels().map(|side| side as usize)))
    }
}
