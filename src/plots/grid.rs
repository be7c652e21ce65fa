//! A window of a two-pile game, as a bare bitmap or a labelled figure.

use std::path::{Path, PathBuf};

use super::bitmap::Bitmap;
use super::command::Command;
use super::greys::block_size;
use super::grid_figure::GridFigure;
use crate::error::{Error, Result, refuse};
use crate::figure::Style;
use crate::files::{Format, Target};
use crate::limits;
use crate::progress::{Progress, Silent};
use crate::two_pile::{Field, Vectors, Window};

/// How cells become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resize {
    /// This many pixels a side for each cell.
    Scale(u64),
    /// A grey pixel for each block of this many cells a side; `contrast` stretches the greys.
    Shrink { block: u64, contrast: bool },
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
    pub(crate) transpose: bool,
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
    pub fn new(moves: impl IntoIterator<Item = [u64; 2]>) -> std::result::Result<Self, Error> {
        let moves: Vectors = Vectors::new(moves.into_iter().collect())?;
        Ok(Self {
            moves,
            origins: vec![[0, 0]],
            size: [1000, 1000],
            resize: None,
            transpose: false,
            axes: None,
        })
    }

    /// The position at the top left.
    pub fn origin(self, n1: u64, n2: u64) -> Self {
        Self { origins: vec![[n1, n2]], ..self }
    }

    /// How many positions are drawn across and down.
    pub fn size(self, width: u64, height: u64) -> Self {
        Self { size: [width, height], ..self }
    }

    /// Writes the bitmap to a `.png` or `.pbm`, whole or not at all.
    ///
    /// # Errors
    /// If the window is empty or beyond the limits, the format is another, or the write fails.
    pub fn draw(&self, path: impl AsRef<Path>) -> std::result::Result<GridSummary, Error> {
        Ok(GridSummary { losing: self.clone().plan(Some(path.as_ref()))?.run(&Silent)?[0] })
    }

    /// Without a `path`, the picture gets its default name.
    pub(crate) fn plan(self, path: Option<&Path>) -> Result<GridPlan> {
        if let Some(Resize::Scale(0) | Resize::Shrink { block: 0, .. }) = self.resize {
            refuse!("--scale and --shrink must be 1 or more, not '0'");
        }
        let moves: Vectors =
            if self.transpose { self.moves.transposed() } else { self.moves.clone() };
        let field = |&origin: &[u64; 2]| -> Result<Field> {
            Ok(Field::new(&moves, Window::new(self.oriented(origin), self.oriented(self.size))?))
        };
        let fields: Vec<Field> = self.origins.iter().map(field).collect::<Result<_>>()?;
        let path: PathBuf = path.map_or_else(|| self.command().default_path(), Path::to_owned);
        let format: Format = self.check_picture(&fields, &path)?;
        Ok(GridPlan { grid: self, fields, path, format })
    }

    /// The format, or an error if the picture cannot be drawn to `path`.
    fn check_picture(&self, fields: &[Field], path: &Path) -> Result<Format> {
        if let Some(style) = &self.axes {
            style.check()?;
            let format: Format = Format::of(path, &Format::FIGURES, "a figure")?;
            let figure: GridFigure = GridFigure::new(self, style, fields);
            check_memory(fields, Some(figure.zoom.shrink), figure.check()?)?;
            return Ok(format);
        }
        let pixels: u128 = self.check_bitmap()?;
        if let Some(Resize::Shrink { block, contrast }) = self.resize {
            let format: Format = Format::of(path, &[Format::Png], "the greys of --shrink")?;
            check_memory(fields, Some(block_size(block)), if contrast { pixels } else { 0 })?;
            return Ok(format);
        }
        let format: Format =
            Format::of(path, &[Format::Png, Format::Pbm], "a bitmap without --axes")?;
        check_memory(fields, None, 0)?;
        Ok(format)
    }

    /// The pixels of the bare bitmap, or an error if there can be none.
    fn check_bitmap(&self) -> Result<u128> {
        if self.origins.len() > 1 {
            refuse!("a bare bitmap has one '--origin'; add --axes to draw several side by side");
        }
        let [width, height]: [u128; 2] = self.pixels();
        if width.max(height) > limits::BITMAP_SIDE.into() {
            refuse!(
                "the bitmap would be {width} × {height} pixels, and the limit is {} a side; use --shrink, or a smaller --size or --scale",
                limits::BITMAP_SIDE
            );
        }
        Ok(width * height)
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
            Some(Resize::Shrink { block, .. }) => cells.div_ceil(block.into()),
        })
    }

    fn command(&self) -> Command {
        let pair = |[x, y]: &[u64; 2]| -> String { format!("{x},{y}") };
        let mut command: Command = Command::new("grid", self.moves.as_slice().iter().map(pair));
        command.option("size", Some(format!("{}x{}", self.size[0], self.size[1])));
        command.resolved("origin", self.origins.iter().map(pair), self.origins == [[0, 0]]);
        match self.resize {
            None => {}
            Some(Resize::Scale(scale)) => command.option("scale", Some(scale)),
            Some(Resize::Shrink { block, contrast }) => {
                command.option("shrink", Some(block));
                command.flag("contrast", contrast);
            }
        }
        command.flag("transpose", self.transpose);
        if let Some(style) = &self.axes {
            command.flag("axes", true);
            command.style(style);
        }
        command
    }
}

/// Adds up the rows, the `picture` and the threads' bands, and blames the one that passes the limit.
fn check_memory(fields: &[Field], block: Option<usize>, picture: u128) -> Result<()> {
    let rows: u128 = fields.iter().map(Field::memory).max().unwrap_or(0);
    let bands: u128 = fields.iter().map(|field| field.band_memory(block)).max().unwrap_or(0);
    limits::check_memory(
        rows,
        "it holds as many rows as a move goes down, so try --transpose or a narrower window",
    )?;
    limits::check_memory(
        rows + picture,
        "with --axes or --contrast it holds the whole picture, so ask for fewer pixels",
    )?;
    limits::check_memory(rows + picture + bands, "use fewer --threads or a narrower window")
}

/// A checked [`Grid`].
pub(crate) struct GridPlan {
    pub(crate) grid: Grid,
    fields: Vec<Field>,
    pub(crate) path: PathBuf,
    format: Format,
}

impl GridPlan {
    /// Writes the picture, and returns the losing positions of each window.
    pub(crate) fn run(&self, progress: &dyn Progress) -> Result<Vec<u64>> {
        let target: Target = Target::new(&self.path)?;
        let command: String = self.grid.command().line();
        match &self.grid.axes {
            Some(style) => GridFigure::new(&self.grid, style, &self.fields).write(
                &target,
                self.format,
                &command,
                progress,
            ),
            None => {
                let size: [usize; 2] = self.grid.pixels().map(|side| side as usize);
                let bitmap: Bitmap = Bitmap {
                    field: &self.fields[0],
                    size,
                    command: &command,
                    target: &target,
                    progress,
                };
                Ok(vec![bitmap.write(self.grid.resize, self.format)?])
            }
        }
    }
}
