//! Rows that are kept on the way down a game, so that a later region need not start from row 0.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread;
use std::time::Duration;

use super::field::{Field, Ledge};
use super::moves::Vectors;
use super::region::Region;
use crate::error::{Result, refuse};
use crate::watch::Job;

/// Widths are powers of two from this one, so that one ledge serves the regions around.
const LEAST_WIDTH: usize = 1 << 12;
/// About the most cells between two ledges: a few tenths of a second.
const CELLS_PER_LEG: u64 = 1 << 35;
/// So few cells are not worth waiting for.
const SHORT_WAY: u64 = 1 << 30;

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
    /// Long ways are gone one at a time, since those who wait mostly want the very same ledges.
    turn: Mutex<()>,
}

impl Ledges {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { kept: Mutex::default(), bytes, turn: Mutex::default() }
    }

    /// Refuses a region whose rows need far more memory than all the ledges.
    pub(crate) fn check(&self, moves: &Vectors, region: Region) -> Result<()> {
        if ledge_bytes(moves, region) > 2 * self.bytes {
            refuse!(
                "a move takes so many from the second pile that the rows it reaches cannot be kept here; zoom in on the corner"
            );
        }
        Ok(())
    }

    /// The `region`, ready to compute from its own top row, unless its ledges would crowd out all others.
    pub(crate) fn field(&self, moves: &Vectors, region: Region, job: &Job) -> Result<Field> {
        if ledge_bytes(moves, region) > self.bytes / 4 {
            return self.check(moves, region).map(|()| Field::new(moves, region));
        }
        let (width, top) = (width(region), region.origin()[1]);
        let mut ledge = Arc::<Ledge>::default();
        loop {
            job.check()?;
            let turn = self.turn.try_lock();
            ledge = self.lowest(moves, width, ledge.row..=top).unwrap_or(ledge);
            let rest: usize = top - ledge.row;
            if rest == 0 {
                return Ok(Field::below(ledge, moves, region));
            }
            if rest as u64 * width as u64 > SHORT_WAY
                && matches!(turn, Err(TryLockError::WouldBlock))
            {
                thread::sleep(Duration::from_millis(10));
                continue;
            }
            // Ever shorter legs leave most ledges near the region, where the next ones will be.
            let row: usize =
                ledge.row + (1 << rest.ilog2()).min((CELLS_PER_LEG / width as u64) as usize);
            ledge = Arc::new(descend(moves, ledge, width, row, job)?);
            self.keep(Kept { moves: moves.clone(), width, ledge: ledge.clone() });
        }
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lowest(
        &self,
        moves: &Vectors,
        width: usize,
        rows: RangeInclusive<usize>,
    ) -> Option<Arc<Ledge>> {
        let mut kept = self.kept();
        let serves = |kept: &Kept| {
            kept.moves == *moves && kept.width >= width && rows.contains(&kept.ledge.row)
        };
        let at: usize =
            (0..kept.len()).filter(|&at| serves(&kept[at])).max_by_key(|&at| kept[at].ledge.row)?;
        kept[at..].rotate_left(1);
        kept.last().map(|kept| kept.ledge.clone())
    }

    fn keep(&self, new: Kept) {
        let mut kept = self.kept();
        kept.push(new);
        while kept.iter().map(Kept::bytes).sum::<usize>() > self.bytes {
            kept.remove(0);
        }
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.kept().iter().map(Kept::bytes).sum()
    }
}

impl Kept {
    /// A row more than it has, for the rest. That also bounds the number of ledges with no rows.
    fn bytes(&self) -> usize {
        (self.ledge.rows.len() + 1) * self.width / 8 + size_of_val(self.moves.as_slice())
    }
}

fn width(region: Region) -> usize {
    region.end()[0].next_power_of_two().max(LEAST_WIDTH)
}

fn ledge_bytes(moves: &Vectors, region: Region) -> usize {
    depth(moves, width(region), region.end()[1]).saturating_mul(width(region) / 8)
}

/// How many rows above this `row` the moves reach.
fn depth(moves: &Vectors, width: usize, row: usize) -> usize {
    let playable = moves.as_slice().iter().filter(|&&[x, _]| x < width as u64);
    playable.map(|&[_, y]| y.min(row as u64) as usize).max().unwrap_or(0)
}

/// The ledge at a `row` below the `start`.
fn descend(
    moves: &Vectors,
    start: Arc<Ledge>,
    width: usize,
    row: usize,
    job: &Job,
) -> Result<Ledge> {
    let depth: usize = depth(moves, width, row);
    let fresh: usize = depth.min(row - start.row);
    let mut rows: Vec<Vec<u64>> = Vec::new();
    if fresh > 0 {
        let region = Region::new([0, (row - fresh) as u64], [width as u64, fresh as u64])?;
        rows = Field::below(start.clone(), moves, region).rows(job)?;
    }
    rows.reverse();
    rows.extend(start.rows.iter().take(depth - fresh).map(|row| row[..width / 64].to_vec()));
    Ok(Ledge { row, rows })
}
