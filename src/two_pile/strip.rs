//! The row kernel, on a strip of columns narrow enough that its latest rows stay in the cache.
//!
//! A row is a *halo*, which copies the words to the left of the strip, and then the strip's own
//! words, laid out as in [`crate::bits`]. A move (x, y) with y > 0 is a shift of an earlier row, so
//! it vectorises as it stands. A move (x, 0) depends on its own row and is settled afterwards.

use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use crate::bits::{RowMoves, alternate};

const VECTOR: usize = 8;
/// The words that are kept in registers while all moves are applied.
const BLOCK: usize = 2 * VECTOR;

/// A move to an earlier row.
struct Climb {
    rows: usize,
    words: usize,
    bits: u32,
}

/// A game's moves, arranged for the kernel.
pub(super) struct Kernel {
    climbs: Vec<Climb>,
    row_moves: RowMoves,
    /// Words of halo: more than the widest move has.
    pub(super) halo: usize,
    /// Rows that are held: the current one, and all that a move reaches.
    pub(super) depth: usize,
}

impl Kernel {
    pub(super) fn new(moves: &[[usize; 2]]) -> Self {
        let climbs = moves.iter().filter(|[_, y]| *y > 0);
        let row_moves = moves.iter().filter(|[_, y]| *y == 0);
        Self {
            climbs: climbs
                .map(|&[x, y]| Climb { rows: y, words: x / 64, bits: x as u32 % 64 })
                .collect(),
            row_moves: RowMoves::new(row_moves.map(|&[x, _]| x).collect()),
            halo: moves.iter().map(|[x, _]| x / 64).max().unwrap_or(0) + 1,
            depth: moves.iter().map(|&[_, y]| y).max().unwrap_or(0) + 1,
        }
    }

    pub(super) fn move_count(&self) -> usize {
        self.climbs.len() + self.row_moves.as_slice().len()
    }

    /// The length of a row with this many words of its own.
    pub(super) fn row_length(&self, words: usize) -> usize {
        self.halo + words.next_multiple_of(BLOCK)
    }
}

#[derive(Clone)]
pub(super) struct Strip {
    /// The strip's own words, as indices into a whole row.
    pub(super) words: Range<usize>,
    /// A ring of the latest rows. Rows above the grid have no losing position.
    ring: Vec<u64>,
    /// Where the next row goes in the ring.
    next: usize,
    /// For each climb, where in the ring it reads the first word of that row, less one.
    sources: Vec<usize>,
    guesses: Vec<u64>,
}

impl Strip {
    /// A strip below the whole rows `above`, newest first, or else at the top of the grid.
    pub(super) fn new(kernel: &Kernel, words: Range<usize>, above: &[Vec<u64>]) -> Self {
        let length: usize = kernel.row_length(words.len());
        let mut ring: Vec<u64> = vec![0; kernel.depth * length];
        let halo: usize = kernel.halo.min(words.start);
        for (row, whole) in ring.rchunks_mut(length).zip(above) {
            row[kernel.halo - halo..][..halo + words.len()]
                .copy_from_slice(&whole[words.start - halo..words.end]);
        }
        Self {
            words,
            ring,
            next: 0,
            sources: vec![0; kernel.climbs.len()],
            guesses: vec![0; length],
        }
    }

    /// Computes the next row and returns its own words. `halo` comes in as this strip's halo, and
    /// goes out as that of the strip to the right.
    #[inline(always)]
    pub(super) fn next_row<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        halo: &mut [u64],
    ) -> &[u64] {
        let (start, length): (usize, usize) = (self.next, kernel.row_length(self.words.len()));
        for (source, climb) in self.sources.iter_mut().zip(&kernel.climbs) {
            *source = back_in_ring(start, climb.rows * length, self.ring.len()) + kernel.halo
                - climb.words
                - 1;
        }
        self.next = if start + length == self.ring.len() { 0 } else { start + length };
        for block in (0..length - kernel.halo).step_by(BLOCK) {
            self.climb(simd, kernel, block, start + kernel.halo + block);
        }
        let row: &mut [u64] = &mut self.ring[start..][..length];
        row[..kernel.halo].copy_from_slice(halo);
        match *kernel.row_moves.as_slice() {
            [] => {}
            [taken @ ..=32] => {
                settle_short(simd, &mut row[kernel.halo - 1..], &mut self.guesses, taken as u32)
            }
            _ => kernel.row_moves.settle(row, kernel.halo),
        }
        halo.copy_from_slice(&row[self.words.len()..][..kernel.halo]);
        &row[kernel.halo..][..self.words.len()]
    }

    /// The own words of the row that was computed so many rows `back`, from 1 to the kernel's depth.
    #[inline]
    pub(super) fn earlier_row(&self, kernel: &Kernel, back: usize) -> &[u64] {
        let start: usize =
            back_in_ring(self.next, back * kernel.row_length(self.words.len()), self.ring.len());
        &self.ring[start + kernel.halo..][..self.words.len()]
    }

    /// Marks at `target` the positions of a block from which no move to an earlier row wins.
    #[inline(always)]
    fn climb<S: Simd>(&mut self, simd: S, kernel: &Kernel, block: usize, target: usize) {
        let mut covered: [u64x8<S>; 2] = [u64x8::splat(simd, 0); 2];
        for (source, climb) in self.sources.iter().zip(&kernel.climbs) {
            let source: &[u64] = &self.ring[source + block..][..=BLOCK];
            for (half, covered) in covered.iter_mut().enumerate() {
                *covered |= load(simd, source, half * VECTOR + 1) << climb.bits;
                if climb.bits > 0 {
                    *covered |= load(simd, source, half * VECTOR) >> (64 - climb.bits);
                }
            }
        }
        let open: &mut [u64] = &mut self.ring[target..][..BLOCK];
        (!covered[0]).store_slice(&mut open[..VECTOR]);
        (!covered[1]).store_slice(&mut open[VECTOR..]);
    }
}

/// The place `distance` before `place` in a ring of this `length`.
#[inline(always)]
pub(super) fn back_in_ring(place: usize, distance: usize, length: usize) -> usize {
    place.checked_sub(distance).unwrap_or(place + length - distance)
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u64], start: usize) -> u64x8<S> {
    u64x8::from_slice(simd, &words[start..][..VECTOR])
}

/// Settles `row[1..]` under one short move, without waiting for each word in turn.
///
/// A word depends on the top of the word before, and that top seldom depends on anything earlier.
/// So all tops are guessed at once and checked at once; from a wrong one, it goes word by word.
#[inline(always)]
fn settle_short<S: Simd>(simd: S, row: &mut [u64], guesses: &mut [u64], taken: u32) {
    let down: u32 = 64 - taken;
    let starts = (1..row.len()).step_by(VECTOR);
    guesses[0] = row[0];
    for start in starts.clone() {
        alternate(load(simd, row, start), taken).store_slice(&mut guesses[start..][..VECTOR]);
    }
    let mut carry_is_right = true;
    for start in starts {
        if carry_is_right {
            let open: u64x8<S> = load(simd, row, start) & !(load(simd, guesses, start - 1) >> down);
            let losing: u64x8<S> = alternate(open, taken);
            if ((losing ^ load(simd, guesses, start)) >> down).simd_eq(0).all_true() {
                losing.store_slice(&mut row[start..][..VECTOR]);
                continue;
            }
        }
        let last: usize = start + VECTOR - 1;
        for index in start..=last {
            row[index] = alternate(row[index] & !(row[index - 1] >> down), taken);
        }
        carry_is_right = (row[last] ^ guesses[last]) >> down == 0;
    }
}
