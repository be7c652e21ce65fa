//! Rows of positions, 64 to a word, and the recurrence along such a row.
//!
//! Position `n` is bit `n % 64` of word `n / 64`, and a set bit is a *losing* position. A move of
//! `x` pebbles is then a left shift by `x`, and a position loses if no shifted copy covers it.

use std::ops::{BitAnd, BitOr, Not, Shl};

/// The 64 positions from `position` on. Reads the next word too, unless `position` starts a word.
#[inline(always)]
pub(crate) fn word_at(row: &[u64], position: usize) -> u64 {
    let (index, offset): (usize, usize) = (position / 64, position % 64);
    match offset {
        0 => row[index],
        _ => row[index] >> offset | row[index + 1] << (64 - offset),
    }
}

/// A word with its lowest `count` bits set: none if that is negative, and all if it is above 64.
#[inline(always)]
pub(crate) fn low_bits(count: i64) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count.max(0)) - 1 }
}

/// The word `newer` shifted left by `bits < 64`, filled from the top of the word before it.
#[inline(always)]
pub(crate) fn shifted(older: u64, newer: u64, bits: u32) -> u64 {
    newer << bits | older >> 1 >> (63 - bits)
}

/// The losing positions among the `open` ones of a word, or of each word of a vector, given one
/// move of `taken < 64` within the word.
///
/// In a chain of open positions `taken` apart, the first loses and then every second one. So the
/// heads of the chains are found, and spread by strides that double.
#[inline(always)]
pub(crate) fn alternate<W>(open: W, taken: u32) -> W
where
    W: Copy + BitAnd<Output = W> + BitOr<Output = W> + Not<Output = W> + Shl<u32, Output = W>,
{
    let mut losing: W = open & !(open << taken);
    let mut linked: W = open & (open << taken);
    let mut stride: u32 = 2 * taken;
    while stride < 64 {
        losing = losing | (linked & (losing << stride));
        linked = linked & (linked << stride);
        stride *= 2;
    }
    losing
}

/// Moves that stay within one row.
#[derive(Clone, Debug)]
pub(crate) struct RowMoves {
    moves: Vec<usize>,
    /// Bit `x` is set for each move `x < 64`: those reach into their own word.
    short: u64,
}

impl RowMoves {
    pub(crate) fn new(moves: Vec<usize>) -> Self {
        let short: u64 = moves.iter().filter(|&&x| x < 64).map(|x| 1 << x).sum();
        Self { moves, short }
    }

    pub(crate) fn as_slice(&self) -> &[usize] {
        &self.moves
    }

    /// Turns `row[from..]` from the positions that may lose into those that do. The words before
    /// `from` are settled, and there are more of them than the longest move has whole words.
    #[inline(always)]
    pub(crate) fn settle(&self, row: &mut [u64], from: usize) {
        for index in from..row.len() {
            let mut open: u64 = std::mem::take(&mut row[index]);
            for &x in &self.moves {
                let source: usize = index - x / 64;
                open &= !shifted(row[source - 1], row[source], (x % 64) as u32);
            }
            row[index] = self.settle_word(open);
        }
    }

    #[inline(always)]
    fn settle_word(&self, mut open: u64) -> u64 {
        if self.short == 0 {
            return open;
        }
        if self.short.is_power_of_two() {
            return alternate(open, self.short.trailing_zeros());
        }
        let mut losing: u64 = 0;
        while open != 0 {
            let lowest: u32 = open.trailing_zeros();
            losing |= 1 << lowest;
            open &= !((self.short | 1) << lowest);
        }
        losing
    }
}
