//! The word engine: any game, 64 positions at a time, in memory that holds a few states.

mod search;
mod tape;

use self::tape::{MAX_STATE_WORDS, StateSize, Tape};
use super::effort::{Effort, Meter, POSITIONS_PER_STEP};
use super::engine::{Engine, Repeat};
use super::recurrence::Recurrence;

/// The positions between two reports of progress.
const STRIDE: u64 = 1 << 16;

/// The tape, two checkpoints and their digits come to five states. A common factor of the moves
/// can make the state any size up to that of the `largest_move`.
pub(super) fn scratch_bytes(largest_move: u64, effort: Effort) -> u64 {
    let affordable: u64 = effort.count() / search::CHECKPOINT_STEPS_PER_WORD;
    5 * 8 * largest_move.div_ceil(64).min(affordable).min(MAX_STATE_WORDS)
}

/// The same for one game, or 0 if its state is too large to hold at all.
pub(super) fn state_bytes(game: &Recurrence, effort: Effort) -> u64 {
    StateSize::of(game).map_or(0, |_| scratch_bytes(game.largest_move(), effort))
}

#[derive(Default)]
pub(super) struct WordEngine;

impl Engine for WordEngine {
    fn repeat(&mut self, game: &Recurrence, meter: &mut Meter) -> Option<Repeat> {
        search::repeat(game, StateSize::of(game)?, meter)
    }

    fn preperiod(&mut self, game: &Recurrence, repeat: Repeat, meter: &mut Meter) -> Option<u128> {
        let state_size = StateSize::of(game)?;
        let [mut early, mut late] = [(); 2].map(|()| Tape::new(game, state_size, meter.job()));
        let mut preperiod: u64 = 0;
        for position in (0..repeat.by as u64).step_by(64) {
            if position.is_multiple_of(STRIDE) {
                meter.spend(STRIDE / POSITIONS_PER_STEP * early.weight())?;
            }
            let pairs = early.read(position)?.zip(late.read(position + repeat.period as u64)?);
            let differences: u64 = pairs.fold(0, |all, (x, y)| all | (x ^ y));
            if differences != 0 {
                preperiod = position + u64::from(differences.ilog2()) + 1;
            }
        }
        Some(preperiod.into())
    }

    fn values(&mut self, game: &Recurrence, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>> {
        let state_size = StateSize::of(game)?;
        meter.afford(*piles.last()? as u64 / POSITIONS_PER_STEP)?;
        let mut tape = Tape::new(game, state_size, meter.job());
        let mut reached: u64 = 0;
        let value = |&pile: &u128| -> Option<u16> {
            let pile = pile as u64;
            // In strides, so that progress shows on the way to a far pile.
            while pile - reached > STRIDE {
                reached += STRIDE;
                tape.reach(tape.zero + reached)?;
                meter.spend(STRIDE / POSITIONS_PER_STEP * tape.weight())?;
            }
            Some(tape.read(pile)?.take_while(|word| word & 1 == 0).count() as u16)
        };
        piles.iter().map(value).collect()
    }
}
