//! A shrunk window that is held whole, for contrast or for a figure.

use crate::error::Result;
use crate::limits;
use crate::progress::Progress;
use crate::two_pile::{Field, shrink};

/// A block as a `usize`. No window is wider than the limit, so larger blocks are all alike.
pub(super) fn block_size(block: u64) -> usize {
    block.min(limits::GRID_EXTENT) as usize
}

pub(super) struct Greys {
    pub(super) size: [usize; 2],
    /// Row by row.
    levels: Vec<u8>,
    /// The levels that black and white stood for before any stretch.
    pub(super) range: [u8; 2],
    pub(super) losing: u64,
}

impl Greys {
    /// With `contrast`, the darkest grey becomes black and the lightest white, unless they are one.
    pub(super) fn new(
        field: &Field,
        block: usize,
        contrast: bool,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let size: [usize; 2] = field.window.size().map(|cells| cells.div_ceil(block));
        let mut levels: Vec<u8> = Vec::with_capacity(size[0] * size[1]);
        let losing: u64 = shrink(field, block, progress, &mut |row| {
            levels.extend_from_slice(row);
            Ok(())
        })?;
        let (darkest, lightest): (u8, u8) = levels
            .iter()
            .fold((u8::MAX, 0), |(low, high), &level| (level.min(low), level.max(high)));
        if !contrast || darkest == lightest {
            return Ok(Self { size, levels, range: [0, u8::MAX], losing });
        }
        let spread: u32 = (lightest - darkest).into();
        for level in &mut levels {
            *level = ((2 * 255 * u32::from(*level - darkest) + spread) / (2 * spread)) as u8;
        }
        Ok(Self { size, levels, range: [darkest, lightest], losing })
    }

    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.size[0]..][..self.size[0]]
    }
}
