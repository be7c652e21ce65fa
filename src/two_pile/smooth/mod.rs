//! Shrinks a window to a grey for each block of cells, with no pattern that is not in the game.
//!
//! The plain mean of a block lets fine stripes beat against the blocks, and they come out as broad
//! ones. So a grey here weighs the cells round its block too, by a [`Bell`] along each axis.
//!
//! The cells from the middle of one block to that of the next are a *gap*, and count for a few greys, its *taps*. A
//! table gives all those sums for a byte of cells at once. In a large block, a few rows share a
//! weight, and are first added up as binary numbers, so that only their digits are looked up. The sums
//! are exact whole numbers, so they do not depend on how a window is cut into tiles or bands.

mod bell;
mod column_sums;
mod gaps;
mod tables;
#[cfg(test)]
mod tests;

use fearless_simd::dispatch;

pub(crate) use self::bell::{Bell, Side};
use self::gaps::GapSums;
use self::tables::{Scratch, Tables};
use super::band::Band;
use super::field::Field;
use super::grey::{GreySink, WHITE};
use crate::error::Result;
use crate::watch::Job;

/// The second step, which goes down the gaps in order: the rows of greys that the current gap counts for.
struct OpenRows<'a> {
    gap: usize,
    /// From the top: each row's sums so far, and the total of their vertical weights.
    rows: Vec<(Vec<u64>, u64)>,
    /// The total horizontal weight of each grey. It is less where the edge of the game cuts off a bell.
    totals: Vec<u32>,
    sink: GreySink<'a>,
    job: &'a Job<'a>,
}

impl OpenRows<'_> {
    fn add(&mut self, more: &GapSums) -> Result<()> {
        self.move_to(more.gap)?;
        for (tap, (sums, weight)) in self.rows.iter_mut().enumerate() {
            *weight += u64::from(more.weights[tap]);
            sums.iter_mut().zip(&more.sums[tap]).for_each(|(sum, more)| *sum += more);
        }
        Ok(())
    }

    /// Each gap that is passed completes the top row. The first few lie above the window, and are dropped.
    fn move_to(&mut self, gap: usize) -> Result<()> {
        while self.gap < gap {
            let is_shown: bool = self.gap + 1 >= self.rows.len();
            let (sums, weight) = &mut self.rows[0];
            if is_shown {
                let greys = sums.iter().zip(&self.totals).map(|(&sum, &total)| {
                    (f64::from(WHITE) * sum as f64 / (u64::from(total) * *weight) as f64) as u16
                });
                self.job.check()?;
                (self.sink)(&greys.collect::<Vec<u16>>())?;
            }
            sums.fill(0);
            *weight = 0;
            self.rows.rotate_left(1);
            self.gap += 1;
        }
        Ok(())
    }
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
    // The total weights are the sums of a row in which every cell loses.
    let mut all_lose: Vec<u64> = vec![!0; across.played().div_ceil(64)];
    all_lose[(across.played() - 1) / 64] >>= across.played().wrapping_neg() % 64;
    let mut totals: Scratch = tables.scratch();
    dispatch!(field.level, simd => tables.weigh(simd, &all_lose, &mut totals));

    let taps: usize = down.bell.taps;
    let rows = vec![(vec![0; across.greys()], 0); taps];
    let mut open = OpenRows { gap: 0, rows, totals: totals.across, sink, job };
    let mut outside: u64 = 0;
    let weigh = |band: &Band, gaps: &mut Vec<GapSums>| {
        dispatch!(field.level, simd => gaps::weigh(simd, band, &tables, down, gaps));
    };
    let losing: u64 = field.stream(job, weigh, &mut |gaps| {
        outside += gaps.iter().map(|gap| gap.outside).sum::<u64>();
        gaps.iter().try_for_each(|gap| open.add(gap))
    })?;
    open.move_to(down.greys() + taps - 1)?;
    Ok(losing - outside)
}
