//! Which cells are played for a window of a grid. Every origin and size here gives n₁ first.

use super::figure::GridFigure;
use super::{Grid, Resize};
use crate::error::{Error, Result};
use crate::limits;
use crate::two_pile::{Bell, Columns, Field, Filter, Vectors, Window};
use crate::watch::Job;

/// The pile that has too many pebbles to play up to, if the other has few enough.
fn far_pile(origin: [u64; 2], size: [u64; 2]) -> Option<usize> {
    let is_near = |pile: usize| origin[pile].saturating_add(size[pile]) <= limits::GRID_EXTENT;
    (0..2).find(|&pile| !is_near(pile) && origin[pile] <= limits::PILE && is_near(1 - pile))
}

impl Grid {
    /// Refuses the window at this `origin` if it is beyond the limits. A far one is taken at its nearest.
    pub(super) fn check_window(&self, mut origin: [u64; 2]) -> Result<()> {
        if let Some(far) = far_pile(origin, self.size) {
            origin[far] = 0;
        }
        self.near_field(origin, self.size).map(drop)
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

    /// The filter of the window at this `origin`, after all the cells that it reads.
    pub(super) fn filtered_field(&self, origin: [u64; 2], job: &Job) -> Result<(Field, Filter)> {
        let filter: Filter = self.filter(origin);
        let reach: [[u64; 2]; 2] = filter.reach(self.oriented(origin), self.oriented(self.size));
        let [origin, size] = reach.map(|pair| self.oriented(pair));
        Ok((filter.suit(self.field(origin, size, job)?), filter))
    }

    /// A window that is far out on one pile is moved back by a proved period.
    pub(super) fn field(&self, mut origin: [u64; 2], size: [u64; 2], job: &Job) -> Result<Field> {
        if let Some(far) = far_pile(origin, size) {
            origin[far] = self.fold(far, origin[far], origin[1 - far] + size[1 - far], job)?;
        }
        self.near_field(origin, size)
    }

    fn near_field(&self, origin: [u64; 2], size: [u64; 2]) -> Result<Field> {
        let moves: Vectors =
            if self.transpose { self.moves.transposed() } else { self.moves.clone() };
        Field::new(&moves, Window::new(self.oriented(origin), self.oriented(size))?)
    }

    /// Fewer `pebbles` for the `far` pile that give the same outcomes, while the other has below `end`.
    fn fold(&self, far: usize, pebbles: u64, end: u64, job: &Job) -> Result<u64> {
        let moves: Vectors = if far == 0 { self.moves.transposed() } else { self.moves.clone() };
        let columns = Columns::new(&moves, end as usize);
        let undecided = |reason: &str| {
            let lines: &str = ["rows", "columns"][far];
            let message =
                format!("so far out, {end} {lines} must be proved to repeat, and {reason}");
            Err(Error::Undecided { message })
        };
        if (columns.width as u64) < end {
            return undecided(
                "a move takes so many from the far pile that they do not fit the memory limit",
            );
        }
        let repeat = columns.repeat(self.effort, job)?;
        if (repeat.columns as u64) < end {
            return undecided(&format!(
                "the effort sufficed for {}; try a larger --effort",
                repeat.columns
            ));
        }
        Ok(repeat.fold(pebbles))
    }
}
