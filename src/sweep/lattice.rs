//! The pairs that a sweep solves.

use super::answers::Question;
use crate::error::{Cause, Result};
use crate::limits;
use crate::one_pile::Effort;

/// The default effort is unlimited up to this a₃, and limited above.
pub(crate) const UNLIMITED_UP_TO: u64 = 65_536;
pub(crate) const LIMITED_EFFORT: Effort = Effort::steps(250_000);

/// A checked sweep: every a₁ < a₂ from two lists of values below a₃.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(crate) question: Question,
    /// Not empty, and never descending; likewise `a2`.
    pub(crate) a1: Vec<u64>,
    pub(crate) a2: Vec<u64>,
    /// The distance between values, unless the lattice was matched to another.
    pub(crate) step: u64,
    /// The bytes that the whole request holds, which the threads cannot use.
    pub(super) memory_kept: u128,
}

impl PartialEq for Lattice {
    fn eq(&self, other: &Self) -> bool {
        (self.question, &self.a1, &self.a2) == (other.question, &other.a1, &other.a2)
    }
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

    /// With only those, which is enough to name it.
    #[cfg(feature = "cli")]
    pub(crate) fn corners(self) -> Self {
        let [a1, a2] = self.ends().map(Vec::from);
        Self { a1, a2, ..self }
    }

    /// Whether values are skipped, so that counts are of a sample.
    pub(crate) fn is_sampled(&self) -> bool {
        let skips =
            |values: &[u64]| -> bool { values.windows(2).any(|pair| pair[1] - pair[0] > 1) };
        self.step > 1 || skips(&self.a1) || skips(&self.a2)
    }

    pub(crate) fn has_default_effort(&self) -> bool {
        self.question.effort == default_effort(self.a3())
    }

    /// Sets aside `bytes_per_pair` for the maps of all `lattices`, and `more` besides, or refuses them.
    pub(crate) fn keep_memory(
        lattices: &mut [Self],
        bytes_per_pair: u64,
        more: u128,
    ) -> Result<()> {
        let maps = lattices.iter().map(|lattice| u128::from(lattice.pairs() * bytes_per_pair));
        let kept: u128 = maps.sum::<u128>() + more;
        lattices.iter_mut().for_each(|lattice| lattice.memory_kept = kept);
        let cause = if more > 0 { Cause::MemoryForMapsAndFigure } else { Cause::MemoryForMaps };
        limits::check_memory(kept, "the maps", cause)
    }
}

pub(super) fn default_effort(a3: u64) -> Effort {
    if a3 <= UNLIMITED_UP_TO { Effort::UNLIMITED } else { LIMITED_EFFORT }
}
