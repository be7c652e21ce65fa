//! The lane engine: three-move games side by side, one in each lane of a vector.
//!
//! The games of a batch share a₃, and their other moves have the same number of whole words. So
//! all lanes load from the same addresses and differ only in how far they shift, and every load
//! matches an earlier store, which the processor forwards without a stall.
//!
//! The games advance a *round* at a time. A round is long enough to compare its first a₃ positions
//! with those one sum a₁+a₂, a₁+a₃ or a₂+a₃ later. A match proves that the round starts on the
//! cycle, so that all three comparisons are final; the lane then takes the next game.

mod cycle;
mod kernel;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u64x4};

use self::cycle::Lane;
use super::{Cycle, Effort};

/// Positions in a word. With one bit spare, no shift is ever by the full width of a lane.
pub(crate) const WORD: u64 = 63;
/// The largest a₃ taken. Above it, two rounds of four lanes pass 12 MB.
pub(crate) const MAX_A3: u64 = 1 << 22;
const LANES: usize = 4;
/// The words that are compared before looking whether every lane differs.
const CHUNK: usize = 4;

/// The moves a₁ < a₂ < a₃.
pub(crate) type Triple = [u64; 3];

/// The sums a₁+a₂, a₁+a₃ and a₂+a₃.
#[inline(always)]
pub(crate) fn sums([a1, a2, a3]: Triple) -> [u64; 3] {
    [a1 + a2, a1 + a3, a2 + a3]
}

/// What was proved of one game.
pub(crate) struct Proof {
    /// Which of the [`sums`] the period divides: at least one.
    pub(crate) divides: [bool; 3],
    /// Present if it was asked for.
    pub(crate) cycle: Option<Cycle>,
}

/// What the games of a batch have in common, in words.
#[derive(Clone, Copy)]
struct Layout {
    /// The whole words in each move.
    lags: [usize; 3],
    /// Covers a₃ positions in whole chunks; no move reads further back.
    window: usize,
    round: usize,
    /// How much of the round before is kept in front of the current one.
    kept: usize,
}

impl Layout {
    fn new(game: Triple, with_cycles: bool) -> Self {
        let lags: [usize; 3] = game.map(|x| (x / WORD) as usize);
        let window: usize = (lags[2] + 1).next_multiple_of(CHUNK);
        let round: usize = window + lags[1] + lags[2] + 2;
        Self { lags, window, round, kept: if with_cycles { round } else { window } }
    }
}

/// Solves batches of games with one set of vector instructions.
#[derive(Clone, Copy)]
pub(crate) struct LaneEngine {
    pub(crate) level: Level,
    pub(crate) effort: Effort,
    pub(crate) with_cycles: bool,
}

impl LaneEngine {
    /// Calls `proved` with the index of each game whose period is shown to divide a sum. The others
    /// are left to a general search. The `games` must share a₃, a₁ / [`WORD`] and a₂ / [`WORD`].
    pub(crate) fn solve(self, games: &[Triple], proved: &mut dyn FnMut(usize, Proof)) {
        let Some(&first) = games.first() else { return };
        let layout: Layout = Layout::new(first, self.with_cycles);
        debug_assert!(games.iter().all(|&game| Layout::new(game, false).lags == layout.lags));
        // No preperiod seen comes near a₃², so by then the period most likely divides no sum.
        let horizon: u64 = self.effort.positions().min((first[2] + 256).pow(2));
        let max_rounds: u64 = horizon / (WORD * layout.round as u64);
        if max_rounds > 0 {
            dispatch!(self.level, simd => self.run(simd, layout, max_rounds, games, proved));
        }
    }

    #[inline(always)]
    fn run<S: Simd>(
        self,
        simd: S,
        layout: Layout,
        max_rounds: u64,
        games: &[Triple],
        proved: &mut dyn FnMut(usize, Proof),
    ) {
        let mut words: Vec<u64x4<S>> = vec![u64x4::splat(simd, 0); layout.kept + layout.round];
        let mut waiting: std::ops::Range<usize> = 0..games.len();
        let mut playing: [Option<usize>; LANES] = std::array::from_fn(|_| waiting.next());
        let mut rounds_done: [u64; LANES] = [0; LANES];
        while let Some(&busy) = playing.iter().flatten().next() {
            // An idle lane takes the moves of a busy one, and its results are ignored.
            let moves: [Triple; LANES] = playing.map(|index| games[index.unwrap_or(busy)]);
            let repeats: [[bool; 3]; LANES] = kernel::play_round(simd, &mut words, layout, &moves);
            let mut carries_on: u64x4<S> = u64x4::splat(simd, !0);
            for lane in 0..LANES {
                let Some(index) = playing[lane] else { continue };
                let divides: [bool; 3] = repeats[lane];
                if divides.contains(&true) {
                    let cycle: Option<Cycle> = self.with_cycles.then(|| {
                        let word = |index: usize| -> u64 { words[index][lane] };
                        Lane { word, layout }.cycle(games[index], divides, rounds_done[lane])
                    });
                    proved(index, Proof { divides, cycle });
                } else if rounds_done[lane] + 1 < max_rounds {
                    rounds_done[lane] += 1;
                    continue;
                }
                (playing[lane], rounds_done[lane], carries_on[lane]) = (waiting.next(), 0, 0);
            }
            let (kept, latest) = words.split_at_mut(layout.round);
            for (kept, &latest) in kept.iter_mut().zip(&*latest) {
                *kept = latest & carries_on;
            }
        }
    }
}
