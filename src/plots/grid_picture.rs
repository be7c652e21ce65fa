//! What is set for a picture of a two-pile game.

use super::command::Command;
use crate::error::{Error, Result};
use crate::figure::Style;
use crate::limits;
use crate::one_pile::Effort;
use crate::setting::Setting;
use crate::two_pile::{Columns, Field, Region, Vectors};
use crate::watch::Job;

/// How cells become pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resize {
    /// This many pixels a side for each cell.
    Scale(u64),
    /// A grey pixel for each block of this many cells a side.
    Shrink(u64),
}

#[derive(Clone, Debug)]
pub(crate) struct GridPicture {
    pub(crate) moves: Vectors,
    /// One for each panel, n₁ first like the size.
    pub(crate) origins: Vec<[u64; 2]>,
    pub(crate) size: [u64; 2],
    pub(crate) resize: Option<Resize>,
    /// Whether any greys are stretched from black to white.
    pub(crate) contrast: bool,
    pub(crate) transpose: bool,
    /// For the proof that lets an origin be far out.
    pub(crate) effort: Effort,
    /// Present for a labelled figure.
    pub(crate) axes: Option<Style>,
}

impl GridPicture {
    pub(crate) fn new(moves: impl IntoIterator<Item = [u64; 2]>) -> Result<Self> {
        Ok(Self {
            moves: Vectors::new(moves.into_iter().collect())?,
            origins: vec![[0, 0]],
            size: [1000, 1000],
            resize: None,
            contrast: false,
            transpose: false,
            effort: Effort::DEFAULT,
            axes: None,
        })
    }

    /// One for each origin. One that is too far out on one pile is folded back by a proved period, or
    /// without a `job` to prove it in, stands at 0 so that the rest can be checked.
    pub(super) fn fields(&self, job: Option<&Job>) -> Result<Vec<Field>> {
        let moves: Vectors =
            if self.transpose { self.moves.transposed() } else { self.moves.clone() };
        let field = |&origin: &[u64; 2]| -> Result<Field> {
            let (mut origin, ends) =
                (origin, [0, 1].map(|pile| origin[pile].saturating_add(self.size[pile])));
            let is_far =
                |pile: usize| ends[pile] > limits::GRID_EXTENT && origin[pile] <= limits::PILE;
            if let Some(far) =
                (0..2).find(|&pile| is_far(pile) && ends[1 - pile] <= limits::GRID_EXTENT)
            {
                origin[far] =
                    job.map_or(Ok(0), |job| self.fold(far, origin[far], ends[1 - far], job))?;
            }
            Ok(Field::new(&moves, Region::new(self.oriented(origin), self.oriented(self.size))?))
        };
        self.origins.iter().map(field).collect()
    }

    /// Fewer `pebbles` for the `far` pile that give the same outcomes, while the other has below `end`.
    fn fold(&self, far: usize, pebbles: u64, end: u64, job: &Job) -> Result<u64> {
        let moves: Vectors = if far == 0 { self.moves.transposed() } else { self.moves.clone() };
        let repeat = Columns::new(&moves, end as usize).repeat(self.effort, job)?;
        if (repeat.columns as u64) < end {
            let lines: &str = ["rows", "columns"][far];
            let message = format!(
                "so far out, {end} {lines} must be proved to repeat, and effort and memory sufficed for {}",
                repeat.columns
            );
            return Err(Error::Undecided { message });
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
            Some(Resize::Shrink(block)) => cells.div_ceil(block.into()),
        })
    }

    pub(super) fn command(&self) -> Command {
        let pair = |[x, y]: &[u64; 2]| format!("{x},{y}");
        let mut command = Command::new("grid", self.moves.as_slice().iter().map(pair));
        command.option(Setting::Size, Some(format!("{}x{}", self.size[0], self.size[1])));
        command.resolved(Setting::Origin, self.origins.iter().map(pair), self.origins == [[0, 0]]);
        match self.resize {
            None => {}
            Some(Resize::Scale(scale)) => command.option(Setting::Scale, Some(scale)),
            Some(Resize::Shrink(block)) => command.option(Setting::Shrink, Some(block)),
        }
        command.flag(Setting::Contrast, self.contrast);
        command.flag(Setting::Transpose, self.transpose);
        command
            .option(Setting::Effort, Some(self.effort).filter(|&effort| effort != Effort::DEFAULT));
        command.flag(Setting::Axes, self.axes.is_some());
        self.axes.iter().for_each(|style| command.style(style));
        command
    }
}
