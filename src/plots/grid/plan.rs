//! A checked request for a picture of a two-pile game.

use super::bitmap::Bitmap;
use super::figure::GridFigure;
use super::{Grid, Resize};
use crate::error::{Cause, Error, Result, refuse};
use crate::files::{Format, Kind, Output, pbm};
use crate::limits;
use crate::one_pile::Effort;
use crate::plots::{Command, Plan};
use crate::two_pile::{Bell, Columns, Field, Filter, Vectors, Window};
use crate::watch::Job;

const BITMAP: Kind = Kind {
    name: "a bare bitmap",
    formats: &[Format::Png, Format::Pbm],
    cause: Some(Cause::NeedsFigure),
};
const GREYS: Kind = Kind { name: "greys", formats: &[Format::Png], cause: Some(Cause::HasGreys) };

pub(crate) struct GridPlan {
    pub(crate) grid: Grid,
    /// The bytes of what is held whole.
    held: u128,
    kind: Kind,
}

/// The windows are played only as they are written.
pub(crate) struct GridData {
    fields: Vec<(Field, Filter)>,
    /// The losing positions of each window that is written.
    pub(crate) losing: Vec<u64>,
}

impl Grid {
    pub(crate) fn plan(&self) -> Result<GridPlan> {
        let grid: Self = self.clone();
        Self { resize: None, axes: None, ..self.clone() }.fields(None)?;
        let (kind, held) = match (&grid.axes, grid.resize) {
            (_, Some(Resize::Scale(0) | Resize::Shrink(0) | Resize::Smooth(0))) => {
                refuse!("a picture can be scaled or shrunk by 1 or more, not '0'")
            }
            (Some(style), _) => {
                style.check()?;
                (Kind::FIGURE, GridFigure::new(&grid, style).check()?)
            }
            (None, Some(Resize::Shrink(_) | Resize::Smooth(_))) => {
                (GREYS, check_bitmap(&grid)? * 2 * u128::from(grid.is_stretched()))
            }
            (None, _) if grid.is_stretched() => {
                refuse!([NeedsGreys], "a bitmap has no greys to give contrast")
            }
            (None, _) => (BITMAP, check_bitmap(&grid).map(|_| 0)?),
        };
        let plan = GridPlan { grid, held, kind };
        plan.fields(None).map(|_| plan)
    }

    /// A figure has a key that gives the range, so its greys are stretched unless that is declined.
    pub(crate) fn is_stretched(&self) -> bool {
        self.contrast.unwrap_or(self.axes.is_some())
    }

    /// How the window at this `origin` becomes greys, across first.
    pub(crate) fn filter(&self, origin: [u64; 2]) -> Filter {
        let resize: Option<Resize> = match &self.axes {
            Some(style) => Some(GridFigure::new(self, style).resize),
            None => self.resize,
        };
        match resize {
            Some(Resize::Shrink(block)) => Filter::mean(block),
            Some(Resize::Smooth(block)) => {
                let bell: Bell = if self.is_stretched() { Bell::WIDE } else { Bell::NARROW };
                Filter::bell(bell, self.oriented(origin), self.oriented(self.size), block)
            }
            Some(Resize::Scale(_)) | None => Filter::mean(1),
        }
    }

    /// One for each origin, with all that its filter reads. One that is too far out on one pile is folded
    /// back by a proved period, or without a `job` to prove it in, stands at 0 so that the rest can be checked.
    pub(super) fn fields(&self, job: Option<&Job>) -> Result<Vec<(Field, Filter)>> {
        let moves: Vectors =
            if self.transpose { self.moves.transposed() } else { self.moves.clone() };
        let field = |&asked: &[u64; 2]| -> Result<(Field, Filter)> {
            let filter: Filter = self.filter(asked);
            let reach = filter.reach(self.oriented(asked), self.oriented(self.size));
            let [mut origin, size] = reach.map(|pair| self.oriented(pair));
            let ends: [u64; 2] = [0, 1].map(|pile| origin[pile].saturating_add(size[pile]));
            let is_far =
                |pile: usize| ends[pile] > limits::GRID_EXTENT && origin[pile] <= limits::PILE;
            if let Some(far) =
                (0..2).find(|&pile| is_far(pile) && ends[1 - pile] <= limits::GRID_EXTENT)
            {
                origin[far] =
                    job.map_or(Ok(0), |job| self.fold(far, origin[far], ends[1 - far], job))?;
            }
            let window = Window::new(self.oriented(origin), self.oriented(size))?;
            Ok((Field::new(&moves, window), filter))
        };
        self.origins.iter().map(field).collect()
    }

