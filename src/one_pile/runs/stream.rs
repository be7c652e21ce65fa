//! A game's runs one after another, under either kind of rules.

use super::intervals::Intervals;
use super::nim::NimRuns;
use crate::one_pile::effort::{MOVES_PER_STEP, Meter};
use crate::one_pile::recurrence::{Recurrence, Run};

/// The runs after the opening. They end only if a state has too many.
#[derive(Default)]
pub(super) struct Runs {
    pub(super) outcomes: Intervals,
    nim: NimRuns,
    has_nim_values: bool,
    /// What trying all moves once costs, if there are many.
    steps_per_pass: u64,
}

impl Runs {
    pub(super) fn restart(&mut self, game: &Recurrence) -> &mut Self {
        self.has_nim_values = game.has_nim_values();
        self.steps_per_pass = game.moves().len() as u64 / MOVES_PER_STEP;
        if self.has_nim_values {
            self.nim.restart(game.moves(), game.opening());
        } else {
            self.outcomes.restart(game.moves(), game.opening());
        }
        self
    }

    #[inline(always)]
    pub(super) fn next(&mut self, meter: &mut Meter) -> Option<Run> {
        let (run, past) = match self.has_nim_values {
            true => (self.nim.next(), &mut self.nim.past),
            false => (self.outcomes.next(), &mut self.outcomes.past),
        };
        meter.spend((std::mem::take(&mut past.passes) * self.steps_per_pass).max(1))?;
        run
    }
}
