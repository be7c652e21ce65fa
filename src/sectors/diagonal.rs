//! The positions with one sum of piles, as bits, and where two such diagonals differ.

use std::ops::Range;

use crate::bits::low_bits;

/// The words that are read at once where the stretch is long. Loops over so many become vector code.
pub(super) const WIDE: usize = 8;
pub(super) const WIDE_CELLS: i64 = 64 * WIDE as i64;

/// Bit y is set if (t − y, y) loses. Off the board, no bit is set.
#[derive(Clone, Copy, Default)]
pub(super) struct Diagonal<'a> {
    /// The bits, with [`WIDE`] empty words on either side, so that a read may hang over an end.
    pub(super) padded: &'a [u64],
    /// How far the bits have been moved towards the y axis.
    pub(super) lift: i64,
}

impl Diagonal<'_> {
    /// The `WORDS` × 64 cells from `y` on, for at most [`WIDE`] words.
    #[inline(always)]
    pub(super) fn words<const WORDS: usize>(self, y: i64) -> [u64; WORDS] {
        let bit: i64 = y - self.lift + WIDE_CELLS;
        // An index below 0 turns into one past the end, and both are off the board.
        let source = self.padded.get((bit >> 6) as usize..).and_then(|rest| rest.get(..=WORDS));
        let mut words: [u64; WORDS] = [0; WORDS];
        if let Some(source) = source {
            for (i, word) in words.iter_mut().enumerate() {
                *word = source[i] >> (bit & 63) | source[i + 1] << 1 << (63 - (bit & 63));
            }
        }
        words
    }

    /// The 64 cells from `y` on.
    #[inline(always)]
    pub(super) fn word(self, y: i64) -> u64 {
        self.words::<1>(y)[0]
    }

    pub(super) fn count_losers(self, ys: Range<i64>) -> u64 {
        let count = |y: i64| u64::from((self.word(y) & low_bits(ys.end - y)).count_ones());
        ys.clone().step_by(64).map(count).sum()
    }

    /// The least of the `ys` at which the two differ.
    #[inline(always)]
    pub(super) fn first_difference(self, other: Self, ys: Range<i64>) -> Option<i64> {
        let mut y: i64 = ys.start;
        while ys.end - y > 128 && self.agrees_widely(other, y) {
            y += WIDE_CELLS;
        }
        while y < ys.end {
            match self.word(y) ^ other.word(y) {
                0 => y += 64,
                bits => return Some(y + i64::from(bits.trailing_zeros())).filter(|&y| y < ys.end),
            }
        }
        None
    }

    /// The greatest of the `ys` at which the two differ.
    #[inline(always)]
    pub(super) fn last_difference(self, other: Self, ys: Range<i64>) -> Option<i64> {
        let mut y: i64 = ys.end;
        while y - ys.start > 128 && self.agrees_widely(other, y - WIDE_CELLS) {
            y -= WIDE_CELLS;
        }
        while y > ys.start {
            match self.word(y - 64) ^ other.word(y - 64) {
                0 => y -= 64,
                bits => return Some(y - 64 + i64::from(bits.ilog2())).filter(|&y| y >= ys.start),
            }
        }
        None
    }

    #[inline(always)]
    fn agrees_widely(self, other: Self, y: i64) -> bool {
        let (ours, theirs) = (self.words::<WIDE>(y), other.words::<WIDE>(y));
        (0..WIDE).fold(0, |differences, i| differences | (ours[i] ^ theirs[i])) == 0
    }
}
