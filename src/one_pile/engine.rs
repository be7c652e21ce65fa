//! What an engine proves of a sequence, and what one for any game must offer.

use super::effort::Meter;
use super::recurrence::Recurrence;

/// The proved preperiod and period of a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycle {
    /// The least pile from which the sequence repeats.
    pub preperiod: u128,
    /// The least p with f(n + p) = f(n) for all large n.
    pub period: u128,
}

impl Cycle {
    /// The cycle of the game with every move multiplied by `factor`.
    pub(super) fn stretched(self, factor: u64) -> Self {
        Self {
            preperiod: self.preperiod * u128::from(factor),
            period: self.period * u128::from(factor),
        }
    }

    /// The least pile that has the same value as `pile` by this cycle.
    pub(super) fn fold(self, pile: u128) -> u128 {
        pile.checked_sub(self.preperiod).map_or(pile, |past| self.preperiod + past % self.period)
    }
}

/// A proof that the sequence has this least period from position `by` on, if not sooner.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub(super) period: u128,
    pub(super) by: u128,
    /// What finding it cost.
    pub(super) steps: u64,
}

/// A way to compute any game's sequence. Each method gives `None` when the meter stops it, or
/// memory runs out.
pub(super) trait Engine {
    fn repeat(&mut self, game: &Recurrence, meter: &mut Meter) -> Option<Repeat>;
    /// Takes at most about twice the steps that the `repeat` took.
    fn preperiod(&mut self, game: &Recurrence, repeat: Repeat, meter: &mut Meter) -> Option<u128>;
    /// The values at `piles`, which ascend.
    fn values(&mut self, game: &Recurrence, piles: &[u128], meter: &mut Meter) -> Option<Vec<u16>>;
}
