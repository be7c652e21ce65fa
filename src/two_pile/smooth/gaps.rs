//! The first step of smoothing, which threads take side by side: from a band of rows to weighted sums.

use std::ops::Range;

use fearless_simd::Simd;

use super::bell::{MOST_TAPS, Side};
use super::column_sums::ColumnSums;
use super::tables::Tables;
use crate::bits::low_bits;
use crate::two_pile::band::Band;

/// What the rows of one gap, as far as they lie in one band, add to each row of greys that they count for.
pub(super) struct GapSums {
    pub(super) gap: usize,
    /// For each of those rows of greys, the weighted count of losing cells under each grey.
    pub(super) sums: Vec<Vec<u64>>,
    /// For each of them, the total of the vertical weights that went into it.
    pub(super) weights: [u32; MOST_TAPS],
    /// The losing cells in the margins, which are weighed but are not part of the window.
    pub(super) outside: u64,
}

/// Sets `gaps` to the sums of the `band`. The `tables` weigh along its rows, and `down` across them.
#[inline(always)]
pub(super) fn weigh<S: Simd>(
    simd: S,
    band: &Band,
    tables: &Tables,
    down: Side,
    gaps: &mut Vec<GapSums>,
) {
    let (across, mut scratch) = (tables.side, tables.scratch());
    let mut column_sums = ColumnSums::new(across.played().div_ceil(64));
    // The gap of row `y`, and where in it the rows start that share their weight with `y`.
    let group = |y: usize| {
        let (gap, offset) = ((y + down.lead()) / down.block, (y + down.lead()) % down.block);
        (gap, offset / down.sharing() * down.sharing())
    };
    let rows: Vec<(usize, &[u64])> = (band.first_row..).zip(band.rows()).collect();
    gaps.clear();
    for rows in rows.chunk_by(|one, other| group(one.0) == group(other.0)) {
        let (gap, first) = group(rows[0].0);
        if gaps.last().is_none_or(|last| last.gap != gap) {
            let sums = (0..down.bell.taps).map(|_| vec![0; across.greys()]).collect();
            gaps.push(GapSums { gap, sums, weights: [0; MOST_TAPS], outside: 0 });
        }
        let own: &mut GapSums = gaps.last_mut().expect("there is one for this gap");
        let offsets: Range<usize> = first..(first + down.sharing()).min(down.block);
        let weights: [u32; MOST_TAPS] = std::array::from_fn(|tap| down.weight(&offsets, tap));
        let bits: Vec<&[u64]> = rows.iter().map(|&(_, row)| row).collect();
        // Each binary digit of the group's column sums is a row of bits again, worth 2^power.
        for (power, digit) in column_sums.of(&bits).iter().enumerate() {
            tables.weigh(simd, digit, &mut scratch);
            for (sums, weight) in own.sums.iter_mut().zip(weights) {
                for (sum, &across) in sums.iter_mut().zip(&scratch.across) {
                    *sum += u64::from(weight << power) * u64::from(across);
                }
            }
        }
        for &(y, row) in rows {
            own.weights.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight);
            let is_shown: bool = (down.before..down.before + down.shown).contains(&y);
            let end: usize = across.before + if is_shown { across.shown } else { 0 };
            own.outside += ones(row, 0..across.before) + ones(row, end..across.played());
        }
    }
}

/// How many of these `cells` lose.
#[inline(always)]
fn ones(row: &[u64], cells: Range<usize>) -> u64 {
    let below = |cell: usize, word: usize| low_bits(cell as i64 - 64 * word as i64);
    let within = |word: usize| row[word] & below(cells.end, word) & !below(cells.start, word);
    (cells.start / 64..cells.end.div_ceil(64))
        .map(|word| u64::from(within(word).count_ones()))
        .sum()
}
