//! Streams a window of a game in bands of rows, on all threads.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::{Level, Simd, dispatch};

use super::approach::Approach;
use super::band::Band;

use super::moves::Vectors;
use super::strip::{Kernel, Strip};
use super::wavefront::{Leg, Relay, cut, in_order};
use super::window::Window;
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::watch::Job;

/// Small enough for the first-level cache, and for threads to share a row of 16,000 cells.
const STRIP_WORDS: usize = 128;
/// About a megabyte. It fixes the bands, so files do not depend on the number of threads.
pub(super) const BAND_WORDS: usize = 1 << 17;
/// The most words in the bands of all threads together.
const WORDS_IN_HAND: u64 = 1 << 26;

/// How many words a move is applied to between two looks at the watch.
const WORDS_PER_LOOK: usize = 1 << 20;

type Sink<'a, T, E> = &'a mut (dyn FnMut(&T) -> Result<(), E> + Send);

/// Hands over these rows of a window, if they are known without the play before them.
pub(crate) type KnownRows =
    Box<dyn Fn(Range<usize>, &mut dyn FnMut(&[u64]), &Job) -> Result<()> + Send + Sync>;

/// Where computing can start. The default is the top of the grid.
#[derive(Default)]
pub(super) struct Checkpoint {
    /// The first row that is still to come.
    pub(super) row: usize,
    /// All that a move reaches above it, newest first.
    pub(super) rows: Vec<Vec<u64>>,
}

/// A window of a game, ready to compute.
pub(crate) struct Field {
    start: Arc<Checkpoint>,
    kernel: Kernel,
    /// Present if nothing has to be played here.
    known: Option<KnownRows>,
    /// Present if it is the faster way to the window.
    pub(super) approach: Option<Approach>,
    pub(crate) window: Window,
    pub(crate) level: Level,
    pub(super) strip_words: usize,
    pub(super) band_words: usize,
    /// How many bands may be in hand at once.
    pub(crate) threads: usize,
}

impl Field {
    pub(crate) fn new(moves: &Vectors, window: Window) -> Result<Self> {
        Self::below(Arc::default(), moves, window)
    }

    /// A window of this `size` whose rows are `known`. The first rows of a band cost most, so bands are high.
    pub(crate) fn known(size: [u64; 2], known: KnownRows) -> Result<Self> {
        let window = Window::new([0, 0], size)?;
        let band_words: usize = (1024 * window.words().len()).clamp(BAND_WORDS, 32 * BAND_WORDS);
        let threads: usize = limits::threads(WORDS_IN_HAND, band_words as u64);
        let (start, kernel, known, level) =
            (Arc::default(), Kernel::new(&[]), Some(known), Level::new());
        Ok(Self {
            start,
            kernel,
            known,
            approach: None,
            window,
            level,
            strip_words: STRIP_WORDS,
            band_words,
            threads,
        })
    }

    /// The `start` must be at least as wide as the window, and no lower than its top.
    pub(super) fn below(start: Arc<Checkpoint>, moves: &Vectors, window: Window) -> Result<Self> {
        let [right, bottom]: [u64; 2] = window.end().map(|end| end as u64);
        let playable = moves.as_slice().iter().filter(|&&[x, y]| x < right && y < bottom);
        let playable: Vec<[usize; 2]> = playable.map(|vector| vector.map(|x| x as usize)).collect();
        let kernel = Kernel::new(&playable);
        let strip_words: usize = STRIP_WORDS.max(4 * kernel.halo);
        let strips = cut(0..window.words().end, strip_words);
        let row: usize = strips.map(|words| kernel.row_length(words.len())).sum();
        let reached: u64 = 64 * row as u64 * kernel.depth as u64;
        if reached > limits::REACHED_CELLS {
            refuse!(
                "a move reaches back over rows of {reached} cells in all, and the limit is {}; take a smaller window, or exchange the piles",
                limits::REACHED_CELLS
            );
        }
        // An approach holds those rows four times over.
        let approach: Option<Approach> =
            Approach::new(&playable, window.words().end, window.origin()[1] - start.row)
                .filter(|approach| approach.pays() && 4 * reached <= limits::REACHED_CELLS);
        let band: usize = window.words().len().max(kernel.halo).max(BAND_WORDS);
        let threads: usize = limits::threads(WORDS_IN_HAND, band as u64);
        Ok(Self {
            start,
            kernel,
            known: None,
            approach,
            window,
            level: Level::new(),
            strip_words,
            band_words: BAND_WORDS,
            threads,
        })
    }

