//! The pairs that a sweep solves.

use crate::error::Result;
use crate::limits;
use crate::one_pile::{Effort, scratch_bytes};

/// A checked sweep: every a₁ < a₂ from two lists of values below a₃.
#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub(crate) a3: u64,
    /// Not empty, and never descending; likewise `a2`.
    pub(crate) a1: Vec<u64>,
    pub(crate) a2: Vec<u64>,
    /// The distance between values, unless the lattice was matched to another.
    pub(crate) step: u64,
    pub(crate) effort: Effort,
}

impl Lattice {
    /// The values of a₁ that pair with `a2`.
    pub(crate) fn below(&self, a2: u64) -> &[u64] {
        &self.a1[..self.a1.partition_point(|&a1| a1 < a2)]
    }

    pub(crate) fn pairs(&self) -> u64 {
        self.a2.iter().map(|&a2| self.below(a2).len() as u64).sum()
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

    pub(crate) fn default_effort(&self) -> Effort {
        default_effort(self.a3)
    }

    /// Refuses sweeps that need too much memory when they keep `bytes_per_pair`, and `more` besides.
    pub(crate) fn check_memory(lattices: &[Self], bytes_per_pair: u64, more: u128) -> Result<()> {
        let maps = lattices.iter().map(|lattice| u128::from(lattice.pairs() * bytes_per_pair));
        let kept: u128 = maps.sum::<u128>() + more;
        limits::check_memory(kept, "use --samples, a window or a smaller --width")?;
        // The default effort needs a few megabytes a thread, and is never refused.
        let raised = lattices.iter().filter(|lattice| lattice.effort > lattice.default_effort());
        let scratch: u64 =
            raised.map(|lattice| scratch_bytes(lattice.a3, lattice.effort)).max().unwrap_or(0);
        let threads: u128 = rayon::current_num_threads() as u128;
        limits::check_memory(
            kept + threads * u128::from(scratch),
            "use less --effort or fewer --threads",
        )
    }
}

pub(super) fn default_effort(a3: u64) -> Effort {
    if a3 <= 65_536 { Effort::UNLIMITED } else { Effort::steps(250_000) }
}
