//! The pairs that a sweep solves.

use super::answers::Question;

use crate::one_pile::{Class, Effort, formula};

/// The default effort is unlimited up to this a₃, and limited above.
pub(crate) const UNLIMITED_UP_TO: u64 = 65_536;
pub(crate) const LIMITED_EFFORT: Effort = Effort::steps(250_000);
/// What the pairs of a small map share, where that gives each more.
const STEPS_FOR_A_MAP: u64 = 1_000_000_000;

/// A checked sweep: every a₁ < a₂ from two lists of values below a₃.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(crate) question: Question,
    /// Not empty, and never descending; likewise `a2`.
    pub(crate) a1: Vec<u64>,
    pub(crate) a2: Vec<u64>,
    /// The distance between values, unless the lattice was matched to another.
    pub(crate) step: u64,
}

impl Lattice {
    pub(crate) fn a3(&self) -> u64 {
        self.question.a3
    }

    /// The values of a₁ that pair with `a2`.
    pub(crate) fn below(&self, a2: u64) -> &[u64] {
        &self.a1[..self.a1.partition_point(|&a1| a1 < a2)]
    }

    pub(crate) fn pairs(&self) -> u64 {
        self.a2.iter().map(|&a2| self.below(a2).len() as u64).sum()
    }

    /// How many values a₁ and a₂ take.
    pub(crate) fn size(&self) -> [usize; 2] {
        [self.a1.len(), self.a2.len()]
    }

    /// The first and last values of a₁ and of a₂.
    pub(crate) fn ends(&self) -> [[u64; 2]; 2] {
        [&self.a1, &self.a2].map(|values| [values[0], values[values.len() - 1]])
    }

    /// Whether values are skipped, so that counts are of a sample.
    pub(crate) fn is_sampled(&self) -> bool {
        let skips =
            |values: &[u64]| -> bool { values.windows(2).any(|pair| pair[1] - pair[0] > 1) };
        self.step > 1 || skips(&self.a1) || skips(&self.a2)
    }

    /// The first and last a₁ of the games of class `none` that its cells cover, sampled or not.
    pub(crate) fn none_ends(&self) -> Option<[u64; 2]> {
        let (a3, half): (u64, u64) = (self.a3(), (self.step / 2).min(self.a3()));
        let [[left, right], [low, high]] = [&self.a1, &self.a2].map(|values| {
            let half: u64 = if values.len() > 1 { half } else { 0 };
            [values[0].saturating_sub(half).max(1), (values[values.len() - 1] + half).min(a3 - 1)]
        });
        // They are on the line, with a₂ > 2a₁. The others there are few, so each search is short.
        let on_the_line = left.max(a3 - high)..=right.min(a3 - low).min((a3 - 1) / 3);
        let is_none = |&a1: &u64| formula::class([a1, a3 - a1, a3]) == Class::NONE;
        Some([on_the_line.clone().find(is_none)?, on_the_line.rev().find(is_none)?])
    }

    /// For each pair. A few huge games get as much as one game by itself.
    pub(super) fn default_effort(&self) -> Effort {
        let shared = Effort::steps(STEPS_FOR_A_MAP / self.pairs()).min(Effort::DEFAULT);
        least_effort(self.a3()).max(shared)
    }

    pub(crate) fn has_default_effort(&self) -> bool {
        self.question.effort == self.default_effort()
    }
}

/// The default for each pair of a large map.
pub(crate) fn least_effort(a3: u64) -> Effort {
    if a3 <= UNLIMITED_UP_TO { Effort::UNLIMITED } else { LIMITED_EFFORT }
}
