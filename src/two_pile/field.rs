//! Streams a window of a game in bands of rows, on all threads.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::approach::Approach;
use super::strip::{Kernel, Strip};
use super::wavefront::{Leg, Relay, cut};
use super::{Band, Vectors, Window};
use crate::error::Result;
use crate::progress::Progress;

/// Small enough for the first-level cache, and for threads to share a row of 16,000 cells.
const STRIP_WORDS: usize = 128;
/// About a megabyte. It fixes the bands, so files do not depend on the number of threads.
const BAND_WORDS: usize = 1 << 17;

type Sink<'a, T> = &'a mut (dyn FnMut(&T) -> Result<()> + Send);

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
            Approach::new(&playable, window.words().end, window.origin()[1]).filter(Approach::pays);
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
        let [width, height]: [usize; 2] = self.window.size();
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
        let top: usize = self.window.origin()[1];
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
            self.approach.as_ref().map_or(self.window.origin()[1], Approach::steps);
        progress.start((steps_above + self.window.size()[1]) as u64);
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
            || (Band::new(self.window), T::default()),
            |(band, prepared), (rows, strips, sinks)| -> Result<u64> {
                let losing: u64 =
                    dispatch!(self.level, simd => self.compute(simd, rows.clone(), strips, band));

                if !band.is_empty() {
                    prepare(band, prepared);
                }
                if let Some(sink) = sinks.receive() {
                    if !band.is_empty() {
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
        band.reset(&rows);
        let mut halos: Vec<u64> = vec![0; rows.len() * self.kernel.halo];
        while let Some(mut strip) = strips.receive() {
            for (index, halo) in halos.chunks_exact_mut(self.kernel.halo).enumerate() {
                band.take(index, strip.words.start, strip.next_row(simd, &self.kernel, halo));
            }
            strips.pass_on(strip);
        }
        // The next task stops waiting for strips only once this is dropped.
        drop(strips);
        band.crop()
    }
}
