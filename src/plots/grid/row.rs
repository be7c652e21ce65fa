//! A row of a grid, as the library hands it out.

/// The positions of a [`Grid`](crate::Grid) that have one value of n₂.
#[derive(Clone, Copy, Debug)]
pub struct GridRow<'a> {
    pub(super) n2: u64,
    pub(super) width: usize,
    pub(super) words: &'a [u64],
}

impl<'a> GridRow<'a> {
    /// The pebbles on the second pile.
    pub fn n2(&self) -> u64 {
        self.n2
    }

    /// Whether the player to move wins, from the window's left edge to its right.
    pub fn wins(&self) -> impl ExactSizeIterator<Item = bool> + use<'a> {
        let words: &[u64] = self.words;
        (0..self.width).map(move |x| words[x / 64] >> (x % 64) & 1 == 0)
    }

    /// The same as bits. Bit `x % 64` of word `x / 64` is set if the position `x` from the left edge
    /// *loses*, and those past the right edge are clear.
    pub fn losing_bits(&self) -> &'a [u64] {
        self.words
    }
}
