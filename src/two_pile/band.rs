//! Some rows of a window, gathered from the strips.

use std::ops::Range;

use super::window::Window;
use crate::bits::word_at;

/// Each row is the words that the window touches, and one more so that it can be shifted in place.
pub(crate) struct Band {
    window: Window,
    /// Counted from the top of the window.
    pub(super) first_row: usize,
    words: Vec<u64>,
}

impl Band {
    pub(super) fn new(window: Window) -> Self {
        Self { window, first_row: 0, words: Vec::new() }
    }

    fn stride(&self) -> usize {
        self.window.words().len() + 1
    }

    /// Makes room for these `rows` of the grid, or for none if they lie above the window.
    pub(super) fn reset(&mut self, rows: &Range<usize>) {
        let first_row: Option<usize> = rows.start.checked_sub(self.window.origin()[1]);
        self.first_row = first_row.unwrap_or(0);
        self.words.resize(first_row.map_or(0, |_| rows.len() * self.stride()), 0);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes what the window shows of a `piece` of the row with this index, which starts at word `left`.
    #[inline(always)]
    pub(super) fn take(&mut self, index: usize, left: usize, piece: &[u64]) {
        let first: usize = self.window.words().start;
        if let Some(shown) = piece.get(first.saturating_sub(left)..).filter(|_| !self.is_empty()) {
            let start: usize = index * self.stride() + left.saturating_sub(first);
            self.words[start..][..shown.len()].copy_from_slice(shown);
        }
    }

    /// Drops the positions on either side of the window, and counts the losing ones within it.
    #[inline(always)]
    pub(super) fn crop(&mut self) -> u64 {
        let (offset, width): (usize, usize) = (self.window.origin()[0] % 64, self.window.size()[0]);
        let (words, stride): (usize, usize) = (width.div_ceil(64), self.stride());
        let mut losing: u64 = 0;
        for row in self.words.chunks_exact_mut(stride) {
            if offset > 0 {
                (0..words).for_each(|index| row[index] = word_at(row, 64 * index + offset));
            }
            row[words - 1] &= !0 >> (64 * words - width);
            losing += row[..words].iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        }
        losing
    }

    /// Sets `words` to all the rows, one after another.
    pub(super) fn copy_to(&self, words: &mut Vec<u64>) {
        words.clear();
        self.rows().for_each(|row| words.extend_from_slice(row));
    }

    /// Each row's losing positions, from the window's left edge. Bits past its right edge are 0.
    #[inline(always)]
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u64]> {
        let words: usize = self.window.size()[0].div_ceil(64);
        self.words.chunks_exact(self.stride()).map(move |row| &row[..words])
    }
}
