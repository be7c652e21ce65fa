//! A shrunk window that is held whole, for contrast or for a figure.

use crate::error::Result;
use crate::limits;
use crate::two_pile::{Field, shrink};
use crate::watch::Job;

/// A block as a `usize`. No window is wider than the limit, so larger blocks are all alike.
pub(crate) fn block_size(block: u64) -> usize {
    block.min(limits::GRID_EXTENT) as usize
}

pub(crate) struct Greys {
    pub(crate) size: [usize; 2],
    /// Row by row.
    levels: Vec<u8>,
    /// The levels that black and white stood for before any stretch.
    pub(crate) range: [u8; 2],
    pub(crate) losing: u64,
}

impl Greys {
    /// With `contrast`, the darkest grey becomes black and the lightest white, unless they are one.
    /// Part blocks at the edges have too few cells to be typical, and set neither.
    pub(crate) fn new(field: &Field, block: usize, contrast: bool, job: &Job) -> Result<Self> {
        let size: [usize; 2] = field.window.size().map(|cells| cells.div_ceil(block));
        let whole: [usize; 2] = field.window.size().map(|cells| (cells / block).max(1));
        let mut levels: Vec<u8> = Vec::with_capacity(size[0] * size[1]);
        let (mut darkest, mut lightest) = (u8::MAX, 0);
        let losing: u64 = shrink(field, block, job, &mut |row| {
            if levels.len() < whole[1] * size[0] {
                darkest = row[..whole[0]].iter().copied().fold(darkest, u8::min);
                lightest = row[..whole[0]].iter().copied().fold(lightest, u8::max);
            }
            levels.extend_from_slice(row);
            Ok(())
        })?;
        if !contrast || darkest == lightest {
            return Ok(Self { size, levels, range: [0, u8::MAX], losing });
        }
        let spread = u32::from(lightest - darkest);
        for row in levels.chunks_mut(size[0]) {
            job.check()?;
            for level in row {
                let above = u32::from((*level).clamp(darkest, lightest) - darkest);
                *level = ((2 * 255 * above + spread) / (2 * spread)) as u8;
            }
        }
        Ok(Self { size, levels, range: [darkest, lightest], losing })
    }

    pub(crate) fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.size[0]..][..self.size[0]]
    }
}
