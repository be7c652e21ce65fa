//! A game, played up to a diagonal and held whole.

use std::hint::black_box;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::diagonal::{Diagonal, WIDE};
use super::offset::Offset;
use crate::bits::{low_bits, shifted};
use crate::error::{Result, refuse};
use crate::two_pile::Vectors;
use crate::watch::Job;

/// A certificate needs a size of four times the largest entry, and the search starts at 1024.
const LARGEST_ENTRY: u64 = 256;
/// The time of play grows with the moves, and so many keep it below a second.
const MOST_MOVES: usize = 64;
const DIAGONALS_PER_LOOK: i64 = 256;
const READ_AHEAD: i64 = 32;
/// From this size on, a triangle takes more than a few megabytes.
const UNCACHED_SIZE: i64 = 1 << 13;

/// The outcomes of all positions with x + y below its size. It takes about size²/16 bytes.
///
/// They are kept by diagonals, since no move stays within a diagonal, as one may within a row.
pub(super) struct Triangle {
    moves: Vec<Offset>,
    largest_entry: i64,
    /// The diagonals in order, with [`WIDE`] empty words before, between and after them.
    words: Vec<u64>,
    /// Where each diagonal starts, and where the next one will.
    starts: Vec<usize>,
    pub(super) level: Level,
}

/// Refuses moves that are too large or too many for the search.
pub(crate) fn check_moves(moves: &Vectors) -> Result<()> {
    let moves: &[[u64; 2]] = moves.as_slice();
    if let Some([x, y]) = moves.iter().find(|[x, y]| *x.max(y) > LARGEST_ENTRY) {
        refuse!(
            "the move '({x},{y})' is too large to search for sectors; take at most {LARGEST_ENTRY} from a pile"
        );
    }
    if moves.len() > MOST_MOVES {
        refuse!(
            "{} moves are too many to search for sectors; give at most {MOST_MOVES}",
            moves.len()
        );
    }
    Ok(())
}

impl Triangle {
    /// With nothing played yet.
    pub(super) fn new(moves: &Vectors) -> Result<Self> {
        check_moves(moves)?;
        let moves =
            Vec::from_iter(moves.as_slice().iter().map(|&[x, y]| Offset::new(x as i64, y as i64)));
        let largest_entry: i64 = moves.iter().map(|m| m.x.max(m.y)).max().unwrap_or(0);
        let (words, starts) = (vec![0; WIDE], vec![WIDE]);
        Ok(Self { moves, largest_entry, words, starts, level: Level::new() })
    }

    /// M, in the proofs.
    pub(super) fn largest_entry(&self) -> i64 {
        self.largest_entry
    }

    /// N, in the proofs: the first diagonal that has not been played.
    pub(super) fn size(&self) -> i64 {
        self.starts.len() as i64 - 1
    }

    pub(super) fn play_to(&mut self, size: i64, job: &Job) -> Result<()> {
        self.words.reserve_exact((self.size()..size).map(|t| t as usize / 64 + 1 + WIDE).sum());
        while self.size() < size {
            job.check()?;
            let end: i64 = size.min(self.size() + DIAGONALS_PER_LOOK);
            dispatch!(self.level, _ => while self.size() < end {
                self.play_diagonal();
            });
        }
        Ok(())
    }

    #[inline(always)]
    fn play_diagonal(&mut self) {
        let (t, start) = (self.size(), self.words.len());
        self.words.resize(start + t as usize / 64, u64::MAX);
        self.words.push(low_bits(t % 64 + 1));
        let (earlier, losers) = self.words.split_at_mut(start);
        for vector in self.moves.iter().filter(|vector| vector.t() <= t) {
            let options: &[u64] = &earlier[self.starts[(t - vector.t()) as usize] - 1..];
            // A move has at most four whole words, so what is read past the options is padding.
            let reached: &mut [u64] = &mut losers[vector.y as usize / 64..];
            for ((word, &older), &newer) in reached.iter_mut().zip(options).zip(&options[1..]) {
                *word &= !shifted(older, newer, (vector.y % 64) as u32);
            }
        }
        self.words.extend([0; WIDE]);
        self.starts.push(self.words.len());
    }

    /// It is empty if `t` is negative or has not been played.
    #[inline(always)]
    pub(super) fn diagonal(&self, t: i64) -> Diagonal<'_> {
        match self.starts.get(t as usize..) {
            Some(&[start, next, ..]) => {
                Diagonal { padded: &self.words[start - WIDE..next], lift: 0 }
            }
            _ => Diagonal::default(),
        }
    }

    /// The outcomes of z and of z − `vector`, for each z on the diagonal `t`.
    #[inline(always)]
    pub(super) fn pair(&self, t: i64, vector: Offset) -> (Diagonal<'_>, Diagonal<'_>) {
        (self.diagonal(t), Diagonal { lift: vector.y, ..self.diagonal(t - vector.t()) })
    }

    /// Called before each diagonal `t` of a long pass, this brings the cells near the `ys` of the next
    /// few into the cache. A pass would wait for each diagonal in turn, while these reads overlap.
    #[inline(always)]
    pub(super) fn read_ahead(&self, t: i64, ys: Range<i64>) {
        if t % READ_AHEAD != READ_AHEAD - 1 || self.size() < UNCACHED_SIZE {
            return;
        }
        let (first, count) = (ys.start as usize / 64, (ys.end - ys.start) as usize / 64 + WIDE);
        let mut any: u64 = 0;
        for &start in self.starts[t as usize..].iter().take(READ_AHEAD as usize) {
            let words = self.words.get(start + first..start + first + count).unwrap_or_default();
            any |= words.chunks(WIDE).fold(0, |any, line| any | line[0]);
        }
        black_box(any);
    }

    /// P, in the proofs: false for a winner, and off the board.
    #[inline]
    pub(super) fn loses(&self, position: Offset) -> bool {
        self.diagonal(position.t()).word(position.y) & 1 == 1
    }
}
