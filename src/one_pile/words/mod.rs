//! The word engine: any game, 64 positions at a time, in memory that holds a few windows.
//!
//! Each value has a *plane*, a row of bits that marks where it occurs. The plane of 0 is the losing
//! positions. A higher nim value obeys the same recurrence on the positions that lower ones left
//! open. The highest value needs no plane: it is what remains.

mod search;

use super::effort::{Meter, POSITIONS_PER_STEP};
use super::game::Opening;
use super::solution::{Engine, Repeat};
use super::{Effort, Game};
use crate::bits::{RowMoves, word_at};

/// The most words that a window may take, over all planes: 128 MB.
const MAX_WINDOW_WORDS: u64 = 1 << 24;
/// The fewest words that are computed at a time.
const MIN_BATCH: usize = 256;

/// The tape, two checkpoints and their digits come to five windows. A common factor of the moves
/// can make the window any size up to that of the `largest_move`.
pub(super) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    let affordable: u64 = effort.count() / search::CHECKPOINT_STEPS_PER_WORD;
    5 * 8 * largest_move.div_ceil(64).min(affordable).min(MAX_WINDOW_WORDS)
}

/// The size of a game's state.
#[derive(Clone, Copy)]
struct Shape {
    planes: usize,
    /// Words that cover `max A` positions.
    window: usize,
}

impl Shape {
    /// `None` if the state is too large to hold.
    fn of(game: &Game) -> Option<Self> {
        let planes: usize = if game.has_nim_values() { game.moves().len() } else { 1 };
        let window: u64 = game.moves.max().div_ceil(64);
        (window <= MAX_WINDOW_WORDS / planes as u64)
            .then_some(Self { planes, window: window as usize })
    }
}

/// The latest stretch of a game's planes.
///
/// A *place* is a position counted from the start of the first stretch, which lies below 0.
struct Tape {
    moves: RowMoves,
    planes: Vec<Vec<u64>>,
    /// How many words are kept when the tape moves on: a window, and one more on either side.
    kept: usize,
    /// The place of the first bit held.
    first: u64,
    /// The place of position 0.
    zero: u64,
    open: Vec<u64>,
}

impl Tape {
    fn new(game: &Game, shape: Shape) -> Self {
        let kept: usize = shape.window + 2;
        let opening: Opening = game.opening();
        let mut planes: Vec<Vec<u64>> = vec![vec![0; kept]; shape.planes];
        let mut place: usize = 64 * kept - game.moves.max() as usize;
        for run in &opening.runs {
            let end: usize = place + run.length as usize;
            if let Some(plane) = planes.get_mut(usize::from(run.value)) {
                (place..end).for_each(|place| plane[place / 64] |= 1 << (place % 64));
            }
            place = end;
        }
        let moves: RowMoves = RowMoves::new(game.moves().iter().map(|&x| x as usize).collect());
        Self { moves, planes, kept, first: 0, zero: place as u64 - opening.end, open: Vec::new() }
    }

    /// The place after the last bit held.
    fn end(&self) -> u64 {
        self.first + 64 * self.planes[0].len() as u64
    }

    /// Moves on until the places before `end` are computed.
    #[inline]
    fn reach(&mut self, end: u64) {
        while self.end() < end {
            self.advance();
        }
    }

    fn advance(&mut self) {
        let dropped: usize = self.planes[0].len() - self.kept;
        self.first += 64 * dropped as u64;
        self.open.clear();
        self.open.resize((self.kept / 4).max(MIN_BATCH), !0);
        for plane in &mut self.planes {
            plane.drain(..dropped);
            plane.reserve_exact(self.open.len());
            plane.extend_from_slice(&self.open);
            if self.open.iter().any(|&word| word != 0) {
                self.moves.settle(plane, self.kept);
                self.open
                    .iter_mut()
                    .zip(&plane[self.kept..])
                    .for_each(|(open, taken)| *open &= !taken);
            }
        }
    }

    /// In each plane, the 64 bits from `place`, which must be held.
    #[inline(always)]
    fn words(&self, place: u64) -> impl Iterator<Item = u64> {
        self.planes.iter().map(move |plane| word_at(plane, (place - self.first) as usize))
    }

    /// In each plane, the 64 bits from `position`. Positions must be read in ascending order.
    #[inline(always)]
    fn read(&mut self, position: u64) -> impl Iterator<Item = u64> {
        self.reach(self.zero + position + 64);
        self.words(self.zero + position)
    }
}

pub(super) struct WordEngine;

impl Engine for WordEngine {
    fn repeat(&self, game: &Game, meter: &mut Meter) -> Option<Repeat> {
        search::repeat(game, Shape::of(game)?, meter)
    }

    fn preperiod(&self, game: &Game, repeat: Repeat) -> Option<u128> {
        let shape: Shape = Shape::of(game)?;
        let (mut early, mut late): (Tape, Tape) = (Tape::new(game, shape), Tape::new(game, shape));
        let mut preperiod: u64 = 0;
        for position in (0..repeat.by as u64).step_by(64) {
            let pairs = early.read(position).zip(late.read(position + repeat.period as u64));
            let differences: u64 = pairs.fold(0, |all, (x, y)| all | (x ^ y));
            if differences != 0 {
                preperiod = position + u64::from(differences.ilog2()) + 1;
            }
        }
        Some(preperiod.into())
    }

    fn values(&self, game: &Game, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>> {
        let shape: Shape = Shape::of(game)?;
        meter.spend(*piles.last()? as u64 / POSITIONS_PER_STEP)?;
        let mut tape: Tape = Tape::new(game, shape);
        let value = |&pile: &u128| -> u16 {
            tape.read(pile as u64).take_while(|word| word & 1 == 0).count() as u16
        };
        Some(piles.iter().map(value).collect())
    }
}
