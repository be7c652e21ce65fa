//! The weights of the cells round a grey, along one axis.

use std::f64::consts::TAU;
use std::ops::Range;

use super::column_sums::DIGITS;

/// The most blocks that a bell spans.
pub(super) const MOST_TAPS: usize = 6;
/// Along a side of fewer blocks, the cells round the window would cost more than those in it.
const FEWEST_BLOCKS: u64 = 8;
/// What the weights of a gap add up to at most. A sum across then fits 32 bits, and a whole one 64.
const FULL: f64 = (1 << 30) as f64;

/// The wide bell keeps two sums in each 32 bits, and empties them after so many cells.
pub(super) const PACKED_CELLS: usize = 256;

/// A sum of cosines, which hides stripes that are at most two blocks apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bell {
    /// The blocks that it spans, and so the greys that a cell counts for.
    pub(super) taps: usize,
    /// The heights of the waves that fit 0, 1 and 2 times into that span.
    cosines: [f64; 3],
    /// Neighbours may share a weight while a block has so many.
    pub(super) fewest_weights: usize,
}

impl Bell {
    /// Leaves 2% of such stripes at most. It lies between Hann's and Hamming's.
    pub(crate) const NARROW: Self = Self { taps: 4, cosines: [0.51, 0.49, 0.0], fewest_weights: 8 };
    /// Leaves a tenth of that, for greys that are stretched. It is Nuttall's of three terms.
    pub(crate) const WIDE: Self =
        Self { taps: MOST_TAPS, cosines: [0.424_38, 0.497_34, 0.078_28], fewest_weights: 64 };

    pub(super) fn is_packed(self) -> bool {
        self.taps > 4
    }

    /// At so many `blocks` from its middle.
    pub(super) fn height(self, blocks: f64) -> f64 {
        let [level, once, twice] = self.cosines;
        let angle: f64 = TAU * blocks / self.taps as f64;
        level + once * angle.cos() + twice * (2.0 * angle).cos()
    }
}

/// One axis of the cells that are played: those of the window, and a margin on either side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(super) bell: Bell,
    pub(crate) before: usize,
    pub(crate) shown: usize,
    after: usize,
    pub(crate) block: usize,
    /// The first greys, whose bells the edge of the game cuts off.
    pub(crate) cut: usize,
}

impl Side {
    /// For so many cells `shown` from a `start`, with no margin at or beyond the `limit`.
    pub(crate) fn new(bell: Bell, start: u64, shown: u64, limit: u64, block: u64) -> Self {
        let block: u64 = block.min(shown);
        let has_margins = u64::from(shown >= FEWEST_BLOCKS * block);
        let both: u64 = (bell.taps as u64 - 1) * block;
        let before: u64 = (has_margins * (both / 2)).min(start);
        let after: u64 = shown.next_multiple_of(block) - shown + both.div_ceil(2);
        let after: u64 = (has_margins * after).min(limit.saturating_sub(start + shown));
        let cut: u64 = has_margins * (both / 2 - before).div_ceil(block);
        let [before, shown, after, block, cut] =
            [before, shown, after, block, cut].map(|count| count as usize);
        Self { bell, before, shown, after, block, cut }
    }

    pub(crate) fn played(self) -> usize {
        self.before + self.shown + self.after
    }

    pub(super) fn greys(self) -> usize {
        self.shown.div_ceil(self.block)
    }

    /// How many rows share a weight: one less than a power of two, so that their count fills its digits.
    pub(super) fn sharing(self) -> usize {
        (1 << (self.block / self.bell.fewest_weights + 1).ilog2().clamp(1, DIGITS)) - 1
    }

    /// How far a bell reaches before its own block.
    fn reach(self) -> usize {
        (self.bell.taps - 1) * self.block / 2
    }

    /// A gap counts for as many greys as there are taps, of which the last has its index. This is where
    /// gap 0 starts, before the first cell.
    pub(super) fn lead(self) -> usize {
        self.reach() - self.before
    }

    /// The weight for one `tap` that the cells at these `offsets` in a gap share: that of their middle.
    pub(super) fn weight(self, offsets: &Range<usize>, tap: usize) -> u32 {
        let Some(later) = self.bell.taps.checked_sub(tap + 1) else { return 0 };
        let offset: f64 = (offsets.start + offsets.end - 1) as f64 / 2.0;
        let block = self.block as f64;
        let first_middle: f64 = self.reach() as f64 + (block - 1.0) / 2.0;
        let blocks: f64 = (offset - first_middle) / block + later as f64;
        let packed = (usize::from(u16::MAX) / self.block.min(PACKED_CELLS)) as f64;
        let height: f64 = self.bell.height(blocks);
        if self.bell.is_packed() {
            return (height * packed.min(FULL / block)).round() as u32;
        }
        (height * FULL / block).ceil() as u32
    }
}
