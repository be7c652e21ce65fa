//! The largest requests that are taken. Each is checked before the work starts.

use crate::error::{Cause, Error, Result, refuse};

/// A one-pile move or pile. Eight times this still fits an `i64`, which the run engines rely on.
pub(crate) const PILE: u64 = 10_u64.pow(18);
pub(crate) const MOVES: usize = 4096;
/// The moves of a game that takes any number from L to R, whose sequence has a formula.
pub(crate) const RANGE: usize = 1_000_000;
pub(crate) const TERMS: u64 = 1_000_000;
pub(crate) const FRACTAL_SIDE: u64 = 32_768;
/// Of a map with a number in each cell.
pub(crate) const LABELLED_SIDE: usize = 60;
/// libpng's default limit.
pub(crate) const BITMAP_SIDE: u64 = 1_000_000;
/// Origin plus size, in a two-pile game.
pub(crate) const GRID_EXTENT: u64 = 100_000_000;
pub(crate) const FIGURE_SIDE: u64 = 16_384;
/// Leaves room for a legend below. It is the largest page of a PDF.
pub(crate) const FIGURE_HEIGHT: u64 = 19_200;
/// A side of a page.
pub(crate) const PDF_POINTS: f64 = 14_400.0;
pub(crate) const ZONES: u64 = 20_000;
const MEMORY: u128 = 3 << 29;

#[cfg(feature = "cli")]
pub(crate) use self::of_commands::*;

#[cfg(feature = "cli")]
mod of_commands {
    /// The terms in a figure.
    pub(crate) const DRAWN_TERMS: u64 = 2000;
    /// The piles of one position.
    pub(crate) const PILES: usize = 100;
    /// The moves from all of them.
    pub(crate) const OPTIONS: usize = 4_000_000;
    /// The bytes of a line of stdin, or of a census.
    pub(crate) const LINE: usize = 1 << 20;
    /// The values of a family's letter.
    pub(crate) const FAMILY: u64 = 100_000;
    /// The columns whose periods are asked for.
    pub(crate) const REPEATS: u64 = 1_000_000;
    pub(crate) const FRAMES: usize = 2000;
    pub(crate) const THREADS: u64 = 1024;
}

/// Refuses a request that needs more than the memory limit to hold `what`. The `bytes` must not
/// depend on the threads, or they would decide what is taken.
pub(crate) fn check_memory(bytes: u128, what: &str, cause: Cause) -> Result<()> {
    if bytes <= MEMORY {
        return Ok(());
    }
    let gibibytes: f64 = (bytes * 100).div_ceil(1 << 30) as f64 / 100.0;
    let message =
        format!("holding {what} needs {gibibytes} GiB of memory, and the limit is 1.5 GiB");
    Err(Error::input(message, cause))
}

/// How many threads may work at once, if so many bytes are `kept` and `each` needs more. At least 1.
pub(crate) fn at_once(kept: u128, each: u128) -> usize {
    let threads = rayon::current_num_threads() as u128;
    (MEMORY.saturating_sub(kept) / each.max(1)).clamp(1, threads) as usize
}

/// Refuses an empty or oversized set of moves, and suggests a set such as `example`.
pub(crate) fn check_move_count(count: usize, example: &str) -> Result<()> {
    if count == 0 {
        refuse!("the set of moves is empty; give at least one, as in {example}");
    }
    if count > MOVES {
        refuse!("there are {count} moves, and the limit is {MOVES}; give fewer");
    }
    Ok(())
}
