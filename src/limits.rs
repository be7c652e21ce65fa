//! The largest requests that are taken. Each is checked before the work starts.

use crate::error::{Result, refuse};

/// A one-pile move or pile. Eight times this still fits an `i64`, which the run engines rely on.
pub(crate) const PILE: u64 = 10_u64.pow(18);
pub(crate) const MOVES: usize = 4096;
/// The moves of a game that takes any number from L to R, whose sequence has a formula.
pub(crate) const RANGE: usize = 1_000_000;
pub(crate) const TERMS: u64 = 1_000_000;
/// The terms in a figure.
pub(crate) const DRAWN_TERMS: u64 = 2000;
/// The piles of one position.
pub(crate) const PILES: usize = 100;
/// The moves from all of them.
pub(crate) const OPTIONS: usize = 4_000_000;
/// The values of a family's letter.
pub(crate) const FAMILY: u64 = 100_000;
/// The bytes of a line of stdin, or of a census.
pub(crate) const LINE: usize = 1 << 20;

pub(crate) const FRACTAL_SIDE: u64 = 32_768;
/// The side of a map with a number in each cell.
pub(crate) const LABELLED_SIDE: usize = 60;
/// The pairs of all maps in one picture, at a byte each.
pub(crate) const PAIRS: u64 = 1_610_000_000;
/// The same, where each has a length or a zone beside its class.
pub(crate) const SHADED_PAIRS: u64 = PAIRS / 5;
pub(crate) const ZONES: u64 = 20_000;
pub(crate) const FRAMES: usize = 2000;

/// libpng's default limit.
pub(crate) const BITMAP_SIDE: u64 = 1_000_000;
/// Origin plus size, in a two-pile game.
pub(crate) const GRID_EXTENT: u64 = 100_000_000;
/// The cells in the rows that a move reaches on two piles, at a bit each.
pub(crate) const REACHED_CELLS: u64 = 13_000_000_000;
/// The cells between a position on two piles and where its moves lead.
pub(crate) const CELLS_OF_A_POSITION: u64 = 1 << 30;
/// The greys of a picture that is held whole, at two bytes each.
pub(crate) const GREYS: u64 = 810_000_000;
/// The columns whose periods are asked for.
pub(crate) const REPEATS: u64 = 1_000_000;

pub(crate) const FIGURE_SIDE: u64 = 16_384;
/// Leaves room for a legend below. It is the largest page of a PDF.
pub(crate) const FIGURE_HEIGHT: u64 = 19_200;
/// A side of a page.
pub(crate) const PDF_POINTS: f64 = 14_400.0;

/// The bytes that the solvers of all threads may hold together.
pub(crate) const SCRATCH: u64 = 3 << 29;

/// How many threads may work at once, if they may hold so much `together` and `each` holds so much.
/// One always may.
pub(crate) fn threads(together: u64, each: u64) -> usize {
    (together / each.max(1)).clamp(1, rayon::current_num_threads() as u64) as usize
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
