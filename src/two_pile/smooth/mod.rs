//! Shrinks a window to a grey for each block of cells, with no pattern that is not in the game.
//!
//! The plain mean of a block lets fine stripes beat against the blocks, and they come out as broad
//! ones. So a grey here weighs the cells round its block too, by a [`Bell`] along each axis.
//!
//! The cells from the middle of one block to that of the next are a *gap*, and count for a few greys. A
//! table gives all those sums for a byte of cells at once. In a large block, a few rows share a
//! weight, and are first added up as binary numbers, so that only their digits are looked up. The sums
//! are exact whole numbers, so they do not depend on how a window is cut into tiles or bands.

mod bell;
mod counts;
mod tables;
#[cfg(test)]
mod tests;

use std::ops::Range;

use fearless_simd::{Simd, dispatch};

use self::bell::MOST_TAPS;
pub(crate) use self::bell::{Bell, Side};
use self::counts::Counts;
use self::tables::{Scratch, Tables};
use super::band::Band;
use super::field::Field;
use super::grey::{GreySink, WHITE};
use crate::error::Result;
use crate::watch::Job;

/// What the rows of one gap that lie in one band add to a row of greys for each tap.
struct Slice {
    gap: usize,
    sums: Vec<Vec<u64>>,
    /// What their weights down add up to.
    weights: [u32; MOST_TAPS],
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
            let sums = (0..down.bell.taps).map(|_| vec![0; across.greys()]).collect();
            slices.push(Slice { gap, sums, weights: [0; MOST_TAPS], outside: 0 });
        }
        let slice: &mut Slice = slices.last_mut().expect("there is one for this gap");
        let offsets: Range<usize> = first..(first + down.sharing()).min(down.block);
        let weights: [u32; MOST_TAPS] = std::array::from_fn(|tap| down.weight(&offsets, tap));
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

/// Hands `sink` the rows of greys, from the weighted share of the cells that lose. The `field` must
/// hold all that the `sides` play. Returns the number of losing cells, without the margins.
pub(super) fn smooth(
    field: &Field,
    [across, down]: [Side; 2],
    job: &Job,
    sink: GreySink,
) -> Result<u64> {
    assert_eq!(field.window.size(), [across.played(), down.played()]);
    let tables = Tables::new(across);
    // Some bells lack cells, as at the edge of the game, so each grey has its own total weight.
    let mut all_lose: Vec<u64> = vec![!0; across.played().div_ceil(64)];
    all_lose[(across.played() - 1) / 64] >>= across.played().wrapping_neg() % 64;
    let mut totals: Scratch = tables.scratch();
    dispatch!(field.level, simd => tables.weigh(simd, &all_lose, &mut totals));

    // The rows of greys that the current gap counts for, each with its weight down.
    let taps: usize = down.bell.taps;
    let mut open: Vec<(Vec<u64>, u64)> = vec![(vec![0; across.greys()], 0); taps];
    let mut close = |open: &mut [(Vec<u64>, u64)], gap: &mut usize| -> Result<()> {
        let (sums, weight) = &mut open[0];
        if *gap >= taps - 1 {
            let greys = sums.iter().zip(&totals.across).map(|(&sum, &total)| {
                (f64::from(WHITE) * sum as f64 / (u64::from(total) * *weight) as f64) as u16
            });
            job.check()?;
            sink(&greys.collect::<Vec<u16>>())?;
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
    while gap < down.greys() + taps - 1 {
        close(&mut open, &mut gap)?;
    }
    Ok(losing - outside)
}
