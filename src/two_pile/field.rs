//! Streams a window of a game in bands of rows, on all threads.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::Vectors;
use super::approach::Approach;
use super::strip::{Kernel, Strip};
use super::wavefront::{Leg, Relay, cut};
use crate::bits::word_at;
use crate::error::{Result, refuse};
use crate::limits;
use crate::progress::Progress;

/// Small enough for the first-level cache, and for threads to share a row of 16,000 cells.
const STRIP_WORDS: usize = 128;
/// About a megabyte. It fixes the bands, so files do not depend on the number of threads.
const BAND_WORDS: usize = 1 << 17;

type Sink<'a, T> = &'a mut (dyn FnMut(&T) -> Result<()> + Send);

/// A rectangle of positions that is not empty and lies within the limits. Across comes first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    origin: [usize; 2],
    size: [usize; 2],
}

impl Window {
    pub(crate) fn new(origin: [u64; 2], size: [u64; 2]) -> Result<Self> {
        for (start, length) in origin.into_iter().zip(size) {
            if length == 0 {
                refuse!("a side of '0' cells leaves the window empty; give a size such as 640x480");
            }
            if start.saturating_add(length) > limits::GRID_EXTENT {
                refuse!(
                    "origin '{start}' plus size '{length}' is above the limit of 10^8; use a smaller --origin or --size"
                );
            }
        }
        Ok(Self { origin: origin.map(|x| x as usize), size: size.map(|x| x as usize) })
    }

    pub(crate) fn origin(self) -> [usize; 2] {
        self.origin
    }

    pub(crate) fn size(self) -> [usize; 2] {
        self.size
    }

    fn end(self) -> [usize; 2] {
        [self.origin[0] + self.size[0], self.origin[1] + self.size[1]]
    }

    /// The words of a whole row that the window touches.
    fn words(self) -> Range<usize> {
        self.origin[0] / 64..self.end()[0].div_ceil(64)
    }
}

/// Some rows of a window.
#[derive(Default)]
pub(crate) struct Band {
    /// Counted from the top of the window.
    pub(crate) first_row: usize,
    /// One more than the words that a row touches, so that it can be shifted in place.
    stride: usize,
    width: usize,
    words: Vec<u64>,
}

impl Band {
    /// Each row's losing positions, from the window's left edge. Bits past its right edge are 0.
    #[inline(always)]
    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.words.chunks_exact(self.stride).map(|row| &row[..self.width.div_ceil(64)])
    }

    /// Drops `offset` positions on the left and all past the width, and counts the losing ones.
    #[inline(always)]
    fn crop(&mut self, offset: usize) -> u64 {
        let words: usize = self.width.div_ceil(64);
        let mut losing: u64 = 0;
        for row in self.words.chunks_exact_mut(self.stride) {
            if offset > 0 {
                (0..words).for_each(|index| row[index] = word_at(row, 64 * index + offset));
            }
            row[words - 1] &= !0 >> (64 * words - self.width);
            losing += row[..words].iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        }
        losing
    }
}

/// A window of a game, ready to compute.
pub(crate) struct Field {
    kernel: Kernel,
    /// Present if it is the faster way to the window.
    pub(super) approach: Option<Approach>,
    pub(crate) window: Window,
    pub(crate) level: Level,
    pub(super) strip_words: usize,
    pub(super) band_words: usize,
}

impl Field {
    pub(crate) fn new(moves: &Vectors, window: Window) -> Self {
        let [right, bottom]: [u64; 2] = window.end().map(|end| end as u64);
        let playable = moves.as_slice().iter().filter(|&&[x, y]| x < right && y < bottom);
        let playable: Vec<[usize; 2]> = playable.map(|vector| vector.map(|x| x as usize)).collect();
        let kernel: Kernel = Kernel::new(&playable);
        let strip_words: usize = STRIP_WORDS.max(4 * kernel.halo);
        let approach: Option<Approach> =
            Approach::new(&playable, window.words().end, window.origin[1]).filter(Approach::pays);
        Self { kernel, approach, window, level: Level::new(), strip_words, band_words: BAND_WORDS }
    }

    /// The bytes that the strips hold.
    pub(crate) fn memory(&self) -> u128 {
        let row: usize = self.strips().map(|words| self.kernel.row_length(words.len())).sum();
        // An approach holds its own rows, and two copies while it turns them back.
        let copies: u128 = if self.approach.is_some() { 4 } else { 1 };
        copies * 8 * row as u128 * (self.kernel.depth as u128 + 1)
    }

