//! Rows that are kept on the way down a game, so that a later window need not start from row 0.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::thread;
use std::time::Duration;

use super::field::{Checkpoint, Field};
use super::moves::Vectors;
use super::window::Window;
use crate::error::{Result, refuse};
use crate::watch::Job;

/// Widths are powers of two from this one, so that one checkpoint serves the windows around.
const LEAST_WIDTH: usize = 1 << 12;
/// And so many cells more, for the margin of a filter at a power of two.
const SPARE: usize = 512;
/// About the most cells between two checkpoints: a few tenths of a second.
const CELLS_PER_LEG: u64 = 1 << 35;
/// So few cells are not worth waiting for.
const SHORT_WAY: u64 = 1 << 30;

struct Kept {
    moves: Vectors,
    width: usize,
    checkpoint: Arc<Checkpoint>,
}

/// The checkpoints of any games, in bounded memory.
pub(crate) struct Checkpoints {
    /// The one used longest ago comes first.
    kept: Mutex<Vec<Kept>>,
    bytes: usize,
    /// Long ways are gone one at a time, since those who wait mostly want the very same checkpoints.
    turn: Mutex<()>,
}

impl Checkpoints {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { kept: Mutex::default(), bytes, turn: Mutex::default() }
    }

    /// Refuses a window whose rows need far more memory than all the checkpoints.
    pub(crate) fn check(&self, moves: &Vectors, window: Window) -> Result<()> {
        if checkpoint_bytes(moves, window) > 2 * self.bytes {
            refuse!(
                "a move takes so many from the second pile that the rows it reaches cannot be kept here; zoom in on the corner"
            );
        }
        Ok(())
    }

    /// The `window`, ready to compute from its own top row, unless its checkpoints would crowd out all others.
    pub(crate) fn field(&self, moves: &Vectors, window: Window, job: &Job) -> Result<Field> {
        if checkpoint_bytes(moves, window) > self.bytes / 4 {
            return self.check(moves, window).and_then(|()| Field::new(moves, window));
        }
        let (width, top) = (width(window), window.origin()[1]);
        let mut checkpoint = Arc::<Checkpoint>::default();
        loop {
            job.check()?;
            let turn = self.turn.try_lock();
            checkpoint = self.lowest(moves, width, checkpoint.row..=top).unwrap_or(checkpoint);
            let rest: usize = top - checkpoint.row;
            if rest == 0 {
                return Field::below(checkpoint, moves, window);
            }
            if rest as u64 * width as u64 > SHORT_WAY
                && matches!(turn, Err(TryLockError::WouldBlock))
            {
                thread::sleep(Duration::from_millis(10));
                continue;
            }
            // Ever shorter legs leave most checkpoints near the window, where the next ones will be.
            let row: usize =
                checkpoint.row + (1 << rest.ilog2()).min((CELLS_PER_LEG / width as u64) as usize);
            checkpoint = Arc::new(descend(moves, checkpoint, width, row, job)?);
            self.keep(Kept { moves: moves.clone(), width, checkpoint: checkpoint.clone() });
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
    ) -> Option<Arc<Checkpoint>> {
        let mut kept = self.kept();
        let serves = |kept: &Kept| {
            kept.moves == *moves && kept.width >= width && rows.contains(&kept.checkpoint.row)
        };
        let at: usize = (0..kept.len())
            .filter(|&at| serves(&kept[at]))
            .max_by_key(|&at| kept[at].checkpoint.row)?;
        kept[at..].rotate_left(1);
        kept.last().map(|kept| kept.checkpoint.clone())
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
    /// A row more than it has, for the rest. That also bounds the number of checkpoints with no rows.
    fn bytes(&self) -> usize {
        (self.checkpoint.rows.len() + 1) * self.width / 8 + size_of_val(self.moves.as_slice())
    }
}

fn width(window: Window) -> usize {
    window.end()[0].saturating_sub(SPARE).next_power_of_two().max(LEAST_WIDTH) + SPARE
}

fn checkpoint_bytes(moves: &Vectors, window: Window) -> usize {
    depth(moves, width(window), window.end()[1]).saturating_mul(width(window) / 8)
}

/// How many rows above this `row` the moves reach.
fn depth(moves: &Vectors, width: usize, row: usize) -> usize {
    let playable = moves.as_slice().iter().filter(|&&[x, _]| x < width as u64);
    playable.map(|&[_, y]| y.min(row as u64) as usize).max().unwrap_or(0)
}

/// The checkpoint at a `row` below the `start`.
fn descend(
    moves: &Vectors,
    start: Arc<Checkpoint>,
    width: usize,
    row: usize,
    job: &Job,
) -> Result<Checkpoint> {
    let depth: usize = depth(moves, width, row);
    let fresh: usize = depth.min(row - start.row);
    let mut rows: Vec<Vec<u64>> = Vec::new();
    if fresh > 0 {
        let window = Window::new([0, (row - fresh) as u64], [width as u64, fresh as u64])?;
        rows = Field::below(start.clone(), moves, window)?.rows(job)?;
    }
    rows.reverse();
    rows.extend(start.rows.iter().take(depth - fresh).map(|row| row[..width / 64].to_vec()));
    Ok(Checkpoint { row, rows })
}
