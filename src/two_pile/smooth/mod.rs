//! Shrinks a window to a grey for each block of cells, with no pattern that is not in the game.
//!
//! The plain mean of a block lets fine stripes beat against the blocks, and they come out as broad
//! ones. So a grey here weighs the cells within two blocks of its block's middle, along each axis, by
//! a raised cosine. It lies between Hann's, which best hides stripes far finer than a block, and
//! Hamming's, which best hides those of nearly two blocks, and leaves about 2% of either at most.
//!
//! The cells from one middle to the next, a *gap*, count for four greys. A table gives all four sums
//! for a byte of cells at once. In a large block, a few rows share a weight, and are first added up as
//! binary numbers, so that only their digits are looked up. The sums are exact whole numbers, so they
//! do not depend on how a window is cut into tiles or bands.

mod counts;
mod tables;
#[cfg(test)]
mod tests;

use std::f64::consts::PI;
use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use self::counts::{Counts, DIGITS};
use self::tables::{Scratch, Tables};
use super::band::Band;
use super::field::Field;
use crate::error::Result;
use crate::watch::Job;

/// How many greys a cell counts for, along each axis.
const TAPS: usize = 4;
/// Neighbours may share a weight while a gap has so many: the steps then leave less than the bell does.
const FEWEST_WEIGHTS: usize = 8;
/// Along a side of fewer blocks, the cells round the window would cost more than those in it.
const FEWEST_BLOCKS: u64 = 8;
/// What the weights of a gap add up to at most. A sum across then fits 32 bits, and a whole one 64.
const FULL: f64 = (1 << 30) as f64;

/// A sum for each of the four greys that a gap counts for.
type Sums = [u32; TAPS];

/// One axis of the cells that are played: those of the window, and a margin on either side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Side {
    pub(super) before: usize,
    pub(crate) shown: usize,
    after: usize,
    pub(crate) block: usize,
    /// The first greys, whose bells the edge of the game cuts off. Stripes would show through those,
    /// so they repeat the grey after them.
    cut: usize,
}

impl Side {
    /// For so many cells `shown` from a `start`, with no margin at or beyond the `limit`.
    pub(super) fn new(start: u64, shown: u64, limit: u64, block: u64) -> Self {
        let block: u64 = block.min(shown);
        let has_margins = u64::from(shown >= FEWEST_BLOCKS * block);
        let before: u64 = (has_margins * (3 * block / 2)).min(start);
        let after: u64 = shown.next_multiple_of(block) - shown + (3 * block).div_ceil(2);
        let after: u64 = (has_margins * after).min(limit.saturating_sub(start + shown));
        let cut: u64 = has_margins * (3 * block / 2 - before).div_ceil(block);
        let [before, shown, after, block, cut] =
            [before, shown, after, block, cut].map(|count| count as usize);
        Self { before, shown, after, block, cut }
    }

    pub(super) fn played(self) -> usize {
        self.before + self.shown + self.after
    }

    fn greys(self) -> usize {
        self.shown.div_ceil(self.block)
    }

    /// How many rows share a weight: one less than a power of two, so that their count fills its digits.
    fn sharing(self) -> usize {
        (1 << (self.block / FEWEST_WEIGHTS + 1).ilog2().clamp(1, DIGITS)) - 1
    }

    /// Gap `g` counts for the greys `g − 3` to `g`. This is where gap 0 starts, before the first cell.
    fn lead(self) -> usize {
        3 * self.block / 2 - self.before
    }

    /// The weights that the cells at these `offsets` in a gap share: those of their middle.
    fn weights(self, offsets: Range<usize>) -> Sums {
        let offset: f64 = (offsets.start + offsets.end - 1) as f64 / 2.0;
        let block = self.block as f64;
        let first_middle: f64 = (3 * self.block / 2) as f64 + (block - 1.0) / 2.0;
        std::array::from_fn(|tap| {
            let blocks: f64 = (offset - first_middle) / block + (TAPS - 1 - tap) as f64;
            ((0.51 + 0.49 * (PI * blocks / 2.0).cos()) * FULL / block).ceil() as u32
        })
    }
}

/// What the rows of one gap that lie in one band add to four rows of greys.
struct Slice {
    gap: usize,
    sums: [Vec<u64>; TAPS],
    /// What their weights down add up to.
    weights: Sums,
    /// Their losing cells that lie in the margins.
    outside: u64,
}

