//! The result of a sweep.

use super::counts::Counts;
use super::lattice::Lattice;
use super::rows::Row;
use crate::error::Result;
use crate::one_pile::Class;
use crate::watch::Job;

/// The class of every pair of a [`Sweep`](crate::Sweep).
#[derive(Clone, Debug)]
pub struct ClassMap {
    pub(crate) lattice: Lattice,
    /// For each a₂, the classes of the a₁ below it.
    rows: Vec<Vec<Option<Class>>>,
    pub(crate) counts: Counts,
    exceptions: Vec<(u64, u64)>,
}

impl ClassMap {
    /// Sweeps the `lattice`, and shows each row to `also`.
    pub(crate) fn new(
        lattice: Lattice,
        job: &Job,
        mut also: impl FnMut(&Row) -> Result<()>,
    ) -> Result<Self> {
        let mut rows: Vec<Vec<Option<Class>>> = Vec::with_capacity(lattice.a2.len());
        let mut counts = Counts::default();
        let mut exceptions: Vec<(u64, u64)> = Vec::new();
        lattice.for_each_row(job, |row| {
            row.add_to(&mut counts, &mut exceptions);
            rows.push(row.classes().to_vec());
            also(row)
        })?;
        Ok(Self { lattice, rows, counts, exceptions })
    }

    /// The values of a₁ that were swept, ascending.
    pub fn a1(&self) -> &[u64] {
        &self.lattice.a1
    }

    /// The values of a₂ that were swept, ascending.
    pub fn a2(&self) -> &[u64] {
        &self.lattice.a2
    }

    /// The class of {a₁, a₂, a₃}, or `None` if the pair is undecided or was not swept.
    pub fn class(&self, a1: u64, a2: u64) -> Option<Class> {
        let row: &[Option<Class>] = self.row(self.a2().binary_search(&a2).ok()?);
        *row.get(self.a1().binary_search(&a1).ok()?)?
    }

    /// How many pairs a₁ < a₂ were swept.
    pub fn pairs(&self) -> u64 {
        self.counts.pairs()
    }

    /// How many pairs have this class.
    pub fn count(&self, class: Class) -> u64 {
        self.counts[Some(class)]
    }

    /// How many pairs ran out of effort.
    pub fn undecided(&self) -> u64 {
        self.counts[None]
    }

    /// The pairs (a₁, a₂) of [`Class::NONE`] with a₁ + a₂ ≠ a₃. Each one refutes Flammenkamp's
    /// conjecture.
    pub fn exceptions(&self) -> &[(u64, u64)] {
        &self.exceptions
    }

    /// The classes for the a₂ with this index, by ascending a₁ < a₂. `None` is undecided.
    pub(crate) fn row(&self, index: usize) -> &[Option<Class>] {
        &self.rows[index]
    }
}
