//! A game's latest values as rows of bits.
//!
//! Each value has a *plane*, a row of bits that marks where it occurs. The plane of 0 is the losing
//! positions. A higher nim value obeys the same recurrence on the positions that lower ones left
//! open. The highest value needs no plane: it is what remains.

use crate::bits::{RowMoves, word_at};
use crate::one_pile::effort::MOVES_PER_STEP;
use crate::one_pile::recurrence::Recurrence;
use crate::watch::Job;

/// The most words that a state may take, over all planes: 128 MB.
pub(super) const MAX_STATE_WORDS: u64 = 1 << 24;
/// The fewest words that are computed at a time.
const MIN_BATCH: usize = 256;
/// How many words a move is applied to between two looks at the watch.
const WORDS_PER_LOOK: usize = 1 << 17;

/// The size of a game's state.
#[derive(Clone, Copy)]
pub(super) struct StateSize {
    planes: usize,
    /// Words that cover `max A` positions.
    pub(super) state: usize,
}

impl StateSize {
    /// `None` if the state is too large to hold.
    pub(super) fn of(game: &Recurrence) -> Option<Self> {
        let planes: usize = if game.has_nim_values() { game.moves().len() } else { 1 };
        let state: u64 = game.largest_move().div_ceil(64);
        (state <= MAX_STATE_WORDS / planes as u64).then_some(Self { planes, state: state as usize })
    }
}

/// The latest stretch of a game's planes.
///
/// A *place* is a position counted from the start of the first stretch, which lies below 0.
pub(super) struct Tape<'a> {
    pub(super) job: &'a Job<'a>,
    moves: RowMoves,
    pub(super) planes: Vec<Vec<u64>>,
    /// How many words are kept when the tape moves on: a state, and one more on either side.
    kept: usize,
    /// The place of the first bit held.
    pub(super) first: u64,
    /// The place of position 0.
    pub(super) zero: u64,
    open: Vec<u64>,
    /// How many planes had any open position in the latest batch, and so had the moves applied.
    busy_planes: usize,
}

impl<'a> Tape<'a> {
    pub(super) fn new(game: &Recurrence, state_size: StateSize, job: &'a Job) -> Self {
        let kept: usize = state_size.state + 2;
        let mut planes: Vec<Vec<u64>> = vec![vec![0; kept]; state_size.planes];
        let mut place = 64 * kept - game.largest_move() as usize;
        for run in game.opening() {
            let end = place + run.length as usize;
            if let Some(plane) = planes.get_mut(usize::from(run.value)) {
                for (index, word) in
                    plane.iter_mut().enumerate().take(end.div_ceil(64)).skip(place / 64)
                {
                    let from = |place: usize| {
                        u64::MAX.unbounded_shl(place.saturating_sub(64 * index).min(64) as u32)
                    };
                    *word |= from(place) & !from(end);
                }
            }
            place = end;
        }
        let moves = RowMoves::new(game.moves().iter().map(|&x| x as usize).collect());
        Self {
            job,
            moves,
            planes,
            kept,
            first: 0,
            zero: place as u64 - game.start(),
            open: Vec::new(),
            busy_planes: 1,
        }
    }

    /// How many steps one step's positions count for.
    pub(super) fn weight(&self) -> u64 {
        ((self.moves.as_slice().len() * self.busy_planes) as u64).div_ceil(MOVES_PER_STEP)
    }

    /// The place after the last bit held.
    pub(super) fn end(&self) -> u64 {
        self.first + 64 * self.planes[0].len() as u64
    }

    /// Moves on until the places before `end` are computed. `None` if the job is cancelled.
    #[inline]
    pub(super) fn reach(&mut self, end: u64) -> Option<()> {
        while self.end() < end {
            self.advance()?;
        }
        Some(())
    }

    fn advance(&mut self) -> Option<()> {
        let dropped: usize = self.planes[0].len() - self.kept;
        self.first += 64 * dropped as u64;
        self.open.clear();
        self.open.resize((self.kept / 4).max(MIN_BATCH), !0);
        let words_per_look: usize = WORDS_PER_LOOK / self.moves.as_slice().len();
        for (value, plane) in self.planes.iter_mut().enumerate() {
            plane.drain(..dropped);
            plane.reserve_exact(self.open.len());
            for open in self.open.chunks_mut(words_per_look) {
                self.job.check().ok()?;
                let from = plane.len();
                plane.extend_from_slice(open);
                if open.iter().any(|&word| word != 0) {
                    self.busy_planes = value + 1;
                    self.moves.settle(plane, from);
                    open.iter_mut().zip(&plane[from..]).for_each(|(open, taken)| *open &= !taken);
                }
            }
        }
        Some(())
    }

    /// In each plane, the 64 bits from `place`, which must be held.
    #[inline(always)]
    pub(super) fn words(&self, place: u64) -> impl Iterator<Item = u64> {
        self.planes.iter().map(move |plane| word_at(plane, (place - self.first) as usize))
    }

    /// In each plane, the 64 bits from `position`. Positions must be read in ascending order.
    #[inline(always)]
    pub(super) fn read(&mut self, position: u64) -> Option<impl Iterator<Item = u64>> {
        self.reach(self.zero + position + 64)?;
        Some(self.words(self.zero + position))
    }
}
