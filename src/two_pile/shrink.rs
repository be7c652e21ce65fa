//! Shrinks a window to the plain mean of each block of cells.

use fearless_simd::dispatch;

use super::band::Band;
use super::field::Field;
use super::grey::{GreySink, WHITE};
use crate::error::Result;
use crate::watch::Job;

/// The losing cells in each block, over those rows of one row of blocks that lie in one band.
struct BlockSums {
    rows: usize,
    /// No band has 2³² cells.
    losing: Vec<u32>,
}

/// Hands `sink` the rows of greys for blocks of `block` × `block` cells. Returns the number of losing cells.
pub(super) fn shrink(field: &Field, block: usize, job: &Job, sink: GreySink) -> Result<u64> {
    let [width, height]: [usize; 2] = field.window.size();
    let edges: Vec<usize> = (0..width).step_by(block).chain([width]).collect();
    let (mut rows, mut sums): (usize, Vec<u64>) = (0, vec![0; edges.len() - 1]);
    let mut rows_left: usize = height;
    let prepare = |band: &Band, slices: &mut Vec<BlockSums>| {
        dispatch!(field.level, _ => count(band, block, &edges, slices));
    };
    field.stream(job, prepare, &mut |slices| {
        for slice in slices {
            sums.iter_mut().zip(&slice.losing).for_each(|(sum, &losing)| *sum += u64::from(losing));
            rows += slice.rows;
            rows_left -= slice.rows;
            if rows == block || rows_left == 0 {
                let rows = std::mem::take(&mut rows) as u64;
                let greys = sums.iter_mut().zip(edges.windows(2)).map(|(losing, edges)| {
                    let cells = rows * (edges[1] - edges[0]) as u64;
                    (u128::from(WHITE) * u128::from(std::mem::take(losing)) / u128::from(cells))
                        as u16
                });
                job.check()?;
                sink(&greys.collect::<Vec<u16>>())?;
            }
        }
        Ok(())
    })
}

/// Counts the losing cells to the left of each edge, as whole words plus part of one, and takes
/// differences. That needs no loop whose length depends on the block.
#[inline(always)]
fn count(band: &Band, block: usize, edges: &[usize], slices: &mut Vec<BlockSums>) {
    let rows: Vec<&[u64]> = band.rows().collect();
    let (first, rest) = rows.split_at(rows.len().min(block - band.first_row % block));
    slices.clear();
    for rows in [first].into_iter().chain(rest.chunks(block)) {
        let mut before_word: Vec<u64> = vec![0; rows[0].len() + 1];
        let mut before_edge: Vec<u64> = vec![0; edges.len()];
        for row in rows {
            for (count, word) in before_word[1..].iter_mut().zip(*row) {
                *count += u64::from(word.count_ones());
            }
            for (count, edge) in before_edge.iter_mut().zip(edges) {
                let word: u64 = row.get(edge / 64).copied().unwrap_or(0);
                *count += u64::from((word & !(!0 << (edge % 64))).count_ones());
            }
        }
        for index in 1..before_word.len() {
            before_word[index] += before_word[index - 1];
        }
        let before = |index: usize| -> u64 { before_word[edges[index] / 64] + before_edge[index] };
        let losing: Vec<u32> =
            (1..edges.len()).map(|index| (before(index) - before(index - 1)) as u32).collect();
        slices.push(BlockSums { rows: rows.len(), losing });
    }
}
