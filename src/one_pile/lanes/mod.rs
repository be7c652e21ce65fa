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

use fearless_simd::{Level, Simd, SimdInt, dispatch, prelude::*, u64x4, u64x8};

use self::cycle::Lane;
use super::class::Triple;
use super::engine::Cycle;
use crate::watch::Job;

/// Positions in a word. With one bit spare, no shift is ever by the full width of a lane.
pub(super) const WORD: u64 = 63;
/// The largest a₃ taken. Above it, two rounds of eight lanes pass 25 MB.
pub(super) const MAX_A3: u64 = 1 << 22;
/// Eight where a register holds as many, and four elsewhere.
const MAX_LANES: usize = 8;
/// The words that the kernel's loops take at a time.
const CHUNK: usize = 4;

/// What the games of a batch have in common, in words.
#[derive(Clone, Copy)]
struct LaneLengths {
    /// The whole words in each move.
    lags: [usize; 3],
    /// Covers a₃ positions in whole chunks; no move reads further back.
    state: usize,
    /// The round before is kept in front of the current one, for the preperiod.
    round: usize,
}

impl LaneLengths {
    fn new(game: Triple) -> Self {
        let lags: [usize; 3] = game.map(|x| (x / WORD) as usize);
        let state: usize = (lags[2] + 1).next_multiple_of(CHUNK);
        let round: usize = (state + lags[1] + lags[2] + 2).next_multiple_of(CHUNK);
        Self { lags, state, round }
    }
}

/// Solves batches of games with one set of vector instructions.
#[derive(Clone, Copy)]
pub(super) struct LaneEngine<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) level: Level,
    /// How many positions a game may play before it is left to another engine.
    pub(super) horizon: u64,
}

/// A game in a lane.
#[derive(Clone, Copy)]
struct Playing {
    index: usize,
    moves: Triple,
    rounds_done: u64,
}

impl LaneEngine<'_> {
    /// Calls `proved` with the index and cycle of each game whose period is shown to divide a sum. The others
    /// are left to a general search. The `games` must share a₃, a₁ / [`WORD`] and a₂ / [`WORD`].
    pub(super) fn solve(
        self,
        games: impl ExactSizeIterator<Item = (usize, Triple)>,
        proved: impl FnMut(usize, Cycle),
    ) {
        let mut games = games.peekable();
        let Some(&(_, first)) = games.peek() else { return };
        let lengths = LaneLengths::new(first);
        // No preperiod seen comes near a₃², so by then the period most likely divides no sum.
        let horizon: u64 = self.horizon.min((first[2] + 256).pow(2));
        let max_rounds: u64 = horizon / (WORD * lengths.round as u64);
        if max_rounds > 0 {
            dispatch!(self.level, simd => self.run_widest(simd, lengths, max_rounds, games, proved));
        }
    }

    #[inline(always)]
    fn run_widest<S: Simd>(
        self,
        simd: S,
        lengths: LaneLengths,
        max_rounds: u64,
        games: impl ExactSizeIterator<Item = (usize, Triple)>,
        proved: impl FnMut(usize, Cycle),
    ) {
        // The constant spares the compiler a wide kernel for each narrow register.
        if const { S::u64s::LEN >= MAX_LANES } && games.len() > MAX_LANES / 2 {
            self.run::<S, u64x8<S>>(simd, lengths, max_rounds, games, proved);
        } else {
            self.run::<S, u64x4<S>>(simd, lengths, max_rounds, games, proved);
        }
    }

    #[inline(always)]
    fn run<S: Simd, V: SimdInt<S, Element = u64>>(
        self,
        simd: S,
        lengths: LaneLengths,
        max_rounds: u64,
        mut waiting: impl Iterator<Item = (usize, Triple)>,
        mut proved: impl FnMut(usize, Cycle),
    ) {
        let mut words: Vec<V> = vec![V::splat(simd, 0); 2 * lengths.round];
        let lanes: &mut [Option<Playing>] = &mut [None; MAX_LANES][..V::LEN];
        // What each move has beyond its whole words. An idle lane plays on, and is ignored.
        let mut bits: [V; 3] = [V::splat(simd, WORD - 1); 3];
        loop {
            let mut carries_on = V::splat(simd, !0);
            for (lane, playing) in lanes.iter_mut().enumerate() {
                if playing.is_none()
                    && let Some((index, moves)) = waiting.next()
                {
                    *playing = Some(Playing { index, moves, rounds_done: 0 });
                    carries_on[lane] = 0;
                    for x in 0..3 {
                        bits[x][lane] = moves[x] - WORD * lengths.lags[x] as u64;
                        assert!(bits[x][lane] < WORD, "a batch shares its whole words");
                    }
                }
            }
            if lanes.iter().all(Option::is_none) || self.job.is_cancelled() {
                return;
            }
            let repeats: [u64; 3] = kernel::play_round(simd, &mut words, lengths, bits, carries_on);
            for (lane, playing) in lanes.iter_mut().enumerate() {
                let Some(game) = playing else { continue };
                let repeats = |sum: usize| -> bool { repeats[sum] >> lane & 1 == 1 };
                let divides: [bool; 3] = [repeats(0), repeats(1), repeats(2)];
                if divides != [false; 3] {
                    let lane = Lane { word: |index: usize| words[index][lane], lengths };
                    proved(game.index, lane.cycle(game.moves, divides, game.rounds_done));
                } else if game.rounds_done + 1 < max_rounds {
                    game.rounds_done += 1;
                    continue;
                }
                *playing = None;
            }
        }
    }
}
