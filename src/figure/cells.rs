//! The cells of a map as pixels: repeated where they are larger, and averaged where they are smaller.

use std::ops::Range;

use super::colors::{self, Color};

pub(crate) struct Cells<'a> {
    /// Columns and rows.
    pub(super) size: [usize; 2],
    /// By column, and by row from the start of the vertical axis.
    color: Box<dyn Fn(usize, usize) -> Color + Sync + 'a>,
}

/// The whole factor that brings `small` nearest to `large`, and at least 1.
pub(crate) fn whole_factor(large: usize, small: usize) -> usize {
    ((2 * large + small) / (2 * small)).max(1)
}

/// The cells, of so many, that lie under one of so many `pixels`.
fn under(pixel: usize, pixels: usize, cells: usize) -> Range<usize> {
    let at = |halves: usize| (halves as u64 * cells as u64 / (2 * pixels as u64)) as usize;
    if cells <= pixels {
        let cell: usize = at(2 * pixel + 1);
        return cell..cell + 1;
    }
    at(2 * pixel)..at(2 * pixel + 2)
}

impl<'a> Cells<'a> {
    pub(crate) fn new(size: [usize; 2], color: impl Fn(usize, usize) -> Color + Sync + 'a) -> Self {
        Self { size, color: Box::new(color) }
    }

    /// The row `y` of the image of this `size`.
    pub(super) fn row(&self, size: [usize; 2], y: usize) -> impl Iterator<Item = Color> {
        let rows: Range<usize> = under(y, size[1], self.size[1]);
        let mut latest: (Range<usize>, Color) = Default::default();
        (0..size[0]).map(move |x| {
            let columns: Range<usize> = under(x, size[0], self.size[0]);
            if columns != latest.0 {
                latest = (columns.clone(), self.average(columns, rows.clone()));
            }
            latest.1
        })
    }

    fn average(&self, columns: Range<usize>, rows: Range<usize>) -> Color {
        if columns.len() * rows.len() == 1 {
            return (self.color)(columns.start, rows.start);
        }
        colors::mean(
            rows.flat_map(|row| columns.clone().map(move |column| (self.color)(column, row))),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::colors::{BLACK, WHITE};

    #[test]
    fn cells_are_repeated_or_averaged_in_linear_light() {
        let cells = Cells::new([3, 2], |x, _| [WHITE, BLACK][x % 2]);
        let levels = |size| cells.row(size, 0).map(|color| color.red).collect::<Vec<_>>();
        assert_eq!(levels([2, 1]), [255, 188]);
        assert_eq!(levels([6, 4]), [255, 255, 0, 0, 255, 255]);
    }
}
