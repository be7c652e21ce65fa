//! A window as greys, in either of two ways.

use super::field::{BAND_WORDS, Field};
use super::grey::GreySink;
use super::shrink::shrink;
use super::smooth::{Bell, Side, smooth};
use crate::error::Result;
use crate::limits;
use crate::watch::Job;

/// The most greys that the bands of all threads together may count for.
const GREYS_IN_HAND: u64 = 1 << 26;

/// How a window becomes a grey for each block of cells.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Filter {
    /// The plain mean of a block with this side.
    Mean(usize),
    /// A weighted mean, across and down.
    Bell([Side; 2]),
}

impl Filter {
    /// No window is wider than the limit, so larger blocks are all alike.
    pub(crate) fn mean(block: u64) -> Self {
        Self::Mean(block.min(limits::GRID_EXTENT) as usize)
    }

    /// For the window with this `origin` and `size`. Its margins stay within the limit that it keeps.
    pub(crate) fn bell(bell: Bell, origin: [u64; 2], size: [u64; 2], block: u64) -> Self {
        let side = |axis: usize| {
            let is_far: bool = origin[axis] + size[axis] > limits::GRID_EXTENT;
            let limit: u64 = if is_far { u64::MAX } else { limits::GRID_EXTENT };
            Side::new(bell, origin[axis], size[axis], limit, block)
        };
        if block == 1 { Self::Mean(1) } else { Self::Bell([0, 1].map(side)) }
    }

    /// The origin and size of the cells that it reads for a window.
    pub(crate) fn reach(self, origin: [u64; 2], size: [u64; 2]) -> [[u64; 2]; 2] {
        let Self::Bell(sides) = self else { return [origin, size] };
        let start = |axis: usize| origin[axis] - sides[axis].before as u64;
        [[0, 1].map(start), sides.map(|side| side.played() as u64)]
    }

    /// The `field` with bands that suit this filter.
    pub(crate) fn suit(self, mut field: Field) -> Field {
        let [across, down]: [usize; 2] = match self {
            Self::Mean(block) => [block; 2],
            Self::Bell(sides) => {
                // A band that cuts rows which share a weight has them looked up twice, so bands are higher.
                field.band_words =
                    (64 * field.window.words().len()).min(8 * BAND_WORDS).max(field.band_words);
                sides.map(|side| side.block)
            }
        };
        let greys: usize =
            field.window.size()[0].div_ceil(across) * (field.band_height() / down + 2);
        field.threads = field.threads.min(limits::threads(GREYS_IN_HAND, greys as u64));
        field
    }

    /// Hands `sink` each row of greys, from a `field` of its [`reach`](Self::reach). Returns the number
    /// of losing cells in the window.
    pub(crate) fn apply(self, field: &Field, job: &Job, sink: GreySink) -> Result<u64> {
        match self {
            Self::Mean(block) => shrink(field, block, job, sink),
            Self::Bell(sides) => smooth(field, sides, job, sink),
        }
    }
}
