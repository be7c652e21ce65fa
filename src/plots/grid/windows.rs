//! Which cells are played for a window of a grid. Every origin and size here gives n₁ first.

use std::sync::Arc;

use super::figure::GridFigure;
use super::{Grid, Resize};
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::sectors::{Cover, LAST_SIZE};
use crate::two_pile::{Bell, Columns, Field, Filter, Vectors, Window};
use crate::watch::Job;

/// The piles that have too many pebbles to play up to.
fn far_piles(origin: [u64; 2], size: [u64; 2]) -> [bool; 2] {
    [0, 1].map(|pile| origin[pile] + size[pile] > limits::GRID_EXTENT)
}

/// How large a search for a certificate takes a small part of the time of play. `None` if play is
/// so quick that no certificate would gain much.
pub(crate) fn search_size(origin: [u64; 2], size: [u64; 2]) -> Option<i64> {
    let ends: [u128; 2] = [0, 1].map(|pile| (origin[pile] + size[pile]).into());
    let played: u128 = match far_piles(origin, size) {
        [true, false] => ends[1].pow(2),
        [false, true] => ends[0].pow(2),
        [true, true] => return Some(LAST_SIZE),
        [false, false] => ends[0] * ends[1],
    };
    // Along its top and left, a certified window costs as much as some thousand more rows and columns.
    let certified: u128 = (u128::from(size[0]) + 1024) * (u128::from(size[1]) + 1024);
    (played > 256 * certified).then(|| (played.isqrt() / 64) as i64)
}

impl Grid {
    /// Refuses the window at this `origin` if it is beyond the limits.
    pub(super) fn check_window(&self, origin: [u64; 2]) -> Result<()> {
        if let Some(pile) = origin.into_iter().find(|&pile| pile > limits::PILE) {
            refuse!("the origin '{pile}' is above the limit of 10^18; give a smaller one");
        }
        Window::new([0, 0], self.size)?;
        let longer: u64 = self.size[0].max(self.size[1]);
        match far_piles(origin, self.size) {
            [true, true] if longer > limits::BITMAP_SIDE => {
                refuse!(
                    "a side of '{longer}' cells is above the limit of 10^6 for a window so far out; give a smaller size"
                )
            }
            // Only one that is sure to be played has to keep the limits of play.
            [false, false] if search_size(origin, self.size).is_none() => {
                self.near_field(origin, self.size).map(drop)
            }
            _ => Ok(()),
        }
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
        let field: Field = self.field(origin, size, job)?;
        let is_bitmap: bool = self.axes.is_none() && !self.has_greys();
        Ok((if is_bitmap { field } else { filter.suit(field) }, filter))
    }

    /// By the first way that works: a certificate that is found quickly, play, or any certificate.
    pub(super) fn field(&self, origin: [u64; 2], size: [u64; 2], job: &Job) -> Result<Field> {
        let search: Option<i64> = search_size(origin, size);
        if let Some(search) = search
            && let Some(field) = self.certified_field(origin, size, search, job)?
        {
            return Ok(field);
        }
        match self.played_field(origin, size, job) {
            Err(error @ (Error::Undecided { .. } | Error::Input { .. }))
                if search.is_none_or(|search| search < LAST_SIZE) =>
            {
                self.certified_field(origin, size, LAST_SIZE, job)?.ok_or(error)
            }
            field => field,
        }
    }

    /// `None` unless a search up to this size finds a certificate that covers the window.
    fn certified_field(
        &self,
        origin: [u64; 2],
        size: [u64; 2],
        search: i64,
        job: &Job,
    ) -> Result<Option<Field>> {
        let (origin, size) = (self.oriented(origin), self.oriented(size));
        Arc::new(Cover::for_window(&self.oriented_moves(), origin, size, search, job)?)
            .field(origin, size)
    }

    /// A window that is far out on one pile is moved back by a proved period.
    fn played_field(&self, mut origin: [u64; 2], size: [u64; 2], job: &Job) -> Result<Field> {
        let is_far: [bool; 2] = far_piles(origin, size);
        if is_far == [true; 2] {
            let message = "both piles are too large to play up to, and no certificate covers that place; take one nearer to an axis";
            return Err(Error::Undecided { message: message.into() });
        }
        if let Some(far) = is_far.iter().position(|&is_far| is_far) {
            origin[far] = self.fold(far, origin[far], origin[1 - far] + size[1 - far], job)?;
        }
        self.near_field(origin, size)
    }

    fn near_field(&self, origin: [u64; 2], size: [u64; 2]) -> Result<Field> {
        Field::new(&self.oriented_moves(), Window::new(self.oriented(origin), self.oriented(size))?)
    }

    fn oriented_moves(&self) -> Vectors {
        if self.transpose { self.moves.transposed() } else { self.moves.clone() }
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
                "the effort sufficed for {}; `pebbleplot grid` takes a larger --effort",
                repeat.columns
            ));
        }
        Ok(repeat.fold(pebbles))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_bitmap_and_its_greys_take_all_threads() {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(16).build().unwrap();
        for resize in [None, Some(Resize::Shrink(2)), Some(Resize::Smooth(16))] {
            let grid = Grid { resize, ..Grid::new([[1, 9], [8, 3]]).unwrap().size(16_000, 16_000) };
            let field = pool.install(|| grid.filtered_field([0, 0], &Job::new(&())).unwrap().0);
            assert_eq!(field.threads, 16, "{resize:?}");
        }
    }
}
