//! The part of a two-pile game that is shown.

use std::ops::Range;

use crate::error::{Result, refuse};
use crate::limits;

/// A rectangle of positions that is not empty and lies within the limits. Across comes first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    origin: [usize; 2],
    size: [usize; 2],
}

impl Window {
    pub(crate) fn new(origin: [u64; 2], size: [u64; 2]) -> Result<Self> {
        for (start, length) in origin.into_iter().zip(size) {
            if length == 0 {
                refuse!("a side of '0' cells leaves the window empty; give a size such as 640x480");
            }
            if start.saturating_add(length) > limits::GRID_EXTENT {
                refuse!(
                    "a window that is played ends at '{}', and the limit is 10^8; give a smaller size",
                    start.saturating_add(length)
                );
            }
        }
        Ok(Self { origin: origin.map(|x| x as usize), size: size.map(|x| x as usize) })
    }

    pub(crate) fn origin(self) -> [usize; 2] {
        self.origin
    }

    pub(crate) fn size(self) -> [usize; 2] {
        self.size
    }

    pub(super) fn end(self) -> [usize; 2] {
        [self.origin[0] + self.size[0], self.origin[1] + self.size[1]]
    }

    /// The words of a whole row that the window touches.
    pub(super) fn words(self) -> Range<usize> {
        self.origin[0] / 64..self.end()[0].div_ceil(64)
    }
}