    /// The bytes that all threads hold for their bands, when these are shrunk by `block`.
    pub(crate) fn band_memory(&self, block: Option<usize>) -> u128 {
        let [width, height]: [usize; 2] = self.window.size;
        let rows: usize = self.band_rows(self.window.words().len()).min(height);
        // The band, its halos, and what is made of it.
        let bits: usize = 8 * rows * (3 * self.window.words().len() + self.kernel.halo);
        let counts: usize =
            block.map_or(0, |block| (8 + 4 * (rows / block + 2)) * width.div_ceil(block));
        (bits + counts) as u128 * rayon::current_num_threads().min(height.div_ceil(rows)) as u128
    }

    fn band_rows(&self, words: usize) -> usize {
        (self.band_words / words.max(self.kernel.halo)).max(1)
    }

    fn strips(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        cut(0..self.window.words().end, self.strip_words)
    }

    /// The rows of each band. None straddles the top of the window.
    fn bands(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let top: usize = self.window.origin[1];
        let start: usize = if self.approach.is_some() { top } else { 0 };
        cut(start..top, self.band_rows(64))
            .chain(cut(top..self.window.end()[1], self.band_rows(self.window.words().len())))
    }

    /// Calls `prepare` on the window's bands in parallel, and `sink` on the results from top to
    /// bottom. Returns the number of losing positions.
    ///
    /// `prepare` overwrites an earlier result, since fresh memory would cost more than the rows do.
    pub(crate) fn stream<T: Default>(
        &self,
        progress: &dyn Progress,
        prepare: impl Fn(&Band, &mut T) + Sync,
        sink: Sink<T>,
    ) -> Result<u64> {
        let steps_above: usize =
            self.approach.as_ref().map_or(self.window.origin[1], Approach::steps);
        progress.start((steps_above + self.window.size[1]) as u64);
        let above: Vec<Vec<u64>> = self
            .approach
            .as_ref()
            .map_or(Vec::new(), |approach| approach.run(self.level, progress));
        let mut strips: Relay<Strip> =
            Relay::new(self.strips().map(|words| Strip::new(&self.kernel, words, &above)));
        // The sink is handed on like a strip, which keeps the output in order.
        let mut sinks: Relay<Sink<T>> = Relay::new([sink]);
        let tasks = self.bands().map(move |rows| (rows, strips.next_leg(), sinks.next_leg()));
        let counts = tasks.par_bridge().map_init(
            <(Band, T)>::default,
            |(band, prepared), (rows, strips, sinks)| -> Result<u64> {
                let losing: u64 =
                    dispatch!(self.level, simd => self.compute(simd, rows.clone(), strips, band));
                let is_shown: bool = !band.words.is_empty();
                if is_shown {
                    prepare(band, prepared);
                }
                if let Some(sink) = sinks.receive() {
                    if is_shown {
                        sink(prepared)?;
                    }
                    sinks.pass_on(sink);
                }
                progress.advance(rows.len() as u64);
                Ok(losing)
            },
        );
        counts.try_reduce(|| 0, |one, other| Ok(one + other))
    }

    /// Fills the `band`, with nothing if the rows lie above the window, and counts its losing positions.
    #[inline(always)]
    fn compute<S: Simd>(
        &self,
        simd: S,
        rows: Range<usize>,
        strips: Leg<Strip>,
        band: &mut Band,
    ) -> u64 {
        let wanted: Range<usize> = self.window.words();
        let first_row: Option<usize> = rows.start.checked_sub(self.window.origin[1]);
        let stride: usize = wanted.len() + 1;
        (band.first_row, band.stride, band.width) =
            (first_row.unwrap_or(0), stride, self.window.size[0]);
        band.words.resize(first_row.map_or(0, |_| rows.len() * stride), 0);
        let mut halos: Vec<u64> = vec![0; rows.len() * self.kernel.halo];
        while let Some(mut strip) = strips.receive() {
            let left: usize = strip.words.start;
            let shown: Range<usize> = left.max(wanted.start)..strip.words.end;
            for (index, halo) in halos.chunks_exact_mut(self.kernel.halo).enumerate() {
                let row: &[u64] = strip.next_row(simd, &self.kernel, halo);
                if first_row.is_some() && !shown.is_empty() {
                    band.words[index * stride + shown.start - wanted.start..][..shown.len()]
                        .copy_from_slice(&row[shown.start - left..]);
                }
            }
            strips.pass_on(strip);
        }
        drop(strips);
        band.crop(self.window.origin[0] % 64)
    }
}
