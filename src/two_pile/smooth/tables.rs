//! The weights across a row, as tables of the sums for each byte of cells.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::{Simd, prelude::*, u32x4};

use super::bell::{MOST_TAPS, PACKED_CELLS, Side};
use crate::bits::word_at;
use crate::two_pile::wavefront::cut;

/// One vector holds the sums for so many taps. Those of any further ones are in its high halves.
const LANES: usize = 4;

type Sums = [u32; LANES];
/// For each byte of a word of cells, and each value of it.
type ByteWeights = [[Sums; 256]; 8];

/// The weights of one word of a gap.
enum Word {
    Exact(Box<ByteWeights>),
    /// In a large block its cells share a weight, and need only be counted.
    Even(Sums),
}

pub(super) struct Tables {
    pub(super) side: Side,
    words: Vec<Word>,
}

impl Word {
    fn new(side: Side, offsets: Range<usize>) -> Self {
        let weights = |offsets: Range<usize>| {
            from_fn(|lane| side.weight(&offsets, lane) | side.weight(&offsets, LANES + lane) << 16)
        };
        if side.block >= 64 * side.bell.fewest_weights {
            return Self::Even(weights(offsets));
        }
        let mut table: Box<ByteWeights> = Box::new([[[0; LANES]; 256]; 8]);
        for (cell, offset) in offsets.enumerate() {
            let (byte, bit) = (&mut table[cell / 8], 1 << (cell % 8));
            let weights: Sums = weights(offset..offset + 1);
            for lower in 0..bit {
                byte[lower | bit] = from_fn(|lane| byte[lower][lane] + weights[lane]);
            }
        }
        Self::Exact(table)
    }
}

impl Tables {
    pub(super) fn new(side: Side) -> Self {
        Self { side, words: cut(0..side.block, 64).map(|cells| Word::new(side, cells)).collect() }
    }

    fn gaps(&self) -> usize {
        self.side.greys() + self.side.bell.taps - 1
    }

    /// Sets `scratch.across` to the weighted sum of the `row` for each grey.
    #[inline(always)]
    pub(super) fn weigh<S: Simd>(&self, simd: S, row: &[u64], scratch: &mut Scratch) {
        let (Side { block, bell, .. }, lead) = (self.side, self.side.lead());
        let Scratch { padded, gaps, across } = scratch;
        padded[lead.div_ceil(64)..][..row.len()].copy_from_slice(row);
        let together: usize = if bell.is_packed() { PACKED_CELLS / 64 } else { self.words.len() };
        for (first, words) in (0..).step_by(64 * together).zip(self.words.chunks(together)) {
            gaps.fill([0; LANES]);
            // A table at a time, which then stays in the nearest cache.
            for (offsets, word) in cut(first..block, 64).zip(words) {
                let cells: usize = offsets.len();
                let starts = (lead.next_multiple_of(64) - lead + offsets.start..).step_by(block);
                let words = starts.map(|start| word_at(padded, start) & !0 >> (64 - cells));
                match (word, cells) {
                    (Word::Even(weights), _) => count(simd, weights, words, gaps),
                    (Word::Exact(table), ..=16) => look_up::<S, 2>(simd, table, words, gaps),
                    (Word::Exact(table), 17..=24) => look_up::<S, 3>(simd, table, words, gaps),
                    (Word::Exact(table), 25..=32) => look_up::<S, 4>(simd, table, words, gaps),
                    (Word::Exact(table), _) => look_up::<S, 8>(simd, table, words, gaps),
                }
            }
            // A grey takes its last tap from the gap with its own index, and so on.
            if bell.is_packed() {
                for (across, gaps) in across.iter_mut().zip(gaps.windows(MOST_TAPS)) {
                    let low = |gap: usize, lane: usize| gaps[gap][lane] & 0xFFFF;
                    let high: u32 = (gaps[0][1] >> 16) + (gaps[1][0] >> 16);
                    let before: u32 = if first == 0 { 0 } else { *across };
                    *across = before + high + gaps[2][3] + gaps[3][2] + low(4, 1) + low(5, 0);
                }
            } else {
                for (across, gaps) in across.iter_mut().zip(gaps.windows(LANES)) {
                    *across = gaps[0][3] + gaps[1][2] + gaps[2][1] + gaps[3][0];
                }
            }
        }
    }

    pub(super) fn scratch(&self) -> Scratch {
        Scratch {
            padded: vec![0; (self.gaps() * self.side.block).div_ceil(64) + 3],
            gaps: vec![[0; LANES]; self.gaps()],
            across: vec![0; self.side.greys()],
        }
    }
}

/// Adds the weights of the low `BYTES` of a word to each gap.
#[inline(always)]
fn look_up<S: Simd, const BYTES: usize>(
    simd: S,
    table: &ByteWeights,
    words: impl Iterator<Item = u64>,
    gaps: &mut [Sums],
) {
    for (sums, word) in gaps.iter_mut().zip(words) {
        let mut sum = u32x4::from_slice(simd, sums);
        for (values, byte) in table[..BYTES].iter().zip(word.to_le_bytes()) {
            sum += u32x4::from_slice(simd, &values[usize::from(byte)]);
        }
        sum.store_slice(sums);
    }
}

/// Adds the same `weights` for each one in a word to each gap.
#[inline(always)]
fn count<S: Simd>(simd: S, weights: &Sums, words: impl Iterator<Item = u64>, gaps: &mut [Sums]) {
    let weights = u32x4::from_slice(simd, weights);
    for (sums, word) in gaps.iter_mut().zip(words) {
        (u32x4::from_slice(simd, sums) + weights * word.count_ones()).store_slice(sums);
    }
}

pub(super) struct Scratch {
    /// A row, between cells that weigh nothing.
    padded: Vec<u64>,
    gaps: Vec<Sums>,
    pub(super) across: Vec<u32>,
}
