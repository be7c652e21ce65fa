//! Rows that are kept on the way down a game, so that a later region need not start from row 0.

use std::sync::{Arc, Mutex, PoisonError};

use super::band::Band;
use super::field::{Field, Ledge};
use super::moves::Vectors;
use super::region::Region;
use crate::error::{Error, Result, refuse};
use crate::watch::Job;

/// Widths are powers of two from this one, so that one ledge serves the regions around.
const LEAST_WIDTH: usize = 1 << 12;
/// About the most cells between two ledges: a few tenths of a second.
const CELLS_PER_LEG: usize = 1 << 35;

struct Kept {
    moves: Vectors,
    width: usize,
    ledge: Arc<Ledge>,
}

/// The ledges of any games, in bounded memory.
pub(crate) struct Ledges {
    /// The one used longest ago comes first.
    kept: Mutex<Vec<Kept>>,
    bytes: usize,
}

impl Ledges {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { kept: Mutex::default(), bytes }
    }

    /// The `region`, ready to compute from its own top row.
    pub(crate) fn field(&self, moves: &Vectors, region: Region, job: &Job) -> Result<Field> {
        let ([right, bottom], top) = (region.end(), region.origin()[1]);
        let width: usize = right.next_power_of_two().max(LEAST_WIDTH);
        let reach: u64 = moves.as_slice().iter().map(|&[_, y]| y).max().unwrap_or(0);
        let depth = |row: usize| reach.min(row as u64) as usize;
        if depth(bottom) * (width / 8) > self.bytes / 4 {
            refuse!(
                "a move takes '{reach}' from the second pile, and so many rows cannot be kept this far out; stay nearer the corner"
            );
        }
        // Those who wait here mostly want the very ledges that are being made.
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let serves = |kept: &Kept| kept.moves == *moves && kept.width >= width;
        let above = (0..kept.len()).filter(|&at| serves(&kept[at]) && kept[at].ledge.row <= top);
        let mut ledge = Arc::<Ledge>::default();
        if let Some(nearest) = above.max_by_key(|&at| kept[at].ledge.row) {
            ledge = kept[nearest].ledge.clone();
            kept[nearest..].rotate_left(1);
        }
        while ledge.row < top {
            // Ever shorter legs leave most ledges near the region, where the next ones will be.
            let leg: usize = (1 << (top - ledge.row).ilog2()).min(CELLS_PER_LEG / width);
            let row: usize = ledge.row + leg;
            ledge = Arc::new(descend(moves, ledge, [width, depth(row)], row, job)?);
            kept.push(Kept { moves: moves.clone(), width, ledge: ledge.clone() });
            while kept.iter().map(Kept::bytes).sum::<usize>() > self.bytes {
                kept.remove(0);
            }
        }
        Ok(Field::below(ledge, moves, region))
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.kept.lock().unwrap().iter().map(Kept::bytes).sum()
    }
}

impl Kept {
    /// A row more than it has, for the rest. That also bounds the number of ledges with no rows.
    fn bytes(&self) -> usize {
        (self.ledge.rows.len() + 1) * self.width / 8 + size_of_val(self.moves.as_slice())
    }
}

/// The ledge of this width and depth at a `row` below the `start`.
fn descend(
    moves: &Vectors,
    start: Arc<Ledge>,
    [width, depth]: [usize; 2],
    row: usize,
    job: &Job,
) -> Result<Ledge> {
    let (words, fresh) = (width / 64, depth.min(row - start.row));
    let mut rows: Vec<Vec<u64>> = Vec::with_capacity(depth);
    if fresh > 0 {
        let region = Region::new([0, (row - fresh) as u64], [width as u64, fresh as u64])?;
        let mut field = Field::below(start.clone(), moves, region);
        field.share_memory(0, None)?;
        field.stream(job, Band::copy_to, &mut |band: &Vec<u64>| {
            rows.extend(band.chunks(words).map(<[u64]>::to_vec));
            Ok::<(), Error>(())
        })?;
    }
    rows.reverse();
    rows.extend(start.rows.iter().take(depth - fresh).map(|row| row[..words].to_vec()));
    Ok(Ledge { row, rows })
}