    /// Fewer `pebbles` for the `far` pile that give the same outcomes, while the other has below `end`.
    fn fold(&self, far: usize, pebbles: u64, end: u64, job: &Job) -> Result<u64> {
        let moves: Vectors = if far == 0 { self.moves.transposed() } else { self.moves.clone() };
        let columns = Columns::new(&moves, end as usize);
        let undecided = |reason: String, cause: Option<Cause>| {
            let lines: &str = ["rows", "columns"][far];
            let message =
                format!("so far out, {end} {lines} must be proved to repeat, and {reason}");
            Err(Error::Undecided { message, cause })
        };
        if (columns.width as u64) < end {
            let reason =
                "a move takes so many from the far pile that they do not fit the memory limit";
            return undecided(reason.into(), None);
        }
        let repeat = columns.repeat(self.effort, job)?;
        if (repeat.columns as u64) < end {
            return undecided(
                format!("the effort sufficed for {}", repeat.columns),
                Some(Cause::LittleEffort),
            );
        }
        Ok(repeat.fold(pebbles))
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

impl GridPlan {
    fn fields(&self, job: Option<&Job>) -> Result<Vec<(Field, Filter)>> {
        let mut fields: Vec<(Field, Filter)> = self.grid.fields(job)?;
        let has_greys: bool = self.kind.formats != BITMAP.formats;
        for (field, filter) in &mut fields {
            field.share_memory(self.held, has_greys.then_some(*filter))?;
        }
        Ok(fields)
    }
}

impl Plan for GridPlan {
    type Data = GridData;

    fn kind(&self) -> Kind {
        self.kind
    }

    fn command(&self) -> Command {
        let grid: &Grid = &self.grid;
        let pair = |[x, y]: &[u64; 2]| format!("{x},{y}");
        let mut command = Command::new("grid", grid.moves.as_slice().iter().map(pair));
        command.option("size", Some(format!("{}x{}", grid.size[0], grid.size[1])));
        command.resolved("origin", grid.origins.iter().map(pair), grid.origins == [[0, 0]]);
        match grid.resize {
            None => {}
            Some(Resize::Scale(scale)) => command.option("scale", Some(scale)),
            Some(Resize::Shrink(block)) => command.option("shrink", Some(block)),
            Some(Resize::Smooth(block)) => command.option("smooth", Some(block)),
        }
        command.flag("contrast", grid.contrast == Some(true));
        command.flag("no-contrast", grid.contrast == Some(false));
        command.flag("transpose", grid.transpose);
        command.option("effort", Some(grid.effort).filter(|&effort| effort != Effort::DEFAULT));
        command.flag("axes", grid.axes.is_some());
        grid.axes.iter().for_each(|style| command.style(style));
        command
    }

    fn run(&self, job: &Job) -> Result<GridData> {
        Ok(GridData { fields: self.fields(Some(job))?, losing: Vec::new() })
    }

    fn write(&self, GridData { fields, losing }: &mut GridData, output: Output) -> Result<()> {
        let grid: &Grid = &self.grid;
        *losing = match (&grid.axes, output) {
            (Some(style), output) => GridFigure::new(grid, style).write(fields, output)?,
            (None, Output { format, command, writer, job }) => {
                let (field, filter) = (&fields[0].0, fields[0].1);
                vec![Bitmap { grid, field, filter, command, job }.write(format, writer)?]
            }
        };
        Ok(())
    }

    fn length(&self, format: Format) -> Option<u64> {
        (format == Format::Pbm).then(|| pbm::length(self.grid.pixels().map(|side| side as usize)))
    }
}

/// The pixels of the bare bitmap, or an error if there can be none.
fn check_bitmap(grid: &Grid) -> Result<u128> {
    if grid.origins.len() > 1 {
        refuse!([NeedsFigure], "a bare bitmap has one origin, and only a figure has several");
    }
    let [width, height] = grid.pixels();
    if width.max(height) > limits::BITMAP_SIDE.into() {
        refuse!(
            [LargeBitmap],
            "the bitmap would be {width} × {height} pixels, and the limit is {} a side",
            limits::BITMAP_SIDE
        );
    }
    Ok(width * height)
}