#[inline(always)]
fn slices<S: Simd>(simd: S, band: &Band, tables: &Tables, down: Side, slices: &mut Vec<Slice>) {
    let (across, mut scratch) = (tables.side, tables.scratch());
    let mut counts = Counts::new(across.played().div_ceil(64));
    let place = |y: usize| ((y + down.lead()) / down.block, (y + down.lead()) % down.block);
    let step = |y: usize| (place(y).0, place(y).1 / down.sharing() * down.sharing());
    let rows: Vec<(usize, &[u64])> = (band.first_row..).zip(band.rows()).collect();
    slices.clear();
    for rows in rows.chunk_by(|one, other| step(one.0) == step(other.0)) {
        let (gap, first) = step(rows[0].0);
        if slices.last().is_none_or(|slice| slice.gap != gap) {
            let sums = [(); TAPS].map(|()| vec![0; across.greys()]);
            slices.push(Slice { gap, sums, weights: [0; TAPS], outside: 0 });
        }
        let slice: &mut Slice = slices.last_mut().expect("there is one for this gap");
        let weights: Sums = down.weights(first..(first + down.sharing()).min(down.block));
        let bits: Vec<&[u64]> = rows.iter().map(|&(_, row)| row).collect();
        for (power, digit) in counts.of(&bits).iter().enumerate() {
            tables.weigh(simd, digit, &mut scratch);
            for (sums, weight) in slice.sums.iter_mut().zip(weights) {
                for (sum, &across) in sums.iter_mut().zip(&scratch.across) {
                    *sum += u64::from(weight << power) * u64::from(across);
                }
            }
        }
        for &(y, row) in rows {
            slice.weights.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight);
            let is_shown: bool = (down.before..down.before + down.shown).contains(&y);
            let end: usize = across.before + if is_shown { across.shown } else { 0 };
            slice.outside += ones(row, 0..across.before) + ones(row, end..across.played());
        }
    }
}

#[inline(always)]
fn ones(row: &[u64], cells: Range<usize>) -> u64 {
    let below = |cell: usize, word: usize| match cell.saturating_sub(64 * word) {
        bits @ ..64 => !(!0_u64 << bits),
        _ => !0,
    };
    let within = |word: usize| row[word] & below(cells.end, word) & !below(cells.start, word);
    (cells.start / 64..cells.end.div_ceil(64))
        .map(|word| u64::from(within(word).count_ones()))
        .sum()
}

/// Hands `sink` the rows of greys: 255 × the weighted share of the cells that lose. The `field` must
/// hold all that the `sides` play. Returns the number of losing cells, without the margins.
pub(super) fn smooth(
    field: &Field,
    [across, down]: [Side; 2],
    job: &Job,
    sink: &mut (dyn FnMut(&[u8]) -> Result<()> + Send),
) -> Result<u64> {
    assert_eq!(field.window.size(), [across.played(), down.played()]);
    let tables = Tables::new(across);
    // A side with no margins lacks some cells, so each grey has its own total weight.
    let mut all_lose: Vec<u64> = vec![!0; across.played().div_ceil(64)];
    all_lose[(across.played() - 1) / 64] >>= across.played().wrapping_neg() % 64;
    let mut totals: Scratch = tables.scratch();
    dispatch!(field.level, simd => tables.weigh(simd, &all_lose, &mut totals));

    // The rows of greys that the current gap counts for, each with its weight down.
    let mut open: [(Vec<u64>, u64); TAPS] = [(); TAPS].map(|()| (vec![0; across.greys()], 0));
    let mut close = |open: &mut [(Vec<u64>, u64); TAPS], gap: &mut usize| -> Result<()> {
        let (sums, weight) = &mut open[0];
        if let Some(row) = gap.checked_sub(TAPS - 1 + down.cut) {
            let greys = sums.iter().zip(&totals.across).map(|(&sum, &total)| {
                (255.0 * sum as f64 / (u64::from(total) * *weight) as f64 + 0.5) as u8
            });
            let mut greys: Vec<u8> = greys.collect();
            let first: u8 = greys[across.cut];
            greys[..across.cut].fill(first);
            job.check()?;
            (0..=if row == 0 { down.cut } else { 0 }).try_for_each(|_| sink(&greys))?;
        }
        sums.fill(0);
        (*weight, *gap) = (0, *gap + 1);
        open.rotate_left(1);
        Ok(())
    };
    let (mut gap, mut outside): (usize, u64) = (0, 0);
    let prepare = |band: &Band, prepared: &mut Vec<Slice>| {
        dispatch!(field.level, simd => slices(simd, band, &tables, down, prepared));
    };
    let losing: u64 = field.stream(job, prepare, &mut |slices| -> Result<()> {
        for slice in slices {
            while gap < slice.gap {
                close(&mut open, &mut gap)?;
            }
            for (tap, (sums, weight)) in open.iter_mut().enumerate() {
                *weight += u64::from(slice.weights[tap]);
                sums.iter_mut().zip(&slice.sums[tap]).for_each(|(sum, more)| *sum += more);
            }
            outside += slice.outside;
        }
        Ok(())
    })?;
    while gap < down.greys() + TAPS - 1 {
        close(&mut open, &mut gap)?;
    }
    Ok(losing - outside)
}
