//! The exact period and preperiod of a lane whose round has just been shown to start on the cycle.

use super::kernel::POSITIONS;
use super::{LaneLengths, WORD};
use crate::one_pile::class::{Class, Triple};
use crate::one_pile::engine::Cycle;

/// One lane's words: the round before, then the current one.
pub(super) struct Lane<F: Fn(usize) -> u64> {
    pub(super) word: F,
    pub(super) lengths: LaneLengths,
}

impl<F: Fn(usize) -> u64> Lane<F> {
    pub(super) fn cycle(&self, game: Triple, divides: [bool; 3], rounds_before: u64) -> Cycle {
        let period: u64 = self.least_period(Class::new(divides).common_divisor(game));
        // The round before did not start on the cycle, so the last change lies within it.
        let preperiod: u64 = rounds_before.checked_sub(1).map_or(0, |rounds| {
            rounds * WORD * self.lengths.round as u64 + self.end_of_changes(period)
        });
        Cycle { preperiod: preperiod.into(), period: period.into() }
    }

    /// Divides each prime out of a `multiple` of the period for as long as a period remains.
    fn least_period(&self, multiple: u64) -> u64 {
        let (mut period, mut unfactored): (u64, u64) = (multiple, multiple);
        let mut prime: u64 = 2;
        while unfactored > 1 {
            if prime * prime > unfactored {
                prime = unfactored;
            }
            if unfactored.is_multiple_of(prime) {
                unfactored /= prime;
                let mut state = self.lengths.round..self.lengths.round + self.lengths.state;
                if state.all(|index| self.changes(index, period / prime) == 0) {
                    period /= prime;
                }
            } else {
                prime += 1 + prime % 2;
            }
        }
        period
    }

    /// The position, within the round before, after the last one that differs a `period` later.
    fn end_of_changes(&self, period: u64) -> u64 {
        let last = (0..self.lengths.round).rev().find_map(|index| {
            Some(WORD * index as u64 + u64::from(self.changes(index, period).checked_ilog2()?))
        });
        last.map_or(0, |position| position + 1)
    }

    /// The positions of word `index` that differ from those `shift` later.
    #[inline(always)]
    fn changes(&self, index: usize, shift: u64) -> u64 {
        let (later, bits): (usize, u64) = (index + (shift / WORD) as usize, shift % WORD);
        let later: u64 = (self.word)(later) >> bits | (self.word)(later + 1) << (WORD - bits);
        ((self.word)(index) ^ later) & POSITIONS
    }
}