    /// How many rows each band of the window has.
    pub(super) fn band_height(&self) -> usize {
        self.band_rows(self.window.words().len())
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
        let start: usize = if self.approach.is_some() { top } else { self.start.row };
        cut(start..top, self.band_rows(64))
            .chain(cut(top..self.window.end()[1], self.band_height()))
    }

    /// Calls `prepare` on the window's bands in parallel, and `sink` on the results from top to
    /// bottom. Returns the number of losing positions.
    ///
    /// `prepare` overwrites an earlier result, since fresh memory would cost more than the rows do.
    pub(crate) fn stream<T: Default, E: From<Error> + Send>(
        &self,
        job: &Job,
        prepare: impl Fn(&Band, &mut T) + Sync,
        sink: Sink<T, E>,
    ) -> Result<u64, E> {
        let unseen: usize = self.window.origin()[1] - self.start.row;
        let stairs_above: usize = self.approach.as_ref().map_or(unseen, Approach::stairs);
        job.watch.stage(Some((stairs_above + self.window.size()[1]) as u64));
        let run =
            |approach: &Approach| approach.run(&self.start.rows, self.level, self.threads, job);
        let approached: Option<Vec<Vec<u64>>> = self.approach.as_ref().map(run).transpose()?;
        let above: &[Vec<u64>] = approached.as_ref().unwrap_or(&self.start.rows);
        let strip = |words| job.check().map(|()| Strip::new(&self.kernel, words, above));
        let mut strips = Relay::new(self.strips().map(strip).collect::<Result<Vec<Strip>>>()?);
        // The sink is handed on like a strip, which keeps the output in order. A task that fails
        // keeps it, so no later one can hand over a band with strips missing.
        let mut sinks = Relay::new([sink]);
        let tasks = self.bands().map(move |rows| (rows, strips.next_leg(), sinks.next_leg()));
        let buffers = || (Band::new(self.window), T::default());
        in_order(tasks, self.threads, buffers, |(band, prepared), (rows, strips, sinks)| {
            let losing: u64 =
                dispatch!(self.level, simd => self.compute(simd, rows.clone(), strips, band, job))?;
            if !band.is_empty() {
                prepare(band, prepared);
            }
            if let Some(sink) = sinks.receive() {
                if !band.is_empty() {
                    sink(prepared)?;
                }
                sinks.pass_on(sink);
            }
            job.watch.advance(rows.len() as u64);
            Ok(losing)
        })
    }

    /// [`stream`](Self::stream) for rows as they are: each is its losing positions, from the left edge.
    pub(crate) fn for_each_row<E: From<Error> + Send>(
        &self,
        job: &Job,
        mut take: impl FnMut(&[u64]) -> Result<(), E> + Send,
    ) -> Result<u64, E> {
        self.stream(job, Band::copy_to, &mut |rows: &Vec<u64>| {
            rows.chunks(self.window.size()[0].div_ceil(64)).try_for_each(|row| {
                job.check()?;
                take(row)
            })
        })
    }

    /// All those rows at once, for a window that is small enough to hold.
    pub(crate) fn rows(&self, job: &Job) -> Result<Vec<Vec<u64>>> {
        let mut rows: Vec<Vec<u64>> = Vec::new();
        self.for_each_row(job, |row| {
            rows.push(row.to_vec());
            Ok::<(), Error>(())
        })?;
        Ok(rows)
    }

    /// Fills the `band`, with nothing if the rows lie above the window, and counts its losing positions.
    #[inline(always)]
    fn compute<S: Simd>(
        &self,
        simd: S,
        rows: Range<usize>,
        strips: Leg<Strip>,
        band: &mut Band,
        job: &Job,
    ) -> Result<u64> {
        band.reset(&rows);
        if let Some(known) = &self.known {
            let mut indices = 0..;
            known(rows, &mut |row| band.take(indices.next().unwrap_or_default(), 0, row), job)?;
            return Ok(band.crop());
        }
        let mut halos: Vec<u64> = vec![0; rows.len() * self.kernel.halo];
        let rows_per_look: usize =
            (WORDS_PER_LOOK / self.strip_words / self.kernel.move_count().max(1))
                .next_power_of_two();
        while let Some(mut strip) = strips.receive() {
            for (index, halo) in halos.chunks_exact_mut(self.kernel.halo).enumerate() {
                if index & (rows_per_look - 1) == 0 {
                    job.check()?;
                }
                band.take(index, strip.words.start, strip.next_row(simd, &self.kernel, halo));
            }
            strips.pass_on(strip);
        }
        // The next task stops waiting for strips only once this is dropped.
        drop(strips);
        Ok(band.crop())
    }
}
