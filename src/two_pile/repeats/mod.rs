//! Proves that every column repeats, all at once and a word at a time.
//!
//! Moves only go left and up, so the last few rows of the columns up to some n₁ fix all their later
//! rows. If those recur p rows later, each of these columns repeats, with a period that divides p.

mod cycles;

use fearless_simd::{Level, dispatch};

use super::moves::Vectors;
use super::strip::{Kernel, Strip};
use crate::error::Result;
use crate::one_pile::Effort;
use crate::watch::Job;

/// The most words that the rows within reach of a move may take: 64 MB.
const MAX_STATE_WORDS: u64 = 1 << 23;
/// The rows whose differences are held at a time, and between two reports of progress.
const BLOCK: usize = 64;

/// A proof that the first so many `columns` repeat every `period` rows from row `by` on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CommonPeriod {
    pub(crate) columns: usize,
    period: u64,
    by: u64,
}

impl CommonPeriod {
    /// A row that is the same as `row`, and so are those that follow.
    pub(crate) fn fold(self, row: u64) -> u64 {
        row.checked_sub(self.by).map_or(row, |past| self.by + past % self.period)
    }
}

/// The first columns of a game.
pub(crate) struct Columns {
    kernel: Kernel,
    /// Fewer than were asked for, if a move that reaches into the others goes too far down to hold.
    pub(crate) width: usize,
    level: Level,
}

/// Plays the columns from row 0 down.
#[derive(Clone)]
struct Rows<'a> {
    columns: &'a Columns,
    strip: Strip,
    halo: Vec<u64>,
    job: &'a Job<'a>,
}

impl Rows<'_> {
    fn next(&mut self) -> Result<&[u64]> {
        self.job.check()?;
        let Columns { kernel, level, .. } = self.columns;
        self.halo.fill(0);
        let (strip, halo) = (&mut self.strip, &mut self.halo);
        Ok(dispatch!(*level, simd => strip.next_row(simd, kernel, halo)))
    }

    /// How many columns from the left have the same state as in `other`, if that is above `known`.
    fn agreement(&self, other: &Self, known: usize) -> Option<usize> {
        let kernel: &Kernel = &self.columns.kernel;
        (1..kernel.depth).try_fold(self.columns.width, |columns, back| {
            let [one, other] = [self, other]
                .map(|rows| &rows.strip.earlier_row(kernel, back)[..columns.div_ceil(64)]);
            let word: Option<usize> = one.iter().zip(other).position(|(one, other)| one != other);
            let alike = word.map_or(columns, |word| {
                64 * word + (one[word] ^ other[word]).trailing_zeros() as usize
            });
            (alike > known).then_some(alike.min(columns))
        })
    }
}

impl Columns {
    pub(crate) fn new(moves: &Vectors, count: usize) -> Self {
        let deepest: u64 = MAX_STATE_WORDS / (2 * count.div_ceil(64) as u64 + 16);
        let too_deep = moves.as_slice().iter().filter(|[_, y]| *y > deepest);
        let width: u64 = too_deep.fold(count as u64, |width, &[x, _]| width.min(x));
        let playable = moves.as_slice().iter().filter(|[x, _]| *x < width);
        let playable: Vec<[usize; 2]> = playable.map(|vector| vector.map(|x| x as usize)).collect();
        Self { kernel: Kernel::new(&playable), width: width as usize, level: Level::new() }
    }

    fn rows<'a>(&'a self, job: &'a Job) -> Rows<'a> {
        let strip = Strip::new(&self.kernel, 0..self.width.div_ceil(64), &[]);
        Rows { columns: self, strip, halo: vec![0; self.kernel.halo], job }
    }

    /// The repeat of the most columns that the `effort` finds, by Brent's method. A step is 256 cells
    /// of a row, for each 32 moves.
    pub(crate) fn repeat(&self, effort: Effort, job: &Job) -> Result<CommonPeriod> {
        let steps_per_row =
            (self.width.div_ceil(256) * self.kernel.move_count().div_ceil(32)).max(1) as u64;
        let last: u64 = effort.count() / steps_per_row;
        job.watch.stage((effort != Effort::UNLIMITED).then_some(last));
        let mut best = CommonPeriod { columns: 0, period: 1, by: 0 };
        let mut rows: Rows = self.rows(job);
        let (mut kept, mut by): (Rows, u64) = (rows.clone(), 0);
        for row in 1..=last {
            if best.columns == self.width {
                break;
            }
            rows.next()?;
            if let Some(columns) = rows.agreement(&kept, best.columns) {
                best = CommonPeriod { columns, period: row - by, by };
            }
            if row - by > by / 4 + self.kernel.depth as u64 {
                (kept, by) = (rows.clone(), row);
            }
            if row.is_multiple_of(BLOCK as u64) {
                job.watch.advance(BLOCK as u64);
            }
        }
        Ok(best)
    }
}
