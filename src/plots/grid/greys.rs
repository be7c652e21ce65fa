//! A shrunk window that is held whole, for contrast or for a figure.

use crate::error::Result;
use crate::two_pile::{Field, Filter};
use crate::watch::Job;

/// Smoothed greys are stretched as if they spanned at least so many levels. More would make stripes of
/// their rounding.
pub(crate) const LEAST_SPREAD: u8 = 32;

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
    pub(crate) fn new(field: &Field, filter: Filter, contrast: bool, job: &Job) -> Result<Self> {
        let sides: [(usize, usize); 2] = match filter {
            Filter::Mean(block) => field.window.size().map(|cells| (cells, block)),
            Filter::Bell(sides) => sides.map(|side| (side.shown, side.block)),
        };
        let size: [usize; 2] = sides.map(|(cells, block)| cells.div_ceil(block));
        let whole: [usize; 2] = sides.map(|(cells, block)| (cells / block).max(1));
        let mut levels: Vec<u8> = Vec::with_capacity(size[0] * size[1]);
        let (mut darkest, mut lightest) = (u8::MAX, 0);
        let losing: u64 = filter.apply(field, job, &mut |row| {
            if levels.len() < whole[1] * size[0] {
                darkest = row[..whole[0]].iter().copied().fold(darkest, u8::min);
                lightest = row[..whole[0]].iter().copied().fold(lightest, u8::max);
            }
            levels.extend_from_slice(row);
            Ok(())
        })?;
        if matches!(filter, Filter::Bell(_)) && lightest - darkest < LEAST_SPREAD {
            darkest = darkest.midpoint(lightest).saturating_sub(LEAST_SPREAD / 2);
            darkest = darkest.min(u8::MAX - LEAST_SPREAD);
            lightest = darkest + LEAST_SPREAD;
        }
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
